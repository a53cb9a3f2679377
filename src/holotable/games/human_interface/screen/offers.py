"""Every choice of a decision as offers. Routes and the plain choices are made here."""

from functools import partial

from holotable.engine.decisions import Decision
from holotable.engine.words import capital, counted
from holotable.games.human_interface import grenades
from holotable.games.human_interface.picks import DONE, PASS, Pick, pick
from holotable.games.human_interface.routes import Route, routes
from holotable.games.human_interface.screen import combat_offers, cyber_offers, mid_test, previews
from holotable.games.human_interface.screen.card_text import gist
from holotable.games.human_interface.screen.labels import CLOSING_VERBS, card_name, label, name_of
from holotable.games.human_interface.screen.offer import Menu, Offer, thing
from holotable.games.human_interface.screen.powers import power_of
from holotable.games.human_interface.situations import Activation, Move, Occasion
from holotable.games.human_interface.state import NOWHERE, Model
from holotable.games.human_interface.table import Table


def menu_of(table: Table, decision: Decision[Pick]) -> Menu:
    menu, kind = Menu(), decision.kind
    if kind == "step":
        _add_routes(menu, table, decision.about, None)
    # Bids rise, so that each is made by its own digit.
    for choice in sorted(decision.choices, key=lambda each: each.number) if kind == "bid" else decision.choices:
        if choice.verb in CLOSING_VERBS or (kind == "bid" and not choice.number):
            menu.add(Offer([choice.key], label(table, decision, choice), kind="close"))
        elif choice.verb in ("move", "drag"):
            _add_routes(menu, table, decision.about, table.state.models.get(choice.target))
        elif choice.verb == "force":
            offer = _plain(table, decision, choice)
            menu.add(offer, partial(previews.of_forcing, table, decision.about.model, offer.label))
        elif kind == "step" and choice.verb == "step":
            continue
        elif not (combat_offers.add(menu, table, decision, choice) or cyber_offers.add(menu, table, decision, choice)):
            menu.add(_plain(table, decision, choice))
    _add_short_cuts(menu, table, decision)
    return menu


def _add_routes(menu: Menu, table: Table, about: Activation | Move, dragged: Model | None) -> None:
    model = about.activation.model if isinstance(about, Move) else about.model
    for square, route in routes(table, about, dragged).items():
        if not route.squares:
            continue
        is_seen = _is_seen(table, model, square, route)
        notes = [f"{route.moves} AP" if route.moves else "This Move", "seen" * is_seen, _risks(table, model, route)]
        menu.add(
            Offer(
                route.keys,
                "Move here",
                kind="route",
                on=[thing("square", square)],
                tool=f"Drag {dragged.name}" if dragged else "",
                model=model.id,
                detail=" · ".join(filter(None, notes)),
                facets={"Do": "Move here"},
                route=[model.square, *route.squares],
                moves=route.moves + isinstance(about, Move),
                seen=is_seen,
                provokes=route.risks > 0,
            )
        )


def _is_seen(table: Table, model: Model, square: int, route: Route) -> bool:
    """By an enemy, once the model has left its own square and opened the doors on its way."""
    closed = table.state.closed & ~route.opened
    for enemy in table.enemies[model.team]:
        line, screens = table.lines[enemy.square, square], table.strangers(enemy.team) & ~(1 << model.square)
        if line and not line.between & screens and line.is_clear(closed):
            return True
    return False


def _risks(table: Table, model: Model, route: Route) -> str:
    if not route.risks:
        return ""
    mines = sum(grenades.mine_under(table, model.team, square) is not None for square in route.squares)
    return ", ".join(counted(n, what) for n, what in ((mines, "mine"), (route.risks - mines, "doorway attack")) if n)


def _plain(table: Table, decision: Decision[Pick], choice: Pick) -> Offer:
    words, side = label(table, decision, choice), decision.side
    offer = Offer([choice.key], words, listed=words, facets={"Do": words})
    match choice.verb:
        case "activate" | "choose" if choice.model or choice.target:
            offer.on = [thing("model", choice.model or choice.target)]
            offer.listed = "" if decision.kind == "activate" else words
        case "buy" | "drop" | "hire":
            offer.on, offer.listed = [thing("card", choice.key)], ""
        case "discard":
            offer.kind, offer.on, offer.listed = "deed", [thing("program", choice.card)], ""
        case "remove":
            offer.on = [thing("slot", f"{side} {choice.slot}")]
        case "peek" if choice.slot:
            offer.on = [thing("slot", f"{table.rival(side)} {choice.slot}")]
        case "peek" if choice.target in table.world.terminals:
            offer.on = [thing("terminal", choice.target)]
        case "give" | "take" | "swap":
            _tie_exchange(table, choice, offer)
        case "cover":
            name, enemy = name_of(table, choice.model), combat_offers.provoker(decision.about)
            offer.on = [thing("square", choice.square), thing("model", enemy.id)]
            offer.kind, offer.listed, offer.model, offer.worth = "deed", "", choice.model, -1
            offer.facets = {"Who": name, "Do": "Take Cover", "Square": table.floor.names[choice.square]}
            offer.route = [table.state.models[choice.model].square, choice.square]
        case "use":
            power = power_of(table, decision, choice)
            offer.detail = gist(power.ability)
            if isinstance(decision.about, Occasion):
                offer.chance, offer.caption = mid_test.odds_with(table, decision.about, power)
        case "mine" | "secure":
            offer.detail = "1 AP" + ", and it ends the activation" * (choice.verb == "mine")
    if choice.door:
        offer.on = [thing("door", choice.door)]
        offer.kind = "deed" if choice.verb == "force" else "pick"
        offer.listed = "" if decision.kind == "doors" else words
    elif choice.verb == "step" and choice.square != NOWHERE:
        offer.on, offer.listed = [thing("square", choice.square)], ""
    return offer


def _tie_exchange(table: Table, choice: Pick, offer: Offer) -> None:
    offer.kind, offer.on = "deed", [thing("card", "exchange")]
    offer.listed = "Trade items"
    offer.facets = {
        "With": name_of(table, choice.target),
        "Do": capital(choice.verb),
        "Item": card_name(table, choice.card),
    }
    if choice.other:
        offer.facets["For"] = card_name(table, choice.other)


def _add_short_cuts(menu: Menu, table: Table, decision: Decision[Pick]) -> None:
    """Offers that close this decision and answer the next."""
    hacker, world = table.hacker(decision.side), table.world
    if decision.kind == "refill" and not world.scenario.is_skirmish and hacker and not hacker.stunned:
        menu.add(Offer([DONE.key, PASS.key], "Skip cyberwarfare", listed="Skip cyberwarfare"))
    # With several players the next decision may be another's.
    if world.players > 1 or not (decision.kind == "action" or table.state.phase == "first-doors"):
        return
    active = decision.about.model if decision.kind == "action" else None
    waiting = [m for m in table.standing[decision.side] if not m.activated and not m.stunned and m is not active]
    for model in waiting:
        keys = [DONE.key, pick("activate", model.id).key][: len(waiting)]
        offer = Offer(keys, f"Activate {model.name}", on=[thing("model", model.id)])
        if active:
            offer.kind, offer.switches, offer.label = "deed", True, f"Go on to {model.name}"
            offer.detail = f"Ends {active.name}'s activation"
        menu.add(offer)
