"""The state of a game, all of it open. No container is changed in place, so a copy is shallow."""

from collections.abc import Iterable
from typing import Any, Literal, Self

from msgspec import Struct, field
from msgspec.structs import replace

from searoom.engine import Record, Result, Seat
from searoom.games.third_fleet.data.charts import Mission, Weather
from searoom.games.third_fleet.sea import Hex, Path

type UnitId = str
type Units = tuple[UnitId, ...]
type SiteId = str
"""A port, an airfield or a coastal defence, such as "Adak airfield"."""
type Base = str
"""An airfield, or a ship that carries aircraft."""

type Arm = Literal["surface", "submarine", "air"]
type Kind = Literal["torpedo", "ssm", "cruise", "bombs", "asw", "close"]
type Role = Literal["", "fighter", "bomber", "fighter-bomber"]
type Duty = Literal["", "cap", "cap_returned", "returned"] | Mission
"""A "returned" unit has had its strategic mission, and lands at the end of the day."""
type Phase = Literal[
    "setup", "events", "weather", "diving", "allocation", "interception", "mining", "scouting",
    "cap", "replenishment", "local_detection", "coordination", "high_speed", "action", "landing",
    "night", "end",
]  # fmt: skip

ALLIED, SOVIET = SEATS = ("allied", "soviet")
UNMARKED, LOCAL, STRATEGIC = range(3)
DESTROYED = 4


class Afloat(Record, frozen=True, gc=False, omit_defaults=True):
    """A ship or a submarine in play."""

    seat: Seat
    boat: bool
    hex: Hex
    docked: bool = False
    damaged: bool = False
    side: int = 0
    """Which side of its counter is up. Under 11.4 a damaged ship may keep its front."""
    marker: int = UNMARKED
    group: int = 0
    deep: bool = False
    high_speed: bool = False
    crippled: int | None = None
    """11.4: the movement that a torpedo has left it."""
    steamed: bool = False
    """16.5: whether it has moved more than two hexes in a turn today."""


class Squadron(Record, frozen=True, gc=False, omit_defaults=True):
    """An air unit in play."""

    base: Base
    side: int = 0
    duty: Duty = ""
    zone: str = ""
    """Of its strategic mission."""
    target: str = ""
    """The boat, or the hex of ships, that it coordinates attacks on."""
    attacks: int = 0
    """Made on CAP in this turn."""
    ready_in: int = 0
    """The first turn in which it may fly after changing its airfield."""


class Load(Record, frozen=True, gc=False):
    """How an air unit flies one sortie."""

    role: Role = ""
    profile: tuple[Literal["extended", "high", "reduced", "refuelled"], ...] = ()


class Force(Record, frozen=True, gc=False, omit_defaults=True):
    """The units that are active together."""

    seat: Seat
    arm: Arm
    units: Units
    hex: Hex
    allowance: int
    left: int
    attacks: tuple[Kind, ...] = ()
    track: Path = ()
    under_way: bool = False
    """Whether its move has begun."""
    halted: bool = False
    """Whether its move is over."""
    full_speed: bool = False
    listened: bool = False
    """Whether a boat has had its one detection roll for moving."""
    followers: Units = ()
    """The enemy aircraft on tactical coordination that go with these ships."""

    loads: dict[UnitId, Load] = field(default_factory=dict)
    spent: int = 0
    refuelling: int = 0
    """20.1: how long its track must be before it may go near enemy INT."""
    stealth: bool = False
    challenged: bool = False
    """Whether enemy CAP has had its chance in this hex."""
    engaged_by: tuple[Hex, ...] = ()
    """The CAP missions that have attacked it."""
    engaged_at: tuple[Hex, ...] = ()


class State(Struct, forbid_unknown_fields=True, gc=False):
    vessels: dict[UnitId, Afloat]
    squadrons: dict[UnitId, Squadron]
    points: dict[Seat, int]
    turn: int = 0
    phase: Phase = "setup"
    seats: tuple[Seat, ...] = ()
    """Those still to act in this phase, or the one whose segment it is."""

    segments: tuple[tuple[Seat, Arm], ...] = ()
    """Begun in this turn."""
    arm: Arm | None = None
    """Of the segment that is under way."""
    acted: dict[UnitId, tuple[Hex, int]] = field(default_factory=dict)
    """In this segment: where each began, and the number of its activation."""
    closing: bool = False
    """Whether this segment's activations are over, and only regrouping is left."""
    active: Force | None = None
    hunted: Units = ()
    """The boats that have been attacked in this segment, or searched for in this phase."""

    used: dict[str, dict[str, int]] = field(default_factory=dict)
    """The boxes checked for each unit, and for each seat's nuclear air weapons."""
    replenishing: dict[UnitId, SiteId] = field(default_factory=dict)
    """With its port; at sea, with none."""
    given: dict[UnitId, int] = field(default_factory=dict)
    """The boxes that each ship has spent on others in this turn."""
    swept: Units = ()
    """The helicopters that have swept mines in this turn."""

    damage: dict[SiteId, int] = field(default_factory=dict)
    mines: dict[Hex, int] = field(default_factory=dict)
    laid: dict[Seat, int] = field(default_factory=dict)
    weather: Weather = "clear"
    weather_zones: tuple[str, ...] = ()
    failures: dict[Seat, tuple[str, ...]] = field(default_factory=dict)
    """The zones of today's command failure."""

    lost: dict[UnitId, Hex] = field(default_factory=dict)
    unloaded: dict[UnitId, int] = field(default_factory=dict)
    """With the points that each scored."""
    awards: dict[str, int] = field(default_factory=dict)
    """The points scored so far for raiding each site, or for reaching each place."""
    first_nuclear: Seat | None = None
    result: Result | None = None

    def copy(self) -> Self:
        return self.__copy__()  # type: ignore[attr-defined,no-any-return]

    def alter(self, names: Iterable[UnitId], **changes: Any) -> None:
        """Of vessels."""
        self.vessels = vessels = self.vessels.copy()
        for name in names:
            vessels[name] = replace(vessels[name], **changes)

    def assign(self, names: Iterable[UnitId], **changes: Any) -> None:
        """Of squadrons."""
        self.squadrons = squadrons = self.squadrons.copy()
        for name in names:
            squadrons[name] = replace(squadrons[name], **changes)

    def ships_at(self, place: Hex, seat: Seat) -> Units:
        """Surface ships only."""
        here = self.vessels.items()
        return tuple([n for n, v in here if v.hex == place and v.seat == seat and not v.boat])


def without[V](entries: dict[str, V], *keys: str) -> dict[str, V]:
    return {key: value for key, value in entries.items() if key not in keys}
