"""The shape of a scenario file. Special rules and victory terms are named pieces."""

from typing import Annotated, Literal

from msgspec import Meta

from searoom.engine import Record, Seat
from searoom.packs import Name, Piece, SeatName, Source

type Rank = Literal["captain", "commodore", "rear_admiral"]
type Surveillance = Literal["very_high", "high", "average", "low"]
type Megahexes = Annotated[tuple[int, ...], Meta(min_length=1)]


class Listed(Record, frozen=True):
    """A ship in an order of battle. It may borrow another ship's counter."""

    counter: str
    name: str = ""
    multiplier: Annotated[int, Meta(ge=1, le=20)] = 1
    """Loads of missiles; for a submarine, torpedo attacks (33.0)."""
    ssm: str = ""
    """Replaces the counter's SSM value."""

    @property
    def id(self) -> str:
        return self.name or self.counter.split(" ", 1)[-1]


class Force(Record, frozen=True):
    name: Name
    leaders: Annotated[tuple[Rank, ...], Meta(min_length=1)]
    ships: Annotated[tuple[Listed, ...], Meta(min_length=1, max_length=22)]
    area: tuple[int, ...] = ()
    """The megahexes where it may start. With none, loading fills in all but those to `avoid`."""
    avoid: tuple[int, ...] = ()
    deep: bool = False
    """Whether it must start in deep water."""


class Base(Record, frozen=True):
    """A carrier, by her name, or an airfield."""

    name: Name
    squadrons: tuple[Annotated[str, Meta(pattern=r"^\w+\(\w+\)\Z")], ...]
    """Each a number and a type, such as "31(F4)"."""
    airfields: tuple[str, ...] = ()
    """Where it is on land. If there are several, its owner secretly picks one."""


class Side(Record, frozen=True):
    seat: SeatName
    name: Name
    surveillance: Surveillance
    forces: tuple[Force, ...]
    mission: str = ""
    bases: tuple[Base, ...] = ()
    patrols: Annotated[int, Meta(ge=0, le=20)] = 0
    """The Long-Range Patrol Value."""
    sosus: Annotated[int, Meta(ge=0, le=20)] = 0
    coordination: int = 0


class Bounded(Piece, frozen=True):
    """No Task Force enters a megahex numbered above `highest`."""

    highest: int


class Alone(Piece, frozen=True):
    """This ship never shares a Group."""

    ship: str


class Stormy(Piece, frozen=True):
    """Turns divisible by `every` have squalls, and a rolled squall then covers the map."""

    every: Annotated[int, Meta(ge=1)]


class Intercepted(Piece, frozen=True):
    """This side's long-range patrol is shot down on a 1 when it attacks a Task Force with CAP."""

    seat: Seat


class Apart(Piece, frozen=True):
    """This side's surface forces start at least this many megahexes from each other."""

    seat: Seat
    megahexes: Annotated[int, Meta(ge=1, le=5)]


class Drill(Piece, frozen=True):
    """The game is one attack by the First Player, with both sides in one hex."""

    combat: Literal["missiles", "torpedoes", "guns", "air"]


class Edge(Piece, frozen=True):
    """Points if this ship ends the game in an outermost hex of one of these edges."""

    seat: Seat
    ship: str
    edges: tuple[Literal["left", "right", "top", "bottom"], ...]
    points: int


class Cruise(Piece, frozen=True):
    """Only this side scores: for sinkings, and in secret for each megahex that a Task Force
    moves to. It wins with more than `above`, and otherwise loses."""

    seat: Seat
    above: int


class Arrival(Piece, frozen=True):
    """Points for each of a side's freighters in these megahexes when the game ends."""

    seat: Seat
    megahexes: Megahexes
    points: int
    ends_game: bool = False
    """Whether the first freighter to enter one ends the game."""


class Scenario(Record, frozen=True):
    title: Name
    map: str
    turns: Annotated[int, Meta(ge=1, le=100)]
    sides: tuple[Side, Side]
    """The First Player first."""
    night: tuple[int, ...] = ()
    special: tuple[Bounded | Alone | Stormy | Intercepted | Apart | Drill, ...] = ()
    victory: tuple[Arrival | Edge | Cruise, ...] = ()
    level: str = ""
    story: str = ""
    start_hour: int = 6
    open_sea: bool = False
    """Whether every hex of the map counts as deep water."""
    source: Source = "mine"
