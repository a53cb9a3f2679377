"""For each game, a small scenario is made from nothing, saved, played and opened again."""

from functools import partial

from playwright.sync_api import expect

from holotable.engine import catalog
from tests.browser.workshop.author import Author, hexagon, square


def test_night_of_man(screen):
    author, at = Author(screen, "night-of-man"), partial(square, size=68)
    author.begin()
    expect(author.problems).to_contain_text("Both the militia and the killers need a force")
    author.type("Board 5: columns", 8)
    author.type("Board 5: rows", 5)
    author.press("Road")
    author.drag(at("A3"), at("H3"))
    author.press("Building")
    author.drag(at("D1"), at("E1"), at("E2"))
    author.press("Hill")
    author.click(at("G5"))
    author.press("Wall")
    author.drag((68 * 2, 68 * 3.5), (68 * 2, 68 * 4.5))

    author.press("Forces", "Set-up zone")
    author.drag(at("A1"), at("B5"))
    author.press("Infantry", "Infantry", "MG")
    author.side("Killers")
    author.press("MECA")
    author.click(at("G2"))
    author.press("Reinforce")
    author.click(at("H3"))
    author.press("Skimmer")

    screen.audit()
    author.press("Victory", "Score for holding squares")
    author.drag(at("D1"), at("E1"))
    author.type("Points", 20)
    author.press("Briefing")
    author.type("Length in turns", 3)
    author.choose("Shuffle", "Four piles, one End Turn in each")

    made = author.finish("The Depot", "Militia")
    rows = ["...bb...", "....b...", "========", "........", "......h."]
    assert made["maps"] == [{"id": "5", "rows": rows, "walls": ["B4 east", "B5 east"]}]
    assert made["forces"] == [
        {"side": "militia", "zone": ["5A1-5B5"], "units": [{"type": "infantry", "count": 2}, {"type": "mg"}]},
        {"side": "killers", "units": [{"type": "meca", "at": "5G2"}]},
        {"side": "killers", "enters": "east", "units": [{"type": "skimmer"}]},
    ]
    assert made["goals"][2] == {
        "text": "Militia scores 20 for each square of 5D1-5E1 held by the Militia.",
        "when": "always",
        "then": {"score": "militia", "points": 20, "per": {"count": "held", "side": "militia", "area": ["5D1-5E1"]}},
    }
    assert (made["turns"], made["options"]) == (3, {"shuffle": "stacked"})


def test_centurion(screen):
    author = Author(screen, "centurion")
    author.begin()
    author.type("My map 1: columns", 12)
    author.type("My map 1: rows", 8)
    author.press("Level 2")
    author.drag(hexagon("0602"), hexagon("0603"))
    author.press("Heavy woods")
    author.click(hexagon("0603"))
    author.press("Town block")
    author.click(hexagon("0806"))
    author.press("Road")
    author.click(hexagon("0105"), hexagon("0705"), hexagon("1207"))
    author.press("Finish the shape", "River")
    author.drag(hexagon("0401"), hexagon("0408"))

    author.press("Forces", "Liberator")
    author.click(hexagon("0202"), hexagon("0203"))
    author.side("TOG")
    author.press("Reinforce")
    author.click(hexagon("1204"))
    author.press("Horatius", "Horatius")
    author.press("Victory", "Score for being alone in an area")
    author.click(hexagon("0806"))

    made = author.finish("The Crossing", "Renegades")
    field = catalog.edition_of(catalog.setup_of(made, {})).world.field
    assert (field.grid.columns, field.grid.rows) == (12, 8)
    assert {hex for hex in field.grid if field.levels[hex] == 2} == {602, 603}
    assert {hex: field.terrain[hex].id for hex in field.grid if field.terrain[hex].id != "clear"} == {
        **dict.fromkeys(range(401, 409), "river"),
        603: "heavy-woods",
        806: "building",
    }
    assert field.buildings[806].storeys == 2
    assert made["maps"][0]["roads"] == ["0105-0705-1207"]
    assert [unit["at"] for unit in made["platoons"][0]["units"]] == ["0202", "0203"]
    assert made["platoons"][1] == {"side": "tog", "enters": "east", "units": [{"type": "horatius", "count": 2}]}
    assert [each["of"]["area"] for each in made["goals"][2]["if"]] == [["0806"], ["0806"]]


def test_centurion_with_its_optional_chapters(screen):
    author = Author(screen, "centurion")
    author.begin()
    expect(author.problems).to_contain_text("Add a platoon for Renegades")
    author.press("Forces", "Minefields")
    author.drag(hexagon("1001"), hexagon("1410"))
    author.type("Minefields", 5)
    author.press("Forces", "Set-up zone")
    author.drag(hexagon("0101"), hexagon("0610"))
    author.press("Type 2 installation")
    author.click(hexagon("0305"))
    expect(author.problems).to_contain_text("3 squads for each installation")
    author.press(*["TVLG squad"] * 5)
    author.side("TOG")
    author.press("Reinforce")
    author.click(hexagon("2408"))
    author.press("Horatius")
    screen.page.get_by_role("group", name="TOG").locator("summary").click()
    author.switch("Thor", "4", "3")
    screen.audit()
    author.press("Add: Artillery batteries", "HELL", "AMA", "Forces", "Add: Ships in orbit")
    author.choose("Type", "Serpens")
    author.switch("Turns", "1", "8")
    author.press("Forces", "Add: Fighters")
    author.choose("Add: Load", "DFM")
    author.press("Victory", "Score while a shield is up")

    made = author.finish("The Outpost", "Renegades")
    assert made["support"] == {
        "renegade": {"minefields": 5, "mine_zone": ["1001:1410"]},
        "tog": {
            "thor": [3, 4],
            "artillery": [{"rounds": ["hafe-i", "glad", "adm", "smoke", "crater"]}],
            "ships": [{"type": "serpens", "turns": [8]}],
            "fighters": [{"turns": [1], "load": ["dfm"]}],
        },
    }
    # A full platoon overflows into another in the same zone.
    assert [(each.get("zone"), each["units"]) for each in made["platoons"][:3]] == [
        (["0101:0610"], [{"type": "tvlg-squad", "count": 3}]),
        (None, [{"type": "installation-2", "at": "0305"}]),
        (["0101:0610"], [{"type": "tvlg-squad", "count": 2}]),
    ]
    chapters = catalog.edition_of(catalog.setup_of(made, {})).world.chapters
    assert {"artillery", "mines", "installations", "thor", "naval", "air"} <= set(chapters)


def test_human_interface(screen):
    author, at = Author(screen, "human-interface"), partial(square, size=56)
    author.begin()
    author.press("Small room")
    author.click(at("B2"), at("E2"))
    author.press("Lift")
    author.click((56 * 7, 56))
    author.press("Basic terminal")
    author.click(at("E3"))
    author.press("Green terminal")
    author.click(at("A3"))
    author.press("Exit")
    author.drag(at("G1"), at("H2"))

    screen.audit()
    author.press("Forces", "Len.Ka")
    author.click(at("A1"))
    author.press("Morgan")
    author.click(at("B1"))
    author.side("OPFOR")
    author.press("Black Site Agent")
    author.click(at("F3"))
    expect(author.problems).to_contain_text("no door or gap leads to an exit")
    author.press("Map", "Green door")
    author.click((56 * 3, 56 * 1.5))
    author.press("Gap")
    author.drag((56 * 6, 56 * 0.5), (56 * 6, 56 * 1.5))
    author.press("Victory", "Win by securing, then leaving", "Victory")
    author.screen.press(author.screen.button("Remove Borg Squad wins if there is at least 1 Character"))

    made = author.finish("Smash and Grab", "Borg Squad")
    assert [(area["tile"], area["at"]) for area in made["areas"]] == [
        ("small-room", "A1"),
        ("small-room", "D1"),
        ("lift", "G1"),
    ]
    assert made["doors"] == [{"edge": "C2 east", "colour": "green"}]
    assert made["gaps"] == [{"edge": "F1 east", "width": 2}]
    assert [(each.get("colour"), each["at"]) for each in made["terminals"]] == [(None, "E3"), ("green", "A3")]
    assert made["forces"][0]["roster"] == [{"profile": "len-ka", "at": "A1"}, {"profile": "morgan", "at": "B1"}]
    assert made["opfor"] == {"others": [{"profile": "agent", "at": "F3"}]}
    assert [[each["of"]["count"] for each in goal["if"]] for goal in made["goals"]] == [["secured", "exited"]]


def inches(*places):
    return [(32 * x, 32 * y) for x, y in places]


def test_tomorrows_war(screen):
    author = Author(screen, "tomorrows-war")
    author.begin()
    author.press("Hill")
    author.click(*inches((14, 2), (22, 3), (20, 9), (13, 8), (14, 2)))
    author.press("Low building")
    author.drag(*inches((16, 15), (20, 18)))
    author.press("Road")
    author.drag(*inches((0, 12), (36, 12)))
    author.press("Objective")
    author.click(*inches((18, 21)))
    author.press("Done")
    author.click(*inches((17, 5)))
    author.type("Height in inches", 1.5)
    author.drag(*inches((22, 3), (23, 4)))

    author.press("Forces", "Set-up zone")
    author.drag(*inches((1, 1), (8, 23)))
    author.page.get_by_role("group", name="Units", exact=True).get_by_role("button").first.click()
    author.page.get_by_role("radio").last.check()
    author.page.get_by_role("group", name="Units", exact=True).get_by_role("button").first.click()
    author.click(*inches((31, 6)))
    author.press("Reinforce")
    author.drag(*inches((30, 15), (36, 23)))
    author.page.get_by_role("group", name="Units", exact=True).get_by_role("button").first.click()
    author.press("Victory", "Score each turn for objectives")
    screen.audit()

    made = author.finish("The Mast", "Compact Marines")
    assert made["terrain"] == [
        {"kind": "hill", "points": [[14, 2], [23, 4], [20, 9], [13, 8]], "height": 1.5},
        {"kind": "low-building", "points": [[16, 15], [20, 15], [20, 18], [16, 18]]},
        {"kind": "road", "points": [[0, 11], [36, 11], [36, 13], [0, 13]]},
    ]
    assert made["objectives"] == [{"id": "objective-1", "name": "Objective 1", "at": [18, 21]}]
    assert [(group["side"], group.get("turn"), len(group["units"])) for group in made["forces"]] == [
        ("blue", None, 1),
        ("orange", None, 1),
        ("orange", 2, 1),
    ]
    assert made["forces"][1]["units"][0]["at"] == [31, 6]
    assert made["goals"][2]["when"] == "turn-end"
