/** The internal diagram as labelled rectangles. */
import type { Design } from "../schema";
import type { Section } from "../types";

export interface Block {
  part: string;
  row: number;
  column: number;
  width: number;
  height: number;
}

/** Runs of one component along a row, joined with like runs below them. Rows and columns count from 0. */
export function blocksOf(design: Design, section: Section): Block[] {
  const blocks: Block[] = [];
  design.parts[section]?.forEach((parts, row) => {
    parts.forEach((part, column) => {
      if (part === "ballistic" || parts[column - 1] === part) return;
      let width = 1;
      while (parts[column + width] === part) width++;
      const above = blocks.find(
        (each) =>
          each.part === part && each.column === column && each.width === width && each.row + each.height === row,
      );
      if (above) above.height++;
      else blocks.push({ part, row, column, width, height: 1 });
    });
  });
  return blocks;
}

const WORDS: Record<string, [string, string]> = {
  destroyed: ["Vehicle destroyed", "fatal"],
  comm: ["Com", "system"],
  targeting: ["Tgt", "system"],
  gunner: ["Gunner", "crew"],
  commander: ["Cmdr", "crew"],
  driver: ["Driver", "crew"],
  infantry: ["Infantry", "crew"],
  turret: ["Weapons", "arms"],
  "hull-1": ["Hull 1", "arms"],
  "hull-2": ["Hull 2", "arms"],
  "stern-ammo": ["Ammo", "arms"],
  "bottom-ammo": ["Ammo", "arms"],
  digging: ["Digging", "arms"],
  "thrust-1": ["Thrust ¼", "system"],
  "thrust-2": ["Thrust ½", "system"],
  "thrust-3": ["Thrust ¾", "system"],
  "left-vane": ["Vane", "system"],
  "right-vane": ["Vane", "system"],
  "sensors-1": ["TSR", "system"],
  "sensors-2": ["TSR", "system"],
  helm: ["Helm", "system"],
  drive: ["Grav drive", "system"],
  mobility: ["Mob", "system"],
  engine: ["Engine", "system"],
};

/** The word that fits on a block, and its family of colour. */
export function captionOf({ part, width }: Block) {
  const [word, tone] = WORDS[part] ?? ["Shld", "system"];
  return { word: width > 1 ? word : word[0], tone };
}
