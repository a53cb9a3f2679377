/** One model's counter, 46 units square and centred: silhouette, name, Wounds and its tokens. */
import type { Figure } from "./schema";

const ROUNDED = "M-16-23H16q7 0 7 7V16q0 7-7 7H-16q-7 0-7-7V-16q0-7 7-7z";
const ANGULAR = "M-15-23H15L23-15V17L17 23H-17L-23 17V-15Z";
const POINTED = "M0-27L23-16V23H-23V-16Z";
const SHAPES: Record<string, [outline: string, strip: string]> = {
  a: [ROUNDED, "M-23 10H23V16q0 7-7 7H-16q-7 0-7-7z"],
  b: [ANGULAR, "M-23 10H23V17L17 23H-17L-23 17z"],
  c: [POINTED, "M-23 10H23V23H-23z"],
  neutral: ["M-23 0a23 23 0 0 1 46 0V23H-23z", "M-23 10H23V23H-23z"],
};
const LONGEST_UNSQUEEZED = 8;

type Ring = "selected" | "ready";
type Looks = Pick<Figure, "name"> & Partial<Figure>;

interface Props {
  figure: Looks;
  symbol: string | undefined;
  /** Its side's letter; none for a neutral. */
  letter: string | undefined;
  ring?: Ring;
  /** Leave off the badges, where words beside it say the same. */
  bare?: boolean;
}

export function tokensOf(figure: Looks): [icon: string, words: string][] {
  if (figure.status === "unconscious") return [["hi-down", "Down"]];
  const tokens: [boolean | undefined, string, string][] = [
    [figure.stunned, "marker-shaken", "Stunned"],
    [figure.disconnected, "hi-offline", "Offline"],
    [figure.activated, "marker-ops-complete", "Done"],
    [figure.reacted, "icon-react", "Reacted"],
    [figure.holding, "hi-door", "Holds doors"],
  ];
  return tokens.filter(([isOn]) => isOn).map(([, icon, words]) => [icon, words]);
}

export function FigureArt({ figure, symbol, letter, ring, bare }: Props) {
  const [outline, strip] = SHAPES[letter ?? "neutral"] ?? [];
  const [first, ...more] = bare ? [] : tokensOf(figure);
  const isDown = figure.status === "unconscious";
  return (
    <g class={`figure side-${letter ?? "neutral"}${figure.crippled ? " crippled" : ""}${isDown ? " down" : ""}`}>
      <path d={outline} class="shadow" />
      {ring && <path d={outline} class={`ring casing ${ring}`} />}
      {ring && <path d={outline} class={`ring ${ring}`} />}
      <path d={outline} class="face" />
      {!bare && <path d={strip} class="strip" />}
      <path d={outline} class="outline" />
      <use
        href={`#hi-${symbol}`}
        class="silhouette"
        {...(bare ? { x: -19, y: -19, width: 38, height: 38 } : { x: -15.5, y: -21.5, width: 31, height: 31 })}
        transform={isDown ? "rotate(90 0 -6)" : undefined}
      />
      {!bare && (
        <text
          y="20"
          class="name"
          {...(figure.name.length > LONGEST_UNSQUEEZED && { textLength: 42, lengthAdjust: "spacingAndGlyphs" })}
        >
          {figure.name}
        </text>
      )}
      {!bare && !isDown && letter && (
        <g class="wounds" transform="translate(15 -14)">
          <circle r="7.5" />
          <text y="4">{figure.wounds}</text>
        </g>
      )}
      {first && <Tab icon={first[0]} words={first[1]} />}
      {more.map(([icon], place) => (
        <g key={icon} class="token" transform={`translate(-22 ${-9 + place * 13})`}>
          <circle r="7" />
          <use href={`#${icon}`} x="-5" y="-5" width="10" height="10" />
        </g>
      ))}
    </g>
  );
}

function Tab({ icon, words }: { icon: string; words: string }) {
  const width = 18 + words.length * 5;
  return (
    <g class={`tab ${words.toLowerCase()}`} transform={`translate(${-width / 2} -32)`}>
      <rect width={width} height="13" rx="3" />
      <use href={`#${icon}`} x="3" y="2" width="9" height="9" />
      <text x="14" y="10">
        {words}
      </text>
    </g>
  );
}

export function Portrait({ size, ...art }: Props & { size: number }) {
  return (
    <svg class="portrait" width={size} height={size} viewBox="-27 -28 54 54" aria-hidden="true">
      <FigureArt {...art} bare />
    </svg>
  );
}
