/** One model's card with both its sides, its dials, its Adrenaline and its equipment. */
import type { ComponentChildren } from "preact";
import { Icon } from "../../frame/Icon";
import { figure as number, upTo } from "../../frame/words";
import { RuleLink } from "../../rules/Rules";
import { CardLine, STAND_IN } from "./Cards";
import { Portrait, tokensOf } from "./FigureArt";
import type { Figure, Scenery, Sheet, Value } from "./schema";

interface Props {
  figure: Figure;
  letter: string | undefined;
  scenery: Scenery;
  /** Only the head and the dials, to leave room for a preview. */
  brief?: boolean;
  children?: ComponentChildren;
}

export function Dashboard({ figure, letter, scenery, brief, children }: Props) {
  const sheet = scenery.sheets[figure.profile];
  if (!sheet) return null;
  const line = (id: string, place: number, off = false, charges: number | null = null) => {
    const face = scenery.faces[id];
    return (
      face && (
        <CardLine key={`${id} ${place}`} face={face} off={off}>
          {charges !== null && <mark>{charges} left</mark>}
        </CardLine>
      )
    );
  };
  return (
    <section class="dashboard" aria-label={`Dashboard of ${figure.name}`}>
      <header>
        <Portrait figure={figure} symbol={sheet.symbol} letter={letter} size={46} />
        <div>
          <h2>
            {figure.name} <small>{sheet.role}</small>
          </h2>
          <p class="row tokens">
            {figure.crippled && <mark>Crippled</mark>}
            {tokensOf(figure).map(([icon, words]) => (
              <mark key={icon}>
                <Icon name={icon} size={11} /> {words}
              </mark>
            ))}
            {figure.remark && <span>{figure.remark}</span>}
          </p>
        </div>
        {figure.ap !== null && (
          <span class="action-points" title="Action points left">
            <b>{figure.ap}</b> AP
          </span>
        )}
      </header>
      <Dials figure={figure} scenery={scenery} />
      {!brief && (
        <>
          <Sides sheet={sheet} figure={figure} />
          <ul>
            {figure.adrenaline.map((id, place) => line(id, place))}
            {figure.items.map((item, place) => line(item.card, place, !item.active, item.charges))}
            {sheet.skills.map(
              (face) =>
                (figure.is_character || face.kind === "Skill") && (
                  <CardLine key={face.kind} face={face} off={face.kind !== "Skill" && figure.crippled} />
                ),
            )}
          </ul>
          {children}
        </>
      )}
    </section>
  );
}

function Dials({ figure, scenery: { limits } }: { figure: Figure; scenery: Scenery }) {
  const { shock, adrenaline_points: points } = figure;
  return (
    <div class="dials">
      <Dial name="Wounds" rule="wound.cripple" value={figure.wounds} most={figure.most_wounds} />
      {figure.is_character && (
        <>
          <Dial
            name="Cybershock"
            rule="shock.psychosis"
            value={shock}
            most={limits.psychosis}
            warning={shock >= limits.psychosis - 2 && `Psychosis at ${limits.psychosis}`}
          />
          <Dial
            name="Adrenaline"
            rule="adrenaline.overdose"
            value={points}
            most={limits.overdose}
            warning={points >= limits.overdose - 2 && `Overdose above ${limits.overdose}`}
          />
        </>
      )}
    </div>
  );
}

function Dial(props: { name: string; rule: string; value: number; most: number; warning?: string | false }) {
  const { name, value, most, warning } = props;
  return (
    <div class={`dial ${name.toLowerCase()}`}>
      <p>
        <RuleLink id={props.rule}>{name}</RuleLink>
        <span>
          <b>{value}</b>/{most}
        </span>
      </p>
      <span class="notches" aria-hidden="true">
        {upTo(most).map((notch) => (
          <i key={notch} class={notch <= value ? "on" : ""} />
        ))}
      </span>
      {warning && (
        <small class="warning">
          <Icon name="marker-warning" size={12} /> {warning}
        </small>
      )}
    </div>
  );
}

/** The two sides of the card, and the armour. What gear and effects have changed shows after the printed number. */
export function Sides({ sheet, figure }: { sheet: Sheet; figure?: Figure }) {
  const cells = (values: Value[], now: number[] = []) =>
    values.map((value, place) => (
      <td key={value.label} title={value.official ? "From the rulebook" : STAND_IN}>
        <b class={value.official ? "" : "stand-in"}>{value.value}</b>
        {`${now[place] ?? value.value}` !== value.value && <em>{number(now[place])}</em>}
      </td>
    ));
  const heads = (values: Value[]) => values.map(({ label }) => <th key={label}>{label}</th>);
  const side = (name: string, values: Value[], isUp: boolean) => (
    <tr class={isUp ? "up" : ""}>
      <th>{name}</th>
      {cells(values, isUp && figure ? [...figure.skills, figure.most_wounds] : [])}
    </tr>
  );
  return (
    <table class="sides">
      <tbody>
        <tr>
          <td />
          {heads(sheet.healthy)}
        </tr>
        {side("Healthy", sheet.healthy, !figure?.crippled)}
        {(!figure || figure.is_character || figure.crippled) && side("Crippled", sheet.crippled, !!figure?.crippled)}
        <tr>
          <td />
          {heads(sheet.armour)}
        </tr>
        <tr class="up">
          <th>Armour</th>
          {cells(sheet.armour, figure?.armour)}
        </tr>
      </tbody>
    </table>
  );
}
