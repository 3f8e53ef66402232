"""The data cards: the values that the rulebook or the errata pin, and the origin of each."""

import pytest

from tests.games.harpoon.kit import box

SHIPS, AIRCRAFT, PLACES = box()
CARDS = SHIPS | AIRCRAFT
UNARMED = dict.fromkeys(
    ["short_sam", "long_sam", "point_defence", "short_ssm", "long_ssm", "gun", "torpedo", "asw"], 0
)
WARSHIP = {"speed": 3}
RULEBOOK = {
    "Nimitz": WARSHIP | {"asw": 4},
    "Iowa": WARSHIP | {"hull": 6},
    "Burke": WARSHIP | {"short_ssm": 2, "long_ssm": 4},
    "Spruance": WARSHIP | {"hull": 2},
    "Tbilisi": WARSHIP | {"hull": 5, "asr": 2, "long_ssm": 3, "gun": 0},
    "Kirov": WARSHIP | {"short_sam": 10, "long_sam": 8, "point_defence": 5},
    "Akula": WARSHIP | {"torpedo": 4, "hull": 3},
    **dict.fromkeys(["Bunker Hill", "Belknap", "Perry", "Knox", "Los Angeles"], WARSHIP),
    **dict.fromkeys(["Kara", "Sovremennyy", "Udaloy", "Krivak", "Oscar"], WARSHIP),
    "Merchant": UNARMED | {"speed": 2, "hull": 3},
    "Tanker": {"speed": 2},
    "F-18": {"carrier": True, "asr": 2, "ssr": 2},
    **{name: {"carrier": True} for name in ("F-14", "Su-27", "MiG-29")},
    "A-6": {"short_asm": 1, "long_asm": 1, "bomb": 3},
}
ERRATA = {
    "Nimitz": {"hull": 6},
    "Knox": {"short_ssm": 1},
    "Amphibious": {"speed": 2},
    "Rogov": {"speed": 2},
}


@pytest.mark.rule("setup.provenance")
@pytest.mark.parametrize(("origin", "pinned"), [("rulebook", RULEBOOK), ("public", ERRATA)])
def test_exactly_the_pinned_values_claim_a_printed_source(origin, pinned):
    claimed = {
        name: {key: getattr(card, key) for key, source in card.sources.items() if source == origin}
        for name, card in CARDS.items()
        if origin in card.sources.values()
    }
    assert claimed == pinned


@pytest.mark.rule("setup.provenance")
def test_every_other_value_is_marked_as_estimated():
    assert {card.source for card in CARDS.values()} == {"estimated"}
    assert {s for card in CARDS.values() for s in card.sources.values()} == {"rulebook", "public"}


def test_the_box_holds_54_cards_with_the_eight_dummies():
    assert sum(card.cards for card in SHIPS.values()) + len(AIRCRAFT) + 8 == 54


@pytest.mark.rule("aa.fighters")
def test_the_six_fighters_alone_have_an_attack_value():
    six = {"F-14", "F-15", "Tornado", "F-18", "Su-27", "MiG-29"}
    assert {name for name, card in AIRCRAFT.items() if card.kind == "fighter"} == six
    assert {name for name, card in AIRCRAFT.items() if card.attack} == six


def test_the_flanker_carries_missiles():
    assert AIRCRAFT["Su-27"].short_asm + AIRCRAFT["Su-27"].long_asm > 0


@pytest.mark.rule("detect.esm-fit")
def test_only_merchants_and_tankers_are_built_without_esm():
    assert {name for name, card in SHIPS.items() if not card.esm} == {"Merchant", "Tanker"}


def test_nato_has_three_bases_and_the_soviets_one():
    assert {name: place.base for name, place in PLACES.items() if place.base} == {
        "Keflavik": "nato",
        "Bodo": "nato",
        "Leuchars": "nato",
        "Severomorsk": "soviet",
    }
