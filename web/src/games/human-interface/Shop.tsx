/** Between missions: each purchase is a choice of its own, which Undo takes back. */
import { useState } from "preact/hooks";
import type { Session } from "../../match/session";
import { Outfitting } from "./Outfitting";
import { tableOf, thing } from "./types";
import type { Chooser } from "./useChooser";

export function Shop({ session, chooser }: { session: Session; chooser: Chooser }) {
  const { view, scenery } = tableOf(session);
  const [current, setCurrent] = useState(0);
  const members = view.figures.filter((figure) => figure.team === view.side && figure.status === "standing");
  const model = members[current]?.id;
  const credits = view.networks.find((network) => network.side === view.side)?.credits;

  const deal = (verb: string, card: string, words: string, label: string) => {
    const things = [thing("card", `${verb} ${model} ${card}`)];
    return { words, label, isRefused: !chooser.offersOn(things).length, onClick: () => chooser.click(things) };
  };
  return (
    <Outfitting
      session={session}
      header={
        <p class="purse">
          <b>{credits}</b> credits to spend
        </p>
      }
      members={members.map((figure) => ({
        profile: figure.profile,
        name: figure.name,
        note: `Cybershock ${figure.shock}`,
        kit: figure.items.map((item) => item.card),
      }))}
      current={current}
      onPick={setCurrent}
      kitDeal={(item) => deal("drop", item, "Drop", `Drop ${scenery.faces[item]?.name}`)}
      wareDeal={(item, face) => deal("buy", item, `Buy for ${face.cost}`, `Buy ${face.name}`)}
      recruits={view.reserves.map(({ profile, price }) => ({
        profile,
        deal: deal(
          "hire",
          profile,
          `Replace ${members[current]?.name}${price ? ` for ${price}` : ""}`,
          `Hire ${scenery.sheets[profile]?.name}`,
        ),
      }))}
    />
  );
}
