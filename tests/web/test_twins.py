"""Twins get the same bytes on every route that reads, and on the live stream."""

from random import Random
from unittest.mock import patch

import pytest

import searoom
from searoom.engine import Game, Saved
from searoom.table import company
from tests.conformance.harness import secrets_of
from tests.serving import Seat, SeededLobby, serving
from tests.table.kit import PEOPLE

SCENARIOS = ["task-force/33.22", "harpoon/5", "attack-sub/13b", "third-fleet/b3"]
ROUTES = ("", "/reference", "/luck", "/export", "/trays/0", "/review")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    lobby = SeededLobby(tmp_path_factory.mktemp("games"))
    with serving(lobby) as url:
        yield lobby, url


def midway(scenario):
    game, captain = searoom.new_game(scenario, 3), searoom.player("captain", 1)
    while game.turn < 2:
        game.answer(captain.choose(game.view(game.question.seat)))
    return game


def heard(server, game, state, owner, meddle=lambda table: None):
    """All that the owner's opponent and a spectator are sent, in a game that stands at `state`."""
    (lobby, url), saved = server, game.save()
    start = Saved(state, saved.told, [], saved.ids, saved.key, saved.rolled)
    twin = Game(game.rules, game.setup, start, game.truth().events)
    with patch("searoom.table.lobby.new_game", return_value=twin):
        game_id, tokens = lobby.create(game.setup.scenario_id, PEOPLE)
    meddle(table := lobby.table(game_id))
    (seat,), sent = set(tokens) - {owner}, []
    for token in (tokens[seat], company.invite_spectators(table, seat)):
        one = Seat(url, game_id, token)
        sent += [one.get(route).content for route in ROUTES] + [one.post("/preview").content]
        with one.http.stream("GET", f"{one.url}/live") as stream:
            sent.append(next(stream.iter_lines()).encode())
    listed = one.http.post(f"{url}/api/my-games", json={"tokens": {game_id: tokens[seat]}})
    return [part.replace(game_id.encode(), b"") for part in (*sent, listed.content)]


@pytest.mark.parametrize("scenario", SCENARIOS[:3])
def test_no_secret_of_the_state_changes_a_byte(server, scenario):
    game, compared = midway(scenario), 0
    owner, other = game.seats
    true = game.save().state
    expected, own = heard(server, game, true, owner), heard(server, game, true, other)
    for secret in secrets_of(scenario):
        state = game.rules.copy(true)
        if secret.change and secret.alter(game, state, owner, Random(1)) is not False:
            assert heard(server, game, state, owner) == expected, secret.name
            compared += compared or heard(server, game, state, other) != own
    assert compared


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_nor_do_the_owners_notes_settings_and_unfinished_order(server, scenario):
    game = searoom.new_game(scenario, 3) if scenario[0] == "t" else midway(scenario)
    owner, state = game.question.seat, game.save().state

    def meddle(table):
        table.jot(owner, "cell:1", "Ambush")
        table.ask_about(owner, [topic.name for topic in table.staff.topics])
        company.invite_spectators(table, owner)
        view = table.view(owner)
        unfinished = [o for o in view.question.options if view.after(o)] if view.question else []
        for option in unfinished[:1]:
            table.answer(owner, view.question.id, [option])

    assert heard(server, game, state, owner, meddle) == heard(server, game, state, owner)
