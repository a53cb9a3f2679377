import type { Side } from "../../../workshop/editor/adapter";
import { named } from "../../../workshop/editor/data";

export const SIDES: Side[] = [
  { id: "renegade", name: "Renegades", letter: "a" },
  { id: "tog", name: "TOG", letter: "b" },
];
export const SIDE_NAMES = named(SIDES);
