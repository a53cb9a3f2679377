/** Choosing a scenario and seeing its map, for a new game and in the lab alike. */
import type { ComponentChildren } from "preact";
import type { Picture, ScenarioInfo } from "../api/schema";
import { Button } from "../frame/Button";
import { StandIns } from "../frame/StandIns";
import { Thumbnail } from "../games/Thumbnail";

interface Props {
  offered: ScenarioInfo[];
  chosen: ScenarioInfo | undefined;
  onChoose(scenario: ScenarioInfo): void;
  /** Buttons for the player's own. */
  children: ComponentChildren;
}

/** A row for each campaign, and one for the rest. */
export function Scenarios({ offered, chosen, onChoose, children }: Props) {
  const campaigns = new Set(offered.flatMap(({ campaign }) => campaign?.title ?? []));
  const buttons = (campaign?: string) =>
    offered
      .filter((each) => each.campaign?.title === campaign)
      .map((each) => (
        <Button key={each.id} pressed={each === chosen} onClick={() => onChoose(each)}>
          {each.campaign && `${each.campaign.number}. `}
          {each.title}
          {each.learner && " (tutorial)"}
        </Button>
      ));
  return (
    <nav class="scenarios" aria-label="Scenarios">
      <div class="row">
        {buttons()}
        {children}
      </div>
      {[...campaigns].map((title) => (
        <div key={title} class="row">
          <h3>
            Campaign <b>{title}</b>
          </h3>
          {buttons(title)}
        </div>
      ))}
    </nav>
  );
}

export function ExampleSetUp({ picture }: { picture: Picture | undefined }) {
  return (
    <>
      <Thumbnail kind="map-preview" picture={picture} />
      <footer>
        <span>An example set-up.</span>
        {picture?.scenario.stand_ins !== 0 && <StandIns />}
      </footer>
    </>
  );
}
