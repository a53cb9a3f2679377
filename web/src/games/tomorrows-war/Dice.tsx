/** Dice, each in the outline of its kind. */

export type Verdict = "plain" | "hit" | "cancelled" | "dropped" | "unused";

const SHAPES: Record<number, string> = {
  6: "M-10-13h20l3 3v20l-3 3h-20l-3-3v-20z",
  8: "M0-16L14-8V8L0 16-14 8V-8z",
  10: "M0-17L16 3 0 16-16 3z",
  12: "M0-16L16-4.500 10 14.500h-20L-16-4.500z",
};

interface Props {
  size: number;
  /** Without one, the die is not yet rolled and shows its size. */
  face?: number;
  side?: string;
  verdict?: Verdict;
}

export function Die({ size, face, side, verdict = "plain" }: Props) {
  const label = face === undefined ? `D${size}` : `${face} on a D${size}${verdict === "plain" ? "" : `, ${verdict}`}`;
  return (
    <svg class={`die side-${side} ${verdict}`} viewBox="-18 -18 36 36" role="img" aria-label={label}>
      <title>{label}</title>
      <path d={SHAPES[size] ?? SHAPES[6]} />
      <text y={face === undefined ? 4.5 : 6.5} class={face === undefined ? "size" : ""}>
        {face ?? `D${size}`}
      </text>
    </svg>
  );
}
