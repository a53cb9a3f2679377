import type { ComponentChildren } from "preact";

interface Props {
  checked: boolean;
  onChange(checked: boolean): void;
  children: ComponentChildren;
}

export function Check({ checked, onChange, children }: Props) {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={checked}
        onClick={({ currentTarget, detail }) => {
          // After a mouse click the keys go on meaning the table.
          if (detail > 0 && !currentTarget.closest("dialog")) currentTarget.blur();
        }}
        onChange={() => onChange(!checked)}
      />
      {children}
    </label>
  );
}
