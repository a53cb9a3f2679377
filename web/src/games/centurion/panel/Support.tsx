/** What each side has off the map, and the fire that is known to be on its way. */
import { Icon, SideIcon } from "../../../frame/Icon";
import type { Session } from "../../../match/session";
import { RuleLink } from "../../../rules/Rules";
import { hexName } from "../board/grid";
import type { Craft, Scenery, View } from "../schema";
import { letterOf, tableOf } from "../types";
import { counted, LOADS, SOURCE_ICONS, turnsOf, whenDue } from "../words";

type Line = [icon: string, name: string, details: string, rule: string];

const CRAFT_STATES = { due: "yet to come", aloft: "", gone: "has left", destroyed: "destroyed" };
const CRAFT_LINES = {
  fighter: ["cen-fighter", "air.attacker"],
  carrier: ["cen-lander", "air.land"],
  satellite: ["cen-satellite", "satellite.clusters"],
};

function craftLine({ name, kind, status = "due", turns = [], load = [], clusters }: Craft): Line {
  const [icon = "", rule = ""] = CRAFT_LINES[kind];
  const stores = [
    kind === "fighter" && turns.length > 0 && turnsOf(turns),
    load.map((each) => LOADS[each]).join(", "),
    kind === "satellite" && counted(clusters ?? 0, "cluster"),
  ];
  const isOut = status === "gone" || status === "destroyed";
  return [icon, name, [CRAFT_STATES[status], ...(isOut ? [] : stores)].filter(Boolean).join(" · "), rule];
}

export function supportOf(view: View, { components, chapters }: Scenery, side: string): Line[] {
  const { artillery = [], thor = [], ships = [] } = view.support[side] ?? {};
  const mines = view.secret_minefields[side];
  const lines: (Line | false)[] = [
    ...artillery.map(({ rounds = [], stock = {} }, place): Line => {
      const names = rounds.map((round) => LOADS[round]).join(", ") || "any round";
      const limits = Object.entries(stock).map(([round, count]) => `${count} ${LOADS[round]} in all`);
      return ["cen-shell", `Fire mission ${place + 1}`, [names, ...limits].join(" · "), "arty.plot"];
    }),
    thor.length > 0 && chapters.includes("thor") && ["cen-thor", "Thor", `called on ${turnsOf(thor)}`, "thor.mission"],
    ...ships.map(({ type, turns, salvos }): Line => {
      const name = components.warships?.find((each) => each.id === type)?.name ?? type;
      const barrages = salvos ? ` · ${counted(salvos, "barrage")}` : "";
      return ["cen-ship", name, `called on ${turnsOf(turns)}${barrages}`, "naval.call"];
    }),
    ...view.craft.filter((craft) => craft.side === side).map(craftLine),
    !!mines && ["cen-mine", counted(mines, "secret minefield"), "yet to be found", "mine.visibility"],
    ...view.missions
      .filter((mission) => mission.side === side)
      .map((mission): Line => {
        const name = `${LOADS[mission.payload ?? ""] ?? "A round"}${mission.hex ? ` on ${hexName(mission.hex)}` : ""}`;
        const observer = mission.observer ? `, observed by ${mission.observer}` : "";
        return [SOURCE_ICONS[mission.source], name, `lands ${whenDue(mission, view)}${observer}`, "arty.plot"];
      }),
  ];
  return lines.filter((line) => !!line);
}

export function Support({ session }: { session: Session }) {
  const { view, scenery, sides } = tableOf(session);
  return (
    <section class="support" aria-label="Support">
      {Object.entries(sides).map(([side, name]) => {
        const lines = supportOf(view, scenery, side);
        return (
          <div key={side}>
            <h3>
              <b>
                <SideIcon letter={letterOf(side)} /> {name}
              </b>
            </h3>
            {lines.map(([icon, title, details, rule], place) => (
              <p key={place}>
                <Icon name={icon} size={20} />
                <span>
                  <RuleLink id={rule}>{title}</RuleLink>
                  <small>{details}</small>
                </span>
              </p>
            ))}
            {!lines.length && <small>Nothing off the map.</small>}
          </div>
        );
      })}
    </section>
  );
}
