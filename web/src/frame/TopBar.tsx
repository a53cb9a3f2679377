import type { ComponentChildren } from "preact";
import { Icon } from "./Icon";

export function TopBar({
  title,
  subtitle,
  children,
}: {
  title?: string;
  subtitle?: string;
  children?: ComponentChildren;
}) {
  return (
    <header class="top-bar">
      <a class="logo" href="#/" aria-label="Holotable home">
        <Icon name="logo" size={24} />
        <b class={title ? "desk-only" : ""}>Holotable</b>
      </a>
      {title && (
        <h1>
          <b>{title}</b>
          <span class="desk-only">{subtitle}</span>
        </h1>
      )}
      <span class="spacer" />
      {children}
    </header>
  );
}
