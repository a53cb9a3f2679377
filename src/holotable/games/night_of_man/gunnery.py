"""Resolving a declared shot: reactions, draws, results, flames and the ricochet."""

from holotable.engine.decisions import Decision, Steps, settle, total
from holotable.engine.words import counted, listed
from holotable.games.night_of_man import damage, deck, penetration, totals
from holotable.games.night_of_man.components import Card
from holotable.games.night_of_man.cues import Cue, stance
from holotable.games.night_of_man.glossary import WORDS
from holotable.games.night_of_man.penetration import Effect
from holotable.games.night_of_man.picks import DECLINE, Pick, of_unit
from holotable.games.night_of_man.profiles import Weapon
from holotable.games.night_of_man.reactions import offer
from holotable.games.night_of_man.state import Unit
from holotable.games.night_of_man.table import Action, Table
from holotable.games.night_of_man.targeting import is_character, why_no_line
from holotable.games.night_of_man.totals import AUTOMATIC, Shot

RICOCHET_REACH = 2


def resolve(table: Table, shot: Shot) -> Steps[None]:
    target, square = shot.target, shot.target.square
    _announce(table, shot)
    reply = None
    if table.profile(target).is_hard:
        reply_square = shot.firer.square
        reply = yield from _offer_first_fire(table, shot)
        effect = yield from _draw_against_armor(table, shot)
        if reply:
            _announce(table, reply)
            answer = yield from _draw_against_armor(table, reply)
            yield from penetration.apply(table, shot.firer, answer)
        yield from penetration.apply(table, target, effect)
        needs_effect = table.world.options["opfire_stop"] == "effect"
        is_hit = effect != "miss" and not (needs_effect and effect == "none")
    else:
        is_hit = yield from _draw_against_flesh(table, shot)
    if is_hit and shot.move:
        shot.move.is_stopped = True
        if target.status == "on-map":
            target.marker = "ops-complete"
            table.tell_of(target, "opfire.stop", "is stopped by the fire.", "change", "Stopped")
    yield from _after_effects(table, shot, square)
    if reply:
        yield from _after_effects(table, reply, reply_square)


def verdict_of(card: Card) -> str:
    return {"hit": "Hit", "*hit": "*Hit, which counts only in assault", None: "no hit"}[card.he]


def _announce(table: Table, shot: Shot) -> None:
    if table.entry is None:
        return
    firer, target = shot.firer, shot.target
    who = listed([unit.name for unit in (firer, *shot.joiners)])
    rule, how = "opfire.trigger" if shot.move else "mass.who" if shot.joiners else "action.fire", ""
    if shot.mode:
        rule, how = WORDS[shot.mode].rule, f" with {WORDS[shot.mode].name}"
    elif shot.weapon.id:
        whose = f"{firer.name}'s" if shot.joiners else "its"
        how = f" with {whose} {shot.weapon.name}"
    if not table.profile(target).is_hard:
        cards = max(0, total(totals.high_explosive(table, shot)))
        odds = counted(cards, "card")
    else:
        odds = "automatic hit" if shot.mode in AUTOMATIC else f"needs TN {total(totals.to_hit(table, shot))}"
    text = f"{who} fire{'' if shot.joiners else 's'} at {target.name} in {table.names[target.square]}{how}"
    table.tell(firer.side, rule, f"{text}: {odds}.", Cue("aim", stance(firer), shot.origin, target.square, note=odds))


def _draw_against_flesh(table: Table, shot: Shot) -> Steps[bool]:
    """Returns whether any hit stood."""
    side, target = shot.firer.side, shot.target
    cards = total(totals.high_explosive(table, shot))
    if cards > 0 and shot.mode != "ricochet" and (yield from offer(table, target.side, "countermeasures", shot)):
        shot.cards += ("countermeasures",)
        cards = total(totals.high_explosive(table, shot))
    is_hit = False
    for _ in range(cards):
        card = deck.draw_for_combat(table)
        friends = table.units_in(target.square, side) if card.he == "*hit" else ()
        if friends:
            deck.show(table, side, card, "opfire.into-assault", "*Hit, on a friend in the square", True)
            friend = table.chance.pick(friends)
            if table.profile(friend).is_hard:
                table.tell_of(friend, "house.stray-hit", "is not affected.", "change", "No effect")
            else:
                yield from hit_unless_light(table, friend)
            continue
        deck.show(table, side, card, "fire.he-hit", verdict_of(card), card.he == "hit")
        if card.he == "hit" and (yield from hit_unless_light(table, target)):
            is_hit = True
            if shot.mode == "suppression" or target.status != "on-map":
                break
    return is_hit


def hit_unless_light(table: Table, unit: Unit) -> Steps[bool]:
    """One drawn hit on a Soft Target. Returns whether it stood."""
    if (yield from offer(table, unit.side, "light-wounds", unit)):
        table.tell_of(unit, "reaction.light-wounds", "ignores the hit.", "change", "Light Wounds")
        return False
    yield from damage.take_hit(table, unit)
    return True


def _draw_against_armor(table: Table, shot: Shot) -> Steps[Effect]:
    side, target = shot.firer.side, shot.target
    if shot.mode not in AUTOMATIC:
        if (yield from offer(table, target.side, "countermeasures", shot)):
            shot.cards += ("countermeasures",)
        card = penetration.draw_to_hit(table, side, total(totals.to_hit(table, shot)), shot.moving)
        if card is None:
            return "miss"
        shot.is_turret_hit = card.flag == "turret"
    if shot.mode not in ("telekinetic-blast", "ricochet"):
        if not shot.action.supported and (yield from offer(table, side, "critical-hit", shot)):
            shot.cards += ("critical-hit",)
            shot.action.supported = True
        if (yield from offer(table, target.side, "glancing-shot", shot)):
            shot.cards += ("glancing-shot",)
    return penetration.draw_bonus(table, side, total(totals.piercing(table, shot)), total(totals.armor(table, shot)))


def first_fire_replies(table: Table, shot: Shot) -> list[Shot]:
    """The shots with which the target could answer, one for each weapon."""
    firer, target = shot.firer, shot.target
    attacker, defender = table.profile(firer), table.profile(target)
    is_moving = shot.move is not None and shot.move.may_fire and not shot.move.is_stopped
    if not (attacker.is_vehicle and attacker.is_hard and defender.is_vehicle) or shot.mode == "ricochet":
        return []
    if target.shaken or target.handler or (target.marker and not is_moving):
        return []
    if target.square in table.assaults or why_no_line(table, target, firer, False):
        return []
    action = Action(target.side, "first-fire", supported=True)
    return [
        Shot(action, target, firer, weapon, target.square, moving=is_moving)
        for weapon in defender.weapons
        if weapon.apf is not None
    ]


def _offer_first_fire(table: Table, shot: Shot) -> Steps[Shot | None]:
    target = shot.target
    replies = {reply.weapon.id: reply for reply in first_fire_replies(table, shot)}
    if not replies or not deck.could_hold(table, target.side, "first-fire"):
        return None
    picks = [
        Pick(f"{play.key} {weapon}".rstrip(), "play", card=play.card, detail=play.detail, weapon=weapon)
        for play in deck.plays_of(table, target.side, "first-fire")
        for weapon in replies
    ]
    pick: Pick = yield Decision(target.side, "first-fire", [*picks, DECLINE], shot)
    if pick.verb == "decline":
        return None
    deck.play(table, target.side, pick)
    target.marker = target.marker or "fired"
    target.targets = {pick.weapon: shot.firer.id}
    if shot.move:
        shot.move.may_fire = False
    return replies[pick.weapon]


def _after_effects(table: Table, shot: Shot, square: int) -> Steps[None]:
    if shot.mode in AUTOMATIC:
        return
    breathes = any("firebreath" in table.profile(unit).abilities for unit in (shot.firer, *shot.joiners))
    if breathes and square not in table.state.fires:
        table.state.fires.append(square)
        table.tell(shot.firer.side, "ability.firebreath", f"{table.names[square]} is on fire.")
    if "ricochet" in table.profile(shot.firer).abilities:
        yield from _ricochet(table, shot, square)


def ricochets(table: Table, shot: Shot, square: int) -> list[Shot]:
    """The second attacks among which the firer of a shot into this square chooses."""
    distance, kind = table.distance[square], table.world.types[shot.firer.type]
    near = [
        unit
        for unit in table.on_map[shot.target.side]
        if unit is not shot.target
        and distance[unit.square] <= RICOCHET_REACH
        and (shot.move or unit.square not in table.assaults)
    ]
    screens = {unit.square for unit in near if not is_character(table, unit)}
    near = [unit for unit in near if not (is_character(table, unit) and unit.square in screens)]
    nearest = min((distance[unit.square] for unit in near), default=0)
    weapon = Weapon("", "Ricochet", kind.second_apf, kind.second_hef)
    return [Shot(shot.action, shot.firer, u, weapon, square, "ricochet") for u in near if distance[u.square] == nearest]


def _ricochet(table: Table, shot: Shot, square: int) -> Steps[None]:
    if seconds := {second.target.id: second for second in ricochets(table, shot, square)}:
        pick = yield from settle(shot.firer.side, "ricochet", [of_unit("ricochet", unit) for unit in seconds], shot)
        yield from resolve(table, seconds[pick.unit])
