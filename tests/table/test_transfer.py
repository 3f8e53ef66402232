"""Games as files: export, import, and checking the dice."""

import json

import pytest

from searoom.catalog import Roll
from searoom.engine import BadInput
from searoom.table import Lobby, company, fairness, transfer
from tests.table.kit import FIRST, SOLO, awaited, play, play_to_turn, sit


def exported(table):
    return transfer.write(table, next(iter(table.chairs)))


def altered(file, change):
    """With its checksum made good, as a forger would."""
    whole = json.loads(file)
    change(whole["game"])
    return json.dumps(whole | {"checksum": transfer._checksum(whole["game"])}).encode()


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    table = sit(Lobby(tmp_path_factory.mktemp("games")), players=SOLO)
    play(table)
    return exported(table)


@pytest.mark.parametrize("scenario", ["task-force/33.22", *FIRST[1:]])
def test_a_game_exported_in_mid_step_goes_on_elsewhere_with_new_dice(lobby, scenario):
    table = sit(lobby, scenario, SOLO)
    table.ask_about(table.stored.people[0], [topic.name for topic in table.staff.topics])
    view = play(table, lambda view: table.stored.game.turn > 1 and not view.can_imagine)
    file = exported(table)
    assert json.loads(file)["game"]["saved"]["key"] == ""
    game = transfer.read(file).game
    assert game.view(view.seat).to_json() == view.to_json()
    with pytest.raises(BadInput, match="not over"):
        fairness.verify(transfer.read(file))
    copy = lobby.table(lobby.adopt(file)[0])
    assert copy.view(view.seat).log[: len(view.log)] == view.log[:]
    assert copy.stored.summary.branch.startswith("Imported") and play(copy).result
    assert fairness.verify(transfer.read(exported(copy))) > 0


@pytest.mark.parametrize("scenario", FIRST)
def test_between_people_an_export_is_one_view_until_the_end_and_then_verifies(lobby, scenario):
    table = sit(lobby, scenario)
    first, second = table.chairs
    play_to_turn(table, 3)
    view = json.loads(table.view(first).to_json())
    assert json.loads(exported(table)) == {"searoom": "view", "format": 1, "view": view}
    with pytest.raises(BadInput, match="one seat's view"):
        lobby.adopt(exported(table))
    company.ask_to_rewind(table, first, 2)
    company.consent(table, second, True)
    assert play(table).result
    assert fairness.verify(transfer.read(exported(table))) > 0
    copy = lobby.table(lobby.adopt(exported(table))[0])
    assert awaited(copy).to_json() == awaited(table).to_json()
    assert exported(copy) == exported(table)


def test_a_resigned_game_verifies(lobby):
    table = sit(lobby)
    play_to_turn(table, 3)
    company.resign(table, "us")
    assert fairness.verify(transfer.read(exported(table))) > 0


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_has_saved_again_still_opens(finished, encoding):
    text = json.dumps(json.loads(finished), indent=1).replace("\n", "\r\n")
    assert transfer.read(text.encode(encoding)).game.result


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda file: b"", "not a searoom game"),
        (lambda file: file[:-40], "damaged"),
        (lambda file: b"[" * 100_000, "damaged"),
        (lambda file: b'{"ships": []}', "not a searoom game"),
        (lambda file: file.replace(b'"captain"', b'"random"'), "checksum"),
        (lambda file: file.replace(b'"format":1', b'"format":99'), "newer"),
        (lambda file: file + b" " * transfer.LARGEST_FILE, "larger than the limit"),
        (lambda file: altered(file, lambda game: game["steps"].clear()), "damaged"),
        (lambda file: altered(file, lambda game: game["steps"].pop()), "damaged"),
        (lambda file: altered(file, lambda game: game["minutes"]["throws"].clear()), "damaged"),
        (lambda file: altered(file, lambda game: game.update(data={})), "damaged"),
        (lambda file: altered(file, lambda game: game.update(scenario="chess/1")), "chess/1"),
        (lambda file: altered(file, lambda game: game.update(players=["human"])), "each seat"),
    ],
)
def test_a_bad_file_is_refused_with_the_cause_and_changes_nothing(lobby, finished, spoil, cause):
    with pytest.raises(BadInput, match=cause):
        lobby.adopt(spoil(finished))
    assert lobby.summaries() == []


def load_a_die(game):
    entry = next(entry for tape, *_ in game["steps"] for entry in tape if not entry[0])
    entry[2] = entry[2] % 6 + 1


@pytest.mark.parametrize(
    "forge",
    [
        load_a_die,
        lambda game: game["saved"].update(key="AAAA"),
        lambda game: game["minutes"]["throws"][0].update(rolled=1),
        lambda game: game["minutes"]["throws"].append({"step": 20, "given": 999, "rolled": 999}),
    ],
)
def test_other_dice_than_the_keys_are_found_out(finished, forge):
    assert fairness.verify(transfer.read(finished)) > 20
    with pytest.raises(fairness.Unsound):
        fairness.verify(transfer.read(altered(finished, forge)))


def test_luck_counts_pips_in_the_direction_that_each_roll_favours():
    rolls = [Roll("a", 6, 6, True), Roll("a", 6, 1, False), Roll("b", 10, 10, False)]
    assert fairness.luck("a", rolls) == fairness.Luck("a", 2, 5.0, 98)
    assert fairness.luck("b", rolls) == fairness.Luck("b", 1, -4.5, 6)
    assert fairness.luck("c", rolls) == fairness.Luck("c", 0, 0, 50)
