/** The host's key, without which a shared server makes no matches and changes no library. */
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { broughtTo, spend } from "../api/links";
import { request, tryKey, useGet } from "../api/request";
import type { Standing } from "../api/schema";
import { remember } from "../api/stored";
import { Confirm } from "../frame/Confirm";
import { Field } from "../frame/Field";
import { Problem } from "../frame/Problem";
import { Sheet } from "../frame/Sheet";
import { useAttempt } from "../frame/useAttempt";

const PAGE = "#/host";

/** What this server is, and what this browser is to it. Undefined until it has answered. */
export const useHost = () => useGet<Standing>("/host").value;

/** Its children for the host; for anybody else, a page that says who can do `what`. */
export function HostOnly({ what, children }: { what: string; children: ComponentChildren }) {
  const { value: host, error } = useGet<Standing>("/host");
  const [isAdmitted, setIsAdmitted] = useState(false);
  if (host?.is_host || isAdmitted) return children;
  if (error) {
    return (
      <Sheet title="Holotable cannot be reached">
        <Problem error={error} />
      </Sheet>
    );
  }
  return (
    host && (
      <Sheet title={`Only the host can ${what}`}>
        <p>To play here, ask the host for an invitation, or take an open seat on the home page. You need no account.</p>
        <KeyForm onAccepted={() => setIsAdmitted(true)} />
      </Sheet>
    )
  );
}

export function HostPage() {
  const [brought] = useState(() => broughtTo(PAGE));
  const [host, setHost] = useState<Standing>();
  const look = () => request<Standing>("/host").then(setHost, () => {});
  useEffect(() => {
    spend(PAGE);
    if (!brought) look();
  }, []);
  if (!host?.is_host) {
    return (
      <Sheet title="The host’s key">
        <p>With it, this browser can start games, invite players and change the library.</p>
        <KeyForm brought={brought} onAccepted={() => location.replace("#/")} />
      </Sheet>
    );
  }
  const forget = () => {
    remember("host", null);
    look();
  };
  return (
    <Sheet title="You are the host">
      <p>This browser can start games, issue a lost seat anew and change the library.</p>
      {!host.is_private && (
        <Confirm
          label="Forget the key in this browser"
          question="Stop being the host here?"
          yes="Forget it"
          onConfirm={forget}
        >
          To be the host again you need the host’s link, or a new one from <code>holotable host-key</code>.
        </Confirm>
      )}
    </Sheet>
  );
}

function KeyForm({ brought, onAccepted }: { brought?: string; onAccepted(): void }) {
  const [typed, setTyped] = useState("");
  const { error, attempt } = useAttempt();
  const offer = (keyOrLink: string) =>
    attempt(async () => {
      const key = keyOrLink.trim().split("/").at(-1) ?? "";
      if (!(await tryKey<Standing>("/host", "host", key)).is_host) throw new Error("That is not this server’s key.");
      remember("host", key);
      onAccepted();
    });
  useEffect(() => {
    if (brought) offer(brought);
  }, []);
  const submit = (event: Event) => {
    event.preventDefault();
    offer(typed);
  };
  return (
    <form onSubmit={submit}>
      <Field
        label="Host’s key"
        hint="or the host’s link, which the server prints"
        type="password"
        required
        value={typed}
        onChange={setTyped}
      />
      <Problem error={error} />
      <button type="submit" class="button">
        Use this key
      </button>
    </form>
  );
}
