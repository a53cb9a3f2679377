import type { Coaching } from "../api/schema";
import { Button } from "../frame/Button";
import type { Session } from "./session";

/** Whether playing these keys would keep to the lesson. */
export function followsLesson(lesson: Coaching | null, keys: string[]): boolean {
  return keys.every((key, place) => (lesson?.play[place] ?? key) === key);
}

/** Play a plan, but first warn a learner who is about to leave the lessons. */
export function playGuided(session: Session, keys: string[]) {
  if (!session.decision) return;
  if (followsLesson(session.shown.lesson, keys)) return void session.play(keys);
  session.tell({
    text: "That is legal, but it is not this lesson’s move. If you play it, the lessons end and the game goes on.",
    override: { label: "Play it anyway", run: () => void session.play(keys) },
  });
}

export function Lesson({ session, onShow }: { session: Session; onShow?(): void }) {
  const { lesson } = session.shown;
  if (!lesson || !session.decision) return null;
  return (
    <section class="lesson">
      <header>
        <h2>
          {lesson.title} <small>{lesson.number ? `Lesson ${lesson.number} of ${lesson.count}` : "Tip"}</small>
        </h2>
        {onShow && <Button onClick={onShow}>Do it for me</Button>}
      </header>
      <p>{lesson.say}</p>
    </section>
  );
}
