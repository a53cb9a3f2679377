/** What a screen reader is told as it comes: new events, the lesson, and what the keyboard points at. */
import type { Session } from "./session";

const MOST_KEPT = 100;

export function Narrator({ session, pointed }: { session: Session; pointed: string | undefined }) {
  const { lesson } = session.shown;
  const news = session.openLog.slice(-MOST_KEPT).filter(({ number }) => number >= session.newsFrom);
  return (
    <div class="spoken">
      <section aria-label="New events" aria-live="polite" aria-relevant="additions">
        {news.map(({ event, number }) => (
          <p key={`${number} ${event.text}`}>{event.text}</p>
        ))}
      </section>
      <p aria-live="polite">{lesson && `${lesson.title}. ${lesson.say}`}</p>
      <p aria-live="polite" data-pointed>
        {pointed}
      </p>
    </div>
  );
}
