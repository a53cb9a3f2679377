/** A refusal, a warning or a hint. It heads the panel, where it hides nothing of the board. */
import { useLayoutEffect } from "preact/hooks";
import { Button } from "../frame/Button";
import { Icon } from "../frame/Icon";
import { isPassive, useKeys } from "../frame/keys";
import { RuleLink } from "../rules/Rules";
import type { Notice, Session } from "./session";

export function NoticeBox({ session, notice }: { session: Session; notice: Notice }) {
  const isPassing = !notice.override && !notice.lasting;
  useKeys(({ key }) => {
    if (key === "Escape") session.tell(null);
    return key === "Escape" && !isPassing;
  }, true);
  // It goes with the player's next act, not with time: the panel must not shift under a pointer.
  useLayoutEffect(() => {
    if (!isPassing) return;
    const listening = new AbortController();
    const drop = (event: Event) => {
      const isReading = (event.target as Element).closest(".notice, dialog");
      if (!isReading && !isPassive((event as KeyboardEvent).key) && session.notice === notice) session.tell(null);
    };
    for (const type of ["click", "keydown"]) addEventListener(type, drop, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, [notice]);
  return (
    <div class="notice" role="alert">
      <Icon name="icon-info" />
      <div>
        <p>
          {notice.text} {notice.rule && <RuleLink id={notice.rule} />}
        </p>
        {notice.advice && (
          <ol>
            {notice.advice.map(({ labels, why }, number) => (
              <li key={number}>
                <b>{labels.join(" › ")}</b> {why}
              </li>
            ))}
          </ol>
        )}
        {notice.override && (
          <Button hotkey="Y" onClick={notice.override.run}>
            {notice.override.label}
          </Button>
        )}
      </div>
      <button type="button" class="link" aria-label="Dismiss" onClick={() => session.tell(null)}>
        <Icon name="icon-close" />
      </button>
    </div>
  );
}
