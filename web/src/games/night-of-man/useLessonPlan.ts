/** Which of the server's offers a tutorial's lesson means. */
import { useAnswer } from "../../api/request";
import { followsLesson } from "../../match/Lesson";
import type { Session } from "../../match/session";
import type { Answer, BlockAid, Offer } from "./schema";
import { tableOf } from "./types";

type Ask = (unit: string, block?: Pick<BlockAid, "card" | "block">) => Promise<Answer>;

export function useLessonPlan(session: Session, moment: string, ask: Ask) {
  const { aids } = tableOf(session);
  const { lesson } = session.shown;
  const lessonBlock = aids?.blocks.find((each) => lesson?.play[0] === `play ${each.card} ${each.block}`);
  const keepsLesson = (offer: Offer) => !!lesson?.play.length && followsLesson(lesson, offer.choices);
  // The plan that covers most of the lesson, with the least to spare.
  const fit = (offer: Offer) => {
    const covered = Math.min(offer.choices.length, lesson?.play.length ?? 0);
    return keepsLesson(offer) ? covered + covered / offer.choices.length : 0;
  };
  const byLesson = (a: Offer, b: Offer) => fit(b) - fit(a);

  const pupil =
    aids?.actors.find((unit) => lesson?.play.slice(0, 2).some((key) => key.split(" ")[1] === unit)) ??
    lessonBlock?.units[0];
  const taught = useAnswer(lesson?.play.length && pupil && aids?.actors.length ? moment : null, () =>
    ask(pupil ?? "", lessonBlock && { card: lessonBlock.card, block: lessonBlock.block }),
  );
  /** The plan that the lesson wants. */
  const wanted = [...(taught.value?.offers ?? []), ...(aids?.offers ?? [])].filter(keepsLesson).sort(byLesson)[0];

  return { lessonBlock, byLesson, wanted };
}
