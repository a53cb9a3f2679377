import httpx
from playwright.sync_api import expect

import holotable


def test_the_workshop_and_the_lab_stay_in_view_under_a_long_list_of_games(screen):
    for scenario in holotable.scenarios()[::5]:
        seats = dict.fromkeys(holotable.new(scenario).sides, "human")
        request = {"scenario": scenario, "seats": seats}
        httpx.post(f"{screen.url}api/matches", json=request, trust_env=False).raise_for_status()
    page = screen.visit().page
    expect(page.locator(".match").last).not_to_be_in_viewport()
    for place in ("Workshop", "Balance lab"):
        expect(page.get_by_role("link", name=place)).to_be_in_viewport(ratio=1)
    screen.audit()
