"""Turns a scenario's forces into named units."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from searoom.engine import Seat
from searoom.games.third_fleet.data.entries import entry
from searoom.games.third_fleet.data.load import Data
from searoom.games.third_fleet.state import UnitId


class Recruit(NamedTuple):
    kind: str
    """Its class."""
    seat: Seat
    nation: str
    at: str
    """The scenario's place."""
    carrier: int | None = None
    """The number of the recruit that carries it."""


def muster(data: Data) -> dict[UnitId, Recruit]:
    return dict(roll_call(data))


def roll_call(data: Data) -> list[tuple[UnitId, Recruit]]:
    """The class's own names come first. The rest are numbered, unless one is alone."""
    recruits = _recruits(data)
    spare = {kind: list(card.names) for kind, card in data.vessels.items()}
    names = [
        spare[r.kind].pop(0)
        if spare.get(r.kind) and r.nation == data.vessels[r.kind].nations[0]
        else ""
        for r in recruits
    ]
    unnamed = Counter(r.kind for r, name in zip(recruits, names, strict=True) if not name)
    numbers: Counter[str] = Counter()
    for index, recruit in enumerate(recruits):
        if not names[index]:
            numbers[kind := recruit.kind] += 1
            number = f" {'#' * (kind in data.aircraft)}{numbers[kind]}"
            names[index] = kind + number * (unnamed[kind] > 1)
    return list(zip(names, recruits, strict=True))


def _recruits(data: Data) -> list[Recruit]:
    recruits: list[Recruit] = []
    for side in data.scenario.sides:
        for force in side.forces:
            aboard = dict(force.aboard)
            for kind, nation in _units(data, force.units):
                recruits.append(ship := Recruit(kind, side.seat, nation, force.at))
                wings = data.vessels[kind].wings if kind in data.vessels else {}
                wing = next((wing for flag, wing in wings.items() if flag == nation), ())
                carried = filter(None, (*wing, aboard.pop(kind, "")))
                carrier = len(recruits) - 1
                recruits += [ship._replace(kind=each, carrier=carrier) for each in carried]
    return recruits


def _units(data: Data, entries: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    for number, kind, nation in map(entry, entries):
        card = data.vessels.get(kind) or data.aircraft[kind]
        yield from [(kind, nation or card.nations[0])] * number
