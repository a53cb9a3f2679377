/** The side panel's three pages: the forces with their orders, one's own record sheet, and the target's. */
import { useRef } from "preact/hooks";
import { Segments } from "../../../frame/Segments";
import { figure } from "../../../frame/words";
import { Log } from "../../../match/Log";
import type { Session } from "../../../match/session";
import { hexName } from "../board/grid";
import { UnitHeading } from "../orders/UnitHeading";
import type { Counter, Cue } from "../schema";
import type { Strike } from "../sheet/RecordSheet";
import { counterOf, isInPlay, tableOf } from "../types";
import type { Controls, Page } from "../useControls";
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

function situation(counter: Counter, role: string | undefined) {
  const where = counter.hex ? hexName(counter.hex) : counter.carrier ? `aboard ${counter.carrier}` : "off the map";
  const motion = counter.kind === "grav" && counter.hex > 0 && `velocity ${figure(counter.velocity)}`;
  const state = isInPlay(counter) ? motion : counter.status === "lifeless" ? "crew dead" : counter.status;
  return [role ?? "Infantry", where, state, counter.painted && "painted"].filter(Boolean).join(" · ");
}

export function Panel({ session, controls }: { session: Session; controls: Controls }) {
  const { view, scenery, cue } = tableOf(session);
  const { yours, target, shot, looking } = controls;
  // The sheet last struck stays up until the playback ends, or moves on to something else.
  const struck = useRef<string>(undefined);
  struck.current =
    subjectOf(cue) ?? (session.isBusy && cue?.kind !== "step" && cue?.kind !== "banner" ? struck.current : undefined);
  const page = struck.current ? "target" : controls.page;
  const id = struck.current ?? { forces: undefined, yours, target }[page];
  const counter = counterOf(view, id);
  const design = scenery.designs[counter?.type ?? ""];
  const building = view.buildings.find((each) => hexName(each.hex) === id);
  const preview = page === "target" && !struck.current ? shot : undefined;
  const column = preview && shownColumn(preview, looking.column);
  const previewed = preview?.section && column ? { ...column, key: "preview", section: preview.section } : undefined;
  const pages: [Page, string | undefined][] = [
    ["forces", controls.declaring ? "Orders" : "Forces"],
    ["yours", yours && (view.side ? "Yours" : yours)],
    ["target", (struck.current ?? target) && (view.side && !struck.current ? "Target" : (struck.current ?? target))],
  ];
  return (
    <>
      <section class={`panel-head${struck.current || (id && looking.page) ? " opened" : ""}`}>
        {counter ? (
          <UnitHeading counter={counter} scenery={scenery} details={situation(counter, design?.vehicle.role)} />
        ) : building ? (
          <h2>Building {id}</h2>
        ) : (
          <Initiative session={session} />
        )}
        {pages.filter(([, words]) => words).length > 1 && (
          <Segments
            label="Panel"
            options={pages.flatMap(([each, words]) => (words ? [[each, words] as [string, string]] : []))}
            value={id ? page : "forces"}
            onChange={(next) => controls.look({ page: next as Page })}
          />
        )}
      </section>
      {counter?.sheet && design && (
        <VehicleSheet
          counter={counter}
          design={design}
          scenery={scenery}
          strike={landing(cue, `${session.log.length}`) ?? previewed}
          onColumn={previewed && ((next) => controls.look({ column: next }))}
          brief={!!preview}
        />
      )}
      {counter && !counter.sheet && <SquadSheet counter={counter} />}
      {building && <BuildingSheet building={building} view={view} />}
      {preview && <ShotPreview preview={preview} column={column} controls={controls} />}
      {!id && <Forces session={session} controls={controls} />}
      {!id && !controls.declaring && (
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
