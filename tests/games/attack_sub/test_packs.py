"""A pack's ships and scenarios: what can be written, and how a fault is reported."""

import re
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import searoom
from searoom.games.attack_sub.data.cards import ShipEntry, parse_ship
from tests.conformance.harness import finish

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=60)
boxes = st.one_of(st.none(), st.integers(0, 9))

SHIPS = """
Otter = { class = "Otter", type = "SS", sensor = "2 1", attack = "1 0", surface = "2 1", detection = 9 }
"""  # noqa: E501
SCENARIO = """
title = "Trial"
victory = [{ rule = "sink", seat = "blue", ships = ["Kiev"] }]
time_limit = "red"
[[sides]]
seat = "blue"
name = "Blue"
ships = ["Otter"]
[[sides]]
seat = "red"
name = "Red"
ships = ["Kiev", "Udaloy"]
"""


def start(folder, ships=SHIPS, scenario=SCENARIO):
    (scenarios := folder / "attack-sub" / "scenarios").mkdir(parents=True, exist_ok=True)
    (scenarios / "trial.toml").write_text(scenario, encoding="utf-8")
    (scenarios.parent / "ships.toml").write_text(ships, encoding="utf-8")
    return searoom.new_game("attack-sub/trial", 1, pack=folder)


@seeded
@given(st.lists(boxes, min_size=1, max_size=9), st.sampled_from([" ", ",", ", ", "  "]))
def test_a_track_reads_back_as_it_was_written(track, gap):
    text = gap.join("-" if box is None else str(box) for box in track)
    card = parse_ship("Otter", ShipEntry("Otter", "SS", 8, text, text, text))
    assert card.sensor == card.attack == card.surface == tuple(track)


@seeded
@given(st.text("0123456789-+ ,x.²", max_size=24))
def test_anything_else_is_refused_with_the_ships_name(text):
    entry = ShipEntry("Otter", "FF", 8, text, "1")
    if re.fullmatch(r"[ ,]*[0-9-]([ ,]+[0-9-]){0,8}[ ,]*", text):
        assert len(parse_ship("Otter", entry).sensor) == len(re.findall("[0-9-]", text))
    else:
        with pytest.raises(searoom.BadInput, match="Otter"):
            parse_ship("Otter", entry)


def test_a_pack_adds_a_ship_and_a_scenario(tmp_path):
    game = start(tmp_path)
    assert game.view(None).known.hand_sizes == (4, 5)
    assert finish(game, ("random", "random")).result.winner in ("blue", "red")


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ('sensor = "2 1"', 'sensor = "2 one"', "Otter: cannot read the track '2 one'"),
        ('sensor = "2 1", ', "", "Otter: give it sensor and attack tracks"),
        ('surface = "2 1"', 'surface = "2"', "Otter: its surface track must have 2 boxes"),
        ('type = "SS"', 'type = "transport"', "Otter: give it boxes"),
        ('type = "SS"', 'type = "FF"', "only one side may have surface ships"),
        ("detection = 9", 'detection = "high"', "ships.toml, 'Otter'.*detection"),
        ("detection = 9", "detection = 9, speed = 30", "ships.toml, 'Otter'.*speed"),
        ('["Otter"]', '["Oter"]', "Unknown ship 'Oter'; the nearest is 'Otter'"),
        ('["Otter"]', "[]", r"trial.toml.*sides\[0\].ships"),
        ('["Otter"]', '["Otter", "Otter"]', "Otter is listed twice"),
        ("Otter", "done", "a ship cannot be called 'done'"),
        ('seat = "red"', 'seat = "blue"', "different seats"),
        ('time_limit = "red"', 'time_limit = "rde"', "Unknown seat 'rde'"),
        ('ships = ["Kiev"] ', 'ships = ["Otter"] ', "Unknown enemy ship 'Otter'"),
        ('ships = ["Kiev"] ', 'ships = ["Kiev"], count = 2', "count is more than the ships"),
        ("}]", '}, { rule = "sink", seat = "blue", ships = ["Udaloy"] }]', "more than one 'sink'"),
        ("}]", '}, { rule = "escape", seat = "red", mover = "Kiev" }]', "Unknown mover 'Kiev'"),
        ("}]", '}, { rule = "getaway", seat = "red", ship = "Otter" }]', "own ship 'Otter'"),
        ('time_limit = "red"', 'time_limit = ""', "Unknown seat ''"),
        ('rule = "sink"', 'rule = "ram"', "trial.toml.*'ram'"),
    ],
)
def test_a_fault_is_refused_with_its_cause(tmp_path, right, wrong, cause):
    with pytest.raises(searoom.BadInput, match=cause):
        start(tmp_path, SHIPS.replace(right, wrong), SCENARIO.replace(right, wrong))


VALUES = list(re.finditer(r'"[^"]*"|\b9\b', SHIPS + SCENARIO))
STRANGERS = ['""', '"-"', '"- -"', '"0"', '"Transport"', '"Kennedy"', '"red"', '"SSN"', "-1", "[]"]


@seeded
@given(place=st.sampled_from(VALUES), value=st.sampled_from(STRANGERS))
def test_a_pack_with_one_value_changed_is_refused_or_plays_to_the_end(
    tmp_path_factory, place, value
):
    text = place.string[: place.start()] + value + place.string[place.end() :]
    ships, title, rest = text.partition("\ntitle")
    with suppress(searoom.BadInput):
        game = finish(start(tmp_path_factory.mktemp("pack"), ships, title + rest), ("random",) * 2)
        game.rules.check(game.setup, game.truth().state)


def test_letter_case_and_the_form_of_an_accent_do_not_matter(tmp_path):
    clean = start(tmp_path / "a", scenario=SCENARIO.replace("Trial", "Tri\u00e9")).setup.data
    ships = SHIPS.replace('type = "SS"', 'Type = "SS", source = "MINE"')
    scenario = SCENARIO.replace('rule = "sink"', 'RULE = "Sink"').replace("title", "Title")
    typed = start(tmp_path / "b", ships, scenario.replace("Trial", "Trie\u0301"))
    assert typed.setup.data == clean


def test_two_spellings_of_one_field_are_refused(tmp_path):
    with pytest.raises(searoom.BadInput, match="unknown field `Title`"):
        start(tmp_path, scenario='Title = "Other"' + SCENARIO)
