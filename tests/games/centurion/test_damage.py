"""Templates, lasers and widowing on the record sheet, by example and against a plain model."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from holotable.games.centurion import sheet
from holotable.games.centurion.components import SECTIONS
from tests.games.centurion.kit import DESIGNS, STOCK, battle, holed, position

rule = pytest.mark.rule
GONE = "#" * 10
FACING = {"front": "s", "turret": "s", "stern": "n", "left": "sw", "right": "se"}


def struck(shot, column, section="front", target="augustus", rows=(), words="", **setting):
    """After one hit from a Bulwark or a Liberator. Any test that follows is passed."""
    firer = "liberator" if shot.startswith(("laser-5/6", "150mm", "50mm")) else "bulwark"
    weapon, _, shell = shot.partition(" ")
    name = f"{DESIGNS[target].vehicle.letter}1"
    edit = holed(name, section, *rows)
    scene = battle(f"{firer} 0510", f"{target} 0505 {FACING[section]} {words}", edit=edit, **setting)
    scene.dice.filler = 1
    scene.declare(f"{firer[0].upper()}1", f"{weapon} {name} {shell}".strip())
    return scene.resolve(1, 1 if section == "turret" else 10, column)


@rule("damage.column")
@pytest.mark.parametrize(("column", "holes"), [(3, ["#####.....", ".###......"]), (8, [".....#####", "......###."])])
def test_a_template_is_centred_on_the_rolled_column(column, holes):
    assert struck("mdc-8", column).holes("G1", "front") == holes


@rule("damage.column")
def test_it_is_lowered_to_that_columns_highest_intact_box():
    scene = struck("50mm heap", 5, rows=["....##....", "....##...."])
    assert scene.holes("G1", "front") == ["....##....", "....##....", "...###....", *["....#....."] * 3]


@rule("damage.lost", "ruling.template-edge")
@pytest.mark.parametrize(("column", "holes"), [(1, ["###.......", "##........"]), (10, [".......###", "........##"])])
def test_what_overhangs_the_armor_is_lost(column, holes):
    scene = struck("mdc-8", column)
    assert (scene.holes("G1", "front"), scene.damage("G1")) == (holes, {"front": 5})


@rule("damage.lost")
def test_what_falls_on_boxes_that_are_gone_is_lost():
    assert struck("mdc-8", 5, rows=["...#......"] * 2).holes("G1", "front") == ["..#####...", "...###...."]


@rule("damage.laser")
def test_a_laser_burns_down_one_column_as_deep_as_its_damage():
    assert struck("laser-5/6", 7).holes("G1", "front") == ["......#..."] * 9


@rule("ruling.laser-gaps")
@pytest.mark.parametrize(("option", "rows"), [("no", 9), ("yes", 11)])
def test_a_cavity_uses_up_a_lasers_depth_unless_the_option_says_otherwise(option, rows):
    scene = struck("laser-5/6", 7, rows=["", "......#...", "......#..."], options={"laser_skips_gaps": option})
    assert scene.holes("G1", "front") == ["......#..."] * rows


@rule("damage.widow")
def test_armor_that_hangs_by_a_corner_falls_and_armor_that_hangs_by_an_edge_stays():
    scene = struck("50mm hh", 2)
    assert scene.holes("G1", "front") == ["##........", "##........", "##........", "###......."]
    assert struck("50mm heap", 9, rows=[".#........", "#........."]).holes("G1", "front")[0] == "##.....###"


@rule("damage.widow")
def test_a_path_to_the_bottom_row_may_wind_upward():
    scene = struck("50mm heap", 9, rows=["", ".#.#......", ".###......"])
    assert scene.holes("G1", "front")[1] == ".#.#....#."


@rule("damage.widow")
def test_armor_that_hung_from_the_row_that_a_crash_took_falls_that_turn():
    edit = holed("L1", "front", "", "...#.#....", "....#.....")
    scene = position("liberator 0520 v=10", ground="light-woods 0519", edit=edit)
    scene.play("move L1 at 10", "step 0519", dice=[10]).resolve()
    assert scene.holes("L1", "front") == [GONE, "...###....", "....#....."]


@rule("ruling.widow-timing")
def test_neither_the_internals_nor_the_next_section_hold_armor_up():
    scene = struck("mdc-8", 5, target="aeneas", rows=["", "", "", "", "", GONE])
    assert scene.damage("A1") == {"front": 60}


@rule("damage.internal", "ruling.template-depth")
def test_a_template_goes_on_into_the_internals_which_are_never_widowed():
    scene = struck("50mm hh", 2, words="stripped=front")
    assert scene.holes("G1", "front")[10:] == [".#........"] * 3 + ["###......."]


@rule("ruling.template-depth")
def test_cells_below_the_grid_are_lost_and_so_is_a_hit_on_an_empty_column():
    assert struck("laser-5/6", 5, words="stripped=front").damage("G1") == {"front": 100 + 7}
    assert struck("mdc-8", 5, rows=["....#....."] * 17).damage("G1") == {"front": 17}


@rule("damage.spill", "ruling.template-edge")
@pytest.mark.parametrize(
    ("section", "column", "neighbour"),
    [
        ("stern", 10, "left"),
        ("left", 1, "stern"),
        ("left", 10, "front"),
        ("front", 1, "left"),
        ("front", 10, "right"),
        ("right", 1, "front"),
        ("turret", 10, None),
        ("turret", 1, None),
        ("stern", 1, None),
        ("right", 10, None),
    ],
)
def test_inside_an_overhang_crosses_to_the_next_section_but_for_the_two_breaks(section, column, neighbour):
    scene = struck("mdc-8", column, section, "horatius", words=f"stripped={section}")
    assert set(scene.damage("H1")) - {section} == {neighbour} - {None}
    if neighbour:
        internals = ["........##", ".........#"] if column == 1 else ["##........", "#........."]
        assert scene.holes("H1", neighbour) == ["." * 10] * DESIGNS["horatius"].depth[neighbour] + internals


class Paper:
    """A record sheet as a set of (section, row, column), with the internals at row 0 and the armor above them."""

    STRIP = ("stern", "left", "front", "right")

    def __init__(self, armor):
        self.armor = armor
        self.boxes = {(s, r, c) for s in armor for r in range(-armor[s] // 10, 7) for c in range(1, 11)}

    def column(self, section, column):
        return sorted(row for s, row, c in self.boxes if (s, c) == (section, column))

    def template(self, section, column, picture):
        if not (rows := self.column(section, column)):
            return
        for row, line in enumerate(picture, rows[0]):
            for at, cell in enumerate(line, column - len(line) // 2):
                if cell == "#":
                    self.boxes.discard(self.beside(section, row, at))

    def beside(self, section, row, column):
        if row >= 0 and section in self.STRIP:
            strip = dict(enumerate((s, row, c) for s in self.STRIP for c in range(1, 11)))
            return strip.get(10 * self.STRIP.index(section) + column - 1)
        return section, row, column

    def laser(self, section, column, damage, skips_gaps):
        if skips_gaps:
            self.boxes -= {(section, row, column) for row in self.column(section, column)[:damage]}
        else:
            self.template(section, column, ["#"] * damage)

    def rows(self, section, damage):
        self.boxes -= set(sorted(box for box in self.boxes if box[0] == section)[:damage])

    def widow(self, section):
        armor = {box for box in self.boxes if box[0] == section and box[1] < 0}
        held = [box for box in armor if box[1] == -1]
        for _, row, column in held:
            around = [(row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1)]
            held += [box for r, c in around if (box := (section, r, c)) in armor and box not in held]
        self.boxes -= armor - set(held)


@rule("damage.column", "damage.lost", "damage.laser", "damage.widow", "damage.internal", "damage.spill")
@settings(max_examples=150)
@given(st.sampled_from(sorted(DESIGNS)), st.randoms(use_true_random=True))
def test_the_sheet_agrees_with_a_box_by_box_model_after_every_hit(kind, random):
    design = DESIGNS[kind]
    record, paper = sheet.blank_sheet(design), Paper(design.vehicle.armor)
    sections = random.sample(SECTIONS, random.randint(1, 3))
    for _ in range(25):
        section, column = random.choice(sections), random.randint(1, 10)
        match random.choice(["template"] * 6 + ["laser", "laser", "rows", "widow", "widow"]):
            case "template":
                template = random.choice(STOCK.world.components.templates)
                paper.template(section, column, template.rows)
                boxes = sheet.under_template(design, record, section, column, STOCK.world.shapes[template.id])
            case "laser":
                damage, skips_gaps = random.randint(1, 10), random.random() < 0.5
                paper.laser(section, column, damage, skips_gaps)
                boxes = sheet.under_laser(record, section, column, damage, skips_gaps)
            case "rows":
                paper.rows(section, damage := 5 * random.randint(1, 5))
                boxes = sheet.under_row_damage(record, section, damage)
            case _:
                paper.widow(section)
                boxes = sheet.widowed(design, record, section)
        sheet.mark(design, record, boxes)
        left = {
            (name, row - design.depth[name], n + 1)
            for name, rows in record.gone.items()
            for row, gone in enumerate(rows)
            for n in range(10)
            if not gone >> n & 1
        }
        assert left == paper.boxes
        assert len(record.pending) == 6 * 70 - sum(row >= 0 for _, row, _ in paper.boxes)
