/** A skirmish team, put together here and priced and judged by the server. */
import { useState } from "preact/hooks";
import { Button } from "../../frame/Button";
import type { Session } from "../../match/session";
import { useQuery } from "../../match/useQuery";
import { RuleLink } from "../../rules/Rules";
import { Outfitting } from "./Outfitting";
import type { Aids, Answer, Hand } from "./schema";
import { tableOf } from "./types";

export function useTeam(session: Session) {
  const { decision, seat } = session.shown;
  const hiring = session.handover ? null : (decision?.aids as Aids | undefined)?.hiring;
  const [held, setHeld] = useState<{ seat: string | null; members: Hand[]; current: number }>();
  const { members, current } = held?.seat === seat ? held : { members: hiring?.ready[0]?.members ?? [], current: 0 };
  const { answer, isFresh } = useQuery<Answer>(session, session.moment, hiring ? { ask: "team", members } : undefined);
  const draft = answer?.draft;
  if (!hiring) return undefined;
  const set = (next: Hand[], place = current) =>
    setHeld({ seat, members: next, current: Math.min(place, Math.max(next.length - 1, 0)) });
  return { hiring, members, current, set, draft, key: isFresh ? draft?.key : undefined };
}

type Team = NonNullable<ReturnType<typeof useTeam>>;

export function TeamAnswer({ session, team }: { session: Session; team: Team }) {
  return (
    <Button
      primary
      disabled={!team.key && (team.draft?.refusal?.reason ?? "Checking…")}
      onClick={() => session.play([team.key ?? ""])}
    >
      Take this team
    </Button>
  );
}

export function TeamBuilder({ session, team }: { session: Session; team: Team }) {
  const { sheets, faces } = tableOf(session).scenery;
  const { hiring, members, current, set, draft } = team;
  const member = members[current];
  const rekit = (kit: string[]) => member && set(members.with(current, { ...member, kit }));
  const deal = (words: string, label: string, onClick: () => void) => ({ words, label, onClick });
  return (
    <Outfitting
      session={session}
      header={
        <>
          <p class={`purse${(draft?.spent ?? 0) > hiring.budget ? " refusal" : ""}`}>
            <b>{draft?.spent}</b> of {hiring.budget} points
          </p>
          <span class="row">
            {hiring.ready.map((ready) => (
              <Button key={ready.name} pressed={ready.members === members} onClick={() => set(ready.members, 0)}>
                {ready.name}
              </Button>
            ))}
          </span>
          <p class={`verdict-line${draft?.refusal ? " refusal" : ""}`} role="status">
            {draft?.refusal?.reason ?? "A legal team."} <RuleLink id={draft?.refusal?.rule ?? "team.class-caps"} />
          </p>
        </>
      }
      members={members.map((each, place) => ({
        ...each,
        name: sheets[each.profile]?.short ?? "",
        note: `${draft?.costs[place] ?? ""} points`,
      }))}
      current={current}
      onPick={(place) => set(members, place)}
      memberDeal={deal("Dismiss", "Dismiss", () => set(members.toSpliced(current, 1)))}
      kitDeal={(item, place) =>
        deal("Remove", `Remove ${faces[item]?.name}`, () => rekit(member?.kit.toSpliced(place, 1) ?? []))
      }
      wareDeal={(item, face) =>
        deal(`Add for ${face.cost}`, `Add ${face.name}`, () => rekit([...(member?.kit ?? []), item]))
      }
      recruits={hiring.recruits.map(({ hand, role, cost }) => ({
        profile: hand.profile,
        role,
        deal: deal(`Hire for ${cost}`, `Hire ${sheets[hand.profile]?.name}, ${role}`, () =>
          set([...members, hand], members.length),
        ),
      }))}
    />
  );
}
