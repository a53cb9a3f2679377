/** Under the board during declarations: the weapons of the unit in hand, and orders for many units at once. */
import { Button } from "../../../frame/Button";
import { percent } from "../../../frame/words";
import type { Session } from "../../../match/session";
import { RuleLink } from "../../../rules/Rules";
import type { WeaponCard } from "../schema";
import { counterOf, tableOf } from "../types";
import { UnitHeading } from "./UnitHeading";
import type { Declaring } from "./useDeclaring";

interface Props {
  session: Session;
  declaring: Declaring;
  /** Shows a weapon's round on the target's sheet. */
  onPreview(target: string, round: string): void;
}

export function WeaponBar({ session, declaring, onPreview }: Props) {
  const { view, scenery } = tableOf(session);
  const counter = counterOf(view, declaring.unit);
  if (!counter) return null;
  return (
    <div class="weapon-bar">
      <UnitHeading
        counter={counter}
        scenery={scenery}
        details={declaring.order ? `At ${declaring.order.targets.join(" and ")}` : "No target"}
      />
      <div class="batteries">
        {declaring.batteries.map((battery) => (
          <BatteryCard key={battery.weapon} battery={battery} declaring={declaring} onPreview={onPreview} />
        ))}
      </div>
    </div>
  );
}

function BatteryCard({ battery, declaring, onPreview }: Omit<Props, "session"> & { battery: WeaponCard }) {
  const { settings, refusal, name } = battery;
  const chosen = settings.find((setting) => setting.is_chosen);
  const targets = [...new Set(settings.map((setting) => setting.target))];
  const target = chosen?.target ?? targets.find((each) => declaring.order?.targets.includes(each)) ?? targets[0];
  const shown = settings.filter((setting) => setting.target === target);
  const lead = chosen ?? shown[0];
  return (
    <fieldset class={`battery${chosen ? " firing" : ""}`} aria-label={name}>
      <header>
        {lead ? (
          <button
            type="button"
            class="link"
            title="Preview it on the target’s sheet"
            onClick={() => onPreview(lead.target, lead.round)}
          >
            {name}
          </button>
        ) : (
          <span>{name}</span>
        )}
        {lead && <b>{percent(lead.chance)}</b>}
      </header>
      {refusal ? (
        <p>
          <RuleLink id={refusal.rule}>{refusal.reason}</RuleLink>
        </p>
      ) : (
        <>
          <div class="settings">
            {shown.map((setting) => (
              <Button
                key={setting.label}
                pressed={setting.is_chosen}
                onClick={() => declaring.set(setting.is_chosen ? { ...setting, keys: battery.without } : setting)}
              >
                {setting.label}
              </Button>
            ))}
          </div>
          {targets.length > 1 ? (
            <select
              aria-label={`Target of ${name}`}
              value={target}
              onChange={({ currentTarget }) => {
                const next = settings.find((setting) => setting.target === currentTarget.value);
                if (next) declaring.set(next);
                currentTarget.blur();
              }}
            >
              {targets.map((each) => (
                <option key={each} value={each}>
                  at {each}
                </option>
              ))}
            </select>
          ) : (
            <small>{chosen ? `at ${target}` : "holds fire"}</small>
          )}
        </>
      )}
    </fieldset>
  );
}
