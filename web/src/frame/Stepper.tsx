import { Icon } from "./Icon";

export function Stepper({
  name,
  value,
  most,
  onChange,
}: {
  name: string;
  value: number;
  most: number;
  onChange(value: number): void;
}) {
  return (
    <span class="stepper">
      <button
        type="button"
        class="button"
        aria-label={`Fewer ${name}`}
        disabled={value === 0}
        onClick={() => onChange(value - 1)}
      >
        <Icon name="icon-minus" size={14} />
      </button>
      <b>{value}</b>
      <button
        type="button"
        class="button"
        aria-label={`More ${name}`}
        disabled={value >= most}
        onClick={() => onChange(value + 1)}
      >
        <Icon name="icon-plus" size={14} />
      </button>
    </span>
  );
}
