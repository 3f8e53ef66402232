"""The state of a game. A `Fleet` is one side's secret; the `Turn` is open to both."""

from typing import Literal

from msgspec import Struct, field

from searoom.engine import Record, Result, Seat

type ShipId = str
"""A ship's name, unique in its scenario."""

type Mode = Literal["normal", "emcon", "shallow", "deep"]
type Phase = Literal[
    "setup",
    "events",
    "long_range",
    "cap",
    "strikes",
    "patrols",
    "sosus",
    "groups",
    "actions",
    "emissions",
    "terminal",
    "over",
]
type SquadronId = str
"""Its number and type, such as "31(F4)"."""

LARGEST_GROUP = 22
MARKERS = {
    False: tuple(f"TF {number}" for number in range(1, 11)),
    True: tuple(f"Subron {number}" for number in range(1, 10)),
}
"""The names of Groups, by whether they are of submarines (2.23)."""


class Ship(Record, frozen=True, gc=False):
    """What can change about a ship. Its printed values are in the set-up."""

    missiles: int = 0
    alternates: int = 0
    torpedoes: int = 0
    flotation_hits: int = 0
    systems_hits: int = 0
    tomahawks: int = 0


class Squadron(Record, frozen=True, gc=False):
    base: str
    status: Literal["ready", "refuel", "landing", "cap"] = "ready"
    temporary: int = 0
    permanent: int = 0
    """Air Damage Points. For a support squadron, 1 means that it is reduced."""
    long_range_spent: bool = False


class Group(Record, frozen=True, gc=False):
    """A Task Force or a Subron."""

    name: str
    submarine: bool
    hex: str
    ships: tuple[ShipId, ...]
    """In box order (5.24)."""
    leader: int
    """His Command Value."""
    mode: Mode
    tracked: bool = False
    acted: bool = False
    force: int = 0
    """During set-up, which of the side's listed forces it comes from. Afterwards 0."""
    second_coast: bool = False
    cap: tuple[SquadronId, ...] = ()
    attacked_by_air: bool = False
    """This turn (32.42)."""
    changed_megahex: bool = False
    """This turn."""

    @property
    def berth(self) -> str:
        return f"{self.hex}*" if self.second_coast else self.hex


class Sequence(Record, frozen=True, gc=False):
    """The Action Sequence under way."""

    group: str
    total: int
    left: int
    used: tuple[str, ...] = ()
    """The once-only actions already taken (6.22)."""
    flights: int = 0
    """How much of the helicopter allowance is spent (6.23)."""
    long_flights: int = 0
    """How much of that was by long-range helicopters (32.12)."""


class Fleet(Struct, forbid_unknown_fields=True):
    groups: dict[str, Group]
    ships: dict[ShipId, Ship]
    """Every ship the side began with. Those in no Group are lost."""
    spare_leaders: tuple[int, ...] = ()
    sequence: Sequence | None = None
    squadrons: dict[SquadronId, Squadron] = field(default_factory=dict)
    """Those still in play."""
    airfields: tuple[tuple[str, str], ...] = ()
    """Each land base with its airfield."""
    sosus: tuple[int, ...] = ()
    cruise_points: int = 0
    """The secret score of a cruise (33.45)."""

    def copy(self) -> Fleet:
        return Fleet(
            self.groups.copy(),
            self.ships.copy(),
            self.spare_leaders,
            self.sequence,
            self.squadrons.copy(),
            self.airfields,
            self.sosus,
            self.cruise_points,
        )

    @property
    def afloat(self) -> tuple[ShipId, ...]:
        return tuple([ship for group in self.groups.values() for ship in group.ships])


class Turn(Record, frozen=True):
    number: int
    phase: Phase
    acting: Seat
    """Whose Action Sequence or air missions are under way or come next."""
    squalls: int = 0
    """Megahexes divisible by this are squalls; 0 if there are none (21.11)."""
    control_loss: Seat | None = None
    finished: tuple[Seat, ...] = ()
    """The sides that have said they have no Groups left to act (6.32)."""
    sunk: tuple[ShipId, ...] = ()
    """Every ship seen to sink so far. Those scuttled or sunk by a patrol are not here."""
    downed: tuple[SquadronId, ...] = ()
    """Every squadron eliminated in combat so far."""
    patrols_lost: tuple[tuple[Seat, int], ...] = ()
    """Each long-range patrol shot down, with the turn."""
    missions: int = 0
    """The long-range patrols that the acting side has flown this turn."""

    def is_squall(self, megahex: int) -> bool:
        return self.squalls > 0 and megahex % self.squalls == 0


class State(Struct, forbid_unknown_fields=True):
    turn: Turn
    fleets: dict[Seat, Fleet]
    result: Result | None = None

    def copy(self) -> State:
        fleets = {seat: fleet.copy() for seat, fleet in self.fleets.items()}
        return State(self.turn, fleets, self.result)
