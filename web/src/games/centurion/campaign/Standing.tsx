/** Both Centuries' careers in a campaign, and what the latest battle did to them. */
import { SideIcon } from "../../../frame/Icon";
import { capitalised, figure, signed } from "../../../frame/words";
import type { Session } from "../../../match/session";
import { RuleLink } from "../../../rules/Rules";
import type { Career } from "../schema";
import { letterOf, tableOf } from "../types";
import "./campaign.css";

const ROWS: [string, string, (career: Career) => string][] = [
  ["Result of each battle", "house.campaign-results", ({ results }) => results.map(signed).join(", ")],
  ["Advancement points", "campaign.advancement", ({ advancement }) => figure(advancement)],
  ["Leadership rating", "campaign.rating", ({ rating }) => figure(rating)],
  ["Grade", "campaign.demote", ({ grade }) => capitalised(grade)],
  ["Kills toward the next", "campaign.promote", ({ tally, needed }) => (needed ? `${tally} of ${needed}` : "–")],
];

export function Standing({ session }: { session: Session }) {
  const { campaign, side } = tableOf(session).view;
  const { sides, campaign: chapter } = session.info.scenario;
  if (!campaign) return null;
  const careers = Object.entries(campaign.careers);
  const accounts = careers.filter(([each]) => !side || each === side);
  return (
    <div class="standing">
      {campaign.is_over && (
        <p class="campaign-verdict">
          {campaign.winner ? `${sides[campaign.winner]} victory in ${chapter?.title}` : `${chapter?.title} is drawn`}
        </p>
      )}
      <table aria-label="The campaign">
        <thead>
          <tr>
            <th>
              <h3>The campaign</h3>
            </th>
            {careers.map(([each]) => (
              <th key={each}>
                <SideIcon letter={letterOf(each)} /> {sides[each]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {ROWS.map(([name, rule, words]) => (
            <tr key={name}>
              <td>
                <RuleLink id={rule}>{name}</RuleLink>
              </td>
              {careers.map(([each, career]) => (
                <td key={each}>{words(career)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <ul aria-label="The last battle">
        {accounts.flatMap(([each, { account }]) =>
          account.map(({ text, rule }) => (
            <li key={`${each} ${rule}`}>
              <SideIcon letter={letterOf(each)} /> <span>{text}</span> <RuleLink id={rule} />
            </li>
          )),
        )}
      </ul>
    </div>
  );
}
