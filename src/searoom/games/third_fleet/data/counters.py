"""2.3 and 10.2: the classes of ship, submarine and aircraft. A value of 0 is the printed N."""

from typing import Annotated, Literal

from msgspec import Meta, field

from searoom.engine import Record
from searoom.packs import Name, Source

type Nation = Literal[
    "US", "UK", "FR", "ES", "PT", "CA", "BE", "DE", "DK", "NO", "SE", "HN", "NL",
    "SU", "PL", "DD", "CU", "NI",
    "AR", "BR", "CO", "VE",
]  # fmt: skip
ALLIES = ("US", "UK", "FR", "ES", "PT", "CA", "BE", "DE", "DK", "NO", "SE", "HN", "NL")
PACT = ("SU", "PL", "DD", "CU", "NI")

type VesselType = Literal[
    "CV", "BB", "CG", "CL", "DD", "FF", "CO", "PC",
    "AA", "SC", "FC", "MP", "FT", "ET", "CS", "OL", "AM", "MS",
    "SN", "SB", "SS",
]  # fmt: skip
WARSHIPS = ("CV", "BB", "CG", "CL", "DD", "FF", "CO", "PC")
SUPPLY_SHIPS = ("CS", "OL", "AM")
SHALLOW_DRAUGHT = ("PC", "CO")
"""Only these may enter shoals."""
SUBMARINES = ("SN", "SB", "SS")

type AircraftType = Literal["INT", "ATK", "BMB", "RCN", "AEW", "EW", "AR", "MSW"]
WARPLANES = ("INT", "ATK", "BMB")

type Box = Literal[
    "ssm", "second_ssm", "asw", "area", "torpedo", "fuel", "cruise", "bomb", "air_ssm", "ap", "fp"
]
WEAPON_ROWS = ("ssm", "second_ssm", "asw", "area", "torpedo", "bomb", "air_ssm")
LONGEST_SSM = 8

type Value = Annotated[int, Meta(ge=0, le=200)]
type Sides = tuple[Value, Value]
"""On the front of the counter, and on its damaged side."""
NONE = (0, 0)
type Wing = Annotated[tuple[Name, ...], Meta(max_length=16)]


class Missile(Record, frozen=True):
    value: Sides
    range: Annotated[int, Meta(ge=1, le=LONGEST_SSM)]
    skimmer: bool = False
    fast: bool = False
    port_only: bool = False
    """A ship's: whether it can be reloaded only in port."""
    limited: bool = False
    """An aircraft's: whether its value is printed in brackets."""
    boxes: Annotated[int, Meta(ge=1, le=4)] = 1
    """A carrier aircraft's: how many of the carrier's boxes one attack takes."""


class Vessel(Record, frozen=True):
    """A class of ship or submarine."""

    type: VesselType
    nations: Annotated[tuple[Nation, ...], Meta(min_length=1)]
    move: tuple[Annotated[int, Meta(ge=1, le=8)], Annotated[int, Meta(ge=1, le=8)]]
    defence: Annotated[int, Meta(ge=1, le=12)]
    ssm: Missile | None = None
    second_ssm: Missile | None = None
    asw: Sides = NONE
    area: Sides = NONE
    close: Sides = NONE
    close_combat: Sides = NONE
    torpedo: Sides = NONE
    cruise: Sides = NONE
    sweep: Sides = NONE
    cargo: Sides = NONE
    """Victory points for reaching a primary objective."""
    guided_area: Sides = NONE
    """20.7: its area anti-air while another ship guides its missiles."""
    stand_off: Sides = NONE
    """20.6: the value of its one ASW attack from a distance."""
    long_range: bool = False
    decoys: bool = False
    noisy: bool = False
    deep_diving: bool = False
    boxes: dict[Box, Annotated[int, Meta(ge=0, le=30)]] = field(default_factory=dict)
    """Its rows on the logistics roster. With no fuel row, its fuel is unlimited."""
    nuclear: tuple[Literal["ssm", "asw", "area", "torpedo"], ...] = ()
    """The rows that hold one nuclear round."""
    worth: Value | None = None
    """Victory points for sinking it, where 14.0 names it."""
    wings: dict[Nation, Wing] = field(default_factory=dict)
    """The aircraft that it carries for each nation."""
    names: tuple[Name, ...] = ()
    """Given to the first ships of its first nation."""
    source: Source = "mine"
    sources: dict[str, Source] = field(default_factory=dict)
    """Of the values that `source` does not cover."""


class Aircraft(Record, frozen=True):
    type: AircraftType
    nations: Annotated[tuple[Nation, ...], Meta(min_length=1)]
    move: Value
    anti_air: Sides = NONE
    bomb: Sides = NONE
    asw: Sides = NONE
    cruise: Sides = NONE
    cruise_shots: Annotated[int, Meta(ge=0, le=30)] = 0
    ssm: Missile | None = None
    carrier_ssm: Missile | None = None
    """16.4: what it fires from a carrier under Logistics."""
    ssm_ashore: bool = True
    night_fighter: tuple[Nation, ...] = ()
    night_bomber: tuple[Nation, ...] = ()
    """15.1: these two are the nations whose units ignore darkness."""
    stand_off_radar: bool = False
    """9.2: whether it can find ships beside an enemy airfield."""
    stealth: bool = False
    downs_missiles: bool = False
    """8.3: whether it helps against SSMs while on CAP."""
    source: Source = "mine"
    sources: dict[str, Source] = field(default_factory=dict)
