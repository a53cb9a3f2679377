"""The figures on the cards, against the specification's tables."""

from tests.games.human_interface.kit import STOCK

BOX = STOCK.world.components
PROFILES = """
Len.Ka: 25 4/4/7/4 3/3/6/3 2/3/2/2
Bombshell: 25 6/5/5/6 5/4/4/3 2/3/3/2
U-Bolt: 22 5/5/5/5 4/4/4/3 2/3/2/3
Morgan: 30 6/4/6/6 5/3/5/4 2/3/3/3
The Can: 35 7/3/4/7 6/2/3/5 3/5/4/4
Karo: 30 6/4/5/6 5/3/4/4 3/4/3/3
Andrea: 20 5/6/5/5 4/4/4/2 2/2/2/2
Hyena: 28 6/5/4/6 5/4/3/3 2/3/3/3
Vello Mekanik Shapu V2: 18 5/3/3/5 4/2/2/2 3/4/4/3 [1]
Tanken N1: 16 4/4/3/4 3/3/2/2 3/3/3/3 [1]
Black Site Agent: 20 5/4/6/5 4/3/5/3 3/4/3/3 [1]
TacTeam Officer: 26 6/4/5/6 5/3/4/3 3/4/3/3 [1]
Kamakiri K1: 40 7/3/3/7 5/2/2/5 5/6/5/4 [4]
Subject Zero: 36 7/4/3/7 6/3/2/5 3/4/4/4 [4]
Kamikaze Orphan: 16 5/6/3/5 4/5/2/2 1/2/2/2 [1]
Human Hybrid: The Master Form: 50 8/5/8/8 6/4/6/5 4/5/4/4 [6]
"""
WEAPONS = """
Kruger R7: 5@4 4@8 4
Archer AR15: 7@8 6@14 9
Baseball Bat: 6@1 - 2
Combat Scythe Blade: 8@1 - 6
Bolt Gun: 8@5 6@9 9
Stressmayer SG4: 6@6 5@12 8
Stressmayer SG4 Custom: 7@6 5@12 10
Great Sword: 7@2 - 6
Bayonet: 5@1 - 2
Brugg-Barret Razors V2: 6@1 - 5
Harstel Lightning: 5@3 4@6 6
Nakamura Chain Gun: 6@6 5@10 9
Nakamura Kahaku: 5@5 4@9 5
Nakamura Hotoke: 5@4 4@8 3
Stressmayer SG3: 6@6 4@12 7
Grip Hook: 7@2 - 6
Isetani Jokoto: 6@1 - 4
Nakamura Gaku: 7@5 6@10 12
Frag Grenade: 6@6 - 4
Flash Grenade: -@6 - 3
Pulse Grenade: 3@6 - 3
Proximity Mine: 7@0 - 3
"""
GEAR = """
NetSec One: 1 8
AMM Visor V-3500: 1 4
Matsushita Labs Velociraptor: 2 6
Kagoma Cyberarm Type II: 2 6
Kagoma Torso v3.5: 2 6
WW C-Helmet: 1 4
Momuro Supporter: 3 6
MPS Recce Drone: 0 5
Luigino Roller Blades: 0 4
Momuro Artificial Muscles: 3 6
Biokinetics Kangaroo: 2 6
Vello Mekanik Joints: 1 4
Banelli Googles: 0 3
AMM Combat Helmet: 0 3
Takeda Stimpack: 2 5
Momuro Faceless: 2 5
Field Deck: 1 6
Medkit: 0 4
Trauma Injector: 0 5
Damper Patch: 0 2
Doorbreaker: 0 4
Marksman: 0 5
Brawler: 0 4
Evasion: 0 3
Snap Shot: 0 3
Runner: 0 3
Co-processor: 0 4
Anchor: 0 5
"""
PROGRAMS = """
Styx: 3 worm 2 1 1
Backdoor: 3 virus 5 4 2
Babylon: 2 virus 6 4 3
Long Arm: 2 worm 4 3 1
Whisper: 1 worm 3 2 1
Sledge: 1 virus 8 6 4
Larry's Wall: 3 ice 5 4 0
Tripwire: 2 ids 3 1 1
Scrubber: 2 ice 4 2 1
Bulwark: 1 bastion 7 6 3
Vector: 2 booster 3 2 2
DarkMoon: 2 booster 2 1 1
Poseidon: 2 booster 2 1 1
Cache Dump: 1 sr-booster 0 0 -
Botnet: 1 sr-booster 0 3 1
Keyhole: 2 sniffer 0 0 -
Titan: 2 bastion 7 6 3
Rootkit Hunter: 3 ice 6 5 3
Lattice: 3 bastion 5 4 1
Gatekeeper: 4 ice 4 2 1
Watchdog: 3 ids 3 1 1
Code Yellow: 3 worm 4 2 1
Migraine: 2 virus 5 4 2
Blackout: 2 virus 5 4 2
Severance: 1 worm 4 3 1
Beacon: 1 worm 3 2 1
Overvolt: 2 booster 2 1 1
Hardline: 1 booster 3 2 2
Server Farm: 2 sr-booster 0 0 -
Audit: 1 sniffer 0 0 -
"""
ADRENALINE = """
Kick Down the Door: 3 2
Steady Hands: 4 1
Hit the Floor: 4 1
Second Wind: 3 2
Break Away: 3 2
Cold Focus: 2 2
Surge: 2 3
Vicious Blow: 2 3
Eyes Everywhere: 2 3
"""
RESPONSES = """
Routine Patrol: 3
Double Time: 2
Weapons Free: 2
Dig In: 2
Backup Called: 2
Lockdown: 2
Signal Jamming: 1
Hollow Points: 1
Crossed Orders: 1
"""
TILES = """
Long hallway: 4 2x6 0 1
Short hallway: 3 2x3 0 1
Small room: 4 3x3 1 2
Office: 4 3x6 2 3
Hall: 2 6x6 1 3
"""


def printed(table):
    return dict(line.rsplit(": ", 1) for line in table.strip().splitlines())


def shown(value):
    return "-" if value is None else value


def test_id_cards_give_cost_both_sides_armour_and_bracketed_wounds():
    def line(card):
        sides = [f"{s.physical}/{s.speed}/{s.mental}/{s.wounds}" for s in (card.healthy, card.crippled)]
        armour = f"{card.armour.head}/{card.armour.chest}/{card.armour.arms}/{card.armour.legs}"
        return f"{card.cost} {' '.join(sides)} {armour}" + f" [{card.opfor_wounds}]" * (card.faction == "black-site")

    assert {card.name: line(card) for card in BOX.profiles if card.faction != "civilians"} == printed(PROFILES)


def test_weapons_give_both_bands_and_cost():
    def band(each):
        return f"{shown(each.damage)}@{each.range}" if each else "-"

    weapons = [card for card in BOX.equipment if card.kind == "weapon"]
    assert {c.name: f"{band(c.effective)} {band(c.maximum)} {c.cost}" for c in weapons} == printed(WEAPONS)


def test_gear_and_chips_give_cybershock_and_cost():
    assert {c.name: f"{c.shock} {c.cost}" for c in BOX.equipment if c.kind != "weapon"} == printed(GEAR)


def test_programs_give_count_type_strength_and_both_costs():
    cards = [card for card in BOX.programs if card.faction]
    assert {c.name: f"{c.count} {c.type} {c.strength} {c.install} {shown(c.run)}" for c in cards} == printed(PROGRAMS)


def test_the_decks_and_tiles():
    assert {card.name: f"{card.count} {card.points}" for card in BOX.adrenaline} == printed(ADRENALINE)
    assert {card.name: f"{card.count}" for card in BOX.responses} == printed(RESPONSES)
    tiles = [tile for tile in BOX.tiles if tile.id != "lift"]
    assert {t.name: f"{t.count} {t.width}x{t.height} {t.tac_a} {t.tac_b}" for t in tiles} == printed(TILES)


def test_no_stand_in_passes_for_the_books():
    assert {
        card.origin for cards in (BOX.profiles, BOX.equipment, BOX.adrenaline, BOX.responses) for card in cards
    } == {"stand-in"}
    assert STOCK.world.equipment["medkit"].rulebook == ()
    assert "effective" in STOCK.world.equipment["kruger-r7"].rulebook
