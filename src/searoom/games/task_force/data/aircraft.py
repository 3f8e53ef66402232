"""Squadron counters, and the notation printed on them (2.22)."""

import re
from typing import Literal

from searoom.engine import Record
from searoom.games.task_force.data.counters import read_values
from searoom.packs import Source

type Role = Literal["combat", "ew", "aew", "recon", "asw"]

_COMBAT = re.compile(r"(\d) ([LMH])(\*?) ([1-9])", re.ASCII)
_SUPPORT = re.compile(r"([1-9]) ?/ ?(\d)", re.ASCII)


class AircraftEntry(Record, frozen=True):
    """A line in `aircraft.toml`."""

    name: str
    values: str
    role: Role = "combat"
    all_weather: bool = False
    source: Source = "mine"


class Aircraft(Record, frozen=True):
    """A squadron's printed values."""

    name: str = ""
    role: Role = "combat"
    strength: int = 4
    reduced: int = 0
    """A support squadron's strength once it is damaged."""
    aa: int = 0
    strike: str = "M"
    long_range_asm: bool = False
    all_weather: bool = False

    @property
    def steps(self) -> int:
        """26.15, 26.2: the permanent damage that eliminates it."""
        return self.strength if self.role == "combat" else 2


def parse_aircraft(entry: AircraftEntry) -> Aircraft:
    if entry.role != "combat":
        full, reduced = read_values(_SUPPORT, entry.values, entry.name, "2/1")
        return Aircraft(entry.name, entry.role, int(full), int(reduced))
    aa, strike, long_range, strength = read_values(_COMBAT, entry.values, entry.name, "4 L 4")
    return Aircraft(
        entry.name, "combat", int(strength), 0, int(aa), strike, bool(long_range), entry.all_weather
    )
