"""Attacks in the kit's positions, from the activation to the last roll.

    t = ready({"A-6": "A-6 on Adak"}, {"Gremy": "Sovremenny at 1010 local"}, "A-6", to="1010")
    raid = fight(t, "bombs", "1010", dice=[6, 0, 7])

Unless other bases are given, Adak is at 1005 and Petro at 1015. The hexes around 1010 are 1009,
1109, 1110, 1011, 0910 and 0909.
"""

from collections.abc import Iterable, Mapping
from typing import Any

from searoom.games.third_fleet import events as e
from searoom.games.third_fleet.data.maps import CoastalDefence, OffMap
from searoom.games.third_fleet.rules import action, battle, cap, commands, launching, targets
from searoom.games.third_fleet.rules.air_combat import AirVictim
from tests.games.third_fleet import kit

BASES = {"Adak": kit.base("1005"), "Petro": kit.base("1015", "SU", close=16)}
LOGISTICS = ("logistics",)


def battery(place: str, nation: str = "SU") -> dict[str, CoastalDefence]:
    return {"Cape": CoastalDefence(hex=place, nation=nation, close=6)}


def far_field(place: str, distance: int, nation: str = "SU") -> dict[str, OffMap]:
    return {"Far": OffMap(nation=nation, zone="Z1", hex=place, distance=distance)}


def ships(kind: str, number: int, rest: str) -> dict[str, str]:
    """They are named "Knox 1", "Knox 2" and so on."""
    return {f"{kind} {n + 1}": f"{kind} {rest}" for n in range(number)}


def scene(
    allied: Mapping[str, str],
    soviet: Mapping[str, str],
    *,
    acting: str = "",
    used: Mapping[str, dict[str, int]] | None = None,
    watching: Mapping[str, str] | None = None,
    dice=None,
    **details: Any,
) -> kit.Table:
    """It is the segment of the `acting` unit. `watching` gives coordinators their targets."""
    setup, board = kit.position(allied, soviet, **{"bases": BASES} | details)
    board.used = dict(used or {})
    for name, target in (watching or {}).items():
        board.assign([name], duty="coordination", zone="Z1", target=target)
    if acting:
        seat = setup.owner[acting]
        board.arm = next(arm for arm, units in setup.rosters[seat].items() if acting in units)
        board.seats, board.segments = (seat,), (*board.segments, (seat, board.arm))
    return kit.Table(setup, board, dice)


def ready(
    allied: Mapping[str, str],
    soviet: Mapping[str, str],
    *units: str,
    to: str = "",
    roles: Mapping[str, str] | None = None,
    profile: tuple[str, ...] = (),
    stealth: bool = True,
    **details: Any,
) -> kit.Table:
    """The units are active, and have plotted a leg along their column `to` a hex."""
    t = scene(allied, soviet, acting=units[0], **details)
    activate(t, *units, to=to, roles=roles, profile=profile, stealth=stealth)
    return t


def activate(t: kit.Table, *units: str, to="", roles=None, profile=(), stealth=True) -> None:
    """An INT with no role is a bomber."""
    first, *others = units
    t.answer(first)
    while not isinstance(t.about, commands.Command):
        match t.about:
            case action.AddShip() | launching.AddAircraft():
                t.answer(others.pop(0) if others else "done")
            case launching.ChooseRole(unit=unit):
                t.answer((roles or {}).get(unit, "bomber"))
            case launching.ChooseProfile():
                t.answer(profile)
            case launching.FlyStealthily():
                t.answer(stealth)
            case _:
                return
    if to:
        go(t, to)


def go(t: kit.Table, to: str) -> None:
    """Along a column."""
    t.go(*kit.line(t.about.force.hex, to))


def fly_home(t: kit.Table, base: str = "Adak airfield", at: str = "1005") -> None:
    go(t, at)
    t.answer(("land", base))


def attacks(t: kit.Table, *kinds: str) -> list[tuple[str, str]]:
    """Those on offer to the active force."""
    kinds = kinds or ("torpedo", "ssm", "cruise", "bombs", "asw", "close")
    offered = t.options if isinstance(t.about, commands.Command) else []
    return [option for option in offered if isinstance(option, tuple) and option[0] in kinds]


def offers(t: kit.Table, kind: str, target: str) -> dict[tuple[str, str], int]:
    """The first unit's shots, by weapon and salvo. The game is left where it was."""
    trial = kit.Table.__new__(kit.Table)
    trial.game = t.game.fork(1)
    trial.answer((kind, target))
    if isinstance(trial.about, targets.ChooseShot):
        shots = trial.about.shots
    else:
        play_out(trial)
        shots = trial.last(e.AttackBegan).attack.shots
    return {(shot.weapon, shot.salvo): shot.value for shot in shots}


def used(t: kit.Table, holder: str) -> dict[str, int]:
    return {row: boxes for row, boxes in t.board.used.get(holder, {}).items() if boxes}


def fate(t: kit.Table, name: str) -> str:
    board = t.board
    if name in board.lost:
        return "lost"
    hurt = board.vessels[name].damaged if name in board.vessels else board.squadrons[name].side
    return "damaged" if hurt else "whole"


class Report:
    """One attack, as the log tells it. What was never rolled is `None`."""

    def __init__(self, began: e.AttackBegan) -> None:
        self.attack = began.attack
        self.shots = {shot.unit: shot.value for shot in began.attack.shots}
        self.targets = {target.name: target for target in began.targets}
        self.half = self.parts = self.defence_modifiers = self.shield = self.flak = None
        self.aims: dict[str, int] = {}
        self.struck: dict[str, e.Struck] = {}

    def read(self, event: object) -> None:
        match event:
            case e.HalfPicked():
                self.half = event.ships
            case e.Aimed():
                self.aims = event.points
            case e.Defended():
                self.parts, self.defence_modifiers = dict(event.parts), dict(event.modifiers)
                self.shield = event.result
            case e.FlakRolled():
                self.flak = event
            case e.Struck():
                self.struck[event.target] = event

    def modifiers(self, target: str = "") -> dict[str, int]:
        """To an attack roll, besides the defence modifier."""
        struck = self.struck[target or next(iter(self.struck))]
        return {name: number for name, number in struck.modifiers if name != "defence"}

    def rolls(self) -> dict[str, tuple[int, int]]:
        """The modified roll against each target, and its combat result."""
        return {
            name: (each.die + sum(number for _, number in each.modifiers), each.result)
            for name, each in self.struck.items()
        }


def reports(t: kit.Table) -> list[Report]:
    found: list[Report] = []
    for event in t.log():
        if isinstance(event, e.AttackBegan):
            found.append(Report(event))
        elif found:
            found[-1].read(event)
    return found


def fight(t: kit.Table, kind: str, target: str, dice=None, **choices: Any) -> Report | None:
    """Gives the last attack. With no `dice` they are free, but SSMs find the top half."""
    with kit._rolling([2] * (kind == "ssm") + [...] if dice is None else dice):
        t.game.answer((kind, target))
        play_out(t, **choices)
    return next(reversed(reports(t)), None)


def play_out(
    t: kit.Table,
    shots: Mapping[str, Any] | None = None,
    path: tuple[str, ...] = (),
    aims: Mapping[str, int] | None = None,
    fire: Mapping[str, str] | None = None,
    order: Iterable[str] = (),
    victims: Iterable[str] = (),
) -> None:
    """Answers an attack's questions. Any that is not provided for gets its first option."""
    picks, victims = list(order), list(victims)
    while t.game.question:
        match t.about:
            case targets.ChooseShot(unit=unit):
                wish = (shots or {}).get(unit)
            case targets.MissilePath():
                wish = path or None
            case battle.StackShip(placed=placed):
                wish = next((name for name in picks if name not in placed), None)
            case battle.AimTarget(aims=made):
                wish = next((name for name in aims or () if name not in made), None)
            case battle.AimPoints(target=target):
                wish = (aims or {}).get(target)
            case battle.AreaFire(ship=ship):
                wish = (fire or {}).get(ship)
            case battle.FlakVictim() | AirVictim():
                wish = victims.pop(0) if victims else None
            case cap.Engage():
                wish = "pass"
            case _:
                return
        t.game.answer(t.options[0] if wish is None else wish)
