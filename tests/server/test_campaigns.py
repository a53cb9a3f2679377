"""A campaign is a chain of stored matches."""

from tests.server.visiting import DUEL, SOLO, Seat, create, serving

CHAPTER = 'campaign = { title = "Long Night", number = 1, of = 2, next = "the-plateau" }'
FIRST = {"name": "first.toml", "text": f"{DUEL}{CHAPTER}"}


def go_on(seat):
    return seat.ask("POST", "/sequel", {})


def test_the_next_battle_is_made_once_and_each_seat_gets_only_its_own_ticket(client):
    militia, killers, spectator = create(client, file=FIRST)
    militia.ask("POST", "/resign")
    tickets = [go_on(seat) for seat in (militia, killers, spectator, militia)]
    assert len({each["id"] for each in tickets}) == 1
    assert [list(each["tokens"]) for each in tickets] == [["militia"], ["killers"], [], ["militia"]]
    assert Seat(client, tickets[0]["id"], tickets[1]["tokens"]["killers"]).get()["seat"] == "killers"


def test_a_campaign_goes_on_after_a_restart_with_its_players_and_standing_orders(database):
    with serving(database) as client:
        militia, _ = create(client, SOLO, file=FIRST, orders={"never_discard": True, "decline_move": 2})
        militia.ask("POST", "/resign")
    with serving(database) as client:
        tickets = go_on(militia.at(client))
    with serving(database) as client:
        seat = Seat(client, tickets["id"], tickets["tokens"]["militia"])
        info = seat.ask("GET", "/info")
        assert (info["scenario"]["title"], info["players"]) == ("The Plateau", SOLO)
        orders = seat.get()["orders"]
        # The second move of the last battle is not the second of this one.
        assert (orders["never_discard"], orders["decline_move"]) == (True, None)
        listed = {each["id"]: each for each in client.post("/api/matches/list", json={}).json()}
        assert listed[seat.id]["previous"] == militia.id
        assert listed[militia.id]["campaign"]["title"] == "Long Night"


def test_no_battle_follows_a_running_game_or_one_outside_a_campaign(client):
    running, *_ = create(client, file=FIRST)
    single, *_ = create(client)
    single.ask("POST", "/resign")
    replies = [seat.send("POST", "/sequel") for seat in (running, single)]
    assert [(reply.status_code, reply.json()["detail"]) for reply in replies] == [
        (400, "The campaign goes on once this game is over."),
        (400, "No battle follows The Warehouse."),
    ]


def test_a_misspelt_next_battle_is_refused_before_the_first_is_played(client):
    reply = client.post("/api/scenarios/check", json={**FIRST, "text": FIRST["text"].replace("plateau", "plato")})
    assert reply.status_code == 400
    assert "campaign.next" in reply.json()["detail"] and "Did you mean 'the-plateau'" in reply.json()["detail"]
