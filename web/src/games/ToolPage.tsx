import { TopBar } from "../frame/TopBar";
import { RulesProvider } from "../rules/Rules";
import { toolsOf } from "./registry";

export function ToolPage({ game, tool, path }: { game: string; tool: string; path: string[] }) {
  const Page = toolsOf(game).find((each) => each.id === tool)?.Page;
  return Page ? (
    <RulesProvider game={game}>
      <div class={`tool ${game}`}>
        <Page path={path} />
      </div>
    </RulesProvider>
  ) : (
    <div class="page">
      <TopBar />
      <p class="problem" role="alert">
        There is no such tool.
      </p>
    </div>
  );
}
