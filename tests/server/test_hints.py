"""The computer's plan for a player's own position."""

from tests.server.visiting import FILE, PEOPLE, SOLO, create, own_turn, serving


def ask(seat, behind=0):
    return seat.send("POST", "/hint", json={"version": seat.get()["version"] - behind})


def test_a_hint_changes_nothing_and_can_be_played(sqlite):
    with serving(sqlite) as client:
        militia, spectator = create(client, SOLO, file=FILE)
        with militia.live() as socket:
            own_turn(socket)
            before, hint = militia.get(), ask(militia).json()
            assert militia.get() == before
        (advice,) = hint["advice"]
        (offered,) = [each for each in before["decision"]["choices"] if [each["key"]] == hint["choices"][:1]]
        assert advice["labels"] == [offered["label"]] and advice["why"].startswith("Bids")
        assert (ask(militia, behind=-1).status_code, ask(spectator).status_code) == (409, 422)
        assert militia.choose(*hint["choices"])["version"] > before["version"]


def test_there_is_no_hint_against_a_person(sqlite):
    with serving(sqlite) as client:
        reply = ask(create(client, PEOPLE, file=FILE)[0])
        assert reply.status_code == 403 and "against a person" in reply.text
