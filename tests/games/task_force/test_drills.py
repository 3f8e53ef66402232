"""33.6: solitaire drills."""

import pytest

from searoom import BadInput
from searoom.games.task_force import events as e
from tests.games.task_force.kit import scenario

ATTACKER, DEFENDER = "attacker", "defender"
BOAT = ["SO Brestky"]


def drill(**options):
    return scenario("33.6", **options)


def test_a_drill_begins_with_the_defender_reported_and_only_its_own_attack_to_make():
    t = drill()
    (claim,) = t.last(e.Reported).claims
    assert (claim.hex, claim.types) == (t.group("Peterson").hex, (("CG", 2),))
    assert (t.asking[0], t.actions) == (ATTACKER, {"missiles"})


def test_a_missile_drill_meets_the_cap_and_ends_with_the_attack():
    t = drill(attackers=["US Caron"], defenders=["Freighter"], cap=["M21"], night=True)
    t.answer("missiles", "20A", 2, "1", 2, "4.1", True, dice=[1, 2, 1, 1, 1, 1])
    assert t.last(e.AntiAirFired) == e.AntiAirFired("101(M21)", "cap", 2, 1, 0)
    assert t.game.result.scores == {ATTACKER: 5, DEFENDER: 0}


def test_a_torpedo_drill_gives_each_boat_one_attack():
    t = drill(combat="torpedoes", attackers=["US Ray"], defenders=BOAT)
    assert t.actions == {"torpedoes"}
    t.answer("torpedoes", "1", "4.1", False, "Brestky", dice=[1])
    assert (t.game.result.winner, t.ship("Ray").torpedoes) == (ATTACKER, 0)


def test_a_gunnery_drill_may_be_won_by_the_defender():
    t = drill(combat="guns", attackers=BOAT, defenders=["SO Sverdlov"])
    t.answer("guns", "4.1", "4.1", "Brestky", "hold", True, True, "Brestky", dice=[1] * 6)
    assert t.game.result.scores == {ATTACKER: 0, DEFENDER: 1}


def test_an_air_drill_is_one_strike_with_escorts_and_support():
    t = drill(combat="air", squadrons=["A6", "F14", "EW", "A7"], defenders=BOAT, cap=["AEW"])
    t.answer("Attacker airfield", "strike", "escort", "support", "stay", 20, "1", dice=[1] * 4)
    assert t.last(e.Dogfight).bonuses == (1, 1)
    t.answer("4.1", True, "3.1", "2.1", "1", "hold", ("asm", "Brestky"), dice=[2, 1])
    assert t.game.result.scores == {ATTACKER: 1, DEFENDER: 0}


@pytest.mark.parametrize("combat", ["missiles", "air"])
def test_a_drill_that_is_declined_is_a_draw(combat):
    t = drill(combat=combat)
    t.answer("done")
    assert t.game.result.winner is None


def test_a_ship_picked_again_is_numbered():
    setup = drill(attackers=["US Fife", "US Fife"], defenders=["UK Fife"]).game.setup
    assert setup.owner == {"Fife": ATTACKER, "Fife 2": ATTACKER, "Fife 3": DEFENDER}


def test_the_optional_rules_apply_to_a_drill():
    t = drill(attackers=["US Texas"], aegis=True, tomahawk=True)
    assert t.ship("Sims").tomahawks == 4


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"combat": "ramming"}, "ramming"),
        ({"combat": ["guns"]}, "takes one value"),
        ({"attackers": "US Caron"}, "takes a list"),
        ({"attackers": ["US Carron"]}, "US Caron"),
        ({"attackers": []}, "1 to 22 attackers"),
        ({"defenders": BOAT * 23}, "1 to 22 defenders"),
        ({"defenders": ["SO Letya"]}, "SO Letya"),
        ({"attackers": ["US Caron", "US Ray"]}, "mixes submarines and surface ships"),
        ({"attackers": ["US Voge"]}, "a ship with missiles"),
        ({"combat": "guns", "attackers": ["US Nimitz"]}, "a ship with guns"),
        ({"combat": "torpedoes"}, "a submarine"),
        ({"combat": "air", "squadrons": []}, "1 to 22 squadrons"),
        ({"combat": "air", "squadrons": ["EW", "EW"]}, "a combat squadron"),
        ({"combat": "air", "squadrons": ["AEW"]}, "AEW"),
        ({"cap": ["EW"]}, "EW"),
        ({"cap": ["F14"] * 23}, "at most 22 squadrons on CAP"),
        ({"night": 1}, "switch"),
    ],
)
def test_a_drill_that_cannot_be_fought_is_refused_with_the_reason(options, complaint):
    with pytest.raises(BadInput, match=complaint):
        drill(**options)
