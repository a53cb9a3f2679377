import { useGet } from "../api/request";
import type { Catalog } from "../api/schema";
import { Viewport } from "../board/Viewport";
import { Icon } from "../frame/Icon";
import { StandIns } from "../frame/StandIns";
import { capitalised } from "../frame/words";
import { Lesson } from "../match/Lesson";
import { Log } from "../match/Log";
import type { Session } from "../match/session";
import { TableFrame } from "../match/TableFrame";
import { Scores, ScoreTrack } from "../panel/Tracks";
import { Choices, OpenAnswer } from "./Choices";
import { Outline } from "./Outline";
import { genericView, Sketch, sizeOf } from "./Sketch";

export function Table({ session }: { session: Session }) {
  const { shown, info } = session;
  const { game, sides, goals, stand_ins } = info.scenario;
  const title = useGet<Catalog>("/games").value?.games.find(({ id }) => id === game)?.title ?? "";
  const { progress = "", scores = shown.result?.scores ?? {} } = genericView(shown.view);
  const taught = shown.lesson?.play ?? [];
  return (
    <TableFrame
      session={session}
      title={title}
      status={
        <>
          <span class="track">{capitalised(progress)}</span>
          <ScoreTrack sides={sides} scores={scores} />
        </>
      }
      tools={null}
      answers={null}
      board={<Board session={session} />}
      footer={!!stand_ins && <StandIns />}
      panel={
        <>
          <Lesson session={session} onShow={taught.length ? () => session.play(taught) : undefined} />
          <Choices session={session} />
          {shown.decision?.open && !session.isCovered && !session.current && (
            <OpenAnswer key={`${shown.seat} ${shown.version}`} session={session} decision={shown.decision} />
          )}
          <section>
            <h3>How to win</h3>
            <ul>
              {goals.map((goal) => (
                <li key={goal}>{goal}</li>
              ))}
            </ul>
          </section>
          <Log session={session} />
        </>
      }
      orders={null}
      keys={[]}
      summary={<Scores sides={sides} scores={scores} />}
    />
  );
}

function Board({ session }: { session: Session }) {
  const { view } = session.shown;
  const { sketch, secrets = [] } = genericView(view);
  // Nothing says which parts of a game's own view are secret, so all of it is covered.
  if (sketch === undefined) {
    return (
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
      <section class="generic-outline" aria-label="The position" tabIndex={0}>
        {!session.isCovered && <Outline data={view} />}
      </section>
    );
  }
  return (
    <>
      <p class="generic-secrets">
        {!session.isCovered && secrets.length > 0 && (
          <>
            <Icon name="icon-key" /> <b>Secret</b> {secrets.join(" ")}
          </>
        )}
      </p>
      <pre class="spoken">{sketch}</pre>
      <Viewport {...sizeOf(sketch)} margin={24} touchScale={0.28} focus={[]} label="The board">
        <Sketch sketch={sketch} sides={session.info.scenario.sides} />
      </Viewport>
    </>
  );
}
