"""The odds procedures, against worked values and calculations that share no code with them."""

import json
from fractions import Fraction
from random import Random

import pytest
from msgspec import inspect
from msgspec.structs import replace
from typer.testing import CliRunner

from searoom import BadInput
from searoom.catalog.procedures import parameters, parse
from searoom.cli import app, main
from searoom.games.third_fleet.odds import PROCEDURES
from tests.games.third_fleet import reckoning

DEFAULTS = {
    "torpedo": "torpedo=20 salvo=normal deep sub=sn water=sea detected asw1=0 asw2=0 asw3=0 asw4=0 "
    "combat_ships=1 group=none small decoys tac defense=4 damaged",
    "ssm": "ssm=24 range=1 air spotter skimmer fast nuclear ships=1 area=0 area_long=0 close=0 "
    "beneath=0 route=0 group=none water=sea f14 aew ew high tac defense=4 damaged",
    "bombing": "units=1 bomb=90 bomb_damaged=45 target=ship area=0 close=0 beneath=0 port=0 "
    "route=0 group=none water=sea docked ew stealth high night tac defense=4 damaged level=0 "
    "report=target",
    "cruise": "value=18 cap=0 level=0",
    "asw": "asw=9 attacker=sub sub=sn water=sea docked port_damaged covered deep tac nuclear "
    "defense=6 damaged",
    "detect": "when=local side=soviet sub=sn asw=6 water=sea deep baltic",
    "air": "kind=interception attack=9 defense=9 attacker_ew defender_ew radar=airfield range=1 "
    "prior=0 report=defender",
    "mines": "markers=1 sweep=0 rh53 fresh=1 hurt=0 immune=0 report=hits",
    "close": "cc=12 cc_damaged=6 aa=4 defense=4 enemy_cc=8 enemy_cc_damaged=4 enemy_aa=3 "
    "enemy_defense=3 report=enemy",
}
"""One with no value is false."""


def situation(command: str):
    name, *arguments = command.split()
    return parse(PROCEDURES[name], arguments)


def printed(command: str) -> str:
    return CliRunner().invoke(app, f"odds third-fleet {command}", catch_exceptions=False).stdout


@pytest.mark.parametrize(
    ("command", "outcomes"),
    [
        (
            "torpedo torpedo=22 asw1=8 asw2=4 asw3=3 detected=true decoys=true defense=3",
            {"damaged": "1/5", "none": "2/5", "sunk": "2/5"},
        ),
        (
            "ssm ssm=24 range=2 skimmer=true ships=2 area=9 close=6 beneath=6 group=tg",
            {
                "aborted": "1/5",
                "damaged": "17/125",
                "elsewhere": "2/5",
                "none": "6/25",
                "sunk": "3/125",
            },
        ),
        (
            "bombing area=9 close=6 beneath=6 group=tg",
            {"damaged": "83/400", "none": "43/400", "sunk": "137/200"},
        ),
        ("cruise value=18", {"0": "1/2", "1": "1/2"}),
        ("asw asw=9 sub=ss tac=true", {"damaged": "3/5", "none": "3/10", "sunk": "1/10"}),
        ("detect when=torpedo asw=12", {"detected": "3/5", "undetected": "2/5"}),
        (
            "air attack=4 defense=18 report=attacker",
            {"0": "1/5", "1": "1/5", "2": "1/5", "3": "2/5"},
        ),
        ("mines markers=3 sweep=1 fresh=2", {"0": "3/10", "1": "1/2", "2": "1/5"}),
        ("close", {"damaged": "411/2500", "none": "9571/25000", "sunk": "11319/25000"}),
        ("torpedo torpedo=0", {"none": "1"}),
        ("ssm ssm=0", {"aborted": "1/5", "none": "4/5"}),
        ("cruise value=0 level=2", {"2": "1"}),
        ("asw asw=0", {"barred": "1"}),
        ("asw docked=true nuclear=true", {"barred": "1"}),
        ("detect when=strategic asw=0", {"undetected": "1"}),
        ("air attack=0 defense=0 report=returns", {"neither": "1"}),
        ("air kind=cap defense=0", {"destroyed": "1"}),
        ("mines markers=4 fresh=0", {"0": "1"}),
    ],
)
def test_the_command_line_prints_the_worked_values(command, outcomes):
    assert json.loads(printed(f"{command} --json")) == {"outcomes": outcomes}


@pytest.mark.parametrize(
    ("command", "outcomes", "percent"),
    [
        ("torpedo defense=3", ["sunk"], 80),
        ("torpedo torpedo=22 defense=9 group=tf asw1=8 asw2=7 asw3=6", ["damaged", "sunk"], 1),
        ("detect when=strategic asw=5", ["detected"], 40),
        ("detect when=strategic asw=5 sub=noisy", ["detected"], 60),
        ("detect when=strategic asw=4 side=allied", ["detected"], 20),
        ("asw", ["damaged", "sunk"], 50),
        ("bombing units=2 target=base close=16", [1, 2, 3, "destroyed"], 88),
        ("bombing units=2 target=base close=16 report=aircraft", [1, 2], 30),
        ("air kind=stealth attack=18 report=returns", ["defender", "both"], 40),
    ],
)
def test_typical_engagements_have_their_known_loss_rates(command, outcomes, percent):
    odds = situation(command).odds().outcomes
    assert round(100 * sum(odds.get(outcome, 0) for outcome in outcomes)) == percent


def values_of(field):
    """Those worth trying. The numbers lie on both sides of each threshold in the rules."""
    if isinstance(field.type, inspect.LiteralType):
        return field.type.values
    if isinstance(field.type, inspect.BoolType):
        return False, True
    numbers = (0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 13, 17, 18, 25, 26, 45, 90)
    small = "defense" in field.name or field.name in ("fresh", "hurt", "immune", "sweep", "range")
    return [n for n in numbers[: 8 if small else None] if field.type.ge <= n <= field.type.le]


def is_legal(p):
    return not (getattr(p, "side", "") == "allied" and p.sub in ("noisy", "deepdiver"))


def situations(name, count):
    rng, fields = Random(name), parameters(PROCEDURES[name])
    for _ in range(count):
        changed = rng.sample(list(fields), rng.randint(2, len(fields)))
        p = PROCEDURES[name](**{each: rng.choice(values_of(fields[each])) for each in changed})
        if is_legal(p):
            yield p


@pytest.mark.parametrize("name", PROCEDURES)
def test_mixed_situations_agree_with_the_arithmetic(name):
    for p in situations(name, 25 if name == "close" else 150):
        assert p.odds() == (getattr(reckoning, name)(p), 0), p


@pytest.mark.parametrize(
    ("name", "parameter"),
    [(name, each) for name, kind in PROCEDURES.items() for each in parameters(kind)],
)
def test_each_parameter_has_the_effect_that_the_arithmetic_gives_it(name, parameter):
    reckon, values = getattr(reckoning, name), values_of(parameters(PROCEDURES[name])[parameter])
    pairs = ((p, replace(p, **{parameter: v})) for p in situations(name, 400) for v in values[::-1])
    if parameter != "immune":
        pairs = (pair for pair in pairs if is_legal(pair[1]) and reckon(pair[0]) != reckon(pair[1]))
    for p in next(pairs):
        assert p.odds().outcomes == reckon(p), p


@pytest.mark.parametrize("name", PROCEDURES)
def test_the_largest_numbers_are_exact_too(name):
    fields = parameters(PROCEDURES[name]).values()
    p = PROCEDURES[name](**{f.name: f.type.le for f in fields if hasattr(f.type, "le")})
    odds = p.odds()
    assert odds == (getattr(reckoning, name)(p), 0)
    assert sum(odds.outcomes.values()) == Fraction(1)


def test_the_command_line_lists_every_parameter_with_its_default():
    manuals = [manual.splitlines() for manual in printed("").split("\n\n")]
    listed = {head.partition(":")[0]: [line.split()[0] for line in rest] for head, *rest in manuals}
    assert listed == {
        name: [each if "=" in each else f"{each}=false" for each in defaults.split()]
        for name, defaults in DEFAULTS.items()
    }


@pytest.mark.parametrize("name", PROCEDURES)
def test_no_parameter_takes_a_negative_number_or_a_fraction(name):
    for parameter in parameters(PROCEDURES[name]):
        for value in "-1", "1.5":
            with pytest.raises(BadInput, match=parameter):
                situation(f"{name} {parameter}={value}")


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        *((f"{n} defense=0", "from 1 to") for n in ("torpedo", "ssm", "bombing", "asw", "close")),
        ("close enemy_defense=0", "enemy_defense=0"),
        ("ssm range=0", "range=0"),
        ("ssm ships=0", "ships=0"),
        *((f"bombing units={n}", "from 1 to 4") for n in (0, 5)),
        *((f"mines markers={n}", "from 1 to 4") for n in (0, 5)),
        *((f"air range={n}", "from 1 to 4") for n in (0, 5)),
        *((f"{name} level=4", "from 0 to 3") for name in ("bombing", "cruise")),
        *((f"detect side=allied sub={sub}", "side=soviet only") for sub in ("noisy", "deepdiver")),
        ("asw sub=noisy", "Unknown sub 'noisy'"),
        ("torpedo water=shoal", "Unknown water 'shoal'"),
        ("torpedo defence=3", "the nearest is 'defense'"),
        ("torpedo deep=maybe", "true or false"),
        ("torpedo deep", "as deep=VALUE"),
        ("ssm ssm=1000000", "from 0 to 999"),
        ("bomb", "the nearest is 'bombing'"),
    ],
)
def test_bad_input_gets_one_line_with_its_cause(command, cause, monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["searoom", "odds", "third-fleet", *command.split(), "--json"])
    with pytest.raises(SystemExit) as stopped:
        main()
    out, error = capsys.readouterr()
    assert (stopped.value.code, out, error.count("\n")) == (2, "", 1)
    assert cause in error
