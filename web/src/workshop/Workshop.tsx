/** The workshop's front page: what can be made for each game, beside the library of what has been. */
import { useGet } from "../api/request";
import type { Catalog, GameInfo } from "../api/schema";
import { Button } from "../frame/Button";
import { Problem } from "../frame/Problem";
import { TopBar } from "../frame/TopBar";
import { hasEditor } from "../games/registry";
import { GameCard, ToolButtons } from "../lobby/GameCard";
import { Greeting } from "../lobby/Greeting";
import { HostOnly } from "../lobby/Host";
import { Library } from "./Library";
import { PackPage } from "./packs/PackPage";
import "./workshop.css";

/** `path` is what follows `#/workshop`. */
export function Workshop({ path: [page, game, id] }: { path: (string | undefined)[] }) {
  return (
    <HostOnly what="use the workshop">
      {page === "pack" && game ? <PackPage game={game} id={id ?? "new"} /> : <FrontPage />}
    </HostOnly>
  );
}

const takesPacks = (game: GameInfo) => game.scenarios.some(({ takes }) => "pack" in takes);

function FrontPage() {
  const { value: catalog, error } = useGet<Catalog>("/games");
  return (
    <div class="page lobby workshop">
      <TopBar title="Workshop" />
      <Greeting tag="Workshop" lead="Draw a scenario," text="or enter the real components from your box." />
      <main class="lobby-main">
        <Problem error={error} />
        <div class="games">
          {catalog?.games
            .filter((game) => hasEditor(game.id) || takesPacks(game))
            .map((game) => (
              <Bench key={game.id} game={game} />
            ))}
        </div>
      </main>
      <aside class="panel">{catalog && <Library games={catalog.games} />}</aside>
    </div>
  );
}

function Bench({ game }: { game: GameInfo }) {
  const edit = (path: string) => location.assign(`#/workshop/edit/${game.id}${path}`);
  return (
    <GameCard game={game}>
      {hasEditor(game.id) && (
        <nav class="row" aria-label={`${game.title} scenarios`}>
          <Button icon="icon-plus" onClick={() => edit("/new")}>
            New scenario
          </Button>
          <Button onClick={() => edit("")}>Start from another…</Button>
        </nav>
      )}
      <nav class="row" aria-label={`${game.title} components`}>
        <Button icon="icon-plus" onClick={() => location.assign(`#/workshop/pack/${game.id}/new`)}>
          New component pack
        </Button>
        <ToolButtons game={game.id} />
      </nav>
    </GameCard>
  );
}
