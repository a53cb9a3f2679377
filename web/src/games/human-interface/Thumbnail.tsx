import { useMemo } from "preact/hooks";
import type { Picture } from "../../api/schema";
import { letterOf } from "../../frame/Icon";
import { FigureArt } from "./FigureArt";
import { Door, Fixtures, RoomLabels, Zones } from "./Fixtures";
import { FloorPlan } from "./FloorPlan";
import { Grid, NOWHERE, translate } from "./grid";
import type { Scenery, View } from "./schema";

const MARGIN = 16;

export function Thumbnail({ picture, cropped }: { picture: Picture; cropped?: boolean }) {
  const view = picture.view as View;
  const { floor, sheets } = picture.scenery as Scenery;
  const { sides, title } = picture.scenario;
  const grid = useMemo(() => new Grid(floor), [floor]);
  return (
    <svg
      class="plan"
      viewBox={`${-MARGIN} ${-MARGIN} ${grid.width + 2 * MARGIN} ${grid.height + 2 * MARGIN}`}
      preserveAspectRatio={`xMidYMid ${cropped ? "slice" : "meet"}`}
      role="img"
      aria-label={`The map of ${title}`}
    >
      <FloorPlan grid={grid} />
      <Zones grid={grid} view={view} />
      <Fixtures grid={grid} view={view} sides={sides} />
      {floor.doors.map((door) => (
        <Door key={door.id} grid={grid} door={door} state={view.doors[door.id] ?? "closed"} />
      ))}
      {view.figures.map(
        (figure) =>
          figure.square !== NOWHERE && (
            <g key={figure.id} transform={translate(grid.centre(figure.square))}>
              <FigureArt
                figure={figure}
                symbol={sheets[figure.profile]?.symbol}
                letter={letterOf(sides, figure.team)}
              />
            </g>
          ),
      )}
      <RoomLabels grid={grid} view={view} />
    </svg>
  );
}
