/** Who plays a new match, on what terms, and the request that follows from that. */
import { useState } from "preact/hooks";
import { request, useAnswer } from "../api/request";
import type { Option, ScenarioInfo } from "../api/schema";
import { useProfile } from "./Profile";
import { seatsFor, startMatch } from "./start";

const MODES: [string, string][] = [
  ["computer", "The computer"],
  ["friends", "A friend"],
  ["hot-seat", "Two at one screen"],
  ["watch", "Watch"],
];
const ONE_SIDED_MODES: [string, string][] = [
  ["computer", "Play"],
  ["friends", "With friends"],
  ["watch", "Watch"],
];
/** By their names, the options that let several people share a side. */
const isSharing = ({ name }: Option) => name.endsWith("players");

const FIRST_FORM = {
  mode: "computer",
  side: "",
  bot: "regular",
  quick: true,
  options: {} as Record<string, string>,
  /** Among friends, who takes each seat where that is not the usual. */
  taken: {} as Record<string, string>,
  isByMail: false,
  /** In seconds and in days; 0 for none. */
  clock: 0,
  deadline: 3,
  preset: false,
};

export function useSeating(scenario: ScenarioInfo, file: object | undefined, pack: () => Promise<unknown[]>) {
  const [form, setForm] = useState(FIRST_FORM);
  const profile = useProfile();
  const sides = Object.keys(scenario.sides);
  const isOneSided = sides.length === 1;
  const modes = isOneSided ? ONE_SIDED_MODES : MODES;
  const mode = !scenario.learner && modes.some(([each]) => each === form.mode) ? form.mode : "computer";
  const side = scenario.learner ?? (sides.includes(form.side) ? form.side : (sides[0] as string));

  // Friends on the only side need at least two seats there.
  const sharing = mode === "friends" && isOneSided && scenario.options.find(isSharing);
  const options = sharing && "2" in sharing.values ? { [sharing.name]: "2", ...form.options } : form.options;
  const edition = async () => ({ scenario: scenario.id, file, options, documents: await pack() });
  const askSeats = async () => request<string[]>("/scenarios/seats", await edition());
  const asked = useAnswer(mode === "friends" ? JSON.stringify([scenario.id, file, options]) : null, askSeats);
  const amongFriends = (names: string[]) =>
    Object.fromEntries(names.map((seat) => [seat, form.taken[seat] ?? (seat === sides[0] ? "human" : "invite")]));

  async function start() {
    if (mode !== "friends") {
      const seats = seatsFor(scenario, mode === "computer" ? side : null, mode === "hot-seat" ? "human" : form.bot);
      return startMatch(scenario, seats, { ...(await edition()), paced: mode === "watch", quick: form.quick });
    }
    if (!(await profile.save())) return;
    const limit = form.isByMail ? { deadline_days: form.deadline || null } : { clock_seconds: form.clock || null };
    const seats = amongFriends(asked.value ?? (await askSeats()));
    return startMatch(scenario, seats, { ...(await edition()), ...limit, by_mail: form.preset });
  }

  return {
    ...form,
    mode,
    side,
    options,
    offered: scenario.options.map((each) =>
      mode === "friends" && isSharing(each) ? { ...each, is_main: true } : each,
    ),
    modes,
    isOneSided,
    profile,
    seats: amongFriends(asked.value ?? sides),
    error: asked.error,
    change: (changes: Partial<typeof form>) => setForm((before) => ({ ...before, ...changes })),
    start,
  };
}

export type SeatingForm = ReturnType<typeof useSeating>;
