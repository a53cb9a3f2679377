"""The documented routes, and what else a seat can do."""

from hashlib import sha256

import pytest

import holotable
from tests.server.visiting import DUEL, PEOPLE, ROUTE, SOLO, WAREHOUSE, Seat, create, duel, keys, kind, own_turn


def test_tokens_go_to_the_creators_human_seats_only(client):
    for seats, humans in ((PEOPLE, ["militia", "killers"]), (SOLO, ["militia"])):
        reply = client.post("/api/matches", json={"scenario": WAREHOUSE, "seats": seats})
        assert reply.status_code == 201 and list(reply.json()["tokens"]) == humans


def test_no_two_matches_share_a_key_and_no_client_sets_it(client):
    body = {"scenario": WAREHOUSE, "seats": PEOPLE}
    tickets = [client.post("/api/matches", json=body).json() for _ in range(2)]
    first, second = (Seat(client, each["id"], each["spectator"]).get()["commitments"] for each in tickets)
    assert first != second
    assert client.post("/api/matches", json={**body, "seed": 1}).status_code == 400


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"scenario": "night-of-man/warehouse"}, f"Did you mean '{WAREHOUSE}'"),
        ({"scenario": "pyproject.toml"}, "There is no scenario"),
        ({"seats": {"militia": "human"}}, "Say who plays killers"),
        ({"seats": {**PEOPLE, "killer": "human"}}, "Did you mean 'killers'"),
        ({"seats": {**PEOPLE, "killers": "reguler"}}, "Did you mean 'regular'"),
        ({"seats": {**PEOPLE, "killers": "json:JSONDecoder"}}, "There is no player"),
        ({"seats": {**PEOPLE, "killers": "invite"}, "quick": True}, "a guest must agree"),
        ({"options": {"shuffle": "stack"}}, "Did you mean 'stacked'"),
        ({"orders": {"always_draw": "yes"}}, "always_draw"),
        ({"file": {"name": "mine.toml", "text": DUEL.replace("2A6", "2A66")}}, "mine.toml: forces[0].units[0].at: "),
    ],
)
def test_a_match_that_cannot_be_made_is_refused_with_the_cause(client, change, message):
    before = client.post("/api/matches/list", json={}).json()
    reply = client.post("/api/matches", json={"scenario": WAREHOUSE, "seats": PEOPLE, **change})
    assert reply.status_code == 400 and message in reply.json()["detail"]
    assert len(client.post("/api/matches/list", json={}).json()) == len(before)


def test_a_seat_is_shown_its_own_decision_and_hand_only(client):
    militia, killers, spectator = (seat.get() for seat in duel(client))
    assert {"version", "view", "decision", "result"} <= set(militia)
    assert "play 14 move" in keys(militia) and militia["result"] is None
    assert killers["decision"] is None and spectator["decision"] is None
    # The losing bid, card 3, has been seen.
    hands = [[hand["cards"] for hand in each["view"]["hands"].values()] for each in (militia, killers, spectator)]
    assert hands == [[[14, 23, 16], [3]], [[], [1, 2, 3, 32]], [[], [3]]]
    assert not any("You drew" in event["text"] for event in spectator["events"])


def test_a_choice_is_answered_as_a_get_is(client):
    militia, *_ = duel(client)
    assert militia.choose("play 14 move") == militia.get()


def test_events_are_sent_from_the_number_asked_for(client):
    militia, *_ = duel(client)
    events = militia.get()["events"]
    assert militia.ask("GET")["events"] == militia.ask("GET", "?since=999")["events"] == []
    later = militia.ask("GET", "?since=3")
    assert (later["events_from"], later["events"]) == (3, events[3:])


def test_a_repeated_or_stale_click_changes_nothing(client):
    militia, *_ = duel(client)
    click = {"version": militia.get()["version"], "choice": "discard 14"}
    assert militia.send("POST", "/choices", json=click).status_code == 200
    after = militia.get()
    assert "discard 16" in keys(after)
    for again in (click, {**click, "choice": "discard 16"}, {"version": after["version"] + 1, "choice": "discard 16"}):
        assert militia.send("POST", "/choices", json=again).status_code == 409
    assert militia.send("POST", "/undo", json={"version": click["version"]}).status_code == 409
    assert militia.get() == after


def test_an_illegal_choice_is_422_with_its_rule(client):
    militia, killers, _ = duel(client)
    for seat, choice, rule in ((militia, "play 1 fire", "card.blocks"), (killers, "pass", "table.choice")):
        before = seat.get()
        reply = seat.send("POST", "/choices", json={"version": before["version"], "choice": choice, "then": ["pass"]})
        assert (reply.status_code, reply.json()["rule"]) == (422, rule)
        assert seat.get() == before


def test_a_version_moves_exactly_when_the_seats_document_does(client):
    seats = create(client, scenario="night-of-man/skirmish")
    buy = ["buy mg, infantry", "buy cheetah, meca", "build gauss"]
    before, unmoved = [seat.get() for seat in seats], 0
    for number in range(45):
        mover = next(n for n, document in enumerate(before) if document["decision"])
        seats[mover].choose(buy[number] if number < len(buy) else keys(before[mover])[0])
        after = [seat.get() for seat in seats]
        for old, new in zip(before, after, strict=True):
            assert new["version"] - old["version"] == ({**new, "version": 0} != {**old, "version": 0})
            unmoved += new == old
        before = after
    assert unmoved


def test_a_plan_waits_for_the_enemys_answers_and_goes_on(client):
    militia, killers, _ = duel(client)
    assert militia.choose(*ROUTE)["waiting_for"] == "killers"
    for _ in range(3):
        assert kind(killers.get()) == "opportunity-fire"
        killers.choose("decline")
    assert kind(militia.get()) == "discard"
    assert militia.get()["events"][-1]["text"] == "MG moves to 2D6."


def test_a_plan_and_a_standing_order_look_like_clicks_to_the_other_side(client):
    militia, killers, spectator = duel(client)
    for key in ROUTE:
        if militia.choose(key)["waiting_for"] == "killers":
            killers.choose("decline")
    planner, orderer, watcher = duel(client)
    orderer.ask("PUT", "/orders", {"always_decline": ["opportunity-fire"]})
    planner.choose(*ROUTE)
    assert (planner.get(), watcher.get()) == (militia.get(), spectator.get())


def test_a_plan_hands_back_when_its_owner_is_shot_at(client):
    militia, killers, _ = duel(client)
    militia.choose(*ROUTE[:3], "decline", "decline", *ROUTE[3:])
    killers.choose("play 1 fire", "fire meca mg", "resolve")
    assert kind(militia.get()) == "countermeasures"


def test_a_plan_hands_back_when_its_next_choice_is_not_offered(client):
    militia, *_ = duel(client)
    assert kind(militia.choose("play 14 move", "move mg", "step 2G1", "stop")) == "move"


def test_the_later_seat_may_queue_its_bid_unseen(client):
    militia, killers, _ = create(client, file={"name": "duel.toml", "text": DUEL})
    before, version = militia.get(), killers.get()["version"]
    assert killers.send("PUT", "/plan", json={"version": version - 1, "choices": ["bid 2"]}).status_code == 409
    killers.ask("PUT", "/plan", {"version": version, "choices": ["bid 3"]})
    assert militia.get() == before
    assert militia.choose("bid 21")["view"]["hands"]["killers"]["cards"] == [3]


@pytest.mark.parametrize(("order", "count"), [("decline_move", "moves"), ("decline_impulse", "impulses")])
def test_an_order_to_decline_lasts_for_its_move_or_impulse_only(client, order, count):
    militia, killers, _ = duel(client)
    militia.choose(*ROUTE)
    assert killers.ask("PUT", "/orders", {order: killers.get()["view"][count]})["waiting_for"] == "militia"
    assert kind(militia.get()) == "discard"
    militia.choose("done")
    killers.choose("pass")
    militia.choose("no-draw", "play 16 move", "step 2B7")
    assert kind(killers.get()) == "opportunity-fire"


def test_orders_to_draw_and_not_to_discard_answer_from_the_start_and_stay_private(client):
    militia, killers, _ = create(client, file={"name": "duel.toml", "text": DUEL}, orders={"always_draw": True})
    before = killers.get()
    militia.ask("PUT", "/orders", {"always_draw": True, "never_discard": True})
    assert killers.get() == before
    militia.choose("bid 21")
    killers.choose("bid 3")
    assert militia.get()["view"]["hands"]["militia"]["size"] == 4
    assert militia.choose("discard 14")["waiting_for"] == "killers"


def test_bad_orders_are_refused_and_the_old_ones_stand(client):
    militia, *_ = duel(client)
    before = militia.get()
    assert militia.send("PUT", "/orders", json={"always_decline": ["bid"]}).status_code == 400
    assert militia.get() == before


def test_between_people_an_empty_window_is_asked_unless_they_agreed_to_skip(client):
    for settings, asked in (({}, "countermeasures"), ({"quick": True}, None)):
        militia, killers, _ = duel(client, **settings)
        militia.choose("play 16 fire", "fire mg meca suppression", "resolve")
        assert kind(killers.get()) == asked


def test_undo_takes_back_a_whole_click_for_everyone(client):
    militia, killers, _ = duel(client)
    before, theirs = militia.get(), killers.get()
    assert not theirs["can_undo"] and militia.choose(*ROUTE[:2])["can_undo"]
    seen = killers.get()["version"]
    after = militia.undo().json()
    assert after["version"] > before["version"] and {**after, "version": 0} == {**before, "version": 0}
    assert killers.get()["version"] > seen and {**killers.get(), "version": 0} == {**theirs, "version": 0}


def test_undo_stops_at_a_window_even_if_an_order_answered_it(client):
    militia, killers, _ = duel(client)
    killers.ask("PUT", "/orders", {"always_decline": ["opportunity-fire"]})
    before = militia.choose(*ROUTE[:3], "stop")
    assert not before["can_undo"]
    reply = militia.undo()
    assert (reply.status_code, reply.json()["rule"]) == (422, "table.undo")
    assert militia.get() == before


def test_a_seat_may_resign_out_of_turn_and_the_key_is_then_shown(client):
    militia, killers, _ = duel(client)
    before = militia.get()
    assert before["keys"] == []
    killers.ask("POST", "/resign")
    after = militia.get()
    assert after["result"]["winner"] == "militia" and after["decision"] is None
    assert [sha256(bytes.fromhex(key)).hexdigest() for key in after["keys"]] == before["commitments"]
    again = militia.send("POST", "/resign")
    played = militia.send("POST", "/choices", json={"version": after["version"], "choice": "pass"})
    assert {(each.status_code, each.json()["rule"]) for each in (again, played)} == {(422, "table.over")}
    assert militia.get() == after


def test_queries_are_answered_for_the_deciding_seat_and_sight_for_anyone(client):
    militia, killers, spectator = duel(client)
    offers = militia.ask("POST", "/query", {"ask": "offers", "unit": "mg"})["offers"]
    assert ROUTE in [offer["choices"] for offer in offers]
    assert killers.send("POST", "/query", json={"ask": "offers", "unit": "mg"}).status_code == 422
    assert spectator.ask("POST", "/query", {"ask": "sight", "square": 0})["ranges"][:3] == [0, 1, 2]


def test_the_socket_sends_the_same_document_whenever_it_changes_for_the_seat(client):
    militia, killers, _ = duel(client)
    with killers.live() as socket:
        assert socket.accepted_subprotocol == "holotable"
        assert socket.receive_json(timeout=30) == (first := killers.get())
        militia.ask("PUT", "/orders", {"never_discard": True})
        militia.choose("play 14 move")
        assert socket.receive_json(timeout=30) == killers.ask("GET", f"?since={len(first['events'])}")
        militia.undo()
        assert socket.receive_json(timeout=30) == killers.get()


def test_a_whole_game_against_the_computer_is_played_by_socket_and_clicks(client):
    militia, _ = create(client, SOLO, file={"name": "duel.toml", "text": DUEL})
    with militia.live(headers={"Authorization": f"Bearer {militia.token}"}) as socket:
        socket.send_bytes(b"\xff")
        while not (document := own_turn(socket))["result"]:
            assert len(keys(document)) > 1
            militia.choose(keys(document)[0])
    assert document["events"][-1]["rule"] == "victory.play-out"


def test_two_bots_play_by_themselves(client):
    (spectator,) = create(client, dict.fromkeys(PEOPLE, "random"), file={"name": "duel.toml", "text": DUEL})
    with spectator.live() as socket:
        assert own_turn(socket)["result"]["winner"] is None


def test_a_paced_match_moves_one_step_for_each_advance(client):
    (spectator,) = create(client, dict.fromkeys(PEOPLE, "random"), paced=True)
    assert spectator.get()["events"] == [] and spectator.ask("GET", "/info")["paced"]
    assert spectator.ask("POST", "/advance")["waiting_for"] == "militia"
    placed = {counter["side"] for counter in spectator.get()["view"]["counters"] if counter["status"] == "on-map"}
    assert placed == {"killers"}
    assert spectator.ask("POST", "/advance")["view"]["phase"] == "initiative"


def test_the_catalog_lists_every_scenario_with_a_picture_and_the_rules(client):
    catalog = client.get("/api/games").json()
    assert [each["id"] for game in catalog["games"] for each in game["scenarios"]] == holotable.scenarios()
    assert {"random", "regular"} <= set(catalog["bots"])
    for scenario in holotable.scenarios():
        picture = client.get(f"/api/scenarios/{scenario}").json()
        assert picture["scenario"]["id"] == scenario and picture["view"] and picture["scenery"]
    # Its boards are chosen in play, so only an example set-up has a map.
    assert client.get("/api/scenarios/night-of-man/skirmish").json()["view"]["map"]
    assert "opfire.stop" in [rule["id"] for rule in client.get("/api/games/night-of-man/rules").json()]
    assert "Did you mean" in client.get("/api/games/night-of-men/rules").json()["detail"]


def test_the_schema_gives_errors_as_they_are_and_marks_the_routes_that_may_change(client):
    schema = client.get("/api/schema/openapi.json").json()
    assert list(schema["paths"]["/api/matches"]["post"]["responses"]) == ["201", "default"]
    assert schema["components"]["schemas"]["Problem"]["properties"].keys() == client.get("/api/matches/x").json().keys()
    internal = {path for path, each in schema["paths"].items() if any("x-internal" in one for one in each.values())}
    assert {path.rpartition("/")[2] for path in internal} == {
        *("query", "missed", "seen", "{tool}", "tables"),
        *("kit", "{scenario}", "open", "review"),
    }


def test_an_upload_is_checked_and_its_words_come_back_as_they_were(client):
    title = "<b>Ünï</b>'); DROP TABLE matches; --"
    upload = {"name": "mine.toml", "text": "\ufeff" + DUEL.replace("Duel", title).replace("\n", "\r\n")}
    assert client.post("/api/scenarios/check", json=upload).json()["scenario"]["title"] == title
    militia, *_ = create(client, file=upload, options={"shuffle": "stacked"})
    info = militia.ask("GET", "/info")
    assert (info["scenario"]["title"], info["options"]["shuffle"], info["players"]) == (title, "stacked", PEOPLE)
    assert client.post("/api/matches/list", json={}).json()[0]["title"] == title
