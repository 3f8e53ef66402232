"""1.0 and 2.0: the cards, the cut, the deal and the deck."""

import csv
from collections import Counter
from itertools import chain, repeat
from pathlib import Path

import pytest

import searoom
from searoom.games.attack_sub import events as e
from searoom.games.attack_sub.data.cards import parse_ship
from tests.games.attack_sub.kit import (
    AKULA,
    ALFA,
    BALTIMORE,
    CARDS,
    FORCE,
    LA,
    MOSKVA,
    RODGERS,
    SIMPSON,
    UDALOY,
    VICTOR,
    label,
    ship_entries,
    staged,
    table,
)
from tests.games.scripting import scripted

with Path(__file__).with_name("ships.tsv").open(encoding="utf-8", newline="") as file:
    SHIPS = list(csv.DictReader(file, delimiter="\t"))


def dealt(scenario, **options):
    return searoom.new_game(f"attack-sub/{scenario}", 1, options)


@pytest.mark.rule("1.1")
def test_both_hands_come_from_one_deck_of_128_cards():
    state = dealt("13a").truth().state
    assert sorted(chain(state.pile, *state.hands.values())) == list(range(1, 129))
    assert Counter(map(label, CARDS)) == {
        "AS": 8,
        "APS": 10,
        "PS": 14,
        "COR": 16,
        "BS": 6,
        "DC": 5,
        "T": 4,
        "HE": 9,
        "WL1/1": 4,
        "WL2/1": 2,
        "WL2/2": 6,
        "WL3/2": 3,
        "WL3/3": 2,
        "WL4/3": 4,
        "WL5/4": 2,
        "WL6/4": 1,
        "surface_noise": 5,
        "turn_away": 4,
        "thermal_layer": 5,
        "silent_running": 4,
        "high_speed_turn": 5,
        "noisemaker": 5,
        "crash_dive": 2,
        "decoy": 2,
    }


@pytest.mark.rule("1.2")
def test_every_card_has_a_random_number_and_a_hit_result():
    assert Counter(card.rn for card in CARDS.values()) == {**dict.fromkeys(range(8), 15), "X": 8}
    hits = Counter(card.hit for card in CARDS.values())
    assert hits == Counter(sunk=38, dud=10, S=17, A=17, SA=14, SS=9, AA=9, SSA=7, SAA=7)


@pytest.mark.rule("1.2", "6.5b")
def test_each_use_of_a_card_reads_one_part_of_it():
    t = table(hand="WL1/1", contacts={(LA, VICTOR): 1}, pile=["sunk", "S", 0])
    number, hit = (CARDS[card] for card in t.game.truth().state.pile[:2])
    assert (number.rn, number.hit, hit.rn, hit.hit) == (7, "sunk", "X", "S")
    t.play("WL1/1", LA, draws=["HE7", "S"])
    assert (t.hits(VICTOR), t.faults(LA)) == ((1, 0), (0, 0))


@pytest.mark.rule("1.3")
def test_four_types_are_submarines_and_the_rest_surface_ships():
    cards = [parse_ship(name, entry) for name, entry in ship_entries().items()]
    assert {card.entry.type for card in cards if card.submarine} == {"SS", "SSN", "SSGN", "SSBN"}
    assert sum(not card.submarine for card in cards) == 21


@pytest.mark.rule("1.3")
def test_only_one_side_may_have_surface_ships():
    with pytest.raises(searoom.BadInput, match="only one side may have surface ships"):
        table(RODGERS, UDALOY)


@pytest.mark.parametrize("row", SHIPS, ids=lambda row: row["ship"])
def test_a_ship_card_has_its_listed_values(row):
    card = parse_ship(row["ship"], entry := ship_entries()[row["ship"]])
    for track in "sensor", "attack", "surface" if card.submarine else "helicopters":
        assert " ".join("-" if n is None else str(n) for n in getattr(card, track)) == row[track]
    assert f"{entry.ship_class} {entry.type}" == row["class"]
    assert (entry.detection, entry.duration) == (int(row["detection"]), int(row["duration"]))
    assert (entry.defence, entry.source) == (8, "estimated")
    assert (entry.silent_weapons, entry.fast) == (row["ship"] == "Seawolf", row["ship"] == ALFA)


@pytest.mark.rule("1.4")
def test_black_cards_serve_in_ones_own_turn_and_red_ones_in_the_enemys():
    hand = "AS APS PS WL1/1 turn_away noisemaker COR DC T HE"
    worn = {"sensor_hits": 1, "sensor_fault": 1}
    contacts = {(FORCE, VICTOR): 1, (VICTOR, RODGERS): 1}
    t = table(RODGERS, hand=hand, contacts=contacts, state_of={RODGERS: worn})
    assert [card for card in hand.split() if not t.who(card)] == ["noisemaker"]
    red = set()
    for play in ("AS", VICTOR), ("WL1/1", VICTOR), ("COR", VICTOR, ("close", FORCE)):
        t = table(VICTOR, RODGERS, hand=hand, red=hand, contacts=contacts, state_of={RODGERS: worn})
        t.declare(*play)
        red |= {card for _, card in t.reds}
    assert red == {"APS", "PS", "turn_away", "noisemaker", "COR"}


@pytest.mark.rule("2.1a")
@pytest.mark.parametrize(
    ("faces", "numbers", "first"),
    [
        ([2, 1], [2, 1], "soviet"),
        ([8, 1], ["X", 1], "nato"),
        ([9, 8, 7, 3], [0, "X", 7, 3], "soviet"),
    ],
)
def test_the_lower_cut_moves_first_and_a_tie_is_cut_again(faces, numbers, first):
    with scripted(chain(faces, repeat(1)), exactly=False):
        game = dealt("13a")
    cuts = [event.card for event in game.view(None).log if isinstance(event, e.Drew)]
    assert [CARDS[card].rn for card in cuts] == numbers
    assert game.question.seat == first
    assert game.view("nato").known.hand == (1, 2, 3, 4, 5), "the cut cards go back"


@pytest.mark.rule("2.1a")
@pytest.mark.parametrize("first", ["nato", "soviet"])
def test_the_first_move_may_be_settled_without_a_cut(first):
    game = dealt("13a", first=first)
    assert game.question.seat == first
    assert not any(isinstance(event, e.Drew) for event in game.view(None).log)


@pytest.mark.rule("2.1b")
def test_ships_start_at_their_best():
    t = staged("13a", "nato", hand="PS WL1/1", contacts={(BALTIMORE, AKULA): 1})
    assert dealt("13a").view(None).known.board.ships == t.board.ships
    t.play("PS", LA, AKULA, draws=[0])
    assert t.needed == 8 - 3
    t.play("WL1/1", BALTIMORE, draws=[0])
    assert t.needed == 8 - 1 - 2


@pytest.mark.rule("2.2a")
def test_contact_climbs_through_no_attack_before_it_allows_a_shot():
    t = table(hand="PS PS PS PS PS WL1/1")
    climb = [(t.contact(LA, VICTOR), bool(t.who("WL1/1")))]
    for _ in range(5):
        t.play("PS", LA, draws=[7])
        t.next_turn()
        climb.append((t.contact(LA, VICTOR), bool(t.who("WL1/1"))))
    assert climb == [(-1, False), (0, False), (1, True), (2, True), (3, True), (4, True)]


@pytest.mark.rule("2.2a", "2.2b")
def test_each_submarine_has_its_own_markers_and_the_force_one_set():
    assert dealt("13b").view(None).known.board.contacts == {
        FORCE: {"Molniya": -1, VICTOR: -1},
        "Molniya": {"Virginia": -1, SIMPSON: -1},
        VICTOR: {"Virginia": -1, SIMPSON: -1},
    }


@pytest.mark.rule("2.3a", "11.1a", "12.2")
@pytest.mark.parametrize(
    ("scenario", "sizes"), [("13a", (5, 5)), ("13c", (4, 6)), ("13g", (6, 6)), ("13k", (8, 6))]
)
def test_the_deal_is_three_cards_and_one_for_each_warship_in_play(scenario, sizes):
    assert dealt(scenario).view(None).known.hand_sizes == sizes


@pytest.mark.rule("2.3a")
def test_moskva_with_three_helicopters_holds_seven_cards():
    t = table(MOSKVA, LA, aloft=[MOSKVA] * 3)
    t.end()
    assert len(t.hand()) == 7


@pytest.mark.rule("2.3d")
def test_taking_the_last_card_begins_the_next_deck_without_it():
    t = table([LA, BALTIMORE], hand="PS PS", pile=[1, 2])
    t.play("PS", LA, draws=[1])
    assert (t.board.deck, t.known(None).pile) == (1, 1)
    t.play("PS", BALTIMORE, draws=[2])
    assert (t.board.deck, t.known(None).pile) == (2, 126)
    assert t.game.truth().state.discards == [t.last(e.Drew).card, *t.last(e.Acted).cards]


@pytest.mark.rule("2.3d")
def test_a_refill_goes_on_into_the_next_deck():
    t = table(pile=[1])
    t.end()
    assert (t.board.deck, len(t.hand()), t.known(None).pile) == (2, 4, 124)


@pytest.mark.rule("2.3e")
def test_cards_on_the_table_miss_the_reshuffle():
    t = table(
        [RODGERS, SIMPSON],
        hand="PS WL1/1",
        red="turn_away noisemaker DC",
        contacts={(FORCE, VICTOR): 1},
        aloft=[SIMPSON],
        pile=[0, 1],
    )
    t.play("PS", SIMPSON, red=[(VICTOR, "turn_away")], draws=[0])
    t.play("WL1/1", RODGERS, red=[(VICTOR, "noisemaker")], draws=[1])
    out = t.last(e.Reshuffled).face_up
    assert sorted(map(label, out)) == ["HE", "WL1/1", "noisemaker", "turn_away"]
    pile = t.game.truth().state.pile
    assert len(pile) == 128 - 4 - 1 - 1 and not set(out) & set(pile)
    assert t.known(None).discards == 3
    t.end()
    assert t.known(None).discards == 4, "the red contact reduction goes at the end of the turn"
