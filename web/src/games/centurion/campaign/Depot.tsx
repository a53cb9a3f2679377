/** Between two battles of a campaign: what the last one did, and the repairs and replacements for the next. */
import { useState } from "preact/hooks";
import { useRound } from "../../../board/steering";
import { Button } from "../../../frame/Button";
import { capitalised } from "../../../frame/words";
import { Log } from "../../../match/Log";
import type { Session } from "../../../match/session";
import { TableFrame } from "../../../match/TableFrame";
import { RuleLink } from "../../../rules/Rules";
import { Men, Strip, type Tab } from "../companion/Strip";
import { StandingOrders } from "../panel/StandingOrders";
import type { Berth, Counter, DepotView, JobView } from "../schema";
import { RecordSheet } from "../sheet/RecordSheet";
import { Table } from "../Table";
import { counterOf, tableOf } from "../types";
import { Jobs, Means } from "./Jobs";
import { Standing } from "./Standing";
import "./campaign.css";

export function DepotOrTable({ session }: { session: Session }) {
  const depot = tableOf(session).view.campaign?.depot;
  return depot ? <Depot session={session} depot={depot} /> : <Table session={session} />;
}

function stateOf(berth: Berth, { sheet }: Counter): Pick<Tab<string>, "note" | "tone"> {
  if (berth.is_exploded) return { note: "Blown up", tone: "out" };
  if (!berth.is_fit) return { note: sheet ? "Not fit to fight" : "Wiped out", tone: "out" };
  if (!sheet) return berth.jobs.length ? { note: `${berth.men} left`, tone: "warning" } : { note: "Whole" };
  if (Object.keys(sheet.lost).length) return { note: "Crippled", tone: "warning" };
  return { note: Object.values(sheet.gone).some((rows) => rows.some(Boolean)) ? "Holed" : "Whole" };
}

function Depot({ session, depot }: { session: Session; depot: DepotView }) {
  const { view, scenery } = tableOf(session);
  const units = depot.berths.flatMap((berth) => {
    const counter = counterOf(view, berth.unit);
    return counter ? { berth, counter } : [];
  });
  const [chosen, choose] = useState(() => depot.berths.find(({ jobs }) => jobs.length)?.unit);
  const [pointed, point] = useState<JobView>();
  const unit = units.find(({ counter }) => counter.id === chosen) ?? units[0];
  useRound(
    "unit",
    units,
    (each) => each === unit,
    ({ counter }) => choose(counter.id),
  );
  const idle = !session.decision && "It is not your go.";
  const unfit = units.filter(({ berth }) => !berth.is_fit).map(({ counter }) => counter.name);
  const tabs = units.map(({ berth, counter }) => ({
    ...counter,
    design: scenery.designs[counter.type],
    ...stateOf(berth, counter),
  }));
  const hasAdvice = depot.suggestion.length > 0;
  return (
    <TableFrame
      session={session}
      title="Centurion"
      status={<Means depot={depot} />}
      tools={null}
      answers={
        <>
          <Button primary={!hasAdvice} disabled={idle} onClick={() => session.play(["done refitting"])}>
            Take the field
          </Button>
          {hasAdvice && (
            <Button primary disabled={idle} onClick={() => session.play(depot.suggestion)}>
              Do as suggested
            </Button>
          )}
        </>
      }
      board={
        <div class="depot">
          {unit && <Strip<string> label="Your Century" tabs={tabs} chosen={unit.counter.id} onChoose={choose} />}
          <div class="depot-floor">
            {unit && (
              <Bay session={session} {...unit} pointed={unit.berth.jobs.find(({ key }) => key === pointed?.key)} />
            )}
            <section>
              <Standing session={session} />
              <h3>Next: {session.info.scenario.title}</h3>
              <p>{session.info.scenario.briefing}</p>
            </section>
            <Log session={session} />
          </div>
        </div>
      }
      footer={
        <RuleLink id="house.campaign-fitness">
          {unfit.length ? `Will stay behind: ${unfit.join(", ")}` : "Every unit is fit to fight."}
        </RuleLink>
      }
      panel={unit && <Jobs {...unit} disabled={idle} onOrder={(key) => session.play([key])} onPoint={point} />}
      orders={<StandingOrders session={session} />}
      keys={[]}
      summary={<Standing session={session} />}
    />
  );
}

interface BayProps {
  session: Session;
  berth: Berth;
  counter: Counter;
  /** Its boxes are outlined. */
  pointed?: JobView;
}

function Bay({ session, berth, counter, pointed }: BayProps) {
  const { scenery } = tableOf(session);
  const design = scenery.designs[counter.type];
  const grade = <RuleLink id="campaign.replacements">{`${capitalised(berth.grade)} troops`}</RuleLink>;
  if (berth.is_exploded)
    return (
      <section class="depot-bay">
        <RuleLink id="campaign.repair">{`${counter.name} blew up, and nothing is left to repair.`}</RuleLink>
      </section>
    );
  const outline = pointed && { key: pointed.key, column: 0, covered: pointed.boxes, marked: [], widowed: [] };
  return (
    <section class="depot-bay">
      {design && counter.sheet ? (
        <RecordSheet
          design={design}
          sheet={counter.sheet}
          parts={scenery.parts}
          strike={outline && { ...outline, section: "front" }}
        >
          {grade}
          {counter.is_centurion && <p>It carries the Centurion.</p>}
        </RecordSheet>
      ) : (
        <>
          <Men men={berth.men} /> {grade}
        </>
      )}
    </section>
  );
}
