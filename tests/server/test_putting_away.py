"""Taking a match off one's own list, and finding it again."""

from holotable.server.store import lists
from tests.server.test_campaigns import FIRST
from tests.server.visiting import accept, create, friends, host_key, player, serving


def shelves(client, headers=None, tokens=()):
    """The ids on the list, and those put away."""
    bodies = [{"tokens": list(tokens), "put_away": each} for each in (False, True)]
    replies = [client.post("/api/matches/list", json=body, headers=headers).json() for body in bodies]
    return tuple([each["id"] for each in reply] for reply in replies)


def put_away(client, match_id, headers=None, tokens=(), away=True):
    body = {"put_away": away, "tokens": list(tokens)}
    return client.put(f"/api/matches/{match_id}/put-away", json=body, headers=headers).status_code


def test_on_a_private_server_it_leaves_the_machines_list_and_comes_back_as_it_was(database, monkeypatch):
    # What is put away must not crowd out the rest.
    monkeypatch.setattr(lists, "MOST_LISTED", 1)
    with serving(database) as client:
        kept, (militia, *_) = create(client)[0], create(client, file=FIRST)
        before = militia.get()
        assert put_away(client, militia.id) == 200
    with serving(database) as client:
        militia = militia.at(client)
        assert shelves(client) == shelves(client, tokens=[militia.token]) == ([kept.id], [militia.id])
        assert militia.get() == before
        militia.ask("POST", "/resign")
        sequel = militia.ask("POST", "/sequel")["id"]
        assert shelves(client) == ([sequel], [militia.id])
        assert put_away(client, militia.id, away=False) == 200
        assert shelves(client)[1] == []
        assert put_away(client, "nothing") == 404


def test_on_a_shared_server_it_leaves_only_that_players_list_on_all_their_devices(database):
    with serving(database, is_private=False) as client:
        host = host_key(client)
        ann, bob = host | player(client, "Ann"), player(client, "Bob")
        militia, killers, spectator = friends(client, ann, bob)
        match, other = militia.id, friends(client, host)[0]
        listed, away = ([match], []), ([], [match])
        before = militia.get(), militia.chat()
        for tokens in ([], [spectator.token], [other.token], ["guess"]):
            assert put_away(client, match, host, tokens) == 403

        assert put_away(client, match, tokens=[killers.token]) == 200
        assert shelves(client, bob) == shelves(client, tokens=[killers.token]) == away
        assert shelves(client, ann) == shelves(client, tokens=[spectator.token]) == listed
        assert (militia.get(), militia.chat()) == before
        assert put_away(client, match, ann) == put_away(client, match, bob, away=False) == 200
        assert (shelves(client, ann), shelves(client, bob)) == (away, listed)

        # A seat's next holder does not inherit it, and its last one has no more say.
        put_away(client, match, bob)
        code = militia.send("POST", "/reissue", json={"seat": "killers"}, headers=host).json()["invitation"]
        cy = player(client, "Cy")
        accept(client, match, code, cy)
        assert put_away(client, match, bob, [killers.token]) == 403
        assert shelves(client, cy) == listed
