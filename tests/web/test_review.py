import json
import re

import pytest

import searoom
from searoom import catalog
from searoom.table import company
from tests.serving import Seat, SeededLobby, serving

SEARCHING, DUMMIES, CARDS = "task-force/33.12", "harpoon/9", "attack-sub/13a"
FIRST = [title.first_scenario for title in catalog.titles().values()]


@pytest.fixture(scope="module")
def lobby(tmp_path_factory):
    return SeededLobby(tmp_path_factory.mktemp("games"))


@pytest.fixture(scope="module")
def url(lobby):
    with serving(lobby) as address:
        yield address


@pytest.fixture(scope="module")
def finished(url, lobby):
    """Gives the first seat of a game that has been played out, and its table."""
    games = {}

    def finished(scenario, opponent="captain", seed=1):
        if (key := (scenario, opponent, seed)) not in games:
            lobby.seed, captain = seed, searoom.player("captain", 1)
            game_id, tokens = lobby.create(scenario, ["human", opponent])
            table, ((seat, token),) = lobby.table(game_id), tokens.items()
            while question := (view := table.view(seat)).question:
                table.answer(seat, question.id, [captain.choose(view)])
            games[key] = Seat(url, game_id, token), table
        return games[key]

    return finished


def read(seat, route=""):
    return seat.get(f"/review{route}").raise_for_status().json()


def moments(seat, every=1):
    return (read(seat, f"/moments/{n}") for n in range(0, read(seat)["last"] + 1, every))


def places(marks, side):
    tokens = marks["tokens"]
    return {(t["id"].removeprefix("real "), t["cell"]) for t in tokens if t["side"] == side}


def test_nothing_is_shown_until_the_game_ends_and_resigning_ends_it(url, lobby):
    game_id, tokens = lobby.create(SEARCHING, ["human", "human"])
    table = lobby.table(game_id)
    watcher = Seat(url, game_id, company.invite_spectators(table, "us"))
    people = [Seat(url, game_id, token) for token in tokens.values()]
    for seat in (*people, watcher):
        for route in ("", "/moments/0", "/trays/us/0", "/export"):
            assert seat.get(f"/review{route}").json() == {
                "status_code": 403,
                "detail": "The review shows both sides' secrets, so it opens when the game ends.",
            }
        assert seat.post("/review/play-on", moment=0, seat="us").status_code == 403
    company.resign(table, "us")
    for seat in (*people, watcher):
        outline = read(seat)
        assert "resigned" in outline["outcome"]["title"]
        assert read(seat, f"/moments/{outline['last']}")["scenes"].keys() == tokens.keys()
    assert watcher.post("/review/play-on", moment=0, seat="us").status_code == 403
    assert Seat(url, game_id, "wrong").get("/review").status_code == 403


@pytest.mark.parametrize("scenario", FIRST)
def test_each_game_is_seen_from_both_sides_and_as_it_was(finished, scenario):
    seat, table = finished(scenario)
    outline = read(seat)
    own, other = outline["sides"]
    assert outline["outcome"]["title"] == table.scene(own).outcome.title
    for side, log in outline["logs"].items():
        lines = table.title.presenter().lines(table.view(side))
        assert [dated["line"]["strong"] for dated in log] == [line.strong for line in lines]
        assert "launch" in {dated["mark"] for dated in log}
    seen = 0
    for moment in moments(seat, every=9):
        scenes, overlays, truth = moment["scenes"], moment["overlays"], moment["truth"]
        assert places(truth, "own") == places(scenes[own], "own")
        for picture, enemy in ((truth, other), (overlays[own], other), (overlays[other], own)):
            assert places(scenes[enemy], "own") <= places(picture, "hostile")
            assert picture["hand"] == (scenes[enemy]["table"] or {"hand": []})["hand"]
            seen += len(places(picture, "hostile")) + len(picture["hand"])
    assert seen


def test_the_overlay_shows_the_real_enemy_that_the_plot_hid(finished):
    seat, table = finished(SEARCHING, seed=2)
    history, joined = table.history(), 0
    for moment in moments(seat, every=5):
        groups = history.view(moment["number"], "soviet").known.fleet.groups.values()
        real = {(group.name, group.hex) for group in groups if group.hex}
        overlay = moment["overlays"]["us"]
        assert places(moment["truth"], "hostile") == real <= places(overlay, "hostile")
        assert not real & places(moment["scenes"]["us"], "hostile")
        assert {end for _, end in overlay["joins"]} <= {cell for _, cell in real}
        joined += len(overlay["joins"])
    assert joined


def verdicts(seat, side, heading, every):
    for moment in moments(seat, every):
        for line in moment["overlays"][side]["findings"]:
            if line["heading"] == heading:
                yield moment, line


def test_a_lie_is_marked_as_false(finished):
    seat, _ = finished(SEARCHING, "random", seed=4)
    moment, line = next(verdicts(seat, "us", "False contacts", 1))
    (cell,) = line["cells"]
    assert cell not in {place for _, place in places(moment["scenes"]["soviet"], "own")}
    assert f"{line['strong']} · false" in [t["label"] for t in moment["overlays"]["us"]["tokens"]]


def test_dummies_are_exposed(finished):
    seat, _ = finished(DUMMIES)
    own, other = read(seat)["sides"]
    moment, line = next(verdicts(seat, own, "Dummies", 20))
    squads = {squad["name"]: squad["status"] for squad in moment["scenes"][other]["roster"]}
    assert squads[line["strong"]] == "dummy"


def test_a_combat_is_replayed_from_either_log(finished):
    seat, _ = finished(SEARCHING)
    for side, log in read(seat)["logs"].items():
        number = next(dated["line"]["tray"] for dated in log if dated["line"]["tray"] is not None)
        assert read(seat, f"/trays/{side}/{number}")["frames"]


def test_what_is_not_there_is_refused(finished):
    seat, _ = finished(SEARCHING)
    last = read(seat)["last"]
    assert seat.get(f"/review/moments/{last + 1}").json()["detail"].endswith(f"0 to {last}.")
    assert seat.get("/review/trays/nobody/0").status_code == 422
    assert seat.get("/review/trays/us/999999").status_code == 422
    assert seat.post("/review/play-on", moment=-1, seat="us").status_code == 422


def test_either_side_is_played_on_from_a_moment(url, finished):
    seat, _ = finished(SEARCHING)
    turn, moment = read(seat)["turns"][2]
    made = seat.post("/review/play-on", moment=moment, seat="soviet").raise_for_status().json()
    status = Seat(url, made["id"], made["tokens"]["soviet"]).status()
    assert status["question"]["seat"] == "soviet"
    assert status["known"]["turn"]["number"] == turn


def test_the_export_holds_everything_and_no_token(finished):
    seat, _ = finished(CARDS)
    page = seat.get("/review/export").raise_for_status().text
    kept = json.loads(re.search(r'id="kept">([^<]*)</script>', page)[1])
    assert kept["outline"] == read(seat)
    assert kept["moments"][-1] == read(seat, f"/moments/{kept['outline']['last']}")
    hands = (card for moment in kept["moments"] for card in moment["truth"]["hand"])
    assert {card["art"] for card in hands} <= kept["art"].keys()
    assert not re.search(r'(src|href)="(/|http)|url\("/', page)
    assert seat.token not in page
