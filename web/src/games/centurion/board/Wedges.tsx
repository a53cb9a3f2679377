import { COMPASS } from "./grid";

interface Props {
  facings: number[];
  chosen?: number | null;
  /** The tutorial points at it. */
  hinted?: number;
  /** Begins each one's title, before its compass point. */
  verb: string;
}

/** Directions to click, round the origin. */
export function Wedges({ facings, chosen, hinted, verb }: Props) {
  return (
    <>
      {facings.map((facing) => (
        <g
          key={facing}
          transform={`rotate(${facing * 60})`}
          class={`wedge clickable${facing === chosen ? " chosen" : ""}`}
          data-facing={facing}
        >
          <title>
            {verb} {COMPASS[facing]?.toLowerCase()}
          </title>
          <circle cy="-37" r="17" fill="transparent" />
          <path d="M0-45L12-29H-12z" />
          {facing === hinted && <circle cy="-35" r="16" class="hint" data-hint />}
        </g>
      ))}
    </>
  );
}
