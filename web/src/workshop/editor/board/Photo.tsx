/** The photo under the map. */
import { useEffect, useState } from "preact/hooks";
import type { Thing } from "../adapter";
import type { Work } from "../drafts";
import { keptPhoto, type Tracing } from "../photo";
import { useEditor } from "../useEditor";

const LEAST_SIDE = 20;

export function Photo({ tracing: { stamp, x, y, width, height, turn } }: { tracing: Tracing }) {
  const { key } = useEditor();
  const [address, setAddress] = useState<string>();
  useEffect(() => {
    const made = keptPhoto(key).then((photo) => photo && URL.createObjectURL(photo));
    made.then(setAddress);
    return () => void made.then((address) => address && URL.revokeObjectURL(address));
  }, [stamp]);
  // On its side, it still fills the same box.
  const [across, down] = Math.round(turn / 90) % 2 ? [height, width] : [width, height];
  return (
    <image
      class="ed-photo inert"
      href={address}
      {...{ x: -across / 2, y: -down / 2, width: across, height: down }}
      transform={`translate(${x + width / 2} ${y + height / 2}) rotate(${turn})`}
      preserveAspectRatio="none"
    />
  );
}

export function photoThing(tracing: Tracing): Thing<Work> {
  const { x, y, width, height } = tracing;
  const corners = [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ];
  return {
    path: ["tracing"],
    name: "Photo",
    at: { x, y },
    outline: `M${x} ${y}h${width}v${height}H${x}z`,
    corners,
    move(work, to, from) {
      if (work.tracing)
        Object.assign(work.tracing, { x: work.tracing.x + to.x - from.x, y: work.tracing.y + to.y - from.y });
    },
    moveCorner(work, corner, to) {
      const fixed = corners[(corner + 2) % 4] ?? to;
      work.tracing = {
        ...tracing,
        x: Math.min(fixed.x, to.x),
        y: Math.min(fixed.y, to.y),
        width: Math.max(Math.abs(to.x - fixed.x), LEAST_SIDE),
        height: Math.max(Math.abs(to.y - fixed.y), LEAST_SIDE),
      };
    },
  };
}
