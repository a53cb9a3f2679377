/** The rules reference, and the links to it that log lines and modifiers carry. */
import { type ComponentChildren, createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import { useGet } from "../api/request";
import type { Rule } from "../api/schema";
import { Dialog } from "../frame/Dialog";
import { Icon } from "../frame/Icon";
import { gameModule } from "../games/registry";
import "./rules.css";

const ORIGINS = {
  rulebook: "Rulebook",
  faq: "Official FAQ",
  sourced: "Designer’s account",
  ruling: "Our ruling",
  "stand-in": "Stand-in",
};
const Reference = createContext({ rules: [] as Rule[], origins: ORIGINS, open: (_id: string) => {} });

export function RulesProvider({ game, children }: { game: string; children: ComponentChildren }) {
  const rules = useGet<Rule[]>(`/games/${game}/rules`).value ?? [];
  const origins = { ...ORIGINS, ...gameModule(game).origins };
  const [opened, setOpened] = useState<string | null>(null);
  return (
    <Reference.Provider value={{ rules, origins, open: setOpened }}>
      {children}
      {opened !== null && <RulesDialog rules={rules} first={opened} onClose={() => setOpened(null)} />}
    </Reference.Provider>
  );
}

export function useRule(id: string) {
  const { rules, origins } = useContext(Reference);
  const rule = rules.find((each) => each.id === id);
  return rule && { ...rule, originWords: origins[rule.origin] };
}

export function RulesButton({ label = "Rules" }: { label?: string }) {
  const { open } = useContext(Reference);
  return (
    <button type="button" class="link" onClick={() => open("")}>
      <Icon name="icon-rules" />
      {label}
    </button>
  );
}

interface LinkProps {
  id: string;
  children?: ComponentChildren;
  /** The Tab key passes it by. */
  isSkipped?: boolean;
}

/** Words that link to a rule, or without words a small book. */
export function RuleLink({ id, children, isSkipped }: LinkProps) {
  const { open } = useContext(Reference);
  const rule = useRule(id);
  return (
    <button
      type="button"
      class={children ? "rule-words" : "link rule-book"}
      title={rule && `${rule.text} (${rule.originWords})`}
      aria-label={children ? undefined : `Rule ${id}`}
      tabindex={isSkipped ? -1 : undefined}
      onClick={() => open(id)}
    >
      {children ?? <Icon name="icon-rules" size={14} />}
    </button>
  );
}

function RulesDialog({ rules, first, onClose }: { rules: Rule[]; first: string; onClose(): void }) {
  const { origins } = useContext(Reference);
  const [search, setSearch] = useState("");
  const linked = rules.find((rule) => rule.id === first);
  const words = search.toLowerCase().split(/\s+/);
  const matches = (rule: Rule) => {
    const text = `${rule.id} ${rule.topic} ${rule.text} ${origins[rule.origin]}`.toLowerCase();
    return words.every((word) => text.includes(word));
  };
  const found = search ? rules.filter(matches) : rules.filter((rule) => !linked || rule.topic === linked.topic);
  return (
    <Dialog title="Rules" wide onClose={onClose}>
      <input
        type="search"
        class="rule-search"
        placeholder="Search the rules"
        aria-label="Search the rules"
        autofocus={!linked}
        value={search}
        onInput={(event) => setSearch(event.currentTarget.value)}
      />
      {linked && !search && <RuleEntry rule={linked} marked />}
      {[...new Set(found.map((rule) => rule.topic))].map((topic) => (
        <section key={topic}>
          <h3>{topic}</h3>
          {found.map(
            (rule) => rule.topic === topic && (search || rule !== linked) && <RuleEntry key={rule.id} rule={rule} />,
          )}
        </section>
      ))}
      {search && !found.length && <p>No rule has all of those words.</p>}
    </Dialog>
  );
}

function RuleEntry({ rule, marked }: { rule: Rule; marked?: boolean }) {
  const { origins } = useContext(Reference);
  return (
    <article class={`rule${marked ? " marked" : ""}`}>
      <p>{rule.text}</p>
      <small>
        <span class={`origin ${rule.origin}`}>{origins[rule.origin]}</span>
        {rule.source} <code>{rule.id}</code>
      </small>
    </article>
  );
}
