"""Doctrine's answers to the minor questions."""

from random import Random

import pytest

from searoom.catalog import prepare
from searoom.engine import Question
from searoom.games.task_force.data import load
from searoom.games.task_force.events import LaidOut, TorpedoFired
from searoom.games.task_force.rules import gunnery, torpedoes, waves
from searoom.games.task_force.rules.display import RING, RINGS, arc_of
from searoom.games.task_force.staff import STAFF, doctrine
from searoom.games.task_force.state import Ship
from tests.games.task_force.kit import SOVIET, US, several, ship, sub, subron, table, tf
from tests.games.task_force.staff.play import carry_on

CONVOY = (
    ship("Picket", "FF", gun="1C"),
    ship("Hunter", "FF", asw="2*", gun="2B"),
    ship("Cargo", "freighter"),
    ship("Umbrella", aa="3*", gun="1B"),
)
NAMES = tuple(hull.listed.id for hull in CONVOY)
FIRER = ship("Firer", ssm="A8")


def answer(setup, about, options, seat=US, seen=None):
    return doctrine.in_combat(setup, Question(1, seat, about.kind, about, options), seen or {})


def test_every_topic_cites_a_rule_that_has_a_summary():
    assert {topic.rule for topic in STAFF.topics} <= set(load.summaries())


@pytest.mark.parametrize(
    ("combat", "rings"),
    [
        ("missiles", {"Cargo": 1, "Umbrella": 2}),
        ("torpedoes", {"Cargo": 1, "Hunter": 3}),
        ("guns", {"Cargo": 1, "Hunter": 4, "Picket": 4, "Umbrella": 4}),
    ],
)
def test_the_formation_shields_the_freighter_with_the_right_escort(combat, rings):
    layout = doctrine.layout(table(tf(*CONVOY)).game.setup, combat, NAMES)
    assert {name: RING[arc_of(layout, name)] for name in rings} == rings


@pytest.mark.parametrize("ships", [1, 2, 3, 7, 11, 22])
@pytest.mark.parametrize("attack", [("torpedoes",), ("missiles", "28A", 1)])
def test_the_proposed_layout_is_one_that_the_rules_accept(ships, attack):
    escorts = several(ships, asw="1*", aa="1*")
    t = table(subron(sub("Ray", ssm="A4")), tf(*escorts))
    t.answer(*attack)
    carry_on(t, "place_ship")
    names = [hull.listed.id for hull in escorts]
    assert dict(t.last(LaidOut).arcs) == doctrine.layout(t.game.setup, attack[0], names)


def test_waves_are_few_and_even_and_systems_hits_go_first():
    plan = doctrine.wave_plan(prepare("task-force/33.22"), (("A", 23), ("B", 4)))
    assert plan == (("B", 4), ("A", 8), ("A", 8), ("A", 7))


def test_a_damaged_ship_fires_its_missiles_before_they_sink_with_it():
    t = table(tf(FIRER, ship("Hurt", ssm="A8", flotation_hits=1)))
    t.answer("missiles", "28B", 10)
    carry_on(t, "supply_missiles")
    assert (t.ship("Hurt").missiles, t.ship("Firer").missiles) == (0, 6)


def test_the_group_worth_the_most_points_is_attacked():
    t = table(tf(FIRER), [tf(*several(3, "Boat", type="PC")), tf(ship("Cargo", "freighter"))])
    t.answer("missiles", "28A", 4)
    carry_on(t, "target_group", "place_ship")
    assert t.last(LaidOut).arcs == (("1", "Cargo"),)


def test_a_wave_avoids_an_escort_s_guns_and_saves_itself_for_the_prize():
    setup = table(tf(FIRER), tf(ship("Cargo", "freighter"), ship("Guard", "PC", aa=5))).game.setup
    layout = (("1", "Cargo"), ("2.1", "Guard"))
    assert answer(setup, waves.EntryArc(layout, "A", 5), RINGS[4]) not in RINGS[4][:4]
    assert answer(setup, waves.CommitMissiles(layout, "A", 4, "2.1"), range(5)) == 0


def test_a_large_wave_is_shared_among_small_boats():
    setup = table(tf(FIRER), tf(*several(2, "Boat", type="PC", fv=1))).game.setup
    about = waves.CommitMissiles((("1", "Boat 1"), ("2.1", "Boat 2")), "A", 10, "2.1")
    assert answer(setup, about, range(11)) == 5


def test_guns_finish_off_a_ship_seen_to_be_one_hit_from_sinking():
    setup = table(tf("Gunner"), tf(ship("Cruiser", "CG"), ship("Frigate", "FF"))).game.setup
    about, options = gunnery.GunTarget("Gunner", "B"), ("Frigate", "Cruiser", "hold")
    assert answer(setup, about, options) == "Cruiser"
    assert answer(setup, about, options, seen={"Frigate": Ship(systems_hits=3)}) == "Frigate"


def test_only_the_side_with_the_stronger_guns_fights_on():
    setup = table(tf(ship("Heavy", gun="4A")), tf(ship("Light", gun="1D"))).game.setup
    about = gunnery.AnotherRound(2, ("Heavy", "Light"))
    assert [answer(setup, about, (True, False), seat) for seat in (US, SOVIET)] == [True, False]


@pytest.mark.parametrize(("asw", "modifier"), [(0, 0), ("4*", 2)])
def test_a_submarine_closes_on_a_helpless_ship_but_stands_off_from_a_dangerous_one(asw, modifier):
    t = table(subron(sub("Boat", "SS", fv=1)), tf(ship("Prey", asw=asw)))
    t.answer("torpedoes")
    carry_on(t, "place_ship", "boat_arc", "abort_attack", "asw_target", "torpedo_target")
    assert t.last(TorpedoFired).modifier == modifier


def test_escorts_attack_the_boat_nearest_sinking():
    setup = table(subron(sub("Big"), sub("Small", "SS", fv=1))).game.setup
    about = torpedoes.AswTarget(1, (), (), "Bystander")
    assert answer(setup, about, ("Big", "Small", "hold"), SOVIET) == "Small"


def reports(hidden, megahex, die):
    """What doctrine tells a helicopter search, over many seeds."""
    t = table(tf(ship("Scout", helicopters=2)), hidden)
    t.answer("helicopter", megahex, dice=[die])
    for seed in range(60):
        view, rng = t.game.view(SOVIET), Random(seed)
        while (onward := view.after(option := doctrine.answer(view, rng))) is not None:
            view = onward
        yield view.rehearse((*view.draft, option))


def test_a_real_group_is_never_volunteered():
    assert set(reports(tf("Skory", at="27A"), 27, die=6)) == {()}


@pytest.mark.parametrize(
    ("ships", "die", "forms"),
    [(2, 4, set()), (4, 4, {(False, ())}), (8, 4, {(True, ())}), (12, 4, {(True, (("DD", 12),))})],
)
def test_an_invented_group_has_just_the_detail_that_the_die_could_have_forced(ships, die, forms):
    told = list(reports(tf(*several(ships), at="19A"), 27, die))
    assert {(bool(claim.hex), claim.types) for claims in told for claim in claims} == forms
    assert told.count(()) > len(told) / 2
