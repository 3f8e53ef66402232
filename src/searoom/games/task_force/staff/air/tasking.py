"""24.1 to 24.3: when to strike, with what, and where."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from searoom.games.task_force.rules import squadrons, strikes
from searoom.games.task_force.rules.display import RINGS
from searoom.games.task_force.rules.strikes import Duty, StrikeMegahex
from searoom.games.task_force.staff.air.cover import is_fighter
from searoom.games.task_force.staff.air.reconnaissance import interest
from searoom.games.task_force.staff.doctrine import flak, layout
from searoom.games.task_force.staff.doctrine.runs import LASTING, WEAR, Flight
from searoom.games.task_force.staff.outlook import Outlook
from searoom.games.task_force.staff.ratings import Rating
from searoom.games.task_force.staff.targets import mean_margin, target
from searoom.games.task_force.staff.waters import Field
from searoom.games.task_force.state import SquadronId

GOOD_ODDS = 0.5
"""The chance of a find that is worth two turns of the whole deck."""
LAST_ODDS = 0.02
"""The chance that is, when the squadrons could not fly again anyway (27.3)."""
WIDER_SEARCH = 0.1
"""A reconnaissance squadron goes along if it adds this much to the chance."""
WORTH_A_PROBE = 0.1
"""The points that one squadron must expect from the news alone."""
SUPERIORITY = 1.5
"""Escorts go only with this many times the AA of the CAP that they expect."""
JAMMED = 0.6
"""The share of the AA fire that is left when an EW squadron goes along."""


class Plan(NamedTuple):
    promise: float
    duties: dict[SquadronId, Duty]
    prizes: Field
    """What calling each of the chart's megahexes is worth."""


def base(outlook: Outlook) -> str:
    promises = {name: plan(outlook, name).promise for name in strikes.launch_points(outlook.known)}
    worthwhile = [name for name, promise in promises.items() if promise > 0]
    return max(worthwhile, key=promises.__getitem__, default="done")


def plan(outlook: Outlook, point: str) -> Plan:
    """A full strike on a likely target; or else one squadron to look for one."""
    setup, chart = outlook.setup, outlook.chart
    ready = strikes.launch_points(outlook.known)[point]
    near = squadrons.in_range(outlook.known, next(iter(ready.values())), strikes.RANGE)
    roles = {
        role: [name for name in ready if setup.aircraft[name].role == role]
        for role in ("combat", "ew", "recon")
    }
    odds = chart.by_megahex(outlook.where) * np.isin(chart.megahexes, near)
    packages = [
        _package(outlook, foe, roles) if not foe.submarine and odds[i].sum() > LAST_ODDS else None
        for i, foe in enumerate(outlook.foes)
    ]
    gains = np.array([max(0.0, package[0]) if package else 0.0 for package in packages])
    prizes = gains @ odds
    if prizes.any():
        slot = prizes.argmax()
        quarry = (gains * odds[:, slot]).argmax()
        package = packages[quarry]
        assert package is not None
        duties, chance = package[1], odds[quarry, slot]
        beside = np.sort(odds[quarry] * chart.neighbours[slot])[::-1]
        for name in roles["recon"][:1]:
            calls = _strength(outlook, name)
            if (wider := beside[:calls].sum()) >= WIDER_SEARCH:
                duties, chance = {**duties, name: "support"}, chance + wider
        if chance >= (GOOD_ODDS if outlook.turns_after > 1 else LAST_ODDS):
            return Plan(chance * gains[quarry], duties, prizes)
    return _probe(outlook, roles["combat"], near)


def call(outlook: Outlook, about: StrikeMegahex, free: Sequence[int], may_stop: bool) -> int | str:
    """24.14: the best megahex first, then the best of those that touch one already called."""
    sea, called = outlook.setup.sea, about.sortie.megahexes
    touching = [m for m in free if any(sea.megahex_distance(m, other) == 1 for other in called)]
    if may_stop and not touching:
        return "done"
    prizes = plan(outlook, about.sortie.base).prizes
    return outlook.chart.best(prizes + 1e-6 * interest(outlook, False), touching or free)[1]


def _package(
    outlook: Outlook, foe: Rating, roles: dict[str, list[SquadronId]]
) -> tuple[float, dict[SquadronId, Duty]]:
    """The profit of a strike on this Group, and each squadron's part in it."""
    setup, flown = outlook.setup, outlook.known.fleet.squadrons
    patrol = outlook.cap_over(foe)
    escorts = _escorts(outlook, roles["combat"], sum(patrol))
    strikers = [name for name in roles["combat"] if name not in escorts]
    ships = layout(setup, "air", foe.names)
    targets = {arc: target(setup, name, outlook.seen) for arc, name in ships.items()}
    share = JAMMED if roles["ew"] else 1.0
    met = 0.0 if escorts else sum(map(mean_margin, patrol))
    routes = {
        arc: route._replace(damage=share * (route.damage + met))
        for arc, route in flak.routes(flak.batteries(targets, ()), RINGS[4]).items()
    }
    run = Flight(setup, strikers, strikers, flown, not outlook.is_day).best_run(
        ships, outlook.seen, routes
    )
    assert run is not None
    gain = min(foe.worth, run.gain * len(strikers))
    cost = (run.cost * len(strikers) + WEAR * LASTING * len(escorts)) * _thrift(outlook)
    duties: dict[SquadronId, Duty] = dict.fromkeys(strikers, "strike")
    duties |= dict.fromkeys(escorts, "escort")
    duties |= dict.fromkeys(roles["ew"] if setup.drill else roles["ew"][:1], "support")
    return 1.0 if setup.drill else gain - cost, duties


def _thrift(outlook: Outlook) -> float:
    """Damage that eliminates nothing costs little once there is no time to fly again."""
    return 1.0 if outlook.turns_after > 1 else 0.5


def _escorts(outlook: Outlook, combat: list[SquadronId], patrol: int) -> list[SquadronId]:
    """The fewest fighters that should beat the CAP, with a squadron left to strike; or none."""
    setup, flown = outlook.setup, outlook.known.fleet.squadrons
    values = {
        name: squadrons.air_to_air(setup.aircraft[name], flown[name], not outlook.is_day)
        for name in combat
        if is_fighter(setup.aircraft[name])
    }
    fighters = sorted(values, key=lambda name: -values[name])[: len(combat) - 1]
    for count in range(1, len(fighters) + 1) if patrol else ():
        if sum([values[name] for name in fighters[:count]]) >= SUPERIORITY * patrol:
            return fighters[:count]
    return []


def _probe(outlook: Outlook, combat: list[SquadronId], near: list[int]) -> Plan:
    """The squadron that a strike would miss least. Half of a real striking force stays ready."""
    setup, flown = outlook.setup, outlook.known.fleet.squadrons
    prizes = interest(outlook, False)
    name = min(
        combat, key=lambda name: "LMH".index(setup.aircraft[name].strike) - flown[name].permanent
    )
    wing = [
        other
        for other, squadron in flown.items()
        if squadron.base == flown[name].base
        and squadron.status != "cap"
        and setup.aircraft[other].role == "combat"
    ]
    spare = setup.aircraft[name].strike == "L" or 2 * (len(combat) - 1) >= len(wing)
    worth = outlook.chart.best(prizes, near)[0] - WORTH_A_PROBE
    return Plan(1e-3 * worth * spare, {name: "strike"}, prizes)


def _strength(outlook: Outlook, name: SquadronId) -> int:
    squadron = outlook.known.fleet.squadrons[name]
    return squadrons.strength(outlook.setup.aircraft[name], squadron, not outlook.is_day)
