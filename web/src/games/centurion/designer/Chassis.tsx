import { Check } from "../../../frame/Check";
import { Segments } from "../../../frame/Segments";
import { RuleLink } from "../../../rules/Rules";
import { Card, Dial, type Editing, Likeness } from "./parts";
import type { Blueprint } from "./schema";

const LONGEST_NAME = 60;

export function Chassis({ yard, plan, appraisal, edit }: Editing) {
  const text = (field: "title" | "role", label: string) => (
    <input
      type="text"
      class={field}
      aria-label={label}
      placeholder={label}
      maxLength={LONGEST_NAME}
      value={plan[field]}
      onInput={(event) => edit({ [field]: event.currentTarget.value }, field)}
    />
  );
  return (
    <Card title="Hull and engine" rule="build.engine" fields={["title", "engine", "drive"]} appraisal={appraisal}>
      <div class="nameplate">
        {appraisal && <Likeness design={appraisal.design} size={68} />}
        {text("title", "Name")}
        {text("role", "Role")}
      </div>
      <Segments
        label="Fielded by"
        options={[
          ["renegade", "Renegades"],
          ["tog", "TOG"],
          ["", "Either side"],
        ]}
        value={plan.side ?? ""}
        onChange={(side) => edit({ side: (side || null) as Blueprint["side"] })}
      />
      <div class="pair">
        <Segments
          label="Drive"
          options={[
            ["grav", "Grav"],
            ["ground", "Ground"],
          ]}
          value={plan.drive}
          onChange={(drive) => edit({ drive: drive as Blueprint["drive"] })}
        />
        <Dial
          name="Engine"
          values={yard.engines}
          value={plan.engine}
          words={(rating) => `Engine ${rating}`}
          onChange={(engine) => edit({ engine })}
        />
        <Check checked={plan.carries_squad} onChange={(carries_squad) => edit({ carries_squad })}>
          Squad bay
        </Check>
        <Check checked={plan.digger} onChange={(digger) => edit({ digger })}>
          Digging cannon
        </Check>
      </div>
    </Card>
  );
}

/** The two places where the book disagrees with itself. */
export function Readings({ plan, edit }: Editing) {
  return (
    <Card title="Engine price and rounding" rule="ruling.engine-price">
      <Segments
        label="Engine price"
        options={[
          ["250", "250 a point: the example"],
          ["500", "500 a point: the table"],
        ]}
        value={`${plan.engine_price}`}
        onChange={(price) => edit({ engine_price: Number(price) as Blueprint["engine_price"] })}
      />
      <Segments
        label="Rounding"
        options={[
          ["up", "Round up"],
          ["nearest", "To the nearest"],
        ]}
        value={plan.build_rounding}
        onChange={(rounding) => edit({ build_rounding: rounding as Blueprint["build_rounding"] })}
      />
      <p>
        The book rounds up, and its published vehicles to the nearest. <RuleLink id="ruling.build-rounding" />
      </p>
    </Card>
  );
}
