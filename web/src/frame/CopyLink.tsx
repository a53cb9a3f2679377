import { useRef, useState } from "preact/hooks";
import { Icon } from "./Icon";
import "./forms.css";

const COPIED_MS = 2500;

/** A link of this site's, to hand to somebody. `to` is its fragment. */
export function CopyLink({ label, to }: { label: string; to: string }) {
  const input = useRef<HTMLInputElement>(null);
  const [isCopied, setIsCopied] = useState(false);
  const copy = () => {
    input.current?.select();
    // The newer clipboard interface is missing on plain HTTP, which is how a club's own network is served.
    setIsCopied(document.execCommand("copy"));
    setTimeout(() => setIsCopied(false), COPIED_MS);
  };
  return (
    <div class="copy-link">
      <input
        ref={input}
        type="text"
        readOnly
        aria-label={label}
        value={`${location.origin}/${to}`}
        onFocus={(event) => event.currentTarget.select()}
      />
      <button type="button" class="button" aria-label={`Copy: ${label}`} onClick={copy}>
        <Icon name={isCopied ? "icon-check" : "icon-copy"} size={16} />
        <span aria-live="polite">{isCopied ? "Copied" : "Copy"}</span>
      </button>
    </div>
  );
}
