"""Editing one unit's order: for each weapon, every way to fire it beside the others."""

from msgspec import Struct

from holotable.engine.decisions import Refusal
from holotable.games.centurion import infantry, picks, targeting
from holotable.games.centurion.designs import Mount
from holotable.games.centurion.picks import Pick
from holotable.games.centurion.screen import refusals
from holotable.games.centurion.screen.drafts import Draft, Order
from holotable.games.centurion.screen.previews import SHELL_WORDS
from holotable.games.centurion.state import Shot, Unit


class Setting(Struct):
    label: str
    target: str
    round: str
    chance: float
    is_chosen: bool
    # The unit's whole order, if this is picked.
    keys: list[str]


class WeaponCard(Struct):
    """One weapon; or all of a unit's launchers of one kind."""

    weapon: str
    name: str
    settings: list[Setting]
    # The unit's order with this weapon holding its fire.
    without: list[str]
    # Why there are no settings.
    refusal: Refusal | None = None


class Declaration(Struct):
    orders: list[Order]
    plan: list[str]
    may_repeat: bool
    # The unit in hand, what it can attack, and its weapons.
    unit: str
    targets: list[str]
    batteries: list[WeaponCard]


def declaration(draft: Draft, unit: Unit) -> Declaration:
    orders, targets = draft.orders(), list(dict.fromkeys(pick.target for pick in draft.offered(unit)))
    batteries = _painting(draft, unit) if draft.decision.kind == "paint" else _weapons(draft, unit, targets)
    may_repeat = draft.decision.kind == "fire" and any(draft.last_turn(each) for each in draft.units)
    return Declaration(orders, draft.plan(orders), may_repeat, unit.id, targets, batteries)


def _painting(draft: Draft, unit: Unit) -> list[WeaponCard]:
    """One for each target, the best chance first. Buildings come last, as they have no shields to lose."""
    batteries = []
    for pick in draft.offered(unit):
        is_chosen = pick in draft.picks[unit.id]
        setting = Setting(
            "Paint", pick.target, draft.round_of(unit, pick), draft.chance_of(unit, pick), is_chosen, [pick.key]
        )
        batteries.append(WeaponCard(pick.target, pick.target, [setting], []))
    return sorted(batteries, key=lambda each: (each.weapon not in draft.table.units, -each.settings[0].chance))


def _weapons(draft: Draft, unit: Unit, targets: list[str]) -> list[WeaponCard]:
    groups: dict[str, list[Mount]] = {}
    for mount in targeting.weapons(draft.table, unit):
        kind = mount.weapon.kind
        groups.setdefault(kind if kind in targeting.MISSILE_RATE else mount.key, []).append(mount)
    return [_battery(draft, unit, name, mounts, targets) for name, mounts in groups.items()]


def _battery(draft: Draft, unit: Unit, name: str, mounts: list[Mount], targets: list[str]) -> WeaponCard:
    chosen, keys = draft.picks[unit.id], [mount.key for mount in mounts]
    own, others = [pick for pick in chosen if pick.weapon in keys], [pick for pick in chosen if pick.weapon not in keys]
    is_launcher = mounts[0].weapon.kind in targeting.MISSILE_RATE
    stock = sum(unit.missiles.get(key, 0) for key in keys) if unit.is_vehicle else infantry.tvlgs(unit)
    title = f"{name.upper()}, {stock} left" if is_launcher else mounts[0].weapon.name
    battery = WeaponCard(name, title, [], [pick.key for pick in others])
    ways: dict[tuple[str, str], list[str]] = {}
    for pick in (each for each in draft.offered(unit) if each.weapon in keys):
        ways.setdefault((pick.target, pick.detail), []).extend([pick.key] * (infantry.MOST_TVLGS if is_launcher else 1))
    # A squad fires one kind of weapon, so picking another puts the first down.
    kept = battery.without if unit.is_vehicle else []
    for (target, detail), shots in ways.items():
        salvo = draft.legal(unit, kept + shots)[len(kept) :]
        for count in range(1, len(salvo) + 1):
            is_chosen = len(own) == count and (own[0].target, own[0].detail) == (target, detail)
            order = [*kept, *(pick.key for pick in salvo[:count])]
            round_, chance = draft.round_of(unit, salvo[0]), draft.chance_of(unit, salvo[0])
            battery.settings.append(
                Setting(_words(detail, count * is_launcher), target, round_, chance, is_chosen, order)
            )
    if not battery.settings:
        battery.refusal = _why_idle(draft, unit, mounts[0], others, targets[0])
    return battery


def _words(detail: str, missiles: int) -> str:
    aim = SHELL_WORDS.get(detail, detail.capitalize())
    return f"{aim or 'Fire'} {missiles or ''}".strip()


def _why_idle(draft: Draft, unit: Unit, mount: Mount, others: list[Pick], fallback: str) -> Refusal:
    shot = Shot(mount.key, others[0].target if others else fallback)
    if mount.weapon.kind == "ap-laser" and getattr(draft.table.units.get(shot.target), "is_vehicle", True):
        return Refusal(targeting.ONLY_AT_INFANTRY.rule, "No infantry in the open within its range.")
    return refusals.of_shot(draft.table, unit, shot, [picks.shot_of(pick) for pick in others]) or targeting.OUT_OF_SIGHT
