"""The odds of attacks on one target, from the real combat code. Both sides follow doctrine."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from searoom.engine.odds import Stage, odds
from searoom.games.harpoon.odds import one_stage
from searoom.games.harpoon.rules import (
    contacts,
    gunfire,
    missile_defence,
    patrols,
    raiding,
    undersea,
)
from searoom.games.harpoon.rules.raids import Raid
from searoom.games.harpoon.scene.screen import Screen
from searoom.games.harpoon.setup import Setup
from searoom.games.harpoon.staff import doctrine
from searoom.games.harpoon.state import Alert, Attack, Hits, ShipId, Ships
from searoom.scene import Block, Chance, Fact, Note

EXACT_BUDGET = 500
SAMPLES = 120
AIR_SAMPLES = 60


class Forecast(NamedTuple):
    chances: tuple[Chance, ...]
    sunk: float = 0
    """The enemy ships that we can expect to sink."""
    cost: float = 0
    """The ships or aircraft that we can expect to lose."""
    samples: int = 0


def draw(screen: Screen, attacks: Sequence[Attack]) -> list[Block]:
    """Fills the odds bar, and says what it assumes. The attacks are of one kind."""
    setup, board, fleet, first = screen.setup, screen.board, screen.fleet, attacks[0]
    if first.weapon in ("sam", "cap"):
        kind = fleet.identified.get(first.target)
        screen.scene.prompt.odds = _at_patrol(
            setup, first, setup.aircraft[kind].defence if kind else 0
        )
        return []
    ships = contacts.shown(setup, fleet, first.target, board.hits)
    guards = tuple(raiding.guards(setup, board, ships, first.target))
    ours = fleet.forces.get(first.source, ())
    found = _forecast(setup, tuple(attacks), ours, ships, tuple(board.hits.items()), guards)
    screen.scene.prompt.odds = found.chances
    text = {
        "guns": "Odds are for the first round, if the enemy stands and fights",
        "torpedoes": "Odds assume that the enemy has found us",
        "asw": "Odds are for this window's ASW",
    }.get(first.weapon, "Odds count the target's own defences and fighters, but no fire on the way")
    blocks: list[Block] = [Fact("Ships we expect to sink", f"{found.sunk:.1f}")] * (len(ships) > 1)
    if any(attack.sorties for attack in attacks):
        blocks.append(Fact("Aircraft we expect to lose", f"{found.cost:.1f}"))
    elif first.weapon in ("guns", "torpedoes"):
        blocks.append(Fact("Ships we expect to lose", f"{found.cost:.1f}"))
    trials = f" They come from {found.samples} trials." * bool(found.samples)
    return [*blocks, Note(f"{text}.{trials}")]


def _at_patrol(setup: Setup, attack: Attack, defence: int) -> list[Chance]:
    found = one_stage(setup, lambda c: patrols.fire_at(c, attack, defence)).outcomes
    return [
        Chance("Shot down", float(found.get("down", 0)), "best"),
        Chance("Aborts", float(found.get("abort", 0)), "good"),
        Chance("No effect", float(found.get("none", 0)), "none"),
    ]


@lru_cache(maxsize=256)
def _forecast(
    setup: Setup,
    attacks: tuple[Attack, ...],
    ours: Ships,
    ships: Ships,
    marked: tuple[tuple[ShipId, int], ...],
    guards: tuple[Alert, ...],
) -> Forecast:
    hits, first = dict(marked), attacks[0]
    seat, enemy = setup.owner[first.source], setup.owner[first.target]

    def sunk(record: Any) -> int:
        return len(ours) - len(setup.afloat(ours, record.hits))

    if first.weapon == "guns":
        sides = {seat: ours, enemy: ships}
        groups = {s: doctrine.formation(setup, own, hits, "guns") for s, own in sides.items()}
        return reckon(setup, gunfire.Duel(groups, hits), gunfire.ROUND, ships, sunk)
    if first.weapon == "asw":
        charges = tuple(undersea.Charge(a.source, a.boat, a.dice[0]) for a in attacks)
        return reckon(setup, undersea.Hunt(hits, charges=charges), undersea.STAGES, ships)
    if first.weapon == "torpedoes":
        formed = doctrine.formation(setup, ships, hits, "torpedoes")
        runs = tuple(
            undersea.Run(boat, a.source, a.target, formed, dice, detected=True)
            for a in attacks
            for boat, dice in zip(a.firers, a.dice, strict=True)
        )
        return reckon(setup, undersea.Hunt(hits, runs), undersea.STAGES, ships, sunk)
    elements = raiding.elements_of(list(attacks))
    fighters = tuple(raiding.interceptor(alert, n) for n, alert in enumerate(guards))
    formed = doctrine.formation(setup, ships, hits, "raid")

    def downed(raid: Raid) -> int:
        return sum(e.lost for e in raid.elements if e.role not in ("cap", "dli"))

    raid = Raid(seat, enemy, formed, hits, elements + fighters)
    return reckon(setup, raid, missile_defence.STAGES, ships, downed)


def reckon(
    setup: Setup,
    record: Any,
    stages: Sequence[Stage[Any]],
    targets: Ships,
    cost: Callable[[Any], int] = lambda _: 0,
) -> Forecast:
    """The rest of a combat, from its record."""
    before: Hits = record.hits

    def outcome(after: Any) -> tuple[str, int, int]:
        hurt = any(after.hits.get(ship) != before.get(ship) for ship in targets)
        sank = len(setup.afloat(targets, before)) - len(setup.afloat(targets, after.hits))
        return "Sinking" if sank else "Damage" if hurt else "No effect", sank, cost(after)

    flown = any(element.type for element in getattr(record, "elements", ()))
    effort = (0, AIR_SAMPLES) if flown else (EXACT_BUDGET, SAMPLES)
    found = odds(setup, record, stages, outcome, doctrine.policy(setup), *effort)

    def chance(name: str) -> float:
        return float(sum(p for (effect, _, _), p in found.outcomes.items() if effect == name))

    chances = (
        Chance("Sinking", chance("Sinking"), "best"),
        Chance("Damage", chance("Damage"), "good"),
        Chance("No effect", chance("No effect"), "none"),
    )
    sunk = float(sum(sank * p for (_, sank, _), p in found.outcomes.items()))
    losses = float(sum(lost * p for (_, _, lost), p in found.outcomes.items()))
    return Forecast(chances, sunk, losses, found.samples)
