"""16.1, 16.22 and 16.3: launching SSMs, the Wave Plan and ammunition."""

import pytest

from searoom import IllegalAnswer
from searoom.games.task_force.events import Attacked, LaidOut, WavesPlanned
from tests.games.task_force.kit import SOVIET, US, ship, sub, subron, table, tf

BRITISH = tf(ship("Brazen", ssm="D4"), ship("Fife", ssm="D4"), ship("Bristol", ssm="C4"))


def fire_all(t):
    """Fire a lone ship's largest salvo at an empty hex, and wait for the next turn."""
    t.answer("missiles", "28B")
    t.answer(t.options[-1])
    salvo = t.last(Attacked).salvo
    t.next_sequence(next(iter(t.groups())))
    return salvo


def salvos(group):
    t, fired = table(group, turns=9), []
    while "missiles" in t.actions:
        fired += fire_all(t)
    return fired


def planning():
    """8 Sea Darts and 18 Exocets have found their target."""
    t = table(tf(ship("Bristol", ssm="C8"), ship("Fife", ssm="D18")), tf("Skory"))
    t.answer("missiles", "28A", 8, 18, "1")
    return t


@pytest.mark.rule("16.11")
def test_any_hex_in_range_is_a_target_and_only_types_that_reach_it_may_fire():
    t = table(tf(ship("Caron", ssm="A8"), ship("Fife", ssm="D4")))
    t.answer("missiles")
    assert (len(t.options), "27D" in t.options, "27A" in t.options) == (19, True, False)
    t.answer("27D")
    assert (t.about.missile, t.options) == ("A", [1, 2, 3, 4, 5, 6, 7, 8])
    t.answer(8)
    assert t.last(Attacked).salvo == (("A", 8),)


@pytest.mark.rule("16.11")
def test_missile_range_is_counted_over_land():
    t = table(tf(ship("Eilat", ssm="F8"), at="176A"), tf("Idlib", at="176G"), map="c")
    t.answer("missiles", "176G", 1)
    assert t.last(Attacked).found


@pytest.mark.rule("16.12", "16.14")
def test_brazen_fife_and_bristol_fire_up_to_eight_exocets_and_four_sea_darts():
    t = table(BRITISH)
    t.answer("missiles", "28B")
    assert (t.about.missile, t.options) == ("C", [0, 1, 2, 3, 4])
    t.answer(4)
    assert (t.about.missile, t.options) == ("D", [0, 1, 2, 3, 4, 5, 6, 7, 8])
    with pytest.raises(IllegalAnswer):
        t.answer(9)
    t.answer(8)
    assert t.log(seat=SOVIET) == [Attacked(US, "missiles", "28B", (("C", 4), ("D", 8)), False)]


@pytest.mark.rule("16.14")
def test_the_salvo_is_declared_before_anything_is_learned_of_the_hex():
    empty, occupied = table(BRITISH, tf("Skory", at="44A")), table(BRITISH, tf("Skory", at="28B"))
    for answer in ("missiles", "28B", 0, 5):
        for t in (empty, occupied):
            t.answer(answer)
        assert empty.seen(US) == occupied.seen(US)
    assert empty.asking == (US, "supply_missiles")


def test_three_types_may_fire_together_but_never_no_missile_at_all():
    t = table(tf(*[ship(letter, ssm=f"{letter}2") for letter in "ACD"]))
    t.answer("missiles", "28B", 0, 0)
    assert t.options == [1, 2]
    t.game.undo(US, 2)
    t.answer(2, 2, 2)
    assert t.last(Attacked).salvo == (("A", 2), ("C", 2), ("D", 2))


@pytest.mark.rule("16.12", "16.31")
def test_the_owner_says_which_ships_fire_each_within_its_launchers():
    t = table(tf(ship("Brazen", ssm="D4", multiplier=2), ship("Fife", ssm="D4", multiplier=2)))
    t.answer("missiles", "28B", 6)
    assert (t.about.ship, t.options) == ("Brazen", [2, 3, 4])
    t.answer(2)
    assert (t.ship("Brazen").missiles, t.ship("Fife").missiles) == (6, 4)


@pytest.mark.rule("16.21")
def test_the_whole_target_is_laid_out_before_the_wave_plan():
    t = table(BRITISH, tf("Kerch", ship("Insar", "freighter")))
    t.answer("missiles", "28A", 4, 0)
    assert t.asking == (SOVIET, "place_ship")
    t.answer("2.1", "1")
    assert t.log()[-1] == LaidOut(SOVIET, (("1", "Insar"), ("2.1", "Kerch")))
    assert t.asking == (US, "wave_size")


@pytest.mark.rule("16.22a", "16.22b", "16.22c")
def test_eight_sea_darts_may_go_before_three_waves_of_six_exocets():
    t = planning()
    assert t.options == ["C", "D"]
    t.answer("C")
    assert t.options == list(range(1, 9))
    t.answer(8)
    assert t.options == list(range(1, 11))
    t.answer(6, 6)
    assert (t.options, t.log(WavesPlanned)) == (list(range(1, 7)), [])
    t.answer(6, dice=[1])
    assert t.last(WavesPlanned).waves == (("C", 8), ("D", 6), ("D", 6), ("D", 6))


@pytest.mark.rule("16.22c")
def test_twenty_six_waves_of_one_are_legal():
    t = planning()
    t.answer(*["C", 1] * 7, "C", *[1] * 17, dice=[1])
    assert t.last(WavesPlanned).waves == (("C", 1),) * 8 + (("D", 1),) * 18


@pytest.mark.rule("16.12", "16.31", "33.0c")
@pytest.mark.parametrize("multiplier", [1, 3])
def test_a_ship_fires_its_multiplier_in_salvos_of_its_launchers_and_then_no_more(multiplier):
    assert salvos(tf(ship("Audace", ssm="B2", multiplier=multiplier))) == [("B", 2)] * multiplier


@pytest.mark.rule("33.0c")
def test_a_submarine_has_one_load_of_missiles_whatever_its_multiplier():
    assert salvos(subron(sub("Ray", ssm="A4", multiplier=4))) == [("A", 4)]


@pytest.mark.rule("16.32")
@pytest.mark.parametrize(("main", "alternate"), [("A", "B"), ("J", "K"), ("L", "K")])
def test_a_starred_ship_then_fires_one_load_of_its_alternate(main, alternate):
    fired = salvos(tf(ship("Kerch", ssm=f"{main}4*", multiplier=2)))
    assert fired == [(main, 4), (main, 4), (alternate, 4)]


@pytest.mark.rule("16.32")
def test_alternates_do_not_fill_up_the_salvo_that_empties_the_main_stock():
    assert salvos(tf(ship("King", ssm="A4*", missiles=1))) == [("A", 1), ("B", 4)]


@pytest.mark.rule("16.32")
def test_a_ship_with_no_star_has_no_alternates():
    assert salvos(tf(ship("Caron", ssm="A8"))) == [("A", 8)]


@pytest.mark.rule("19.24b")
@pytest.mark.parametrize(("systems_hits", "sizes"), [(1, [5]), (2, [2, 2, 1]), (5, [2, 2, 1])])
def test_two_systems_hits_halve_the_launchers_once_and_leave_the_stock(systems_hits, sizes):
    fired = salvos(tf(ship("Texas", fv=3, ssm="A5*", systems_hits=systems_hits)))
    assert fired == [(letter, size) for letter in "AB" for size in sizes]
