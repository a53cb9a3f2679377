/** What the shop and the team builder share: the line-up, one member's kit, and the armoury. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { letterOf } from "../../frame/Icon";
import { Segments } from "../../frame/Segments";
import type { Session } from "../../match/session";
import { CardLine } from "./Cards";
import { Sides } from "./Dashboard";
import { Portrait } from "./FigureArt";
import { Goals } from "./Mission";
import type { Face, Sheet } from "./schema";
import { Thumbnail } from "./Thumbnail";
import { tableOf } from "./types";

interface Deal {
  words: string;
  /** The words with the thing's name, for a screen reader. */
  label: string;
  /** It can still be clicked, to be told why not. */
  isRefused?: boolean;
  onClick(): void;
}

const button = ({ words, label, isRefused, onClick }: Deal) => (
  <button
    type="button"
    class="button"
    aria-label={label.includes(words) ? label : `${label}: ${words}`}
    aria-disabled={isRefused}
    onClick={onClick}
  >
    {words}
  </button>
);

interface Member {
  profile: string;
  name: string;
  note: string;
  kit: string[];
}

interface Props {
  session: Session;
  /** The purse, and whatever else heads the page. */
  header: ComponentChildren;
  members: Member[];
  current: number;
  onPick(place: number): void;
  /** The buttons beside the member, an item in its kit, and a ware. */
  memberDeal?: Deal;
  kitDeal(item: string, place: number): Deal;
  wareDeal(item: string, face: Face): Deal;
  /** Those who can be hired, each with its button. */
  recruits: { profile: string; role?: string; deal: Deal }[];
}

const SHELVES = { Weapon: "Weapons", Gear: "Gear", Neurochip: "Chips" };
const RECRUITS = "Recruits";

export function Outfitting({ session, header, members, current, onPick, recruits, ...deals }: Props) {
  const { scenery, view, sides } = tableOf(session);
  const [picked, setShelf] = useState("Weapon");
  const member = members[current];
  const shelf = member ? picked : RECRUITS;
  const sheet = scenery.sheets[member?.profile ?? ""];
  const letter = letterOf(sides, view.side);
  const portrait = (each: Sheet | undefined, size: number) => (
    <Portrait figure={{ name: "" }} symbol={each?.symbol} letter={letter} size={size} />
  );
  const shelves = [...Object.entries(SHELVES), ...(recruits.length ? [[RECRUITS, RECRUITS]] : [])] as [
    string,
    string,
  ][];
  return (
    <div class="outfitting">
      <header>
        {header}
        {member && <small class="phone-only chart">Fitting out {member.name}</small>}
      </header>
      <nav class="line-up" aria-label="Team">
        {members.map((each, place) => (
          <button key={place} type="button" aria-pressed={place === current} onClick={() => onPick(place)}>
            {portrait(scenery.sheets[each.profile], 40)}
            <span>
              <b>{each.name}</b> <small>{each.note}</small>
            </span>
          </button>
        ))}
      </nav>
      <section class="kit" aria-label="Kit">
        {member && sheet && (
          <>
            <header>
              <h2>
                {sheet.name} <small>{sheet.role}</small>
              </h2>
              {deals.memberDeal && button(deals.memberDeal)}
            </header>
            <Sides sheet={sheet} />
            <ul>
              {sheet.skills.map((face) => (
                <CardLine key={face.kind} face={face} />
              ))}
            </ul>
            <h3>Carries</h3>
            <ul>
              {member.kit.map((item, place) => {
                const face = scenery.faces[item];
                return (
                  face && (
                    <CardLine key={`${item} ${place}`} face={face}>
                      {button(deals.kitDeal(item, place))}
                    </CardLine>
                  )
                );
              })}
            </ul>
          </>
        )}
      </section>
      <section class="armoury" aria-label="Armoury">
        <Segments label="Shelf" options={shelves} value={shelf} onChange={setShelf} />
        <ul>
          {Object.entries(scenery.faces).map(
            ([id, face]) =>
              face.kind === shelf && (
                <CardLine key={id} face={face}>
                  {button(deals.wareDeal(id, face))}
                </CardLine>
              ),
          )}
          {shelf === RECRUITS &&
            recruits.map(({ profile, role, deal }) => {
              const each = scenery.sheets[profile];
              return (
                <li key={`${profile} ${role}`} class="card-line">
                  {portrait(each, 40)}
                  <div>
                    <p>
                      <b>{each?.name}</b> {role ?? each?.role} · {each?.faction}
                    </p>
                    <small>{each?.healthy.map(({ label, value }) => `${label} ${value}`).join(" · ")}</small>
                    <small>{each?.kit.map((item) => scenery.faces[item]?.name).join(", ")}</small>
                  </div>
                  {button(deal)}
                </li>
              );
            })}
        </ul>
      </section>
    </div>
  );
}

/** What the team is being fitted out for. */
export function Briefing({ session }: { session: Session }) {
  const { view } = tableOf(session);
  const { scenario } = session.info;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <section class="briefing" aria-label="Briefing" tabIndex={0}>
      <h2>{scenario.title}</h2>
      <p>{scenario.briefing}</p>
      <Thumbnail picture={{ ...session.info, view }} />
      <Goals goals={view.goals} />
      {view.notes.map(({ text }) => (
        <p key={text}>{text}</p>
      ))}
    </section>
  );
}
