"""Doctrine's answers in the enemy's turn."""

import pytest
from msgspec.structs import replace

from searoom.engine import Question
from searoom.games.attack_sub.events import Reacted
from searoom.games.attack_sub.rules.reduction import PlayDead
from searoom.games.attack_sub.staff import STAFF, doctrine
from tests.games.attack_sub.staff.play import Position

LA, BALTIMORE, ROGOV, SKVORTSOV = "Los Angeles", "Baltimore", "Ivan Rogov", "Skvortsov"


def reaction(position):
    """The red cards that doctrine plays in the open window."""
    game = position.game
    while not position.events(Reacted):
        game.answer(doctrine.answer(game.view(game.question.seat)))
    plays = position.events(Reacted)[0].plays
    return list(zip([unit for unit, _ in plays], position.names(c for _, c in plays), strict=True))


def attacked(lock_on, hand):
    position = Position("13a", {"nato": [lock_on], "soviet": hand}, {(LA, ROGOV): 4})
    return reaction(position.play(lock_on))


def test_each_reactive_question_has_a_topic_that_a_person_answers_at_first():
    assert {topic.name: topic.kinds for topic in STAFF.topics} == {
        "searches": ("react_to_search",),
        "attacks": ("react_to_attack",),
        "range": ("react_to_range",),
        "playing_dead": ("play_dead",),
    }
    assert all(topic.asked for topic in STAFF.topics)


def test_it_evades_with_the_strongest_card():
    assert attacked("WL 2/2", ["high_speed_turn", "decoy"]) == [(ROGOV, "decoy")]


def test_it_keeps_an_evasion_card_that_would_change_nothing():
    position = Position(
        "13a",
        {"nato": ["WL 6/4"], "soviet": ["high_speed_turn"]},
        {(LA, ROGOV): 4},
        ships={ROGOV: {"damaged": True}},
    )
    assert reaction(position.play("WL 6/4")) == []


def test_battle_stations_buys_a_second_evasion_only_while_a_hit_is_likely():
    hand = ["noisemaker", "high_speed_turn", "BS"]
    assert len(attacked("WL 6/4", hand)) == 3
    assert attacked("WL 2/2", hand) == [(ROGOV, "noisemaker")]


def test_a_consort_listens_while_the_target_evades():
    plays = attacked("WL 2/2", ["noisemaker", "PS", "APS"])
    assert plays == [(ROGOV, "noisemaker"), (SKVORTSOV, "passive_sonar")]


def test_it_hides_the_boat_that_is_better_known():
    contacts = {(LA, ROGOV): 0, (LA, SKVORTSOV): 2}
    position = Position("13a", {"nato": ["PS"], "soviet": ["thermal_layer"]}, contacts)
    position.play("PS", LA, ROGOV, SKVORTSOV)
    assert reaction(position) == [(SKVORTSOV, "thermal_layer")]


def test_it_hides_a_key_ship_before_a_better_known_escort():
    hands = {"nato": ["PS"], "soviet": ["thermal_layer"]}
    position = Position("13h", hands, {("Seawolf", ROGOV): 2}).play("PS", ROGOV, "Zarnitsa")
    assert reaction(position) == [("Zarnitsa", "thermal_layer")]


@pytest.mark.parametrize(("theirs", "ours", "cancels"), [(2, 0, True), (1, 3, False)])
def test_it_cancels_a_close_that_favours_the_enemy(theirs, ours, cancels):
    contacts = {(LA, ROGOV): theirs, (ROGOV, LA): ours}
    position = Position("13a", {"nato": ["COR"], "soviet": ["COR"]}, contacts)
    assert bool(reaction(position.play("COR", LA, ("close", ROGOV)))) == cancels


@pytest.mark.parametrize(("lock_on", "cancels"), [("WL 2/2", True), ("WL 1/1", False)])
def test_it_cancels_an_open_that_would_spoil_its_shot(lock_on, cancels):
    contacts = {(LA, ROGOV): 0, (ROGOV, LA): 2}
    position = Position("13a", {"nato": ["COR"], "soviet": ["COR", lock_on]}, contacts)
    assert bool(reaction(position.play("COR", LA, ("open", ROGOV)))) == cancels


@pytest.mark.parametrize(("deck", "cancels"), [(1, False), (2, True)])
def test_it_cancels_an_escape_attempt(deck, cancels):
    contacts = {("Zarnitsa", "Seawolf"): 0, ("Seawolf", "Zarnitsa"): 1}
    position = Position("13h", {"soviet": ["COR"], "nato": ["COR"]}, contacts, deck=deck)
    assert bool(reaction(position.play("COR", "Zarnitsa", ("open", "Seawolf")))) == cancels


@pytest.mark.parametrize(("hand", "plays_dead"), [(["PS"], True), (["decoy"], False)])
def test_it_plays_dead_unless_it_could_evade_a_second_attacker(hand, plays_dead):
    position = Position("13a", {"nato": [], "soviet": hand}, {(BALTIMORE, ROGOV): 3})
    question = Question(1, "soviet", PlayDead.kind, PlayDead(ROGOV), (False, True))
    view = replace(position.game.view("soviet"), question=question)
    assert doctrine.answer(view) is plays_dead
