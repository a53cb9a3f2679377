import "@fontsource/barlow/latin-400.css";
import "@fontsource/barlow/latin-500.css";
import "@fontsource/barlow/latin-600.css";
import "@fontsource/barlow-semi-condensed/latin-400.css";
import "@fontsource/barlow-semi-condensed/latin-600.css";
import "./look/tokens.css";
import "./look/base.css";
import "./look/controls.css";
import "./look/page.css";
import "./board/marks.css";
import "./panel/panel.css";
// Here, so that they come before the styles of the games, whose tables are loaded later.
import "./board/viewport.css";
import "./match/notice.css";
import "./match/match.css";
import "./match/lesson.css";
import "./match/log.css";
import "./panel/orders.css";
import { render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { arrive } from "./api/links";
import { onDemand } from "./frame/onDemand";
import { ToolPage } from "./games/ToolPage";
import { Home } from "./lobby/Home";
import { HostPage } from "./lobby/Host";
import { InvitationPage, OpenSeatPage } from "./lobby/Join";
import { NewGame } from "./lobby/NewGame";
import { PlayerPage } from "./lobby/PlayerPage";
import { MatchPage } from "./match/MatchPage";
import { ReplayPage } from "./replay/ReplayPage";
import { EditorPage } from "./workshop/editor/EditorPage";

const LabPage = onDemand(async () => (await import("./lab/LabPage")).LabPage);
const Workshop = onDemand(async () => (await import("./workshop/Workshop")).Workshop);

function App() {
  const [{ hash, visit }, setAddress] = useState(() => ({ hash: arrive(), visit: 0 }));
  useEffect(() => addEventListener("hashchange", () => setAddress({ hash: arrive(), visit: Date.now() })), []);
  const [, page, id, name, ...path] = hash.split("/");
  if (page === "match" && id) return <MatchPage key={visit} id={id} />;
  if (page === "replay" && id) return <ReplayPage key={visit} id={id} />;
  if (page === "join" && id) return <InvitationPage key={visit} id={id} />;
  if (page === "sit" && id) return <OpenSeatPage key={visit} id={id} />;
  if (page === "host") return <HostPage key={visit} />;
  if (page === "me") return <PlayerPage key={visit} />;
  if (page === "new" && id) return <NewGame key={id} gameId={id} bringing={name} />;
  if (page === "tool" && id && name) return <ToolPage key={`${id}/${name}`} game={id} tool={name} path={path} />;
  if (page === "workshop" && id === "edit") return <EditorPage path={[name ?? "", ...path]} />;
  if (page === "workshop") return <Workshop path={[id, name, ...path]} />;
  if (page === "lab") return <LabPage path={[id, name, ...path]} />;
  return <Home />;
}

const sheets = import.meta.glob<string>("./**/symbols.svg", { eager: true, query: "?raw", import: "default" });
for (const sheet of Object.values(sheets))
  document.getElementById("symbols")?.append(new DOMParser().parseFromString(sheet, "image/svg+xml").documentElement);
// A button clicked with the mouse gives up the focus, so that Enter goes on meaning the filled button.
addEventListener("click", (event) => {
  const button = event.target instanceof Element ? event.target.closest("button") : null;
  if (event.detail > 0 && !button?.closest("dialog")) button?.blur();
});
render(<App />, document.getElementById("app") as HTMLElement);
