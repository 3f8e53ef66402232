"""6.0 and 7.0: attacks, evasion, damage and damage control."""

import pytest

from searoom.games.attack_sub import events as e
from tests.games.attack_sub.kit import (
    AKULA,
    BALTIMORE,
    FORCE,
    LA,
    MOSKVA,
    RODGERS,
    SIMPSON,
    UDALOY,
    US,
    VICTOR,
    helo,
    label,
    table,
)


def struck(target, result, **state):
    t = table(
        LA, [target, AKULA], hand="WL2/1", contacts={(LA, target): 1}, state_of={target: state}
    )
    t.play("WL2/1", LA, draws=[7, result])
    return t


@pytest.mark.rule("6.1")
@pytest.mark.parametrize("contact", [-1, 0, 1, 2, 3, 4])
def test_a_lock_on_needs_its_contact_number(contact):
    cards = ["WL1/1", "WL2/2", "WL3/3", "WL5/4"]
    t = table(hand=" ".join(cards), contacts={(LA, VICTOR): contact, (VICTOR, LA): 4})
    assert [card for card in cards if t.who(card)] == cards[: max(contact, 0)]


@pytest.mark.rule("6.2a")
@pytest.mark.parametrize(
    ("target", "hits", "value"), [(VICTOR, 0, 2), (UDALOY, 0, 3), (VICTOR, 2, 0), (UDALOY, 2, 1)]
)
def test_a_submarine_has_one_value_against_boats_and_one_against_ships(target, hits, value):
    state = {LA: {"attack_hits": hits}}
    t = table(LA, target, hand="WL1/1", contacts={(LA, target): 1}, state_of=state)
    t.play("WL1/1", LA, draws=[0])
    assert t.needed == 8 - 1 - value


@pytest.mark.rule("6.2b", "10.1a")
@pytest.mark.parametrize(("hits", "capacity"), [(0, 3), (1, 2), (2, 1)])
def test_a_ships_attack_box_gives_its_helicopter_capacity(hits, capacity):
    for flying, launchers in (capacity - 1, {MOSKVA}), (capacity, set()):
        state = {MOSKVA: {"attack_hits": hits}}
        t = table(MOSKVA, LA, hand="HE", aloft=[MOSKVA] * flying, state_of=state)
        assert t.who("HE") == launchers


@pytest.mark.rule("6.3")
def test_all_the_lock_ons_go_at_one_target():
    t = table(LA, [VICTOR, AKULA], hand="WL1/1 WL2/1", contacts={(LA, VICTOR): 2, (LA, AKULA): 2})
    assert t.ways("WL1/1", LA) == {("attack", VICTOR), ("attack", AKULA)}


@pytest.mark.rule("6.4a")
def test_lock_ons_combine_up_to_the_contact():
    t = table(hand="WL1/1 WL2/1 WL2/2 WL3/3", contacts={(LA, VICTOR): 3})
    salvos = {" ".join(map(label, order.cards)) for order in t.orders("WL1/1")}
    assert salvos == {"WL1/1", "WL1/1 WL2/1", "WL1/1 WL2/2"}


@pytest.mark.rule("6.4a", "6.4b", "6.4c", "6.4d")
@pytest.mark.parametrize(
    ("red", "needed", "contact"),
    [
        ([], 2, -1),
        (["high_speed_turn", "noisemaker"], 5, -1),
        (["noisemaker", "PS"], 4, 0),
        (["PS", "PS"], 2, 1),
    ],
)
def test_john_rodgers_fires_two_lock_ons_at_strength_six_and_meets_two_red_cards(
    red, needed, contact
):
    hand = "PS PS PS high_speed_turn noisemaker decoy"
    t = table(RODGERS, hand="WL2/2 WL2/1", red=hand, contacts={(FORCE, VICTOR): 3})
    t.declare("WL2/2", RODGERS, "WL2/1")
    t.answer(*[(VICTOR, card) for card in red] or ["done"], draws=[1])
    assert (t.needed, t.contact(VICTOR, RODGERS)) == (needed, contact)
    assert (t.asking, t.hand()) == ((US, "choose_play"), [])


@pytest.mark.rule("6.4d")
def test_only_the_target_may_listen_to_a_surface_ships_attack():
    t = table(RODGERS, [VICTOR, AKULA], hand="WL1/1", red="PS", contacts={(FORCE, VICTOR): 1})
    t.declare("WL1/1", RODGERS)
    assert t.reds == {(VICTOR, "PS")}


@pytest.mark.rule("6.5a", "6.6")
@pytest.mark.parametrize(("damaged", "needed"), [(False, 4), (True, 3)])
def test_an_attack_hits_when_it_reaches_the_current_defence(damaged, needed):
    for draws, hits in ([needed - 1], (0, 0)), ([needed, "A"], (0, 1)):
        state = {VICTOR: {"damaged": damaged}}
        t = table(hand="WL2/1", contacts={(LA, VICTOR): 1}, state_of=state)
        t.play("WL2/1", LA, draws=draws)
        assert (t.hits(VICTOR), t.contacts()) == (hits, {(LA, VICTOR): 1})


@pytest.mark.rule("6.5b")
@pytest.mark.parametrize(
    ("result", "hits"),
    {
        "S": (1, 0),
        "A": (0, 1),
        "SA": (1, 1),
        "SS": (2, 0),
        "AA": (0, 2),
        "SSA": (2, 1),
        "SAA": (1, 2),
    }.items(),
)
def test_the_hit_card_moves_the_tracks_that_it_names(result, hits):
    assert struck(VICTOR, result).hits(VICTOR) == hits


@pytest.mark.rule("6.5c")
@pytest.mark.parametrize(
    ("result", "state"),
    [
        ("sunk", {}),
        ("S", {"sensor_hits": 2}),
        ("AA", {"attack_hits": 1}),
        ("SS", {"sensor_hits": 2}),
    ],
)
def test_a_sunk_result_or_the_end_of_a_track_removes_the_ship_and_its_markers(result, state):
    t = struck(VICTOR, result, **state)
    assert (t.board.sunk, t.board.contacts) == ((VICTOR,), {LA: {AKULA: -1}, AKULA: {LA: -1}})
    assert t.asking == (US, "choose_play")


@pytest.mark.rule("6.5d", "6.6")
@pytest.mark.parametrize(
    ("results", "lower"), [(["dud", "dud"], 0), (["S", "dud"], 1), (["S", "A"], 1)]
)
def test_only_the_first_real_damage_lowers_detection_and_defence(results, lower):
    t = table(LA, UDALOY, hand="PS WL1/1 WL1/1 WL1/1 BS", contacts={(LA, UDALOY): 1})
    for result in results:
        t.play("WL1/1", LA, draws=[7, result])
        t.next_turn()
    assert t.hits(UDALOY) == (results.count("S"), results.count("A"))
    t.play("PS", LA, draws=[0])
    assert t.needed == 6 - lower - 3
    t.play("WL1/1", LA, draws=[0])
    assert t.needed == 8 - lower - 1 - 3


@pytest.mark.rule("6.7a")
@pytest.mark.parametrize(("track", "hits"), [("sensor", (1, 2)), ("attack", (2, 1))])
def test_damage_control_moves_one_chosen_marker_back_one_box(track, hits):
    t = table([LA, BALTIMORE], hand="DC", state_of={LA: {"sensor_hits": 2, "attack_hits": 2}})
    assert t.who("DC") == {LA}
    t.play("DC", LA, track)
    assert t.hits(LA) == hits


@pytest.mark.rule("6.6", "6.7a", "6.7b")
def test_a_mended_ship_keeps_its_malfunction_and_its_lowered_values():
    state = {LA: {"sensor_hits": 1, "sensor_fault": 1, "damaged": True}}
    contacts = {(AKULA, LA): 1}
    t = table(LA, [VICTOR, AKULA], hand="DC DC", red="PS WL1/1", state_of=state, contacts=contacts)
    assert t.ways("DC", LA) == {("damage_control", "sensor")}
    t.play("DC", LA)
    t.end()
    t.play("PS", VICTOR, draws=[0])
    t.play("WL1/1", AKULA, draws=[0])
    assert [draw.needs for draw in t.log(e.Drew)] == [7 - 3, 7 - 1 - 2]
    t.end()
    assert (t.hits(LA), t.faults(LA), t.who("DC")) == ((0, 0), (1, 0), set())


@pytest.mark.rule("6.7a", "6.2b")
def test_damage_control_restores_helicopter_capacity():
    t = table(SIMPSON, hand="DC HE BS", state_of={SIMPSON: {"attack_hits": 1}})
    assert t.who("HE") == set()
    t.play("DC", SIMPSON)
    assert t.who("HE") == {SIMPSON}


@pytest.mark.rule("6.8a")
@pytest.mark.parametrize(
    ("listener", "observer"),
    [(UDALOY, FORCE), (MOSKVA, FORCE), (helo(MOSKVA), FORCE), (VICTOR, VICTOR)],
)
def test_a_sonar_gains_a_box_on_an_attacking_submarine(listener, observer):
    them = [UDALOY, MOSKVA, VICTOR]
    t = table(LA, them, hand="WL1/1", red="PS", aloft=[MOSKVA], contacts={(LA, UDALOY): 1})
    t.play("WL1/1", LA, red=[(listener, "PS")], draws=[0])
    assert (t.contacts(), t.needed) == ({(LA, UDALOY): 1, (observer, LA): 0}, 8 - 1 - 3)


@pytest.mark.rule("6.8b")
def test_a_bystander_that_listened_may_still_evade_a_later_attack():
    contacts = {(LA, VICTOR): 1, (BALTIMORE, AKULA): 1}
    t = table(
        [LA, BALTIMORE], [VICTOR, AKULA], hand="WL1/1 WL1/1", red="PS decoy", contacts=contacts
    )
    t.play("WL1/1", LA, red=[(AKULA, "PS")], draws=[0])
    t.play("WL1/1", BALTIMORE, red=[(AKULA, "decoy")], draws=[7])
    assert t.needed == 8 - 1 - 2 + 3


@pytest.mark.rule("7.1")
@pytest.mark.parametrize(
    ("card", "penalty"),
    [("high_speed_turn", 1), ("noisemaker", 2), ("crash_dive", 2), ("decoy", 3)],
)
def test_one_evasion_lowers_one_attack(card, penalty):
    contacts = {(LA, VICTOR): 1, (BALTIMORE, VICTOR): 1}
    t = table([LA, BALTIMORE], hand="WL1/1 WL1/1", red=f"{card} {card}", contacts=contacts)
    t.declare("WL1/1", LA)
    t.answer((VICTOR, card), draws=[5])
    t.play("WL1/1", BALTIMORE, draws=[0])
    assert [draw.needs for draw in t.log(e.Drew)] == [5 + penalty, 5]


@pytest.mark.rule("7.2")
def test_a_surface_ship_cannot_dive_or_use_a_decoy():
    red = "high_speed_turn noisemaker crash_dive decoy"
    t = table(LA, UDALOY, hand="WL1/1", red=red, contacts={(LA, UDALOY): 1})
    t.declare("WL1/1", LA)
    assert t.reds == {(UDALOY, "high_speed_turn"), (UDALOY, "noisemaker")}
