import type { ComponentChildren } from "preact";
import { useGet } from "../api/request";
import type { GameInfo, Picture } from "../api/schema";
import { Button } from "../frame/Button";
import { gameModule, toolsOf } from "../games/registry";
import { Thumbnail } from "../games/Thumbnail";

/** A game's picture and title, over whatever a page offers for it. */
export function GameCard({ game, children }: { game: GameInfo; children: ComponentChildren }) {
  const cover = gameModule(game.id).cover ?? game.scenarios.find((each) => !each.learner)?.id;
  const picture = useGet<Picture>(cover ? `/scenarios/${cover}` : null).value;
  return (
    <article class="game-card" aria-label={game.title}>
      <Thumbnail kind="thumbnail" picture={picture} cropped />
      <div>
        <h2>
          {game.title} <small>{game.tagline}</small>
        </h2>
        {children}
      </div>
    </article>
  );
}

export function ToolButtons({ game }: { game: string }) {
  return toolsOf(game).map((tool) => (
    <Button key={tool.id} onClick={() => location.assign(`#/tool/${game}/${tool.id}`)}>
      {tool.title}
    </Button>
  ));
}
