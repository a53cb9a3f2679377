/** Where a personal link arrives, and where it is found. */
import { useState } from "preact/hooks";
import { broughtTo, personalLink, spend } from "../api/links";
import { hasStatus, heldKey, tryKey, useAnswer } from "../api/request";
import type { Player } from "../api/schema";
import { remember } from "../api/stored";
import { Button } from "../frame/Button";
import { Confirm } from "../frame/Confirm";
import { CopyLink } from "../frame/CopyLink";
import { Problem } from "../frame/Problem";
import { Sheet } from "../frame/Sheet";
import { useAttempt } from "../frame/useAttempt";
import { LocalLinks } from "./LocalLinks";
import { knownPlayer, ProfileFields, useProfile } from "./Profile";

const PAGE = "#/me";

export function PlayerPage() {
  const [brought] = useState(() => {
    const key = broughtTo(PAGE);
    spend(PAGE);
    return key;
  });
  return brought ? <Arrival personalKey={brought} /> : <Details />;
}

function Arrival({ personalKey }: { personalKey: string }) {
  const adopt = () => {
    remember("player", personalKey);
    location.replace("#/");
  };
  const { value, error } = useAnswer(personalKey, async () => {
    const [arriving, present] = await Promise.all([
      tryKey<Player>("/players/me", "player", personalKey),
      knownPlayer(),
    ]);
    if (present && heldKey("player") !== personalKey) return { arriving, present };
    adopt();
  });
  if (error) {
    const isUnknown = hasStatus(error, 401);
    return (
      <Sheet title="That personal link does not work">
        <Problem error={isUnknown ? new Error("This server does not know it. Was all of it copied?") : error} />
      </Sheet>
    );
  }
  if (!value) return null;
  return (
    <Sheet title={`Go on as ${value.arriving.name}?`}>
      <p>This browser belongs to {value.present.name}. Keep their personal link first, as it is the only way back:</p>
      <CopyLink label="The present personal link" to={personalLink(heldKey("player") ?? "")} />
      <Button onClick={adopt}>Go on as {value.arriving.name}</Button>
    </Sheet>
  );
}

function Details() {
  const profile = useProfile();
  const { error, attempt } = useAttempt();
  const [saved, setSaved] = useState("");
  const typed = JSON.stringify([profile.name, profile.email]);
  const key = heldKey("player");
  const save = (event: Event) => {
    event.preventDefault();
    attempt(() => profile.save().then((isSaved) => isSaved && setSaved(typed)));
  };
  const leave = () => {
    for (const name of ["player", "tickets", "put-away"]) remember(name, null);
    location.hash = "#/";
  };
  return (
    <Sheet title="You at this table">
      <form onSubmit={save}>
        <ProfileFields profile={profile} />
        <Problem error={error} />
        <button type="submit" class="button" aria-live="polite">
          {saved === typed ? "Saved" : "Save"}
        </button>
      </form>
      <h3>Your personal link</h3>
      {key ? (
        <>
          <p>It opens all your games on any device. Keep it as you would a password: whoever has it can play as you.</p>
          <CopyLink label="Personal link" to={personalLink(key)} />
          <LocalLinks />
          <Confirm label="Forget me in this browser" question="Forget your games here?" onConfirm={leave}>
            This browser gives up its seats and your name. Your personal link brings back every game that you joined or
            started under that name, so copy it first.
          </Confirm>
        </>
      ) : (
        <p>Save a name to get one. If you already have a personal link, just open it in this browser.</p>
      )}
    </Sheet>
  );
}
