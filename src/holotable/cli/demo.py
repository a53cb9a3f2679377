"""`holotable demo`: the first scenario of each game, played by the computer and told line by line."""

from rich.console import Console

from holotable.bots.catalog import bot
from holotable.engine.catalog import ruleset, rulesets, scenarios
from holotable.engine.opening import new


def narrate(only: str | None) -> None:
    console = Console(markup=False, highlight=False, soft_wrap=True)
    for rules in [ruleset(only)] if only else rulesets().values():
        game = new(next(each for each in scenarios() if each.startswith(f"{rules.id}/")), seed=1)
        console.print(f"{rules.title}: {game.edition.scenario.title}", style="bold underline")
        player, told, stage = bot("regular", seed=1), 0, ""
        while True:
            events = game.events(None)
            for event in events[told:]:
                console.print(event.text, style=None if event.side else "bold")
            told = len(events)
            if game.result or stage != rules.progress(game.table):
                stage = rules.progress(game.table)
                console.print(f"\n{rules.sketch(game.table)}\n")
            if game.result:
                break
            game.play(player.choose(game))
