"""How a scenario names its units and places: in any letter case, and with any spacing."""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple, get_args

from msgspec.structs import replace

from searoom.engine import BadInput, unknown
from searoom.games.third_fleet.data.counters import Nation, Vessel
from searoom.games.third_fleet.data.scenario import (
    Deliver,
    Force,
    Infiltrate,
    Prize,
    Raid,
    Scenario,
    Side,
)

type Term = Deliver | Infiltrate | Prize | Raid
type Speller = Callable[[str], str]

_NATIONS = "|".join(get_args(Nation.__value__))
_ENTRY = re.compile(rf"(?:([0-9]{{1,3}}) )?(.*?)(?: ({_NATIONS}))?", re.I | re.A)


class Entry(NamedTuple):
    """One item of a scenario's force."""

    number: int
    kind: str
    nation: str
    """It is "" for the class's first."""


def entry(text: str) -> Entry:
    match = _ENTRY.fullmatch(" ".join(text.split()))
    assert match
    return Entry(int(match[1] or 1), match[2], (match[3] or "").upper())


def plain(name: str) -> str:
    """The same for every way of typing one name."""
    return " ".join(name.split()).casefold()


def speller(what: str, names: Iterable[str], where: str) -> Speller:
    """Gives each name as the components spell it."""
    known = {plain(name): name for name in names}

    def spell(name: str) -> str:
        if plain(name) not in known:
            raise BadInput(f"{where}: {unknown(what, name, known.values())}")
        return known[plain(name)]

    return spell


def with_wings_spelt(card: Vessel, aircraft: Iterable[str], where: str) -> Vessel:
    if not card.wings:
        return card
    spell = speller("aircraft", aircraft, where)
    return replace(card, wings={flag: tuple(map(spell, wing)) for flag, wing in card.wings.items()})


class Proofreader:
    """Rewrites a scenario with the proper spelling of every name, and refuses an unknown one."""

    def __init__(
        self, vessels: Iterable[str], aircraft: Iterable[str], places: Iterable[str], where: str
    ) -> None:
        self._where = where
        self._kind = speller("class", [*vessels, *aircraft], where)
        self._vessel = speller("class of vessel", vessels, where)
        self._aircraft = speller("aircraft", aircraft, where)
        self._place = speller("place", places, where)

    def read(self, scenario: Scenario) -> Scenario:
        sides, victory = map(self._side, scenario.sides), map(self._term, scenario.victory)
        return replace(scenario, sides=tuple(sides), victory=tuple(victory))

    def _side(self, side: Side) -> Side:
        forces = tuple(map(self._force, side.forces))
        return replace(side, forces=forces, mines=self._keyed(side.mines, self._place))

    def _force(self, force: Force) -> Force:
        aboard = {ship: self._aircraft(kind) for ship, kind in force.aboard.items()}
        units = tuple(map(self._unit, force.units))
        return Force(self._place(force.at), units, self._keyed(aboard, self._vessel))

    def _unit(self, text: str) -> str:
        number, kind, nation = entry(text)
        if not number:
            raise BadInput(f"{self._where}: the number in {text!r} must be 1 or more.")
        return f"{number} " * (number > 1) + f"{self._kind(kind)} {nation}".rstrip()

    def _keyed[V](self, values: dict[str, V], spell: Speller) -> dict[str, V]:
        spelt: dict[str, V] = {}
        for key, value in values.items():
            if (name := spell(key)) in spelt:
                raise BadInput(f"{self._where}: {name!r} is given twice.")
            spelt[name] = value
        return spelt

    def _term(self, term: Term) -> Term:
        def places(names: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(map(self._place, names))

        match term:
            case Deliver():
                return replace(term, primary=places(term.primary), secondary=places(term.secondary))
            case Infiltrate():
                return replace(term, at=places(term.at))
            case Prize():
                return replace(term, vessel=self._vessel(term.vessel))
        return term
