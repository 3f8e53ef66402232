"""23.0: combat air patrol."""

import pytest

from searoom.games.task_force.events import AircraftShown, AntiAirFired
from tests.games.task_force.flying import picket
from tests.games.task_force.kit import SOVIET, US, carrier, ship, subron, table, tf

NIMITZ = carrier("Nimitz", "1(F14)", "2(A7)")


def raid(cap, waves=(6,), **position):
    """A first wave of Harpoons has entered the arc of a ship with AA 3, under this CAP."""
    layout = picket(aa=3)
    soviet = [tf(*layout.values(), cap=cap), tf(carrier("Kiev", *cap), at="35A")]
    t = table(tf(ship("Caron", ssm=f"A{sum(waves)}")), soviet, **position)
    t.answer("missiles", "28A", sum(waves), *layout, *waves, "4.1", dice=[1])
    return t


@pytest.mark.rule("23.11")
def test_cap_covers_any_own_task_force_within_one_megahex_of_its_base():
    fleet = [tf(NIMITZ), tf("Near", at="35D"), tf("Far", at="36G"), subron("Ray")]
    t = table(fleet, tf("Drozd"), phase="cap")
    assert t.offered("1(F14)") == ["TF 1", "TF 2"]
    t.answer("1(F14)", "TF 2")
    assert t.options == ["done", "2(A7)"]
    t.answer("done")
    assert (t.group("Near").cap, t.squadron("1(F14)").status) == (("1(F14)",), "cap")


@pytest.mark.rule("23.11")
@pytest.mark.parametrize(("at", "options"), [("12A", ["done", "1(F4)"]), ("13A", ["done"])])
def test_an_airfield_covers_task_forces_off_its_own_coast(at, options):
    assert table(tf("Caron", at=at), airfield=("1(F4)",), phase="cap").options == options


@pytest.mark.rule("23.11")
def test_both_sides_launch_cap_at_once_and_in_secret():
    covered, bare = (table(tf(NIMITZ), tf(carrier("Kiev", "9(Y36)")), phase="cap") for _ in "ab")
    assert set(covered.game.questions) == {US, SOVIET}
    covered.answer("1(F14)", "TF 1", "done", "done")
    bare.answer("done", "done")
    assert covered.seen(SOVIET) == bare.seen(SOVIET)


@pytest.mark.rule("23.12")
def test_cap_stays_up_however_far_its_task_force_goes_and_must_land_to_change():
    t = table([tf("Far", at="44A", cap=("1(F14)",)), tf(NIMITZ)], turns=5)
    t.skip_to("launch_cap", turn=3)
    assert (t.group("Far").cap, t.options) == (("1(F14)",), ["done", "2(A7)"])
    t.skip_to("land_cap")
    t.answer("1(F14)", "done", dice=[2])
    assert (t.group("Far").cap, t.options) == ((), ["done", "2(A7)"])
    t.skip_to("launch_cap", turn=5)
    assert t.offered("1(F14)") == ["TF 2"]


@pytest.mark.rule("23.12")
def test_cap_whose_task_force_is_gone_lands_in_the_terminal_phase():
    t = table([tf(NIMITZ), tf("Caron", cap=("1(F14)",))])
    t.answer("scuttle", "Caron")
    t.next_turn()
    assert t.squadron("1(F14)").status == "refuel"


@pytest.mark.rule("23.12")
def test_cap_follows_a_merger_and_stays_with_the_marker_in_a_split():
    t = table([tf(NIMITZ, cap=("1(F14)",)), tf("Caron", cap=("2(A7)",))], phase="groups")
    t.answer("TF 1", "merge", "TF 2", "TF 1", "transfer", "Nimitz", "new", "done", "done")
    assert (t.group("Caron").cap, t.group("Nimitz").cap) == (("1(F14)", "2(A7)"), ())


@pytest.mark.rule("23.21")
@pytest.mark.parametrize(("die", "kills"), [(1, 3), (3, 1), (4, 1), (5, 0)])
def test_each_cap_squadron_fires_by_margin_at_an_entering_wave_before_the_ships(die, kills):
    t = raid(("8(F14)", "9(M21)"))
    t.answer(True, True, True, dice=[die, 2, 6])
    assert t.log(AntiAirFired) == [
        AntiAirFired("8(F14)", "cap", die, 4, kills),
        AntiAirFired("9(M21)", "cap", 2, 2, 1),
        AntiAirFired("Target", "own_arc", 6, 3, 0),
    ]
    assert t.about.missiles == 5 - kills


@pytest.mark.rule("23.22")
def test_cap_fires_once_at_every_wave():
    t = raid(("8(F14)",), waves=(2, 2))
    t.answer(True, False, 0, "4.1", True, False, 0, dice=[6, 6, 6, 1, 6, 6, 6])
    assert [shot.ship for shot in t.log(AntiAirFired)] == ["8(F14)"] * 2
    assert t.asking == (US, "choose_action")


@pytest.mark.rule("23.23")
def test_aew_does_nothing_against_missiles():
    t = raid(("7(AEW)", "8(F14)"))
    t.answer(True, dice=[5])
    assert t.log(AircraftShown) == [AircraftShown(("7(AEW)", "8(F14)"))]
    assert t.log(AntiAirFired) == [AntiAirFired("8(F14)", "cap", 5, 4, 0)]
    assert t.about.ship == "Target"


@pytest.mark.rule("28.21", "26.14")
@pytest.mark.parametrize(
    ("squadron", "damage", "aa"), [("8(F14)", 1, 3), ("8(M21)", 0, 1), ("8(M21)", 1, 0)]
)
def test_night_halves_what_damage_leaves_of_a_day_fighters_aa(squadron, damage, aa):
    t = raid((squadron,), night=(1,), worn={squadron: {"permanent": damage}})
    t.answer(True, dice=[6])
    assert t.last(AntiAirFired).needs == aa


@pytest.mark.rule("28.32")
def test_cap_is_launched_and_fires_in_a_squall():
    assert table(tf(NIMITZ), phase="cap", squalls=7).offered("1(F14)") == ["TF 1"]
    assert raid(("8(F14)",), squalls=7).about.shot == "cap"
