/** Any card, from the face that the server words for it. */
import type { ComponentChildren } from "preact";
import { Icon } from "../../frame/Icon";
import type { Face, Value } from "./schema";

export const STAND_IN = "A stand-in value, not the publisher’s";

/** A printed number. The few that the rulebook gives are plain; stand-ins carry a small mark. */
function Printed({ value }: { value: Value }) {
  return (
    <span
      class={value.official ? "printed" : "printed stand-in"}
      title={value.official ? "From the rulebook" : STAND_IN}
    >
      <small>{value.label}</small> <b>{value.value}</b>
    </span>
  );
}

/** A card as a row of a list. */
export function CardLine({ face, off, children }: { face: Face; off?: boolean; children?: ComponentChildren }) {
  return (
    <li class={`card-line${off ? " off" : ""}`}>
      <Icon name={face.icon} size={16} />
      <div>
        <p>
          <b>{face.name}</b> {off && <mark>Off</mark>}
          {face.values.map((value) => (
            <Printed key={value.label} value={value} />
          ))}
          {face.text && <small>{face.text}</small>}
        </p>
      </div>
      {children}
    </li>
  );
}

/** A program, or without a face the back of one. */
export function ProgramFace({ face, brief }: { face: Face | undefined; brief?: boolean }) {
  if (!face) {
    return (
      <span class="program back">
        <Icon name="hi-chip" size={22} />
        Face down
      </span>
    );
  }
  const [strength] = face.values.filter((value) => value.label === "Strength");
  return (
    <span class={`program ${face.role}`} title={`${face.name}, ${face.kind}. ${face.text}`}>
      <span class="kind">
        {face.kind} <em>{strength?.value}</em>
      </span>
      <b class="title">{face.name}</b>
      {!brief && <small>{face.text}</small>}
      <Icon name={face.icon} size={34} />
      <span class="costs">
        {face.values.map((value) => value !== strength && <Printed key={value.label} value={value} />)}
      </span>
    </span>
  );
}
