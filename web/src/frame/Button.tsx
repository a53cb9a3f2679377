import type { ComponentChildren } from "preact";
import { Icon } from "./Icon";
import { useKeys } from "./keys";

interface Props {
  children: ComponentChildren;
  onClick(): void;
  icon?: string;
  /** The one filled button. Its key is Enter. */
  primary?: boolean;
  hotkey?: string;
  pressed?: boolean;
  /** Why it cannot be used now. */
  disabled?: string | false;
  /** The tutorial points at it. */
  hinted?: boolean;
}

export function Button({ children, onClick, icon, primary, hotkey, pressed, disabled, hinted }: Props) {
  const key = primary ? "Enter" : hotkey;
  useKeys((event) => {
    if (disabled || event.repeat || ![key, hotkey].some((each) => each?.toLowerCase() === event.key.toLowerCase()))
      return false;
    onClick();
    return true;
  });
  return (
    <button
      type="button"
      class={`button${primary ? " primary" : ""}${hinted ? " hinted" : ""}`}
      aria-pressed={pressed}
      aria-keyshortcuts={key}
      disabled={!!disabled}
      title={disabled || undefined}
      onClick={onClick}
    >
      {icon && <Icon name={icon} size={16} />}
      <span>{children}</span>
      {key && <kbd data-key={key.replace("Escape", "Esc")} />}
    </button>
  );
}
