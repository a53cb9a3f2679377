"""A conditional order, given in the browser, against an opponent who plays over HTTP."""

import json

import httpx
from playwright.sync_api import expect

from tests.server.visiting import Seat

# The Militia is dealt Fire cards; the Killers win the bid, and hold Move (14) and Move and Fire (23).
AMBUSH = """
format = 1
game = "night-of-man"
title = "Ambush"
turns = 1
boards = ["2"]
forces = [
  { side = "militia", units = [{ type = "abrams", at = "2F6", facing = "sw" }, { type = "mg", at = "2G6" }] },
  { side = "killers", units = [{ type = "destroyer", at = "2A6", facing = "se" }, { type = "meca", at = "2A6" }] },
]
goals = [{ text = "A draw.", when = "game-end", then = { win = "higher-score" } }]
tutorial = { side = "militia", draws = [1, 2, 3, 32, 21, 14, 23, 16, 4, 8, 10, 17], lessons = [] }
"""


def test_an_order_fires_at_good_odds_but_asks_if_it_is_a_tank(screen, server):
    with httpx.Client(base_url=server.url, trust_env=False) as client:
        request = {"file": {"name": "ambush.toml", "text": AMBUSH}, "seats": {"militia": "human", "killers": "human"}}
        tickets = client.post("/api/matches", json=request).raise_for_status().json()
        killers = Seat(client, tickets["id"], tickets["tokens"].pop("killers"))
        militia = Seat(client, tickets["id"], tickets["tokens"]["militia"])
        militia.choose("bid 3")
        killers.choose("bid 21")
        page = screen.page
        page.add_init_script(f"localStorage['holotable.tickets'] = {json.dumps({tickets['id']: tickets})!r}")
        screen.visit(f"#/match/{tickets['id']}")

        screen.button("Menu").click()
        page.get_by_role("radiogroup", name="Opportunity fire").get_by_role("radio", name="At good odds").click()
        page.get_by_role("combobox", name="Fire at odds of").select_option("20")
        expect(page.locator(".answers")).to_have_attribute("aria-busy", "false")
        page.get_by_role("checkbox", name="Ask me if it is a tank").click()
        expect(page.locator(".answers")).to_have_attribute("aria-busy", "false")
        screen.audit()
        screen.button("Close", exact=True).click()
        assert (militia.get()["orders"]["odds"], killers.get()["orders"]["odds"]) == (20, 50)

        killers.choose("no-draw", "play 14 move", "move destroyer", "step 2B6", "stop", "done")
        assert screen.settle() == "opportunity-fire"
        militia.choose("decline")
        militia.choose("pass")
        killers.choose("no-draw", "play 23 move-and-fire", "step 2B6")
        expect(page.locator(".log")).to_contain_text("plays Fire")
        assert militia.get()["decision"] is None
