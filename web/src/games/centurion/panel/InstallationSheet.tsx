/** An installation's record: its turret, the levels under it, and what still works. */
import { RuleLink } from "../../../rules/Rules";
import type { Counter, Design, Scenery } from "../schema";
import { RecordSheet, type Strike } from "../sheet/RecordSheet";
import { counted } from "../words";
import { Armament, ComponentsLost } from "./Sheets";

interface Props {
  counter: Counter;
  design: Design;
  scenery: Scenery;
  strike?: Strike;
  onColumn?(column: number): void;
}

export function InstallationSheet({ counter, design, scenery, strike, onColumn }: Props) {
  const { sheet, shielded, launchers } = counter;
  if (!sheet) return null;
  return (
    <section class="installation-sheet">
      <RecordSheet
        only="turret"
        design={design}
        sheet={sheet}
        parts={scenery.parts}
        strike={strike}
        onColumn={onColumn}
      >
        <p>
          <RuleLink id="install.shield">{shielded ? "Its shield is up" : "Its shield is down"}</RuleLink>
        </p>
        <p>
          <RuleLink id="install.sabotage">
            {launchers ? counted(launchers, "missile launcher") : "No launcher works"}
          </RuleLink>
        </p>
        <p>
          <RuleLink id="install.hits">Hits on the top level strike this turret</RuleLink>
        </p>
        <ComponentsLost sheet={sheet} scenery={scenery} />
        <Armament design={design} counter={counter} />
      </RecordSheet>
    </section>
  );
}
