/** The skirmish buyer and the walker builder. Each keeps a text that the server prices and checks. */

import { useState } from "preact/hooks";
import { useAnswer } from "../../api/request";
import { Button } from "../../frame/Button";
import { Icon } from "../../frame/Icon";
import { Stepper } from "../../frame/Stepper";
import { capitalised, figure, signed } from "../../frame/words";
import type { Session } from "../../match/session";
import { RuleLink } from "../../rules/Rules";
import { Figures } from "./Inspector";
import type { Answer, Enhancement, UnitType } from "./schema";
import { letterOf, tableOf } from "./types";

export function useWorkshop(session: Session) {
  const { decision } = session;
  const { moment } = session;
  const [held, setHeld] = useState({ moment: "", text: "" });
  const isActive = decision?.kind === "buy" || decision?.kind === "build";
  const stock = isActive
    ? decision.choices.map((choice) => ({ label: `${choice.label}`, text: `${choice.detail ?? ""}` }))
    : [];
  const text = held.moment === moment ? held.text : (stock[0]?.text ?? "");
  const draft = useAnswer(isActive ? moment + text : null, () => session.query<Answer>({ ask: "draft", text })).value
    ?.draft;
  return isActive
    ? { kind: decision.kind, text, stock, draft, setText: (text: string) => setHeld({ moment, text }) }
    : undefined;
}

type Props = { session: Session; shop: NonNullable<ReturnType<typeof useWorkshop>> };

export function Workshop({ session, shop }: Props) {
  const { draft } = shop;
  return (
    <div class="workshop">
      <header>
        <p class="headline" role="status">
          <b>{draft?.spent ?? "…"}</b> of {draft?.budget} {shop.kind === "buy" ? "PP" : "CP"} spent
        </p>
        {draft?.figures && <Figures unit={draft.figures} />}
        {draft?.refusal && (
          <p class="refusal">
            {draft.refusal.reason} <RuleLink id={draft.refusal.rule} />
          </p>
        )}
      </header>
      {shop.kind === "buy" ? <Buyer session={session} shop={shop} /> : <Builder session={session} shop={shop} />}
    </div>
  );
}

export function StockChoices({ shop }: Pick<Props, "shop">) {
  return (
    <section class="other-answers stock">
      <h3>Ready-made</h3>
      {shop.stock.map(({ label, text }) => (
        <Button key={text} pressed={text === shop.text} onClick={() => shop.setText(text)}>
          {label}
        </Button>
      ))}
      <Button onClick={() => shop.setText("")}>Start from nothing</Button>
    </section>
  );
}

function Buyer({ session, shop }: Props) {
  const { scenery, aids } = tableOf(session);
  const lines = new Map(
    [...shop.text.matchAll(/(\d+) ([\w-]+)(?:\+(\d+))?/g)].map(([, count, type, wounds]) => [
      type,
      { count: Number(count), wounds: Number(wounds ?? 0) },
    ]),
  );
  const set = (type: string, count: number, wounds: number) => {
    lines.set(type, { count, wounds });
    shop.setText(
      [...lines].flatMap(([id, line]) => (line.count ? `${line.count} ${id}+${line.wounds}` : [])).join(", "),
    );
  };
  return (
    <div class="wares">
      {aids?.wares.map(({ type: id, limit }) => {
        const type = scenery.components.units.find((each) => each.id === id) as UnitType;
        const { count, wounds } = lines.get(id) ?? { count: 0, wounds: 0 };
        const traits = [...(type.abilities ?? []), type.power ?? ""].flatMap(
          (trait) => scenery.words[trait]?.name ?? [],
        );
        return (
          <div key={id} class={count ? "ware taken" : "ware"}>
            <span class={`ware-art side-${letterOf(type.side)}`}>
              <Icon name={`unit-${type.symbol}`} size={34} />
            </span>
            <p>
              <b>{type.name}</b> {type.price} PP
              <small>
                {type.cp ? `${type.cp} CP to build` : `HEF ${figure(type.hef)} · APF ${figure(type.apf)}`} · MF{" "}
                {type.mf}
                {type.af != null && ` · AF ${figure(type.af)}`}
                {type.carrier && " · carrier"}
              </small>
              <small>{traits.join(", ")}</small>
            </p>
            <Stepper name={type.name} value={count} most={limit} onChange={(next) => set(id, next, wounds)} />
            {count > 0 && !!type.max_wounds && (
              <span class="wounds">
                Wound markers, {type.wound_price} PP each
                <Stepper
                  name="wound markers"
                  value={wounds}
                  most={type.max_wounds}
                  onChange={(next) => set(id, count, next)}
                />
              </span>
            )}
          </div>
        );
      })}
    </div>
  );
}

function effects(each: Enhancement): string {
  const absorbs = {
    coating: "soaks up the first hit",
    shields: "take a hit, and recharge each turn",
    armor: "an armor layer",
  };
  return [
    each.tm && `TM ${signed(each.tm)}`,
    each.af && `AF ${signed(each.af)}`,
    each.mf && `MF ${signed(each.mf)}`,
    each.cloak && `−${each.cloak} to enemy TNs`,
    each.ignores_cover && "ignores cover",
    each.category === "weapon" && `APF ${each.apf}, HEF ${each.hef}`,
    each.layer && absorbs[each.layer],
  ]
    .filter(Boolean)
    .join(", ");
}

function Builder({ session, shop }: Props) {
  const { enhancements } = tableOf(session).scenery.components;
  const build = shop.text.split(" ").filter(Boolean);
  const set = (ids: string[]) => shop.setText(ids.join(" "));
  const layers = (shop.draft?.key ?? "")
    .split(" ")
    .flatMap((id) => enhancements.filter((each) => each.id === id && each.layer));
  return (
    <>
      <div class="wares">
        {[...new Set(enhancements.map((each) => each.category))].map((category) => (
          <fieldset key={category}>
            <legend>{capitalised(category)}</legend>
            {enhancements.map(
              (each) =>
                each.category === category && (
                  <label key={each.id} class={build.includes(each.id) ? "ware taken" : "ware"}>
                    <input
                      type="checkbox"
                      checked={build.includes(each.id)}
                      onChange={() =>
                        set(build.includes(each.id) ? build.filter((id) => id !== each.id) : [...build, each.id])
                      }
                    />
                    <p>
                      <b>{each.name}</b> {each.cp} CP<small>{effects(each)}</small>
                    </p>
                  </label>
                ),
            )}
          </fieldset>
        ))}
      </div>
      <h3>Layers, in the order that hits take them</h3>
      <ol class="layers">
        {layers.map((each, place) => (
          <li key={each.id}>
            {each.name}{" "}
            {each.layer === "armor" && layers[place - 1]?.layer === "armor" && (
              <button
                type="button"
                class="link"
                onClick={() => set([each.id, ...build.filter((id) => id !== each.id)])}
              >
                <Icon name="icon-up" size={14} /> Lose it sooner
              </button>
            )}
          </li>
        ))}
      </ol>
    </>
  );
}
