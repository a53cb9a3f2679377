/** A player's name and e-mail address, which the personal key stands for. */
import { useState } from "preact/hooks";
import { hasStatus, heldKey, request, useAnswer } from "../api/request";
import type { Player } from "../api/schema";
import { remember } from "../api/stored";
import { Field } from "../frame/Field";
import { Problem } from "../frame/Problem";
import { useHost } from "./Host";

const MOST_NAME_CHARACTERS = 40;

/** Who this browser's player is: null if nobody yet. */
export async function knownPlayer(): Promise<Player | null> {
  if (!heldKey("player")) return null;
  return request<Player>("/players/me").catch((error) => {
    if (!hasStatus(error, 401)) throw error;
    // Such as after the server was given a new database.
    remember("player", null);
    return null;
  });
}

export function useProfile() {
  const known = useAnswer("player", knownPlayer).value;
  const [typed, setTyped] = useState<{ name?: string; email?: string }>({});
  const [emailError, setEmailError] = useState<Error>();
  const { name = "", email = "" } = { ...known, ...typed };
  return {
    name,
    email,
    /** One that was given can be taken away, also where the host no longer sends mail. */
    hasEmail: !!known?.email,
    emailError,
    change(changes: typeof typed) {
      setTyped({ ...typed, ...changes });
      setEmailError(undefined);
    },
    /** Makes the player if there is none, whose key every request then carries. False if the address was refused. */
    async save() {
      const profile = { name: name.trim(), email: email.trim() };
      if (!profile.name) {
        // The field may lie below the fold of a long form.
        document.querySelector<HTMLElement>("input[autocomplete=nickname]")?.focus();
        throw new Error("Give your name, so that the others know who you are.");
      }
      try {
        if (heldKey("player")) await request("/players/me", profile, undefined, "PUT");
        else remember("player", (await request<Player>("/players", profile)).key);
      } catch (error) {
        if (!(profile.email && hasStatus(error, 400))) throw error;
        setEmailError(error as Error);
        document.querySelector<HTMLElement>("input[autocomplete=email]")?.focus();
        return false;
      }
      return true;
    },
  };
}

export type Profile = ReturnType<typeof useProfile>;

export function ProfileFields({ profile }: { profile: Profile }) {
  const host = useHost();
  return (
    <>
      <Field
        label="Your name"
        autocomplete="nickname"
        maxLength={MOST_NAME_CHARACTERS}
        required
        value={profile.name}
        onChange={(name) => profile.change({ name })}
      />
      {(host?.sends_mail || profile.hasEmail) && (
        <Field
          label="E-mail address"
          hint="optional, for a notice when a game waits; never shown"
          type="email"
          autocomplete="email"
          value={profile.email}
          onChange={(email) => profile.change({ email })}
        />
      )}
      <Problem error={profile.emailError} />
    </>
  );
}
