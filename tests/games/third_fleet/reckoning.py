"""The odds of each procedure by arithmetic. It shares the charts with the game, and no code."""

import tomllib
from collections import defaultdict
from fractions import Fraction
from math import ceil

from searoom.games.third_fleet.data.load import FOLDER

CHARTS = tomllib.loads((FOLDER / "charts.toml").read_text("utf-8"))
DIE = dict.fromkeys(range(10), Fraction(1, 10))
COIN = dict.fromkeys((0, 1), Fraction(1, 2))
GROUPS = {"none": -4, "tg": 0, "tf": 2}
NARROW = ("restricted", "fjord")


def then(chances, follow):
    """`follow` gives, for each outcome, the next outcome or its chances."""
    result = defaultdict(Fraction)
    for outcome, chance in chances.items():
        after = follow(outcome)
        for final, share in after.items() if isinstance(after, dict) else [(after, 1)]:
            result[final] += chance * share
    return dict(result)


def rolled(row, modifier):
    return then(DIE, lambda die: row[min(max(die + modifier, 0), 9)])


def attack(value, modifier):
    rows = [[0] * 21] + [row["results"] for row in CHARTS["combat"] if row["least"] <= value]
    return then(DIE, lambda die: rows[-1][min(max(die + modifier, -7), 13) + 7])


def defend(value, modifier):
    return attack(value, modifier + 1)


def fate(result, defence, damaged=False):
    if result >= defence or (damaged and result >= defence / 2):
        return "sunk"
    return "damaged" if result >= defence / 2 else "none"


def at_ship(p, value, modifier):
    return then(attack(value, modifier + 2 * p.tac), lambda n: fate(n, p.defense, p.damaged))


def at_base(p, value, modifier):
    def level(result):
        total = p.level + sum(result >= least for least in (4, 8, 10, 11))
        return "destroyed" if total > 3 else total

    return then(attack(value, modifier), level)


def is_cramped(p):
    return p.water in NARROW or (p.water == "shallow" and p.sub != "ss")


def torpedo(p):
    value = p.torpedo // 2 if p.deep else p.torpedo
    value = int(value * {"normal": 1, "intensive": 1.5, "maximum": 2}[p.salvo])
    listeners = sorted([p.asw1, p.asw2, p.asw3, p.asw4])[p.combat_ships < 8 :]
    shields = defend(sum(listeners), GROUPS[p.group] + 2 * is_cramped(p) + 2 * p.detected)
    return then(shields, lambda shield: at_ship(p, value, -shield - 3 * p.small - p.decoys))


def ssm(p):
    value = p.ssm * ((3 + (p.ships > 4) + (p.ships > 12)) if p.nuclear else 1)
    area = p.area + p.area_long * (6 if p.air and p.range == 1 else 1)
    total = 0 if p.water in NARROW else area // 2 if p.skimmer else area
    total += sum(n // 2 if p.fast else n for n in (p.close, p.beneath * (p.ships > 1)))
    total += p.route * (p.range > 1)
    aids = GROUPS[p.group] + (p.f14 and not p.skimmer) + 2 * p.aew + 2 * p.air * (p.high - p.ew)
    modifier = {"coastal": -2, "restricted": -4, "fjord": -4}.get(p.water, 0)
    modifier -= 0 if p.spotter or p.range == 1 else p.range

    def aimed(die):
        if die in (0, 9):
            return "aborted"
        if die % 2 and p.ships > 1:
            return "elsewhere"
        return then(defend(total, aids), lambda shield: at_ship(p, value, modifier - shield))

    return then(DIE, aimed)


def bombing(p):
    aids, modifier = 2 * p.high - 2 * p.ew, -3 * p.night
    if p.target == "base":
        total = min(p.close, [p.close, max(3, p.close // 2), 3, 0][p.level])
        aids -= 3 * (p.stealth and p.units == 1 and not p.ew)
    else:
        total = p.area * (p.water not in NARROW) + p.close + p.beneath + p.port * p.docked
        aids += GROUPS[p.group]
        modifier += (6 if p.docked else 4 * (p.water in NARROW)) - 3 * (p.target == "pc")

    def through(shield):
        steps = {0: Fraction(1)}
        for _ in range((shield > 3) + (shield > 6)):
            steps = then(steps, lambda lost: then(COIN, lambda hit: lost + hit))
        if p.report == "aircraft":
            return steps
        bombs = [(p.units - 1) * p.bomb + left for left in (p.bomb, p.bomb_damaged, 0)]
        strike = at_base if p.target == "base" else at_ship
        return then(steps, lambda lost: strike(p, bombs[lost], modifier - shield))

    return then(defend(total + p.route, aids), through)


def cruise(p):
    return at_base(p, p.value, -min(p.cap // 9, 2))


def asw(p):
    sheltered = p.covered or (p.docked and not (p.attacker == "air" and p.port_damaged))
    if not p.asw or (sheltered and p.attacker != "sub") or (p.nuclear and p.docked):
        return {"barred": 1}
    return at_ship(p, p.asw * (5 if p.nuclear else 1), 3 * (p.docked or is_cramped(p)) - p.deep)


def detect(p):
    inshore = p.water == "shallow" or p.water in NARROW
    if (p.when == "local" and p.baltic and inshore) or (p.when, p.sub) == ("ssm", "noisy"):
        return {"detected": 1}
    if p.asw < {"local": 6, "move": 6, "strategic": 1}.get(p.when, 0):
        return {"undetected": 1}
    bands = (4, 6, 8) if p.when == "strategic" else (10, 18, 26)
    modifier = 2 * p.deep - 3 * is_cramped(p) - len([n for n in bands if p.asw >= n])
    if p.when in ("torpedo", "asw", "ssm", "cruise"):
        modifier -= 2 if p.sub != "ss" and p.when in ("torpedo", "asw") else 4
    column = {"noisy": "noisy", "deepdiver": "deep_diving"}.get(p.sub, p.sub.upper())
    needs = CHARTS["detection"][p.side][column]
    return then(DIE, lambda die: "detected" if die + modifier <= needs else "undetected")


def air(p):
    strength, modifier = p.attack, 2 * p.attacker_ew - 2 * p.defender_ew
    if not p.attack and (p.kind != "interception" or not p.defense):
        return {"neither" if p.report == "returns" else 0: 1}
    if p.kind == "cap" and not p.defense:
        return {0 if p.report == "attacker" else "destroyed": 1}
    if p.kind in ("cap", "stealth") and p.radar != "airfield":
        strength = max(1, strength // CHARTS["carrier_cap"][p.radar][p.range - 1])
    if p.kind == "stealth":
        row, modifier = CHARTS["stealth"], (strength > 9) - (strength < 6)
    elif p.kind == "bounce":
        row = CHARTS["bounce"]
    elif strength >= p.defense:
        row = CHARTS[p.kind][f"{min(4, strength // p.defense) if p.defense else 4}-1"]
    else:
        row = CHARTS[p.kind][f"1-{min(5, ceil(p.defense / strength)) if strength else 5}"]

    def reported(cell):
        sides = dict(zip(("attacker", "defender"), cell.split("/"), strict=True))
        if p.report in sides:
            return int(sides[p.report].strip("r"))
        home = [side for side, result in sides.items() if "r" in result]
        return "both" if len(home) == 2 else home[0] if home else "neither"

    return then(rolled(row, modifier - min(p.prior, 2) * (p.kind in ("cap", "stealth"))), reported)


def mines(p):
    results = rolled(CHARTS["mines"][p.markers - 1], min(4, p.sweep + 2 * p.rh53))
    hits = then(results, lambda n: min(n, p.fresh + p.hurt))
    if p.report == "hits":
        return hits
    return then(
        hits, lambda n: then(COIN, lambda own: max(0, n - p.fresh) if own else min(n, p.hurt))
    )


def close(p):
    own = p.cc, p.cc_damaged, p.aa, p.defense
    enemy = p.enemy_cc, p.enemy_cc_damaged, p.enemy_aa, p.enemy_defense

    def volley(value, target):
        results = then(defend(target[2], -4), lambda shield: attack(value, -shield))
        return then(results, lambda result: fate(result, target[3]))

    def exchange(first, second, replied):
        """The fates of the ship that fires first, and of the other."""

        def reply(hit):
            value = {"none": second[0], "damaged": second[1], "sunk": 0}[hit] * replied
            return then(volley(value, first), lambda back: (back, hit))

        return then(volley(first[0], second), reply)

    def brawl(die):
        ships = (own, enemy) if die <= 5 else (enemy, own)
        reported = (p.report == "own") != (die <= 5)
        return then(exchange(*ships, 0 < die < 9), lambda fates: fates[reported])

    return then(DIE, brawl)
