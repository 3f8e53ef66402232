"""13A to 13M: each scenario's ships, and how it is won."""

import pytest

import searoom
from searoom.games.attack_sub import events as e
from tests.games.attack_sub.kit import (
    AKULA,
    ALFA,
    FORCE,
    MOSKVA,
    RODGERS,
    SIMPSON,
    UDALOY,
    VICTOR,
    staged,
)

ROSTERS = {
    "13a": ("Sub Duel", "NATO: Los Angeles, Baltimore", "Soviet: Ivan Rogov, Skvortsov", None),
    "13b": ("Search & Destroy", "NATO: Virginia, Simpson", "Soviet: Molniya, Skvortsov", None),
    "13c": (
        "Breakout",
        "NATO: Seawolf + Trafalgar",
        "Soviet: Ivan Rogov, Skvortsov, Dekabrist + Yenisey",
        "nato",
    ),
    "13d": ("Falklands", "British: Swiftsure", "Argentine: Salta + San Luis", None),
    "13e": (
        "Rebel Without a Cause",
        "Renegade: Oppokov",
        "Soviet: Revnostnyy, Simferopol + Udaloy",
        None,
    ),
    "13f": (
        "Mounting the Threat",
        "NATO: Los Angeles, Valiant",
        "Soviet: Udaloy, Nikolayev + Kotov, Admiral Lapshin",
        None,
    ),
    "13g": (
        "Turning the Tide",
        "NATO: John Rodgers, Simpson, Taylor, Transport 1, Transport 2, Transport 3",
        "Soviet: Sikra, Daniil, Shtorm",
        "nato",
    ),
    "13h": ("Boomer", "NATO: Seawolf + Asheville", "Soviet: Zarnitsa, Ivan Rogov", None),
    "13i": (
        "Sink the Moskva",
        "NATO: Asheville, Annapolis + Trafalgar",
        "Soviet: Moskva, Udaloy, Neukrotimyy, Revnostnyy, Tallin",
        None,
    ),
    "13j": (
        "The Return Home",
        "NATO: Asheville, Seawolf + Los Angeles",
        "Soviet: Kirov, Kiev, Neukrotimyy, Nikolayev, Tallin",
        "soviet",
    ),
    "13k": (
        "Flattop",
        "NATO: Kennedy, Virginia, John Rodgers, Simpson, Taylor",
        "Soviet: Ivan Rogov, Skvortsov, Yenisey + Bolshaya Neva",
        None,
    ),
    "13l": (
        "Wolfpack",
        "NATO: Invincible, Norfolk, Sheffield, Beaver, Transport 1, Transport 2, Transport 3",
        "Soviet: Grif, Dekabrist, Ivan Rogov + Skvortsov",
        "nato",
    ),
    "13m": (
        "Convoy Screen",
        "NATO: Arleigh Burke, Bowen + John Rodgers, Los Angeles",
        "Soviet: Ivan Rogov, Skvortsov + Yenisey, Grif, Sikra",
        "nato",
    ),
}
"""The title, each side's ships + reinforcements, and who wins if time runs out."""
T1, T2, T3 = (f"Transport {number}" for number in (1, 2, 3))
MADE_CONTACT = {"made_contact": True}


def sinking(number, attacker, target, **position):
    setup = searoom.catalog.prepare(f"attack-sub/{number}")
    contacts = {(setup.observer[attacker], target): 1}
    t = staged(number, setup.owner[attacker], hand="WL2/1", contacts=contacts, **position)
    t.play("WL2/1", attacker, draws=[7, "sunk"])
    return t


def exits(t):
    return {order.targets[0] for order in t.orders("COR") if order.deed == "exit"}


@pytest.mark.rule("13A", "13B", "13Ca", "13D", "13Ea", "13F", "13G", "13Ha", "13Ia", "13Ja")
@pytest.mark.rule("13Ka", "13L", "13Ma", "3.1e")
@pytest.mark.parametrize("number", ROSTERS)
def test_a_scenario_has_its_ships_and_its_result_at_the_time_limit(number):
    title, *sides, winner = ROSTERS[number]
    t = staged(number, sides[0].partition(":")[0].lower(), deck=10, pile=[0])
    setup, found = t.game.setup, []
    for seat, side in setup.sides.items():
        places = t.board.ships, t.board.waiting
        lists = [", ".join(ship for ship in ships if setup.owner[ship] == seat) for ships in places]
        found.append(f"{side.name}: {' + '.join(filter(None, lists))}")
    assert (setup.scenario.title, found) == (title, sides)
    t.end()
    assert t.ending == (winner, "time")


def test_there_are_thirteen_scenarios():
    ids = [each.id for each in searoom.scenarios() if each.id.startswith("attack-sub/")]
    assert ids == [f"attack-sub/{number}" for number in ROSTERS]


@pytest.mark.rule("13D", "13.5b")
def test_the_british_may_withdraw_after_one_sinking():
    t = staged("13d", "british", hand="COR", entered=["San Luis"], sunk=["Salta"])
    t.play("COR", "Swiftsure", ("exit", "Swiftsure"))
    assert t.ending == ("british", "withdrawal")


@pytest.mark.rule("13F", "13.5d")
def test_waiting_ships_need_not_join_a_withdrawal():
    t = staged("13f", "soviet", hand="COR", sunk=["Valiant"], exited=[UDALOY])
    t.play("COR", FORCE, ("exit", "Nikolayev"))
    assert (t.ending, len(t.board.waiting)) == (("soviet", "withdrawal"), 2)


@pytest.mark.rule("13Ca", "13Ea", "13G", "13Ha", "13Ia", "13Ja", "13Ka", "13Ma")
@pytest.mark.parametrize(
    ("number", "attacker", "target", "position", "winner"),
    [
        ("13c", AKULA, "Seawolf", {"entered": ["Trafalgar"]}, None),
        ("13c", AKULA, "Seawolf", {"entered": ["Trafalgar"], "exited": [ALFA]}, "soviet"),
        ("13c", "Seawolf", AKULA, {"sunk": [VICTOR, ALFA]}, "nato"),
        ("13e", "Simferopol", "Oppokov", {}, "soviet"),
        ("13e", "Oppokov", "Simferopol", {}, None),
        ("13g", "Sikra", T1, {"sunk": [T2, SIMPSON]}, None),
        ("13g", "Sikra", RODGERS, {"sunk": [SIMPSON, "Taylor"]}, None),
        ("13g", "Sikra", T1, {"sunk": [T2, T3]}, "soviet"),
        ("13g", RODGERS, "Sikra", {"sunk": ["Daniil", "Shtorm", T1, T2]}, "nato"),
        ("13h", "Seawolf", "Zarnitsa", {}, "nato"),
        ("13h", "Seawolf", AKULA, {}, None),
        ("13h", AKULA, "Seawolf", {}, "soviet"),
        ("13i", "Asheville", MOSKVA, {}, "nato"),
        ("13i", "Asheville", UDALOY, {}, None),
        ("13j", "Seawolf", "Kiev", {}, "nato"),
        ("13j", "Seawolf", "Kirov", {}, "nato"),
        ("13j", "Seawolf", "Tallin", {}, None),
        ("13j", "Kirov", "Seawolf", {"sunk": ["Asheville"]}, "soviet"),
        ("13k", AKULA, "Kennedy", {}, "soviet"),
        ("13k", AKULA, "Kennedy", {"sunk": [VICTOR, "Yenisey"]}, "soviet"),
        ("13k", AKULA, "Virginia", {}, None),
        ("13m", AKULA, "Bowen", {"exited": [VICTOR, "Yenisey", "Grif"]}, None),
        (
            "13m",
            AKULA,
            "Bowen",
            {"exited": [VICTOR, "Yenisey", "Grif"], "sunk": [RODGERS]},
            "soviet",
        ),
    ],
)
def test_a_sinking_wins_only_as_the_scenario_says(number, attacker, target, position, winner):
    t = sinking(number, attacker, target, **position)
    assert (t.ending and t.ending[0], t.game.question is None) == (winner, winner is not None)


@pytest.mark.rule("13Ca", "13Cb")
def test_two_boats_that_have_made_contact_break_out():
    t = staged("13c", "soviet", hand="COR COR", state_of={AKULA: MADE_CONTACT, ALFA: MADE_CONTACT})
    assert exits(t) == {AKULA, ALFA}
    t.play("COR", AKULA, ("exit", AKULA))
    assert t.ending is None
    t.play("COR", ALFA, ("exit", ALFA))
    assert t.ending == ("soviet", "tally")


@pytest.mark.rule("13Cb")
def test_contact_one_by_any_means_qualifies_a_boat_for_good():
    contacts = {(AKULA, "Seawolf"): 0, (VICTOR, "Seawolf"): 0}
    t = staged("13c", "nato", hand="AS", red="PS PS PS COR", contacts=contacts)
    t.play("AS", "Seawolf", ALFA, red=[(AKULA, "PS"), (ALFA, "PS")], draws=[0])
    t.end()
    t.play("PS", AKULA, draws=["X"])
    t.next_turn()
    assert (t.contact(AKULA, "Seawolf"), exits(t)) == (0, {AKULA})


@pytest.mark.rule("13.5d")
@pytest.mark.parametrize(("gone", "leavers"), [("sunk", set()), ("exited", {AKULA})])
def test_the_last_boat_exits_only_to_win(gone, leavers):
    position = {"sunk": [VICTOR], "exited": []}
    position[gone].append(ALFA)
    t = staged("13c", "soviet", hand="COR", state_of={AKULA: MADE_CONTACT}, **position)
    assert exits(t) == leavers


RUNNERS = [
    ("13e", "renegade", "Oppokov", FORCE, {("Oppokov", "Simferopol"): 1, (FORCE, "Oppokov"): 1}),
    (
        "13h",
        "soviet",
        "Zarnitsa",
        "Seawolf",
        {("Zarnitsa", "Seawolf"): 1, ("Seawolf", "Zarnitsa"): 1},
    ),
    ("13j", "soviet", FORCE, "Seawolf", {(FORCE, "Seawolf"): 1, ("Seawolf", "Tallin"): 1}),
]
each_runner = pytest.mark.parametrize(("number", "seat", "mover", "hunter", "contacts"), RUNNERS)


@pytest.mark.rule("13Eb", "13Hb", "13Jb", "9.5")
@each_runner
@pytest.mark.parametrize(
    ("deck", "draws", "escapes"),
    [(1, [], False), (2, [1], True), (2, [2], False), (2, ["X"], True), (5, [4], True)],
)
def test_from_the_second_deck_an_open_range_escapes_below_the_deck_number(
    number, seat, mover, hunter, contacts, deck, draws, escapes
):
    t = staged(number, seat, hand="COR", contacts=contacts, deck=deck)
    t.play("COR", mover, ("open", hunter), draws=draws)
    assert t.ending == ((seat, "escape") if escapes else None)
    assert t.contacts() == dict.fromkeys(contacts, 0)


@pytest.mark.rule("13Eb", "13Hb", "13Jb")
@each_runner
def test_only_the_renegade_draws_after_a_cancel_and_nobody_after_closing(
    number, seat, mover, hunter, contacts
):
    for deed, red, escapes in ("open", [(hunter, "COR")], number == "13e"), ("close", [], False):
        t = staged(number, seat, hand="COR", red="COR", contacts=contacts, deck=2)
        t.play("COR", mover, (deed, hunter), red=red, draws=[0] * escapes)
        assert t.ending == ((seat, "escape") if escapes else None)


@pytest.mark.rule("13Eb", "13Hb", "13Jb")
@each_runner
def test_an_unseen_runner_needs_no_contact_and_cannot_be_cancelled(
    number, seat, mover, hunter, contacts
):
    seen = {pair: 0 for pair in contacts if pair[0] == hunter}
    assert staged(number, seat, hand="COR", deck=1).who("COR") == set()
    assert staged(number, seat, hand="COR", deck=2, contacts=seen).who("COR") == set()
    t = staged(number, seat, hand="COR", red="COR", deck=2)
    assert t.who("COR") == {mover}
    t.play("COR", mover, ("run", ""), draws=[1])
    assert (t.ending, t.log(e.Reacted)) == ((seat, "escape"), [])


@pytest.mark.rule("13Hb")
def test_the_boomers_escort_earns_no_escape_draw():
    t = staged("13h", "soviet", hand="COR", contacts={(AKULA, "Seawolf"): 1}, deck=2)
    t.play("COR", AKULA, ("open", "Seawolf"))
    assert t.log(e.Drew) == []


@pytest.mark.rule("13Hb", "2.3d")
def test_an_escape_draw_that_ends_a_deck_counts_the_old_number():
    t = staged("13h", "soviet", hand="COR", deck=2, pile=[2])
    t.play("COR", "Zarnitsa", ("run", ""), draws=[2])
    assert (t.board.deck, t.ending) == (3, None)


@pytest.mark.rule("13Ib", "13Kb")
@pytest.mark.parametrize(
    ("number", "seat", "carrier", "escort", "boat"),
    [("13i", "soviet", MOSKVA, UDALOY, "Asheville"), ("13k", "nato", "Kennedy", SIMPSON, AKULA)],
)
def test_the_carriers_exit_from_the_second_deck_wins_unless_her_side_has_lost_more(
    number, seat, carrier, escort, boat
):
    assert exits(staged(number, seat, hand="COR", sunk=[boat])) == set()
    assert exits(staged(number, seat, hand="COR", deck=2, contacts={(boat, carrier): 0})) == set()
    assert exits(staged(number, seat, hand="COR", deck=2, contacts={(boat, escort): 4})) == {
        carrier
    }
    for sunk, winner in ([], seat), ([escort, boat], seat), ([escort], None):
        t = staged(number, seat, hand="COR", deck=2, sunk=sunk)
        t.play("COR", FORCE, ("exit", carrier))
        assert t.ending == (winner, "getaway")


@pytest.mark.rule("13Ic", "13Kc")
@pytest.mark.parametrize(
    ("number", "attacker", "target", "sunk", "winner"),
    [
        ("13i", UDALOY, "Asheville", ["Annapolis", "Tallin", "Revnostnyy"], "soviet"),
        ("13i", UDALOY, "Asheville", ["Annapolis", "Tallin", "Revnostnyy", "Neukrotimyy"], None),
        ("13k", RODGERS, AKULA, [VICTOR, "Yenisey", SIMPSON, "Taylor", "Virginia"], "nato"),
    ],
)
def test_sinking_every_boat_in_play_counts_as_the_carriers_exit(
    number, attacker, target, sunk, winner
):
    assert sinking(number, attacker, target, sunk=sunk).ending == (winner, "getaway")


@pytest.mark.rule("13L")
@pytest.mark.parametrize(
    ("target", "sunk", "score"),
    [
        ("Invincible", [], 6),
        ("Invincible", [ALFA], 5),
        (T1, [T2, T3], 6),
        (T1, [T2, "Norfolk"], 5),
        ("Beaver", [T1, T2, "Norfolk"], 6),
        ("Beaver", [ALFA, "Grif"], -1),
    ],
)
def test_the_wolfpack_wins_the_moment_that_it_has_six_points_net(target, sunk, score):
    t = sinking("13l", AKULA, target, sunk=sunk, deck=11)
    if score < 6:
        t.end()
    assert t.ending == (("soviet", "tally") if score == 6 else ("nato", "time"))
    assert t.game.result.scores["soviet"] == score


@pytest.mark.rule("13Ma")
def test_the_fifth_point_may_be_an_exit():
    t = staged(
        "13m", "soviet", hand="COR", deck=2, sunk=["Bowen", RODGERS], exited=[VICTOR, "Yenisey"]
    )
    t.play("COR", AKULA, ("exit", AKULA))
    assert t.ending == ("soviet", "tally")


@pytest.mark.rule("13Mb")
@pytest.mark.parametrize(
    ("deck", "entered", "leavers"),
    [
        (1, 1, []),
        (2, 1, [AKULA, VICTOR]),
        (3, 2, [AKULA, VICTOR]),
        (3, 1, [AKULA, VICTOR, "Yenisey"]),
    ],
)
def test_a_boat_exits_only_after_a_whole_deck_in_play(deck, entered, leavers):
    state = {"Yenisey": {"entered": entered}}
    t = staged("13m", "soviet", hand="COR", deck=deck, entered=["Yenisey"], state_of=state)
    assert exits(t) == set(leavers)


@pytest.mark.rule("13Mb")
@pytest.mark.parametrize("pile", [[7], [7, 0]])
def test_a_boat_enters_during_the_deck_that_its_draw_came_from(pile):
    t = staged("13m", "soviet", hand="COR", deck=2, pile=pile)
    t.play("COR", "Yenisey", draws=[7])
    assert t.ship("Yenisey").entered == 2
