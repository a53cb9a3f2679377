/** A decision as buttons: its choices and plans, their odds, and a field if it is open. */
import { useState } from "preact/hooks";
import type { GenericAids, Question } from "../api/schema";
import { Button } from "../frame/Button";
import { Field } from "../frame/Field";
import { followsLesson, playGuided } from "../match/Lesson";
import type { Session } from "../match/session";
import { OddsBars, SumTable } from "../panel/Sums";

const NUMBERED = 9;

export function Choices({ session }: { session: Session }) {
  const { decision } = session;
  if (!decision) return null;
  const { lesson } = session.shown;
  const { forecasts = {}, plans = [] } = (decision.aids ?? {}) as Partial<GenericAids>;
  const choices = decision.choices as unknown as { key: string; label: string }[];
  const offers = [
    ...choices.map(({ key, label }) => ({ choices: [key], label })),
    ...plans.filter((plan) => plan.choices.length > 1),
  ];
  return (
    <>
      <section class="generic-choices" aria-label="Choices">
        {offers.map(({ choices: keys, label }, place) => (
          <Button
            key={keys.join()}
            primary={offers.length === 1}
            hotkey={place < NUMBERED ? `${place + 1}` : undefined}
            hinted={!!lesson?.play.length && followsLesson(lesson, keys)}
            onClick={() => playGuided(session, keys)}
          >
            {label}
          </Button>
        ))}
      </section>
      {choices.map(({ key, label }) => {
        const forecast = Object.hasOwn(forecasts, key) && forecasts[key];
        return (
          forecast && (
            <section key={key} class="preview">
              <h3>{label}</h3>
              <div class="preview-columns">
                <div>
                  {forecast.sums.map((sum) => (
                    <SumTable key={sum.label} sum={sum} />
                  ))}
                </div>
                <div>
                  <OddsBars outcomes={forecast.outcomes} />
                </div>
              </div>
            </section>
          )
        );
      })}
    </>
  );
}

/** What was typed outlasts a refusal, so that it can be mended. Key it by the seat and the version. */
export function OpenAnswer({ session, decision }: { session: Session; decision: Question }) {
  const [key, setKey] = useState("");
  const send = (event: Event) => {
    event.preventDefault();
    playGuided(session, [key.trim()]);
  };
  return (
    <section>
      <form class="generic-open" onSubmit={send}>
        <Field
          label="Another answer"
          hint={`in the form “${decision.choices[0]?.key}”`}
          autocomplete="off"
          required
          value={key}
          onChange={setKey}
        />
        <button type="submit" class="button">
          Send
        </button>
      </form>
    </section>
  );
}
