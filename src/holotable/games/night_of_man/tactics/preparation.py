"""Before the first turn: buying, building, laying out a skirmish, and setting up."""

from collections.abc import Sequence

from msgspec.structs import replace

from holotable.engine.decisions import Candidate, Decision, Refusal, total
from holotable.games.night_of_man import deployment, skirmish
from holotable.games.night_of_man.battlefield import LEGEND
from holotable.games.night_of_man.components import ENEMY, UnitType
from holotable.games.night_of_man.deployment import Deployment, Layout, Spot
from holotable.games.night_of_man.facing import CORNERS
from holotable.games.night_of_man.picks import Pick, of_text
from holotable.games.night_of_man.state import Purchase
from holotable.games.night_of_man.tactics import matchups, weights
from holotable.games.night_of_man.tactics.ground import Ground
from holotable.games.night_of_man.tactics.outlook import Outlook
from holotable.games.night_of_man.targeting import is_character


def buy(outlook: Outlook, decision: Decision[Pick]) -> list[Candidate]:
    world, found = outlook.table.world, []
    for pick in decision.choices:
        purchases = skirmish.parse(world, outlook.side, pick.detail)
        assert not isinstance(purchases, Refusal)
        score = sum(skirmish.cost(world, [each]) * _merit(outlook, each) for each in purchases)
        found.append(Candidate(pick.key, score, "Has infantry to hold ground and guns for armor"))
    return found


def _merit(outlook: Outlook, purchase: Purchase) -> float:
    kind = outlook.table.world.types[purchase.type]
    is_line_infantry = kind.move_class == "L" and kind.nature == "ordinary"
    has_heavy_gun = kind.nature == "walker" or (kind.apf or 0) >= weights.HEAVY_APF
    return weights.LINE_INFANTRY * is_line_infantry + weights.ANTI_ARMOR * has_heavy_gun


def build(outlook: Outlook, decision: Decision[Pick]) -> list[Candidate]:
    """Weapons to suit the enemy. A skirmish enemy is unknown, and taken to be half armor."""
    table = outlook.table
    enemies = table.forces[ENEMY[outlook.side]]
    if table.weights.designs_walkers and (targets := outlook.stakes_on(ENEMY[outlook.side])):
        parts = matchups.best_build(table.world, decision.about.id, tuple(targets))
        return [Candidate(of_text("build", " ".join(parts)).key, 1.0, "Deals most to this enemy before it falls")]
    prices = sum(unit.price for unit in enemies)
    armor = sum(unit.price for unit in enemies if table.profile(unit).is_hard) / prices if prices else 0.5
    why = "Suits the enemy, with armor enough to last"
    return [Candidate(p.key, _rating(outlook, decision.about, p.detail.split(), armor), why) for p in decision.choices]


def _rating(outlook: Outlook, kind: UnitType, parts: Sequence[str], armor: float) -> float:
    world = outlook.table.world
    profile = world.built(kind.id, parts)
    piercing = sum((weapon.apf or 0) for weapon in profile.weapons) / weights.APF_PER_HEF
    explosive = sum(weapon.hef or 0 for weapon in profile.weapons)
    firepower = armor * piercing * (1 + weights.AIM * profile.tm) + (1 - armor) * explosive
    layers = sum(world.enhancements[each].layer is not None for each in parts)
    return firepower * (1 + weights.LAYER * layers + weights.ARMOR * profile.af + weights.CLOAK * profile.cloak)


def boards(outlook: Outlook, decision: Decision[Pick]) -> list[Candidate]:
    """Infantry wants cover, above all on the middle board, and vehicles want open ground."""
    world, chart = outlook.table.world, outlook.table.field.chart
    kinds = [world.types[each.type] for each in outlook.table.state.purchases[outlook.side]]
    liking = sum(kind.price * (1 if kind.move_class == "L" else -1) for kind in kinds)
    cover = {
        name: sum(chart[kind].cover for row in board.rows for letter in row for kind in LEGEND[letter])
        for name, board in world.boards.items()
    }
    found = []
    for pick in decision.choices:
        names = pick.detail.split()
        counted = names if decision.kind == "pick-boards" else [names[len(names) // 2]]
        why = "Has cover for its infantry" if liking > 0 else "Has room for its vehicles"
        found.append(Candidate(pick.key, liking * sum(cover[name] for name in counted), why))
    return found


def stash(outlook: Outlook, decision: Decision[Pick]) -> list[Candidate]:
    cover = outlook.table.field.cover
    return [Candidate(pick.key, total(cover[pick.square]), "Can be held from cover") for pick in decision.choices]


def edge(outlook: Outlook, decision: Decision[Pick]) -> list[Candidate]:
    field = outlook.table.field
    west = sum(
        total(field.cover[n]) * (1 if 2 * x < field.grid.width else -1) for n, (x, _) in enumerate(field.grid.xy)
    )
    why = "Has more cover on the way in"
    return [Candidate(pick.key, west if pick.detail == "west" else -west, why) for pick in decision.choices]


def set_up(outlook: Outlook, decision: Decision[Pick]) -> list[Candidate]:
    """Each unit takes its best free square: vehicles first, and Characters last so as to find a screen."""
    table, layout = outlook.table, Layout()
    force: Deployment = decision.about
    placed = [*table.on_map[outlook.side]]
    for unit in sorted(force.units, key=lambda unit: (not table.profile(unit).is_vehicle, is_character(table, unit))):
        ground = Ground(outlook, unit, placed)
        spots = [
            Spot(square, facing)
            for square in force.zone
            if not deployment.why_not_place(table, force, layout, unit, square)
            for facing in ([*CORNERS] if ground.profile.is_hard else [None])
        ]
        if spots:
            spot = layout[unit.id] = max(spots, key=lambda spot: _site(outlook, ground, spot))
            placed.append(replace(unit, square=spot.square))
    if deployment.left_over(table, force, layout):
        return [Candidate(pick.key, 0.0, "Finds room for everyone") for pick in decision.choices]
    return [Candidate(deployment.pick_of(table, force, layout).key, 1.0, "Sets up for its goals, in cover")]


def _site(outlook: Outlook, ground: Ground, spot: Spot) -> float:
    return ground.value(spot.square, spot.facing) + outlook.claims.get(spot.square, 0.0)
