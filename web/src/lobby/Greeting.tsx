import type { ComponentChildren } from "preact";

interface Props {
  tag: string;
  lead: string;
  text: string;
  /** The page's one filled button. */
  children?: ComponentChildren;
}

/** The prompt bar of a page that has no match. */
export function Greeting({ tag, lead, text, children }: Props) {
  return (
    <div class="prompt-bar">
      <div class="prompt">
        <span class="who side-a">{tag}</span>
        <p>
          <b>{lead}</b> {text}
        </p>
      </div>
      {children && <div class="answers">{children}</div>}
    </div>
  );
}
