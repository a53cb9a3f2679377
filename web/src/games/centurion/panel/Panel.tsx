/** The side panel's pages: the forces with their orders, their support, one's own record sheet, and the target's. */
import { useRef } from "preact/hooks";
import { useRound } from "../../../board/steering";
import { Segments } from "../../../frame/Segments";
import { Log } from "../../../match/Log";
import type { Session } from "../../../match/session";
import { situation } from "../board/describe";
import { hexName } from "../board/grid";
import { UnitHeading } from "../orders/UnitHeading";
import type { Cue } from "../schema";
import type { Strike } from "../sheet/RecordSheet";
import { counterOf, craftOf, nameOf, tableOf } from "../types";
import type { Controls, Page } from "../useControls";
import { AltitudeTrack } from "./AltitudeTrack";
import { CraftSheet } from "./CraftSheet";
import { FallPreview } from "./FallPreview";
import { InstallationSheet } from "./InstallationSheet";
import { OfferList } from "./OfferList";
import { Support, supportOf } from "./Support";
import "./support.css";
import { Forces } from "./Forces";
import { BuildingSheet, SquadSheet, VehicleSheet } from "./Sheets";
import { ShotPreview, shownColumn } from "./ShotPreview";
import { Goals, Initiative } from "./Status";

/** Whose sheet an event is about. */
function subjectOf(cue: Cue | undefined) {
  if (cue?.kind === "shot") return cue.target;
  if (cue?.kind === "building") return hexName(cue.hex ?? 0);
  return cue && ["hit", "rows", "widow", "harm"].includes(cue.kind) ? cue.unit?.id : undefined;
}

function landing(cue: Cue | undefined, key: string): Strike | undefined {
  if (!cue?.marked?.length && !cue?.covered?.length) return undefined;
  const { covered = [], marked = [], column = 0 } = cue;
  const section = cue.section ?? marked[0]?.[0] ?? "front";
  if (cue.kind === "widow")
    return { key, section, column: 0, covered: [], marked: [], widowed: marked, motion: "falls" };
  return { key, section, column, covered, marked, widowed: [], motion: "lands" };
}

export function Panel({ session, controls }: { session: Session; controls: Controls }) {
  const { view, scenery, cue, sides, aids } = tableOf(session);
  const { yours, target, shot, looking, picking, aiming } = controls;
  // The sheet last struck stays up until the playback ends, or moves on to something else.
  const struck = useRef<string>(undefined);
  const goesOn = session.isBusy && !["step", "banner", "craft"].includes(cue?.kind ?? "");
  struck.current = subjectOf(cue) ?? (goesOn ? struck.current : undefined);
  const hasSupport = Object.keys(sides).some((side) => supportOf(view, scenery, side).length);
  const hasSky = view.craft.length > 0 || view.missiles.length > 0;
  const wanted = cue?.kind === "craft" && !cue.hex ? "support" : controls.page;
  const page = struck.current ? "target" : wanted === "support" && !hasSupport && !hasSky ? "forces" : wanted;
  const id = struck.current ?? { forces: undefined, support: undefined, yours, target }[page];
  const fort = view.counters.find(
    (each) => each.kind === "installation" && [each.id, hexName(each.hex)].includes(id ?? ""),
  );
  const [counter, craft] = [fort ?? counterOf(view, id), craftOf(view, id)];
  const design = scenery.designs[counter?.type ?? ""];
  const building = view.buildings.find((each) => hexName(each.hex) === id || each.hex === fort?.hex);
  const isSheet = !!(counter || craft || building);
  const preview = page === "target" && !struck.current ? shot : undefined;
  const shifted = aids?.columns?.find((each) => each.column === (looking.column ?? picking?.main?.column));
  const column = preview && shownColumn(preview, looking.column);
  const [tried, section] = shifted && id === aids?.target ? [shifted, aids?.section] : [column, preview?.section];
  const previewed = tried && section ? { ...tried, key: "preview", section } : undefined;
  const marks = {
    strike: landing(cue, `${session.log.length}`) ?? previewed,
    onColumn: column && ((next: number) => controls.look({ column: next })),
  };
  const pages: [Page, string | false | undefined][] = [
    ["forces", controls.declaring ? "Orders" : "Forces"],
    ["support", (hasSupport || hasSky) && "Support"],
    ["yours", yours && (view.side ? "Yours" : yours)],
    ["target", (struck.current ?? target) && (view.side && !struck.current ? "Target" : (struck.current ?? target))],
  ];
  const options = pages.flatMap(([each, words]) => (words ? [[each, words] as [Page, string]] : []));
  const open = id || page === "support" ? page : "forces";
  useRound(
    "page",
    options,
    ([each]) => each === open,
    ([next]) => controls.look({ page: next }),
  );
  return (
    <>
      {" "}
      {aiming && <FallPreview aiming={aiming} />}
      {!!picking?.listed.length && <OfferList picking={picking} onColumn={(next) => controls.look({ column: next })} />}
      <section class={`panel-head${struck.current || (id && looking.page) ? " opened" : ""}`}>
        {counter ? (
          <UnitHeading counter={counter} scenery={scenery} details={situation(counter, design?.vehicle.role)} />
        ) : isSheet ? (
          <h2>{nameOf(view, id ?? "")}</h2>
        ) : (
          <Initiative session={session} />
        )}
        {options.length > 1 && (
          <Segments
            label="Panel"
            options={options}
            value={open}
            onChange={(next) => controls.look({ page: next as Page })}
          />
        )}
      </section>
      {fort && design && <InstallationSheet counter={fort} design={design} scenery={scenery} {...marks} />}
      {!fort && counter?.sheet && design && (
        <VehicleSheet counter={counter} design={design} scenery={scenery} brief={!!previewed} {...marks} />
      )}
      {counter && !counter.sheet && <SquadSheet counter={counter} />}
      {craft && <CraftSheet craft={craft} scenery={scenery} />}
      {building && <BuildingSheet building={building} view={view} />}
      {preview && <ShotPreview preview={preview} column={column} controls={controls} />}
      {page === "support" && hasSky && (
        <AltitudeTrack
          view={view}
          ready={picking?.units ?? []}
          active={cue?.target}
          onPick={(each) => picking?.click({ hex: -1, unit: each }) || (craftOf(view, each) && controls.inspect(each))}
        />
      )}
      {page === "support" && <Support session={session} />}
      {!isSheet && page !== "support" && <Forces session={session} controls={controls} />}
      {!isSheet && page !== "support" && !controls.declaring && (
        <section>
          <h3>
            How to win <span>as things stand</span>
          </h3>
          <Goals view={view} />
        </section>
      )}
      <Log session={session} />
    </>
  );
}
