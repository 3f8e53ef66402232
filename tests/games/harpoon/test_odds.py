"""The odds procedures, against worked values and calculations that share no code with them."""

import json
from collections import defaultdict
from fractions import Fraction
from functools import cache
from random import Random
from types import SimpleNamespace

import pytest
from msgspec.structs import asdict
from typer.testing import CliRunner

from searoom import BadInput
from searoom.catalog.procedures import parse
from searoom.cli import app
from searoom.games.harpoon.odds import PROCEDURES

DEFAULTS = {
    "raid": "missiles=4 second=0 fighters=0 attack=0 long_sam=0 short_sam=0 escort_sam=0 pd=0 "
    "hull=6",
    "guns": "gun=2 firer_crippled=false screened=false hull=2 damage=0",
    "duel": "gun=2 hull=2 damage=0 enemy_gun=2 enemy_hull=2 enemy_damage=0",
    "detect": "searcher=ship target=surface range=0 sonar=0 sonars=1 own_speed=0 target_speed=0 "
    "previous=false radar=false ssr=0 esm=true target_radar=false night=false",
    "torpedo": "screen=0 screened=4 screen_hull=2 screened_hull=3 screen_asw=0 other_asw=0 "
    "detected=true sub_hull=3 sub_damage=0 report=screened",
    "asw": "ship=4 other_ship=0 aircraft=0 other_aircraft=0 hull=3 damage=0",
    "sam": "long_sam=4 short_sam=0 range=1 asr=2 radar=true",
    "strike": "weapon=bomb aircraft=4 factor=3 long_sam=0 short_sam=0 escort_sam=0 pd=0 hull=6 "
    "report=hits",
    "intercept": "fighters=4 cap=false attack=3 defense=3 escorts=0 escort_attack=3 "
    "escort_defense=3 bombers=4 bomber_defense=1 report=through",
}


def odds(name: str, arguments: str = "", **values) -> dict:
    words = arguments.split() + [f"{key}={value}" for key, value in values.items()]
    result = parse(PROCEDURES[name], words).odds()
    assert result.samples == 0
    return result.outcomes


def printed(command: str) -> str:
    return CliRunner().invoke(app, f"odds harpoon {command}", catch_exceptions=False).stdout


# A calculation gives {outcome: chance}. A table gives the hits for each face of a die.

SAM, PD, IMPACT = (0, 0, 0, 1, 1, 2), (0, 1, 1, 1, 1, 2), (0, 0, 1, 1, 1, 2)
TORPEDO, ASW = (0, 0, 0, 0, 1, 2), (0, 0, 0, 0, 1, 1)
GUN, GUN_AT_SCREENED = (0, 0, 0, 1, 1, 1), (0, 0, 0, 0, 1, 1)
DIE = dict.fromkeys(range(1, 7), Fraction(1, 6))


def then(chances, follow):
    """`follow` gives, for each outcome, the next outcome or its chances."""
    result = defaultdict(Fraction)
    for outcome, chance in chances.items():
        after = follow(outcome)
        for final, share in after.items() if isinstance(after, dict) else [(after, 1)]:
            result[final] += chance * share
    return dict(result)


@cache
def hits(dice, table):
    if not dice:
        return {0: Fraction(1)}
    return then(hits(dice - 1, table), lambda total: then(DIE, lambda n: total + table[n - 1]))


def air_to_air(edge):
    return tuple(0 if n + edge <= 2 else 1 if n + edge <= 7 else 2 for n in DIE)


@cache
def losses(struck, aircraft):
    """Of (shot down, still flying)."""
    if not struck:
        return {(0, aircraft): Fraction(1)}

    def one_more(down, flying):
        killed, aborted = (min(aircraft, down + 1), max(0, flying - 1)), (down, max(0, flying - 1))
        return then(DIE, lambda n: killed if n > 3 else aborted if n > 1 else (down, flying))

    return then(losses(struck - 1, aircraft), lambda was: one_more(*was))


def under_fire(aircraft, dice, table):
    return then(hits(dice, table), lambda struck: losses(struck, aircraft))


def state(hull, marked):
    for name, share in ("sunk", 1), ("crippled", Fraction(2, 3)), ("half", Fraction(1, 2)):
        if Fraction(marked, hull) >= share:
            return name
    return "full"


def thinned(missiles, dice, table):
    return then(hits(dice, table), lambda kills: max(0, missiles - kills))


def impact(dice, hull):
    return then(hits(dice, IMPACT), lambda total: min(total, hull))


def last_ditch(arriving, p):
    through = then(arriving, lambda missiles: thinned(missiles, p.pd, PD))
    return then(through, lambda missiles: impact(missiles, p.hull))


def raid(p):
    def short_sams(kills):
        second, first = max(0, p.second - kills), max(0, p.missiles - max(0, kills - p.second))
        small, large = sorted((first, second))
        if not small:
            return thinned(large, p.short_sam + p.escort_sam, SAM)
        other = thinned(small, p.escort_sam, SAM)
        return then(thinned(large, p.short_sam, SAM), lambda a: then(other, lambda b: a + b))

    fighters = hits(p.fighters, air_to_air(p.attack))
    kills = then(fighters, lambda a: then(hits(p.long_sam, SAM), lambda b: a + b))
    return last_ditch(then(kills, short_sams), p)


def guns(p):
    dice = -(-p.gun // 2) if p.firer_crippled else p.gun
    table = GUN_AT_SCREENED if p.screened else GUN
    return then(hits(dice, table), lambda n: state(p.hull, p.damage + n))


def duel(p):
    def factor(gun, hull, marked):
        return -(-gun // 2) if state(hull, marked) == "crippled" else gun

    def exchange(first, second, sinks_second, sinks_first):
        gun, hull, marked = second

        def reply(n):
            if marked + n >= hull:
                return sinks_second
            back = hits(factor(gun, hull, marked + n), GUN)
            return then(back, lambda m: sinks_first if first[2] + m >= first[1] else "neither")

        return then(hits(factor(*first), GUN), reply)

    own, enemy = (p.gun, p.hull, p.damage), (p.enemy_gun, p.enemy_hull, p.enemy_damage)
    return then(
        DIE,
        lambda n: (
            exchange(own, enemy, "won", "lost")
            if (factor(*own), n <= 3) > (factor(*enemy), False)
            else exchange(enemy, own, "lost", "won")
        ),
    )


def detect(p):
    flying = p.searcher == "aircraft"
    radar = 0 < p.ssr >= p.range if flying else p.radar and p.range == 0
    eyes = (5 if flying else 0 if p.radar else 2) * (p.range == 0 and not p.night)
    esm = 5 * (p.esm and p.target_radar and p.range <= (3 if flying else 1))
    sonar = 0
    if p.sonar and p.range <= 2:
        sonar = p.sonar - (0, 2, 3)[p.range] + p.target_speed + p.previous
        sonar += 0 if flying else (p.sonars > 1) - p.own_speed

    def result(look, listen, ping):
        if listen <= esm or ping <= sonar:
            return "exposed" if p.target == "dummy" else "detected"
        if radar or look <= eyes:
            return "detected" if p.target == "surface" else "empty"
        return "none"

    return then(DIE, lambda a: then(DIE, lambda b: then(DIE, lambda c: result(a, b, c))))


def torpedo(p):
    def reply(on_screen):
        able = state(p.screen_hull, on_screen) in ("full", "half")
        best = max(p.screen_asw * able, p.other_asw * bool(p.screened)) * p.detected
        return then(hits(best, ASW), second_wave)

    def second_wave(on_sub):
        if p.report == "sub":
            return min(on_sub, p.sub_hull - p.sub_damage)
        able = state(p.sub_hull, p.sub_damage + on_sub) in ("full", "half")
        return then(hits(p.screened * able, TORPEDO), lambda n: min(n, p.screened_hull))

    first_wave = then(hits(p.screen, TORPEDO), lambda n: min(n, p.screen_hull))
    return first_wave if p.report == "screen" else then(first_wave, reply)


def asw(p):
    dice = max(p.ship, p.other_ship) + p.aircraft + p.other_aircraft
    return then(hits(dice, ASW), lambda n: state(p.hull, p.damage + n))


def sam(p):
    dice = p.long_sam if p.range else max(p.long_sam, p.short_sam)
    seen = p.radar and p.asr > 0 and p.range <= p.asr
    fates = {(1, 0): "down", (0, 0): "abort", (0, 1): "none"}
    return then(under_fire(1, dice * seen, SAM), fates.get)


def strike(p):
    short_sams = p.short_sam + p.escort_sam

    def press_on(flight):
        down, left = flight
        if p.weapon == "bomb":
            return then(
                under_fire(left, short_sams, SAM),
                lambda now: (
                    down + now[0] if p.report == "down" else impact(now[1] * p.factor, p.hull)
                ),
            )
        if p.report == "down":
            return down
        dice = short_sams + p.long_sam * (p.weapon == "long")
        return last_ditch(thinned(left * p.factor, dice, SAM), p)

    return then(under_fire(p.aircraft, p.long_sam * (p.weapon != "long"), SAM), press_on)


def intercept(p):
    fighters = 1 if p.cap else p.fighters
    theirs = under_fire(p.escorts, fighters, air_to_air(p.attack - p.escort_defense))
    ours = under_fire(fighters, p.escorts, air_to_air(p.escort_attack - p.defense))
    free = then(ours, lambda own: then(theirs, lambda other: max(0, own[1] - other[1])))
    bombers = then(
        free, lambda n: under_fire(p.bombers, n, air_to_air(p.attack - p.bomber_defense))
    )
    return then(bombers, lambda flight: flight[p.report == "through"])


CALCULATIONS = {
    f.__name__: f for f in (raid, guns, duel, detect, torpedo, asw, sam, strike, intercept)
}
BOTH, UP_TO_3, UP_TO_5, HULLS, FLIGHT = (False, True), range(4), range(6), range(1, 7), range(1, 5)
CHOICES = {
    "raid": {"missiles": range(9), "hull": HULLS, "fighters": UP_TO_3, "attack": range(8)},
    "guns": {"gun": range(9), "hull": HULLS},
    "duel": {"hull": HULLS, "enemy_hull": HULLS},
    "detect": {
        "searcher": ("ship", "aircraft"),
        "target": ("surface", "submarine", "dummy"),
        "range": (0, 0, 1, 2, 3, 4),
        **dict.fromkeys(("sonars", "own_speed", "target_speed", "ssr"), UP_TO_3),
    },
    "torpedo": {
        "screened": (0, 1, 2, 4),
        "detected": (False, True, True),
        "report": ("screened", "screen", "sub"),
        **dict.fromkeys(("screen_hull", "screened_hull", "sub_hull"), HULLS),
    },
    "asw": {"hull": HULLS},
    "sam": {"long_sam": range(11), "range": UP_TO_3, "asr": UP_TO_3, "radar": (False, True, True)},
    "strike": {
        "weapon": ("bomb", "short", "long"),
        "report": ("hits", "hits", "down"),
        "aircraft": FLIGHT,
        "hull": HULLS,
        **dict.fromkeys(("factor", "short_sam", "escort_sam", "pd"), UP_TO_3),
    },
    "intercept": {
        "fighters": FLIGHT,
        "escorts": (0, 1, 1, 2, 4),
        "bombers": FLIGHT,
        "cap": (False, False, True),
        "report": ("through", "down"),
    },
}
"""Any other number runs from 0 to 5."""


def drawn(name, rng):
    """Parameters that the procedure should accept."""
    values = {
        key: rng.choice(CHOICES[name].get(key, BOTH if isinstance(default, bool) else UP_TO_5))
        for key, default in asdict(PROCEDURES[name]()).items()
    }
    for key in values:
        if key.endswith("damage"):
            values[key] %= values[key.replace("damage", "hull")]
    if name == "torpedo":
        values["screen"] += not values["screened"]
        values["sub_damage"] *= state(values["sub_hull"], values["sub_damage"]) != "crippled"
    return values


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("raid missiles=2 long_sam=1 pd=1 hull=2", {"0": "2/3", "1": "2/9", "2": "1/9"}),
        ("guns gun=3 screened=true hull=2", {"full": "8/27", "half": "4/9", "sunk": "7/27"}),
        ("duel gun=2 hull=2 enemy_gun=1 enemy_hull=1", {"neither": "1/4", "won": "3/4"}),
        ("detect range=2 sonar=4 own_speed=1 target_speed=3", {"detected": "1/2", "none": "1/2"}),
        ("torpedo screened=2 other_asw=2", {"0": "41/81", "1": "16/81", "2": "2/9", "3": "2/27"}),
        ("asw ship=4 hull=3", {"crippled": "8/27", "full": "16/27", "sunk": "1/9"}),
        ("sam long_sam=2", {"abort": "137/729", "down": "287/576", "none": "14641/46656"}),
        (
            "strike aircraft=1 factor=2 short_sam=1 hull=2",
            {"0": "122/243", "1": "121/648", "2": "605/1944"},
        ),
        ("intercept cap=true attack=4 bombers=2", {"0": "25/108", "1": "35/54", "2": "13/108"}),
        ("detect radar=true target=dummy", {"empty": "1"}),
        ("raid missiles=0", {"0": "1"}),
    ],
)
def test_a_worked_value_from_the_command_line(command, expected):
    assert json.loads(printed(f"{command} --json")) == {"outcomes": expected}


@pytest.mark.parametrize("name", PROCEDURES)
def test_a_procedure_agrees_with_a_separate_calculation(name):
    rng, different = Random(name), set()
    for _ in range(400 if name == "detect" else 50):
        values = drawn(name, rng)
        expected = CALCULATIONS[name](SimpleNamespace(**values))
        assert odds(name, **values) == expected, values
        different.add(frozenset(expected.items()))
    assert len(different) > 5


@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("raid", "missiles=30 second=6 fighters=2 attack=4 long_sam=31 short_sam=4 pd=3"),
        ("raid", "missiles=14 second=12 long_sam=18 short_sam=10 escort_sam=8 pd=5 hull=5"),
        ("guns", "gun=40 hull=30 screened=true"),
        ("duel", "gun=30 hull=20 enemy_gun=30 enemy_hull=20"),
        ("torpedo", "screen=30 screened=30 other_asw=30 sub_hull=20 screened_hull=20"),
        ("asw", "ship=30 aircraft=30 hull=30"),
        ("sam", "long_sam=40"),
        ("strike", "factor=8 long_sam=30 short_sam=10 escort_sam=8"),
        ("strike", "weapon=long factor=9 long_sam=30 short_sam=10 pd=5"),
    ],
)
def test_large_pools_are_exact_too(name, arguments):
    assert odds(name, arguments) == CALCULATIONS[name](parse(PROCEDURES[name], arguments.split()))


def test_the_command_line_lists_every_parameter_with_its_default():
    manuals = [manual.splitlines() for manual in printed("").split("\n\n")]
    listed = {head.partition(":")[0]: {line.split()[0] for line in rest} for head, *rest in manuals}
    assert listed == {name: set(defaults.split()) for name, defaults in DEFAULTS.items()}


@pytest.mark.parametrize("name", PROCEDURES)
def test_no_parameter_takes_a_negative_number_or_a_fraction(name):
    for parameter in (each.partition("=")[0] for each in DEFAULTS[name].split()):
        for value in "-1", "1.5":
            with pytest.raises(BadInput, match=parameter):
                odds(name, **{parameter: value})


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        *((f"{name} hull=0", "hull=0") for name in ("raid", "guns", "duel", "asw", "strike")),
        ("duel enemy_hull=0", "enemy_hull=0"),
        *((f"torpedo {ship}_hull=0", f"{ship}_hull=0") for ship in ("screen", "screened", "sub")),
        *((f"strike aircraft={n}", "from 1 to 4") for n in (0, 5)),
        *(
            (f"intercept {who}={n}", "from 1 to 4")
            for who in ("fighters", "bombers")
            for n in (0, 5)
        ),
        ("intercept escorts=5", "from 0 to 4"),
        *((f"{name} hull=3 damage=3", "^damage .* than hull") for name in ("guns", "duel", "asw")),
        ("duel enemy_damage=2", "enemy_damage must be less than enemy_hull"),
        ("torpedo sub_damage=3", "sub_damage must be less than sub_hull"),
        ("torpedo sub_damage=2", "a cripple cannot fire"),
        ("torpedo screened=0", "at least one die"),
        ("strike weapon=bombs", "the nearest is 'bomb'"),
        ("raid missiles=1000000", "from 0 to 100"),
    ],
)
def test_a_situation_that_cannot_arise_is_refused_with_its_cause(command, cause):
    with pytest.raises(BadInput, match=cause):
        odds(*command.split(maxsplit=1))
