"""What must hold in any game, checked over seeded random play in crowded waters."""

from collections import Counter
from functools import cache
from itertools import pairwise
from random import Random
from unittest.mock import patch

import pytest

from searoom.engine import Game
from searoom.games.harpoon import events as e
from searoom.games.harpoon.data.scenario import Arrive, Hits, Hold, Points, Sink, Station
from searoom.games.harpoon.rules import RULES, victory
from tests.games.harpoon.kit import NATO, SEATS, SOVIET, drill, ship

SEEDS = range(12)
PASSES = ("done", "end")


@cache
def melee():
    return drill(
        {"2212+1": "Nimitz, Burke, Perry, Merchant, Los Angeles"},
        {"2212+1": "Tbilisi, Kara, Krivak, Akula, Oscar"},
        air={
            "Nimitz": {"F-14": 1, "A-6": 1, "S-3": 1},
            "Bodo": {"F-18": 2, "P-3": 1},
            "Tbilisi": {"Su-27": 2},
            "Severomorsk": {"Backfire": 1, "Bear F": 1},
        },
        cards={"Nimitz": {"hull": 3}},
        turns=4,
    )


def play(setup, seed):
    """Any legal answer, with a taste for attacks and for stations near the fight."""
    game, rng = Game.begin(RULES, setup, seed, RULES.start(setup)), Random(seed)
    while question := game.question:
        options = question.options
        if question.kind == "patrol_station":
            options = [h for h in options if h in setup.area("2212+2")] or options
        elif question.kind != "organise" and options[0] in PASSES and rng.random() < 0.6:
            options = options[1:] or options
        game.answer(rng.choice(options))
    return game


@cache
def played(seed):
    return play(melee(), seed)


def told(seed, seat, *kinds):
    return [event for event in played(seed).view(seat).log if isinstance(event, kinds)]


def test_these_games_reach_every_kind_of_attack():
    declared = {d.attack.weapon for seed in SEEDS for d in told(seed, None, e.Declared)}
    assert declared == {"missiles", "strike", "sam", "cap", "torpedoes", "asw", "guns"}


@pytest.mark.parametrize("seed", SEEDS)
def test_every_checkpoint_keeps_the_invariants(seed):
    steps = play(melee(), seed).settle()
    for step in steps:
        RULES.check(melee(), step.state)
    assert steps[-1].state.result is not None


@pytest.mark.rule("turn.chits", "move.steps", "move.land")
@pytest.mark.parametrize("seed", SEEDS)
def test_a_chit_comes_once_a_turn_and_a_force_sails_no_farther_than_it_declared(seed):
    hexes, drawn, steps = {}, set(), 0
    for event in played(seed).view(None).log:
        match event:
            case e.Deployed():
                hexes |= event.hexes
            case e.Organised():
                hexes |= {new: hexes[old] for new, old in event.splits.items()}
                drawn = set()
            case e.ChitDrawn():
                assert event.label not in drawn
                drawn.add(event.label)
            case e.MarkersSet():
                steps = event.speed
            case e.Moved():
                assert steps > 0
                assert event.hex in melee().sea.exits[hexes[event.label]]
                hexes[event.label], steps = event.hex, steps - 1


@pytest.mark.rule("combat.needs-detection")
@pytest.mark.parametrize("seed", SEEDS)
def test_only_detected_forces_are_attacked(seed):
    for seat in SEATS:
        detected = set()
        for event in told(seed, seat, e.Detected, e.ContactLost, e.Committed):
            if isinstance(event, e.Detected):
                detected.add(event.label)
            elif isinstance(event, e.ContactLost):
                detected.remove(event.label)
            elif event.attack.weapon not in ("sam", "cap"):
                assert event.attack.target in detected


@pytest.mark.rule("damage.hull", "ssm.ammo")
@pytest.mark.parametrize("seed", SEEDS)
def test_hull_boxes_and_missiles_are_all_accounted_for(seed):
    state, hits, fired = played(seed).truth().state, Counter(), Counter()
    for event in told(seed, None, e.Damaged):
        hits[event.ship] += event.hits
    assert hits == state.board.hits
    for seat, fleet in state.fleets.items():
        for attack in (event.attack for event in told(seed, seat, e.Committed)):
            if attack.weapon == "missiles":
                fired.update(dict(zip(attack.firers, attack.dice, strict=True)))
        for name, left in fleet.magazines.items():
            card = melee().ships[name]
            assert sum(left) + fired[name] == card.short_ssm + card.long_ssm


@pytest.mark.rule("tac.losses")
@pytest.mark.parametrize("seed", SEEDS)
def test_aircraft_are_lost_only_to_damage_dice_or_with_their_carrier(seed):
    setup, state = melee(), played(seed).truth().state
    for seat in SEATS:
        hit = [event for event in told(seed, None, e.AircraftHit) if event.owner == seat]
        down = sum(event.down for event in hit if isinstance(event.target, int))
        start, end = (
            sum(len(wing.ready + wing.flown) for wing in fleets[seat].wings)
            for fleets in (RULES.start(setup).fleets, state.fleets)
        )
        boxes = sum(state.board.patrol_losses.get(label, 0) for label in setup.patrols[seat])
        assert state.board.downed.get(seat, 0) == down + boxes
        if setup.afloat(setup.carriers[seat], state.board.hits):
            assert end == start - down
        else:
            assert end <= start - down


@pytest.mark.rule("patrol.neutral", "patrol.move")
@pytest.mark.parametrize("seed", SEEDS)
def test_a_patrols_path_is_unbroken_and_keeps_out_of_neutral_air(seed):
    sea = melee().sea
    for flight in (event for seat in SEATS for event in told(seed, seat, e.Plotted)):
        for here, there in pairwise((flight.origin, *flight.path)):
            assert (sea.distance(here, there), sea.cells[there].neutral) == (1, False)


@pytest.mark.rule("victory.end")
@pytest.mark.parametrize(
    "terms",
    [
        (Points("Basin"),),
        (Hits(("Cargo",)), Hits(("Raider",)), Station("Basin")),
        (Sink(NATO, ("Cargo", "Raider"), losses=2),),
        (Arrive(NATO, ("Cargo",), ("Basin",), count=2, or_sunk=("Raider",)),),
        (Hold(NATO, "Cargo", "Basin+1"),),
    ],
    ids=lambda terms: type(terms[0]).__name__,
)
def test_playing_on_after_an_early_end_would_not_change_the_winner(terms):
    fleet = {"Basin": "Raider, Cargo"}
    cards = {"Raider": ship(1, long_ssm=6, gun=2), "Cargo": ship(2)}
    setup = drill(fleet, fleet, cards=cards, victory=terms, otherwise=SOVIET, rules="guns", turns=2)
    early = 0
    for seed in range(30):
        game = play(setup, seed)
        with patch.object(victory, "end_if_fixed"):
            whole = play(setup, seed)
        assert game.result.winner == whole.result.winner, f"seed {seed}"
        early += len(game.view(None).log) < len(whole.view(None).log)
    assert early
