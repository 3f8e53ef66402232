import sqlite3

import msgspec
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from hypothesis import given, settings
from hypothesis import strategies as st

import searoom
from searoom.engine import BadInput, IllegalAnswer
from searoom.games.task_force.data import load
from searoom.table import Lobby, Stale, Unreadable, database, schema
from searoom.table.differences import changed, differences


def sit(lobby, scenario="33.22", players=("human", "captain"), seed=1):
    game_id, _ = lobby.create(f"task-force/{scenario}", players, seed)
    return game_id, lobby.table(game_id)


def say(table, seat, *options):
    table.answer(seat, table.view(seat).question.id, options)


def play(table, seat, until=lambda view: False):
    captain = searoom.player("captain", 1)
    while (view := table.view(seat)).question and not until(view):
        say(table, seat, captain.choose(view))


def acting(lobby):
    game_id, table = sit(lobby)
    say(table, "nato", "done")
    say(table, "nato", "done")
    say(table, "nato", "TF 1")
    assert table.view("nato").known.fleet.sequence.left > 0
    return game_id, table


def tamper(tmp_path, statement):
    with sqlite3.connect(tmp_path / database.FILE) as db:
        db.execute(statement)
    db.close()


def test_a_person_finds_a_deployment_suggested_that_is_not_theirs_to_undo(lobby):
    _, table = sit(lobby)
    view = table.view("nato")
    assert (view.question.kind, view.waiting) == ("sheet", ("nato",))
    assert sum(len(group.ships) for group in view.question.about.groups) == 9
    assert not table.can_undo("nato")


def test_minor_questions_go_to_doctrine_unless_the_person_asks(lobby):
    kinds = {}
    for topics in ((), ("report", "layout")):
        _, table = sit(lobby)
        table.ask_about("nato", topics)
        asked = kinds[topics] = set()
        play(table, "nato", lambda view, asked=asked: asked.add(view.question.kind))
    minor = {kind for topic in table.staff.topics for kind in topic.kinds}
    assert not kinds[()] & minor
    assert kinds["report", "layout"] & minor >= {"report", "place_ship"}
    assert "fire_anti_air" not in kinds["report", "layout"]
    with pytest.raises(BadInput, match="nearest is 'report'"):
        table.ask_about("nato", ["reprot"])


def test_a_move_can_be_undone_even_after_a_restart_but_not_the_roll_before_it(lobby, tmp_path):
    game_id, table = acting(lobby)
    before = table.view("nato")
    say(table, "nato", "move", before.rehearse(["move"]).options[-1])
    table = Lobby(tmp_path).table(game_id)
    table.undo("nato")
    assert (table.view("nato").known.fleet, table.view("nato").log) == (
        before.known.fleet,
        before.log,
    )
    with pytest.raises(Stale, match="Nothing to take back"):
        table.undo("nato")


def test_undo_is_refused_after_a_report_that_needed_no_die(lobby):
    _, table = acting(lobby)
    megahex = table.view("nato").rehearse(["task_force_passive"]).options[0]
    say(table, "nato", "task_force_passive", megahex)
    assert not table.can_undo("nato")


def test_a_list_with_an_illegal_answer_is_refused_whole(lobby):
    _, table = acting(lobby)
    before = table.view("nato").to_json()
    with pytest.raises(IllegalAnswer, match="'1A'"):
        say(table, "nato", "move", "1A")
    assert table.view("nato").to_json() == before


def test_queued_answers_wait_for_the_enemy_and_survive_a_restart(lobby, tmp_path):
    game_id, table = sit(lobby, players=("human", "human"))
    for seat in ("nato", "soviet") * 2:
        say(table, seat, "done")
    groups = list(table.view("nato").known.fleet.groups)
    say(table, "nato", *(answer for name in groups for answer in (name, "done")))
    table = Lobby(tmp_path).table(game_id)
    assert table.view("nato").waiting == ("soviet",)
    say(table, "soviet", "TF 1", "done")
    assert table.view("nato").known.fleet.groups[groups[1]].acted


def test_queued_answers_halt_on_news(lobby):
    _, table = sit(lobby, players=("human", "human"))
    for seat in ("nato", "soviet") * 2:
        say(table, seat, "done")
    say(table, "nato", "TF 1", "done", "TF 2", "done")
    say(table, "soviet", "TF 1")
    say(table, "soviet", "guns", "done")
    assert table.view("nato").question.kind == "choose_group"
    assert "halted" in table.chairs["nato"].notice


def test_an_answer_that_cannot_be_stored_is_not_given(lobby, monkeypatch):
    _, table = acting(lobby)
    before = table.view("nato").to_json()

    def full_disk(_):
        raise OSError("No space left on device")

    monkeypatch.setattr(lobby.store, "write", full_disk)
    with pytest.raises(OSError, match="No space"):
        say(table, "nato", "done")
    assert table.view("nato").to_json() == before


def test_a_second_process_cannot_overwrite_an_answer(lobby, tmp_path):
    game_id, table = acting(lobby)
    rival = Lobby(tmp_path).table(game_id)
    say(table, "nato", "done")
    with pytest.raises(Stale, match="Another searoom process"):
        say(rival, "nato", "move")
    assert rival.view("nato").to_json() == table.view("nato").to_json()


def test_a_stored_game_keeps_its_own_data_and_every_state(lobby, tmp_path, monkeypatch):
    game_id, table = sit(lobby, "33.12")
    play(table, "us")
    monkeypatch.setattr(load, "FOLDER", tmp_path / "gone")
    store = Lobby(tmp_path).store
    stored = store.read(game_id)
    assert stored.game.view("us").to_json() == table.view("us").to_json()
    history, encode = store.history(stored), msgspec.json.encode
    assert encode(history.state(stored.steps - 1)) == encode(stored.game.truth().state)
    turns = [history.state(number).turn.number for number in range(stored.steps)]
    assert turns == sorted(turns) and set(turns) == set(range(1, 9))


def test_tokens_are_stored_only_as_hashes(lobby, tmp_path):
    _, tokens = lobby.create("task-force/33.12", ["human", "human"])
    stored = b"".join(path.read_bytes() for path in tmp_path.iterdir())
    assert b"Peterson" in stored
    assert not any(token.encode() in stored for token in tokens.values())


@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        ("UPDATE games SET format = 99", "newer searoom"),
        ("UPDATE alembic_version SET version_num = '99'", "newer searoom"),
        ("UPDATE games SET saved = CAST(replace(saved, 'systems_hits', 'hits') AS BLOB)", "`hits`"),
    ],
)
def test_what_cannot_be_read_is_refused_with_the_cause(lobby, tmp_path, statement, cause):
    game_id, _ = sit(lobby)
    tamper(tmp_path, statement)
    with pytest.raises(Unreadable, match=cause):
        Lobby(tmp_path).table(game_id)


def test_a_file_that_is_no_database_is_refused_and_left_alone(tmp_path):
    (path := tmp_path / database.FILE).write_text("my shopping list, which is not a database")
    with pytest.raises(Unreadable, match="not a database"):
        Lobby(tmp_path)
    assert path.read_text().startswith("my shopping")


def test_the_migrations_build_the_schema(tmp_path):
    with database.open_database(tmp_path).connect() as db:
        assert compare_metadata(MigrationContext.configure(db), schema.metadata) == []


values = st.recursive(
    st.none() | st.integers(0, 2) | st.lists(st.integers(0, 2), max_size=2),
    lambda inner: st.dictionaries(st.sampled_from("abc"), inner),
    max_leaves=8,
)


@settings(derandomize=True, deadline=None)
@given(values, values)
def test_differences_turn_one_value_into_the_other_with_its_keys_in_order(before, after):
    assert repr(changed(before, list(differences(before, after)))) == repr(after)


def test_notes_are_stored_for_one_seat_and_refused_past_their_limit(lobby, tmp_path, monkeypatch):
    monkeypatch.setattr("searoom.table.table.MOST_NOTES", 2)
    game_id, table = sit(lobby)
    for key, text in ("cell:36G", " here "), ("cell:36A", "there"), ("cell:36A", " "), ("x", "y"):
        table.jot("nato", key, text)
    with pytest.raises(BadInput, match="at most 2 notes"):
        table.jot("nato", "cell:36B", "more")
    lobby.store.close()
    chairs = Lobby(tmp_path).table(game_id).chairs
    assert chairs["nato"].notes == {"cell:36G": "here", "x": "y"}
    assert not chairs["soviet"].notes
