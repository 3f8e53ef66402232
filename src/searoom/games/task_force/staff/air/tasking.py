"""24.1: when and where to strike, and when to send one squadron ahead to find the target."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from searoom.games.task_force.rules import squadrons, strikes
from searoom.games.task_force.rules.strikes import Duty, StrikeMegahex
from searoom.games.task_force.staff.air.packages import NO_PACKAGE, package
from searoom.games.task_force.staff.air.reconnaissance import interest
from searoom.games.task_force.staff.doctrine.runs import punch
from searoom.games.task_force.staff.outlook import Outlook
from searoom.games.task_force.staff.waters import Field
from searoom.games.task_force.state import SquadronId

GOOD_ODDS = 0.5
"""The chance of a find that is worth two turns of the whole deck."""
LAST_ODDS = 0.02
"""The chance that is, when the squadrons could not fly again anyway (27.3)."""
WIDER_SEARCH = 0.1
"""A reconnaissance squadron goes with a full strike if it adds this much to the chance."""
WORTH_A_PROBE = 0.1
"""The points that one squadron must expect from the news that it brings."""
AFTERWARDS = 1e-3
"""The weight of a probe against a full strike, which always goes first."""


class Plan(NamedTuple):
    promise: float
    duties: dict[SquadronId, Duty]
    prizes: Field
    """What calling each of the chart's megahexes is worth."""


def base(outlook: Outlook) -> str:
    """In a drill the strike is flown whatever its odds."""
    promises = {name: plan(outlook, name).promise for name in strikes.launch_points(outlook.known)}
    worthwhile = [name for name in promises if promises[name] > 0 or outlook.setup.drill]
    return max(worthwhile, key=promises.__getitem__, default="done")


def plan(outlook: Outlook, point: str) -> Plan:
    """A full strike on a likely target; or else one squadron to look for one."""
    setup, chart = outlook.setup, outlook.chart
    ready = strikes.launch_points(outlook.known)[point]
    near = squadrons.in_range(outlook.known, next(iter(ready.values())), strikes.RANGE)
    combat, jammers, recon = (
        [name for name in ready if setup.aircraft[name].role == role]
        for role in ("combat", "ew", "recon")
    )
    odds = chart.by_megahex(outlook.where) * np.isin(chart.megahexes, near)
    odds *= outlook.of_kind(False)[:, None]
    packages = [
        package(outlook, foe, combat, jammers) if chances.sum() > LAST_ODDS else NO_PACKAGE
        for foe, chances in zip(outlook.foes, odds, strict=True)
    ]
    gains = np.maximum([each.profit for each in packages], bool(setup.drill))
    prizes = gains @ odds
    if prizes.any():
        slot = prizes.argmax()
        quarry = (gains * odds[:, slot]).argmax()
        duties, chance = packages[quarry].duties, odds[quarry, slot]
        beside = np.sort(odds[quarry] * chart.neighbours[slot])[::-1]
        for name in recon[:1]:
            if (wider := beside[: _calls(outlook, name)].sum()) >= WIDER_SEARCH:
                duties, chance = {**duties, name: "support"}, chance + wider
        if chance >= (GOOD_ODDS if outlook.turns_after > 1 else LAST_ODDS):
            return Plan(chance * gains[quarry], duties, prizes)
    return _probe(outlook, combat, recon[:1], near, prizes)


def call(outlook: Outlook, about: StrikeMegahex, free: Sequence[int], may_stop: bool) -> int | str:
    """24.14: the best megahex first, then the best of those that touch one already called."""
    sea, called = outlook.setup.sea, about.sortie.megahexes
    touching = [m for m in free if any(sea.megahex_distance(m, other) == 1 for other in called)]
    if may_stop and not touching:
        return "done"
    prizes = plan(outlook, about.sortie.base).prizes + AFTERWARDS * interest(outlook, False)
    return outlook.chart.best(prizes, touching or free)[1]


def _probe(
    outlook: Outlook,
    combat: list[SquadronId],
    recon: list[SquadronId],
    near: list[int],
    prizes: Field,
) -> Plan:
    """The squadron that a strike would miss least. Half of a real striking force stays ready.

    Reconnaissance goes too if a strike can follow, since the patrols fly too late for that.
    """
    setup, flown = outlook.setup, outlook.known.fleet.squadrons
    name = min(combat, key=lambda name: punch(setup, name, flown))
    wing = [
        other
        for other, squadron in flown.items()
        if squadron.base == flown[name].base
        and squadron.status != "cap"
        and setup.aircraft[other].role == "combat"
    ]
    spare = setup.aircraft[name].strike == "L" or 2 * (len(combat) - 1) >= len(wing)
    follows = len(combat) > 1 and prizes.any()
    guides = [other for other in recon if follows and _calls(outlook, other)]
    prizes = prizes * follows + interest(outlook, False)
    calls = 1 + sum([_calls(outlook, other) for other in guides])
    worth = outlook.chart.best(prizes, near)[0] * calls - WORTH_A_PROBE
    duties: dict[SquadronId, Duty] = {name: "strike", **dict.fromkeys(guides, "support")}
    return Plan(AFTERWARDS * worth * spare, duties, prizes)


def _calls(outlook: Outlook, recon: SquadronId) -> int:
    """24.13: the megahexes that it adds to a strike's one."""
    squadron = outlook.known.fleet.squadrons[recon]
    return squadrons.strength(outlook.setup.aircraft[recon], squadron, not outlook.is_day)
