"""Which attack a force should make from where it is, and with what."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, get_args

from msgspec.structs import replace

from searoom.games.third_fleet.events import Attack, Shot
from searoom.games.third_fleet.rules import ammunition
from searoom.games.third_fleet.rules.assessment import assess
from searoom.games.third_fleet.rules.targets import MOST_HUNTERS, Choice
from searoom.games.third_fleet.rules.weapons import Armoury
from searoom.games.third_fleet.sea import Path
from searoom.games.third_fleet.staff import forecasts
from searoom.games.third_fleet.staff.stakes import Stakes
from searoom.games.third_fleet.state import Force, Kind, Units

KINDS = get_args(Kind.__value__)
MAGAZINE = 0.04
"""What a full magazine is worth keeping for, early in a game, for each point of its salvo."""
WORTHWHILE = 0.02
CAPITAL = ("CV", "BB", "AA")
FIRES_FIRST = 0.6
"""The chance of that for the active side in a close combat."""


class Volley(NamedTuple):
    gain: float
    choice: Choice


def pick(stakes: Stakes, attack: Attack, offers: Sequence[Shot]) -> Shot:
    """The normal salvo of the shortest-ranged missile. A capital ship rates a larger one."""
    setup, state = stakes.setup, stakes.state
    if state.first_nuclear and (nuclear := [s for s in offers if s.salvo == "nuclear"]):
        return nuclear[0]
    offers = [shot for shot in offers if shot.salvo != "nuclear"]
    weapon = "second_ssm" if any(s.weapon == "second_ssm" for s in offers) else offers[0].weapon
    normal, *larger = [shot for shot in offers if shot.weapon == weapon]
    if larger and stakes.turns > 1:
        ships = state.ships_at(attack.hex, setup.enemy[attack.seat])
        capital = any(setup.vessels[ship].type in CAPITAL for ship in ships)
        larger = [
            shot
            for shot in larger[:capital]
            if all(ammunition.left(setup, state, unit, row) > n for unit, row, n in shot.costs)
        ]
    return (normal, *larger)[-1]


def declare(stakes: Stakes, force: Force, kind: Kind, target: str) -> Attack:
    """With the shots that doctrine would take."""
    armoury = Armoury(stakes.setup, stakes.state, force, kind, target)
    attack, shots = Attack(kind, force.seat, force.hex, target, armoury.hex), list[Shot]()
    for name in armoury.firers():
        if offers := armoury.shots(name, shots):
            shots.append(pick(stakes, attack, offers))
    if kind == "asw":
        shots = sorted(shots, key=lambda shot: -shot.value)[: MOST_HUNTERS[force.arm]]
    return replace(attack, shots=tuple(shots))


def appraise(stakes: Stakes, force: Force, choice: Choice) -> float:
    """What an attack is expected to gain, less what it costs."""
    setup, state, attack = stakes.setup, stakes.state, declare(stakes, force, *choice)
    if attack.kind == "ssm":
        paths = setup.sea.salvo_paths(force.hex, attack.hex, force.arm != "air")
        attack = replace(attack, path=paths[len(paths) // 2])
    gain = _expected(stakes, force, attack)
    if attack.kind == "close" and attack.target not in setup.sites:
        enemy = setup.enemy[force.seat]
        ships = state.ships_at(attack.hex, enemy)
        others = Force(enemy, "surface", ships, attack.hex, 0, 0, under_way=True)
        reply = _expected(stakes, others, declare(stakes, others, "close", force.hex), force.units)
        gain = (gain * (1 + FIRES_FIRST) - reply * (2 - FIRES_FIRST)) / 2
    spent = [
        shot.value * boxes / setup.boxes[unit][row]
        for shot in attack.shots
        for unit, row, boxes in shot.costs[:1]
        if row in setup.boxes[unit]
    ]
    return gain - MAGAZINE * sum(spent) * stakes.future


def _expected(stakes: Stakes, force: Force, attack: Attack, only: Units = ()) -> float:
    if not attack.shots:
        return 0
    return forecasts.expected(stakes, assess(stakes.setup, stakes.state, force, attack, only))


def best(stakes: Stakes, force: Force, options: Iterable[object]) -> Volley | None:
    """Of the attacks among a command's options, if any is worth making."""
    attacks = [each for each in options if isinstance(each, tuple) and each[0] in KINDS]
    sites = [choice for choice in attacks if choice[1] in stakes.setup.sites]
    sites.sort(key=lambda choice: -stakes.gains(choice[1])[1])
    tried = [choice for choice in attacks if choice not in sites[3:]]
    volleys = [Volley(appraise(stakes, force, choice), choice) for choice in tried]
    return max([volley for volley in volleys if volley.gain > WORTHWHILE], default=None)


def missile_path(stakes: Stakes, force: Force, attack: Attack, paths: Sequence[Path]) -> Path:
    """The one that meets the least area anti-air."""

    def fire(path: Path) -> int:
        battle = assess(stakes.setup, stakes.state, force, replace(attack, path=path))
        return sum([battery.value for battery in battle.batteries])

    return min(paths, key=fire)
