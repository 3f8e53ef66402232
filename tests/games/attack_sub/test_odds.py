"""The odds procedures, against worked examples and calculations that share no code with them."""

import csv
from collections import Counter, defaultdict
from fractions import Fraction
from importlib.resources import files
from itertools import product

import pytest

from searoom import BadInput
from searoom.catalog.procedures import parse
from searoom.games.attack_sub.odds import PROCEDURES

TEXT = files("searoom.games.attack_sub").joinpath("data/deck.csv").read_text(encoding="utf-8")
DECK = list(csv.DictReader(TEXT.splitlines()))


def odds(name: str, arguments: str = "", **values) -> dict:
    words = arguments.split() + [f"{key}={value}" for key, value in values.items()]
    result = parse(PROCEDURES[name], words).odds()
    assert result.samples == 0
    return result.outcomes


def enumerated(draws, outcome, face=lambda card: card["rn"]):
    """The chance of each `outcome(*faces)` over every way of turning up so many cards."""
    faces, chances = Counter(map(face, DECK)), defaultdict(Fraction)
    for drawn in product(faces, repeat=draws):
        ways = out_of = 1
        for place, each in enumerate(drawn):
            ways *= faces[each] - drawn[:place].count(each)
            out_of *= len(DECK) - place
        if ways > 0:
            chances[outcome(*drawn)] += Fraction(ways, out_of)
    return chances


def value(rn):
    return 0 if rn == "X" else int(rn)


@pytest.mark.parametrize(
    ("name", "arguments", "expected"),
    [
        ("sensor", "active=true contact=1", {0: "1/16", 1: "45/128", 2: "75/128"}),
        (
            "attack",
            "fire=4",
            {
                "damaged": "7143/16256",
                "dud": "7/127",
                "malfunction": "1/16",
                "miss": "15/64",
                "sunk": "3391/16256",
            },
        ),
        ("reduce", "need=3", {1: "75/128", 2: "53/128"}),
        ("repair", "level=2", {1: "15/32", 2: "15/32", 3: "1/16"}),
        ("helicopter", "search=true", {0: "1711/4064", 1: "5491/10668", "weather": "5485/85344"}),
        ("reinforce", "deck=2", {"enters": "15/32", "waits": "17/32"}),
        ("escape", "deck=3", {"escapes": "53/128", "stays": "75/128"}),
    ],
)
def test_a_worked_example_has_its_exact_odds(name, arguments, expected):
    assert {outcome: str(chance) for outcome, chance in odds(name, arguments).items()} == expected


@pytest.mark.parametrize(("targets", "covered"), list(product([1, 2], [False, True])))
@pytest.mark.parametrize(
    ("sensor", "detection", "active", "malfunction", "reduction", "contact"),
    [
        (3, 7, False, 0, 0, 0),
        (0, 4, True, 2, 1, 3),
        (9, 1, False, 1, 3, -1),
        (2, 12, True, 0, 0, 2),
    ],
)
def test_the_odds_of_a_search(
    sensor, detection, active, malfunction, reduction, contact, targets, covered
):
    given = dict(locals())

    def final(*numbers):
        strength = sensor + active - malfunction - reduction
        level = contact + (numbers[0] != "X" and value(numbers[0]) + strength >= detection)
        if "X" not in numbers or covered:
            return level
        return -1 if malfunction == 2 else max(-1, level - 1)

    assert odds("sensor", **given) == enumerated(targets, final)


@pytest.mark.parametrize(
    ("attack", "fire", "evasion", "malfunction", "defence", "boxes"),
    [
        (9, 12, 0, 0, 1, (5, 5, 0)),
        (0, 1, 9, 2, 12, (3, 3, 0)),
        (3, 5, 2, 1, 7, (1, 2, 0)),
        (0, 6, 0, 2, 8, (2, 5, 0)),
        (2, 3, 1, 0, 8, (1, 1, 3)),
        (2, 3, 0, 0, 8, (5, 5, 1)),
    ],
)
def test_the_odds_of_an_attack(attack, fire, evasion, malfunction, defence, boxes):
    given = dict(locals())
    given |= zip(
        ("sensor_boxes", "attack_boxes", "transport_boxes"), given.pop("boxes"), strict=True
    )

    def result(first, second):
        (rn, _), (_, hit) = first, second
        if rn == "X":
            return "malfunction"
        if value(rn) + attack + fire - evasion - malfunction < defence:
            return "miss"
        if hit in ("dud", "sunk"):
            return hit
        if boxes[2]:
            return "sunk" if len(hit) >= boxes[2] else "damaged"
        return "sunk" if hit.count("S") >= boxes[0] or hit.count("A") >= boxes[1] else "damaged"

    assert odds("attack", **given) == enumerated(2, result, lambda card: (card["rn"], card["hit"]))


@pytest.mark.parametrize(("attempts", "dead"), list(product([1, 2], [False, True])))
@pytest.mark.parametrize(("contact", "need"), [(0, 1), (1, 7), (4, 2)])
def test_the_odds_of_reducing_contact(contact, need, attempts, dead):
    given = dict(locals())

    def final(*numbers):
        return max(-1, contact - dead - sum(value(n) >= (4 if dead else need) for n in numbers))

    assert odds("reduce", **given) == enumerated(attempts, final)


@pytest.mark.parametrize(("attempts", "technician"), list(product([1, 2], [False, True])))
@pytest.mark.parametrize("level", [1, 2, 3])
def test_the_odds_of_a_repair(level, attempts, technician):
    given = dict(locals())

    def final(*numbers):
        fault = level - technician
        for number in numbers:
            if fault:
                fault = 3 if number == "X" else fault - (value(number) >= 4)
        return fault

    assert odds("repair", **given) == enumerated(attempts, final)


@pytest.mark.parametrize(("duration", "count"), list(product([0, 2, 7], [1, 2])))
def test_the_odds_of_helicopter_checks(duration, count):
    def aloft(*numbers):
        return "weather" if "X" in numbers else sum(value(n) >= duration for n in numbers)

    assert odds("helicopter", duration=duration, count=count) == enumerated(count, aloft)


@pytest.mark.parametrize("duration", [0, 7])
def test_the_odds_of_a_helicopter_surviving_its_search(duration):
    def aloft(search, check, last):
        if search[0] == "X":
            return 0
        for rn, _ in [check, last] if search[1] or check[1] else [check]:
            if rn == "X":
                return "weather"
            if value(rn) < duration:
                return 0
        return 1

    expected = enumerated(3, aloft, lambda card: (card["rn"], card["type"] == "HE"))
    assert odds("helicopter", duration=duration, search=True) == expected


@pytest.mark.parametrize(("deck", "attempts"), list(product([1, 2, 5, 6, 8, 10], [1, 2])))
def test_the_odds_of_entering_and_of_escaping(deck, attempts):
    def entry(*numbers):
        return "enters" if max(map(value, numbers)) + deck >= 6 else "waits"

    def escape(*numbers):
        return "escapes" if deck > 1 and min(map(value, numbers)) < deck else "stays"

    assert odds("reinforce", deck=deck, attempts=attempts) == enumerated(attempts, entry)
    assert odds("escape", deck=deck, attempts=attempts) == enumerated(attempts, escape)


PARAMETERS = {
    "sensor": "sensor=3,0,9 detection=7,1,12 malfunction=0,0,2 reduction=0,0,3 contact=0,-1,3 "
    "targets=1,1,2",
    "attack": "attack=2,0,9 fire=2,1,12 evasion=0,0,9 malfunction=0,0,2 defence=8,1,12 "
    "sensor_boxes=3,1,5 attack_boxes=3,1,5 transport_boxes=0,0,5",
    "reduce": "contact=2,0,4 need=4,1,7 attempts=1,1,2",
    "repair": "level=1,1,3 attempts=1,1,2",
    "helicopter": "duration=3,0,7 count=1,1,2",
    "reinforce": "deck=1,1,10 attempts=1,1,2",
    "escape": "deck=2,1,10 attempts=1,1,2",
}
"""Each number's default, least and greatest."""


@pytest.mark.parametrize("name", PROCEDURES)
def test_each_parameter_has_its_default_and_a_value_out_of_range_is_an_error(name):
    for parameter, limits in (each.split("=") for each in PARAMETERS[name].split()):
        default, least, greatest = map(int, limits.split(","))
        assert getattr(parse(PROCEDURES[name], []), parameter) == default
        for number in least - 1, greatest + 1:
            with pytest.raises(BadInput, match=f"{parameter}=.* from {least} to {greatest}"):
                odds(name, **{parameter: number})


def test_only_one_helicopter_can_be_followed_through_a_search():
    with pytest.raises(BadInput, match="count must be 1"):
        odds("helicopter", "search=true count=2")
