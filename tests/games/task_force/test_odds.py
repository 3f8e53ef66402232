"""The odds procedures, against worked examples and calculations that share no code with them."""

from collections import defaultdict
from fractions import Fraction
from itertools import product
from math import comb

import pytest
from msgspec.structs import asdict

from searoom import BadInput
from searoom.catalog.procedures import parse
from searoom.games.task_force.odds import PROCEDURES

DIE = range(1, 7)
SIXTH = Fraction(1, 6)


def odds(command: str) -> dict:
    name, *arguments = command.split()
    result = parse(PROCEDURES[name], arguments).odds()
    assert result.samples == 0
    return result.outcomes


def margin(value, roll):
    return 0 if roll > value else max(1, value - roll)


def then(chances, step):
    """Follow each outcome by `step`, which gives pairs of a new outcome and its chance."""
    reached = defaultdict(Fraction)
    for outcome, chance in chances.items():
        for onward, share in step(outcome):
            reached[onward] += chance * share
    return {outcome: chance for outcome, chance in reached.items() if chance}


def binomial(count, sixths):
    p = Fraction(min(sixths, 6), 6)
    return [(k, comb(count, k) * p**k * (1 - p) ** (count - k)) for k in range(count + 1)]


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("actions command=1 control_loss=true", {1: "1/6", 2: "1/3", 3: "1/3", 4: "1/6"}),
        ("actions command=-1 control_loss=true", {0: "1/2", 1: "1/3", 2: "1/6"}),
        (
            "search kind=active surveillance=high normal_mode=true",
            {"precise": "1/2", "accurate": "1/6", "approximate": "1/6", "false": "1/6"},
        ),
        (
            "search searcher=subron coastal=true normal_mode=true",
            {"approximate": "1/6", "false": "5/6"},
        ),
        (
            "search target_ships=0 coastal=true normal_mode=true",
            {"precise": "2/3", "accurate": "1/6", "approximate": "1/6"},
        ),
        (
            "search kind=active_asw sonar_ships=5 deep=true normal_mode=true intensive=true",
            {"accurate": "1/6", "approximate": "1/6", "false": "2/3"},
        ),
        (
            "search kind=helicopter intensive=true target_ships=9 surveillance=low deep=true",
            {"precise": "2/3", "accurate": "1/6", "approximate": "1/6"},
        ),
        ("search kind=helicopter_asw deep=true target_ships=8", {"false": "1"}),
        ("ssm missiles=2 aa=3 jamming=3", {0: "55/72", 1: "13/72", 2: "1/18"}),
        ("asw best_asw=3", {0: "1/2", 1: "1/3", 2: "1/6"}),
        ("asw best_asw=3 asw_ships=6", {0: "1/3", 1: "1/3", 2: "1/6", 3: "1/6"}),
        ("asw best_asw=4 subs=3 first_hits=1 result=sunk", {0: "1/3", 1: "1/2", 2: "1/6"}),
        (
            "torpedo value=4 ring=2 sub_flotation=1 asw=2 area=true",
            {0: "1/3", 1: "2/9", 2: "1/9", "lost": "1/3"},
        ),
        ("gunnery d_strength=3 d_range=a d_ring=2", {0: "5/6", 1: "1/6"}),
        (
            "air_combat escort_aa=4 cap_aa=3 aew=true",
            {"cap": "17/36", "escort": "1/2", "tie": "1/36"},
        ),
        ("flak aa=4 shots=2 result=permanent", {0: "4/9", 1: "4/9", 2: "1/9"}),
        (
            "air_attack attack=bomb strike=h flotation=3 aa=3",
            {0: "13/36", 1: "1/3", 2: "5/36", 3: "1/9", 4: "1/18"},
        ),
        ("patrol_attack jamming=2 cap=true", {0: "13/18", 1: "1/9", 2: "1/9", 3: "1/18"}),
        (
            "patrol_attack jamming=2 cap=true intercept=true",
            {"lost": "1/6", 0: "65/108", 1: "5/54", 2: "5/54", 3: "5/108"},
        ),
        ("patrol_attack jamming=5 intercept=true", {0: "1"}),
        (
            "search normal_mode=true dpews=true",
            {"precise": "1/6", "accurate": "1/6", "approximate": "1/6", "false": "1/2"},
        ),
        ("ssm missiles=1 accuracy=6 cap_squadrons=2", {0: "8/9", 1: "1/9"}),
        ("ssm missiles=1 accuracy=6 cap_squadrons=1 cap_damage=1 night=true", {0: "1/2", 1: "1/2"}),
        (
            "ssm missiles=1 accuracy=6 cap_squadrons=1 cap_aa=3 night=true cap_all_weather=false",
            {0: "1/6", 1: "5/6"},
        ),
        (
            "ssm missiles=1 accuracy=6 cap_squadrons=1 cap_aa=3 aa=1 jamming=1 coordinated=true",
            {0: "1/2", 1: "1/2"},
        ),
    ],
)
def test_the_worked_examples_come_out_exactly(command, expected):
    assert odds(command) == {outcome: Fraction(chance) for outcome, chance in expected.items()}


def raid_by_hand(missiles, waves, accuracy, warhead, flotation, aa, area, jamming, systems_hits):
    """The chance of each tally of flotation and systems hits."""

    def wave(tally):
        flooded, wrecked = tally
        if flooded >= flotation or wrecked >= 2 * flotation:
            return [(tally, 1)]

        def shoot(n):
            return [(max(0, n - margin(aa - wrecked, die)), SIXTH) for die in DIE]

        def jam(n):
            for first, second in product(DIE, DIE):
                lost = 0 if first > jamming - wrecked else n if second == 6 else second
                yield max(0, n - lost), SIXTH**2

        def strike(n):
            return binomial(n, accuracy + (flotation >= 4))

        def damage(hits):
            sixths = {"normal": 2, "systems": 0, "flotation": 6}[warhead]
            return [((flooded + k, wrecked + hits - k), p) for k, p in binomial(hits, sixths)]

        chances = {missiles: Fraction(1)}
        for step in [shoot] * (1 + area) + [jam, shoot, strike, damage]:
            chances = then(chances, step)
        return chances.items()

    tallies = {(0, systems_hits): Fraction(1)}
    for _ in range(waves):
        tallies = then(tallies, wave)
    return tallies


@pytest.mark.parametrize(
    "values",
    [
        (10, 1, 4, "normal", 2, 4, True, 3, 0),
        (4, 3, 3, "normal", 3, 3, True, 2, 1),
        (5, 2, 2, "flotation", 5, 2, False, 0, 0),
        (3, 3, 3, "systems", 1, 2, False, 3, 0),
        (4, 2, 6, "normal", 4, 1, True, 1, 3),
    ],
)
def test_missile_odds_agree_with_a_calculation_by_hand(values):
    names = "missiles waves accuracy warhead flotation aa area jamming systems_hits"
    command = "ssm " + " ".join(f"{n}={v}" for n, v in zip(names.split(), values, strict=True))
    tallies, fv, old = raid_by_hand(*values), values[4], values[8]

    def fate(tally):
        if tally[0] >= fv or tally[1] >= 2 * fv:
            return "sunk"
        return "crippled" if tally[0] > fv / 2 else "damaged" if sum(tally) > old else "unharmed"

    assert odds(command) == then(tallies, lambda tally: [(sum(tally) - old, 1)])
    assert odds(f"{command} result=fate") == then(tallies, lambda tally: [(fate(tally), 1)])


@pytest.mark.parametrize(("ring", "modifier"), [(4, 2), (3, 2), (2, 1), (1, 0)])
@pytest.mark.parametrize(("area", "boat"), [(False, 1), (True, 1), (True, 2)])
def test_torpedo_odds_agree_with_a_calculation_by_hand(ring, modifier, area, boat):
    attacks = (ring == 1) + (area and ring <= 2)
    lost = sum(chance for hits, chance in binomial(attacks, 3 - 1) if hits >= boat)
    expected = then(
        {"lost": lost, "fires": 1 - lost},
        lambda fate: (
            [(fate, 1)] if fate == "lost" else [(margin(5, d + modifier), SIXTH) for d in DIE]
        ),
    )
    command = f"torpedo value=5 ring={ring} sub_flotation={boat} asw=3 area={area} systems_hits=1"
    assert odds(command) == expected


def duel_by_hand(sides, rounds):
    """The chance of each pair of tallies. A side is strength, range, tubes, FV and ring."""

    def sunk(tallies, side):
        return tallies[side][0] >= sides[side][3] or tallies[side][1] >= 2 * sides[side][3]

    def screen(state):
        tallies, over = state
        rolls = product(DIE, DIE)
        return [
            ((tallies, over or a >= sides[0][4] + 3 or d >= sides[1][4] + 3), SIXTH**2)
            for a, d in rolls
        ]

    def fire(state, side, tubes):
        tallies, over = state
        if over:
            return [(state, 1)]
        chance = SIXTH * (1 if tubes else max(0, sides[side][0] - tallies[side][1]))
        hit = list(tallies)
        hit[1 - side] = (hit[1 - side][0] + tubes, hit[1 - side][1] + 1 - tubes)
        return [(state, 1 - chance), ((tuple(hit), sunk(hit, 1 - side)), chance)]

    shots = [(side, 0) for side in sorted((0, 1), key=lambda side: sides[side][1])]
    shots += [(side, 1) for side in (0, 1) if sides[side][2]]
    chances = {(((0, 0), (0, 0)), False): Fraction(1)}
    for _ in range(rounds):
        chances = then(chances, screen)
        for shot in shots:
            chances = then(chances, lambda state, shot=shot: fire(state, *shot))

    def fate(tallies):
        return "win" if sunk(tallies, 1) else "loss" if sunk(tallies, 0) else "undecided"

    return (
        then(chances, lambda state: [(sum(state[0][1]), 1)]),
        then(chances, lambda state: [(fate(state[0]), 1)]),
    )


@pytest.mark.parametrize(
    ("sides", "rounds"),
    [
        (((2, "b", False, 2, 4), (2, "b", False, 2, 4)), 4),
        (((2, "c", True, 1, 3), (4, "a", True, 2, 2)), 3),
        (((4, "a", True, 3, 1), (1, "d", True, 1, 4)), 2),
    ],
)
def test_gunnery_odds_agree_with_a_calculation_by_hand(sides, rounds):
    names = ("strength", "range", "torpedoes", "flotation", "ring")
    command = f"gunnery rounds={rounds} " + " ".join(
        f"{prefix}_{name}={value}"
        for prefix, side in zip("ad", sides, strict=True)
        for name, value in zip(names, side, strict=True)
    )
    assert (odds(command), odds(f"{command} result=fate")) == duel_by_hand(sides, rounds)


@pytest.mark.parametrize("values", [(4, 4, False, False), (7, 3, False, True), (0, 0, True, False)])
def test_air_combat_odds_agree_with_a_calculation_by_hand(values):
    escort, cap, ew, aew = values
    leads = then(
        {0: 1},
        lambda _: [(escort * (a + ew) - cap * (b + aew), SIXTH**2) for a, b in product(DIE, DIE)],
    )
    command = f"air_combat escort_aa={escort} cap_aa={cap} ew={ew} aew={aew}"
    for side, sign in (("escort", 1), ("cap", -1)):
        expected = then(
            leads, lambda lead, sign=sign: [(d if lead * sign < 0 else d // 2, SIXTH) for d in DIE]
        )
        assert odds(f"{command} result={side}_damage") == expected


@pytest.mark.parametrize(("shots", "aa", "strength", "ew"), [(3, 5, 2, 0), (4, 4, 4, 1)])
def test_flak_odds_agree_with_a_calculation_by_hand(shots, aa, strength, ew):
    def shot(held):
        points = [margin(aa, die + ew) for die in DIE]
        return [((held[0] + n, held[1] + n // 2), SIXTH) for n in points]

    chances = {(0, 0): 1}
    for _ in range(shots):
        chances = then(chances, shot)
    for index, result in enumerate(("total", "permanent")):
        expected = then(
            chances, lambda held, i=index: [("lost" if held[1] >= strength else held[i], 1)]
        )
        assert (
            odds(f"flak shots={shots} aa={aa} strength={strength} ew={ew} result={result}")
            == expected
        )


@pytest.mark.parametrize("attack", ["asm", "bomb", "diffusion"])
@pytest.mark.parametrize(
    ("situation", "added"),
    [
        ("strike=l combined=true", 0),
        ("strike=h night=true all_weather=true pathfinder=true", 0),
        ("strike=h combined=true night=true pathfinder=true temporary=1", 1),
        ("strike=h combined=true night=true", 1),
    ],
)
def test_air_attack_odds_agree_with_a_calculation_by_hand(attack, situation, added):
    def defend(_):
        if attack == "asm":
            return [(added + 1 + (die <= 2), SIXTH) for die in DIE]
        points = [margin(4, die) for die in DIE]
        aimed = added + 1 - 1 - (attack == "diffusion")
        return [("lost" if n >= 2 else aimed + n, SIXTH) for n in points]

    def roll(total):
        accuracy = 2 if attack == "asm" else 3
        return [(total if total == "lost" else margin(accuracy, d + total), SIXTH) for d in DIE]

    def fate(hits):
        if hits in ("lost", 0):
            return [(hits or "unharmed", 1)]
        flooding = binomial(hits, 0 if attack == "diffusion" else 2)
        return [
            ("sunk" if k >= 3 or hits - k >= 5 else "crippled" if k == 2 else "damaged", p)
            for k, p in flooding
        ]

    hits = then(then({0: 1}, defend), roll)
    command = f"air_attack attack={attack} {situation} strength=2 permanent=1"
    command += " flotation=3 aa=4 jamming=3 systems_hits=1"
    assert (odds(command), odds(f"{command} result=fate")) == (hits, then(hits, fate))


def test_every_procedure_has_its_parameters_and_their_defaults():
    def written(procedure):
        return " ".join(f"{name}={value}".lower() for name, value in asdict(procedure()).items())

    gunner = "{0}_strength=2 {0}_range=b {0}_torpedoes=false {0}_flotation=2 {0}_ring=4"
    assert {name: written(procedure) for name, procedure in PROCEDURES.items()} == {
        "actions": "command=0 control_loss=false",
        "search": "kind=active searcher=task_force sonar_ships=2 intensive=false "
        "surveillance=average target_ships=1 normal_mode=false coastal=false deep=false "
        "dpews=false",
        "ssm": "missiles=4 waves=1 accuracy=4 warhead=normal flotation=2 aa=0 area=false jamming=0 "
        "systems_hits=0 coordinated=false cap_squadrons=0 cap_aa=4 cap_damage=0 "
        "cap_all_weather=true night=false result=hits",
        "asw": "best_asw=2 asw_ships=1 subs=1 sub_flotation=2 first_hits=0 result=hits",
        "torpedo": "value=4 ring=4 sub_flotation=2 asw=0 area=false systems_hits=0",
        "gunnery": f"{gunner.format('a')} {gunner.format('d')} rounds=1 result=hits",
        "air_combat": "escort_aa=4 cap_aa=4 ew=false aew=false result=winner",
        "flak": "shots=1 aa=3 strength=4 ew=0 result=total",
        "air_attack": "attack=bomb strike=m strength=4 temporary=0 permanent=0 night=false "
        "all_weather=false pathfinder=false combined=false flotation=2 aa=0 jamming=0 "
        "systems_hits=0 result=hits",
        "patrol_attack": "jamming=0 cap=false intercept=false",
    }


@pytest.mark.parametrize(
    ("command", "parameter"),
    [
        ("ssm flotation=1 systems_hits=2", "systems_hits"),
        ("asw first_hits=2", "first_hits"),
        ("air_attack systems_hits=4", "systems_hits"),
        ("air_attack permanent=4", "permanent"),
    ],
)
def test_a_target_that_would_already_be_sunk_is_refused(command, parameter):
    with pytest.raises(BadInput, match=parameter):
        odds(command)
