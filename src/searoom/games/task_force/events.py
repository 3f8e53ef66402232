"""Everything that the umpire tells. `seat` is the side that acts."""

from typing import ClassVar, Literal

from searoom.engine import Event, Record, Seat
from searoom.games.task_force.state import Group, ShipId, SquadronId

type Search = Literal[
    "active", "active_asw", "helicopter", "helicopter_asw", "task_force_passive", "subron_passive"
]
type Combat = Literal["guns", "missiles", "asw", "torpedoes", "air"]
type Mission = Literal["long_range", "strike", "patrol", "sosus"]
type Ordnance = Literal["asm", "long_range_asm", "bomb", "diffusion"]
type Grade = Literal["precise", "accurate", "approximate", "false"]
type Types = tuple[tuple[str, int], ...]
"""How many ships of each type."""
type Salvo = tuple[tuple[str, int], ...]
"""Missile letters, each with a number of missiles."""


class Claim(Record, frozen=True, order=True):
    """One Group in a report. A lie has the same form as the truth."""

    submarine: bool
    megahex: int
    hex: str = ""
    types: Types = ()


class Score(Record, frozen=True):
    """One line of the final reckoning."""

    seat: Seat
    ship: ShipId
    """Or a squadron; "" for a cruise."""
    reason: Literal["sunk", "scuttled", "arrived", "grounded", "destroyed", "escaped", "cruise"]
    points: int


# The turn


class TurnBegan(Event, frozen=True):
    rule: ClassVar = "21.0"
    turn: int
    dice: tuple[int, ...]
    squalls: int
    control_loss: Seat | None


class Organised(Event, frozen=True):
    """Told to the owner: his Groups, as set-up or the Group Status Phase changed them."""

    rule: ClassVar = "5.5"
    groups: tuple[Group, ...]


class Emissions(Event, frozen=True):
    rule: ClassVar = "12.0"
    seat: Seat
    megahexes: tuple[int, ...]
    """One entry for each Task Force in Normal mode."""


class GameEnded(Event, frozen=True):
    rule: ClassVar = "33.0"
    scores: tuple[Score, ...]


# The Action Sequence


class SequenceBegan(Event, frozen=True):
    rule: ClassVar = "6.12"
    seat: Seat
    die: int


class Activated(Event, frozen=True):
    """Told to the owner."""

    rule: ClassVar = "6.12"
    group: str
    leader: int
    actions: int


class SequenceEnded(Event, frozen=True):
    rule: ClassVar = "6.31"
    seat: Seat


class NoGroupsLeft(Event, frozen=True):
    rule: ClassVar = "6.32"
    seat: Seat


class Movement(Event, frozen=True):
    rule: ClassVar = "6.27"
    seat: Seat


class Moved(Event, frozen=True):
    """Told to the owner."""

    rule: ClassVar = "7.11"
    group: str
    origin: str
    hex: str


class Tracked(Event, frozen=True):
    rule: ClassVar = "13.0"
    seat: Seat
    submarine: bool
    megahex: int


class Scuttled(Event, frozen=True):
    """Told to the owner."""

    rule: ClassVar = "19.18"
    ship: ShipId


# Searches


class Searched(Event, frozen=True):
    """A passive search has no value and no die."""

    rule: ClassVar = "9.0"
    seat: Seat
    search: Search
    megahex: int
    intensive: bool = False
    value: int = 0
    die: int = 0
    surveillance: int = 0
    dpews: bool = False
    """Whether the searched side has DPEWS, which widens what a lie could be."""


class Found(Event, frozen=True):
    """Told to the owner: this Group must be reported truly."""

    rule: ClassVar = "9.32"
    group: str
    grade: Grade


class Reported(Event, frozen=True):
    """The answer to the `Searched` or `Scouted` just before it."""

    rule: ClassVar = "9.31"
    seat: Seat
    claims: tuple[Claim, ...]


# Combat


class Attacked(Event, frozen=True):
    rule: ClassVar = "14.0"
    seat: Seat
    combat: Combat
    hex: str
    salvo: Salvo
    found: bool


class GroupsShown(Event, frozen=True):
    """The Groups of `seat` among which the attacker must choose."""

    rule: ClassVar = "14.12"
    seat: Seat
    groups: tuple[Types, ...]


class LaidOut(Event, frozen=True):
    rule: ClassVar = "14.24"
    seat: Seat
    arcs: tuple[tuple[str, ShipId], ...]


class Damaged(Event, frozen=True):
    """New hits. Open on the Display; told only to the owner after an ASW action."""

    rule: ClassVar = "19.12"
    ship: ShipId
    flotation: int
    systems: int
    dice: tuple[int, ...] = ()


class Sunk(Event, frozen=True):
    """Open to both, unless a long-range patrol did it."""

    rule: ClassVar = "19.17"
    ship: ShipId


class CombatEnded(Event, frozen=True):
    rule: ClassVar = "14.0"


class Screened(Event, frozen=True):
    rule: ClassVar = "15.11"
    seat: Seat
    round: int
    die: int
    hidden: tuple[ShipId, ...]


class Shot(Event, frozen=True):
    """One die against a ship or a submarine on the Display."""

    ship: ShipId
    target: ShipId
    die: int
    needs: int
    hits: int


class GunFired(Shot, frozen=True):
    rule: ClassVar = "15.24"


class TubesFired(Shot, frozen=True):
    rule: ClassVar = "15.33"


class AswFired(Shot, frozen=True):
    rule: ClassVar = "18.16"


class TorpedoFired(Shot, frozen=True):
    rule: ClassVar = "18.17"
    modifier: int


class RoundCalled(Event, frozen=True):
    rule: ClassVar = "15.41"
    willing: tuple[Seat, ...]


class WavesPlanned(Event, frozen=True):
    rule: ClassVar = "16.22"
    waves: Salvo


class WaveEntered(Event, frozen=True):
    rule: ClassVar = "16.24"
    missile: str
    missiles: int
    die: int
    arc: str


class WaveAdvanced(Event, frozen=True):
    rule: ClassVar = "16.26"
    arc: str


class AntiAirFired(Event, frozen=True):
    rule: ClassVar = "16.26"
    ship: ShipId
    shot: Literal["own_arc", "area", "close", "cap"]
    die: int
    needs: int
    kills: int


class MissilesCommitted(Event, frozen=True):
    rule: ClassVar = "16.27"
    ship: ShipId
    missiles: int


class Jammed(Event, frozen=True):
    rule: ClassVar = "16.27"
    ship: ShipId
    dice: tuple[int, ...]
    needs: int
    kills: int


class MissilesAttacked(Event, frozen=True):
    rule: ClassVar = "16.27"
    ship: ShipId
    dice: tuple[int, ...]
    needs: int
    hits: int


class AswRolled(Event, frozen=True):
    rule: ClassVar = "17.0"
    strength: int
    die: int
    hits: int


class BoatsMoved(Event, frozen=True):
    """Where each submarine on the Display is after a Movement Phase."""

    rule: ClassVar = "18.15"
    round: int
    arcs: tuple[tuple[str, ShipId], ...]


class Aborted(Event, frozen=True):
    rule: ClassVar = "18.19"
    ship: ShipId


# The air


class Scouted(Event, frozen=True):
    """Megahexes called by aircraft or a SOSUS site. The report is always true."""

    rule: ClassVar = "25.0"
    seat: Seat
    mission: Mission
    submarine: bool
    megahexes: tuple[int, ...]


class Launched(Event, frozen=True):
    """Told to the owner: squadrons that take off, and the hex that they fly from."""

    rule: ClassVar = "27.1"
    squadrons: tuple[SquadronId, ...]
    origin: str
    over: str = ""
    """The Task Force that they cover, if they fly CAP."""


class Landed(Event, frozen=True):
    """Told to the owner: CAP that comes down."""

    rule: ClassVar = "23.12"
    squadrons: tuple[SquadronId, ...]


class PatrolAttacked(Event, frozen=True):
    """`interception` is the die of a CAP that may shoot it down; on a 1 there is no attack."""

    rule: ClassVar = "29.22"
    seat: Seat
    target: Claim
    interception: int
    value: int = 0
    dice: tuple[int, ...] = ()
    hits: int = 0


class Coordinated(Event, frozen=True):
    rule: ClassVar = "32.43"
    die: int
    needs: int


class AircraftShown(Event, frozen=True):
    """The squadrons at the Display. Against missiles there is only the CAP."""

    rule: ClassVar = "24.31"
    cap: tuple[SquadronId, ...]
    strikers: tuple[SquadronId, ...] = ()
    escorts: tuple[SquadronId, ...] = ()
    support: tuple[SquadronId, ...] = ()


class Dogfight(Event, frozen=True):
    """Each pair has the escort first. The bonuses are for EW and AEW."""

    rule: ClassVar = "24.41"
    totals: tuple[int, int]
    bonuses: tuple[int, int]
    dice: tuple[int, int]
    winner: Literal["escort", "cap", "tie"]
    damage_dice: tuple[int, int]
    damage: tuple[int, int]


class SquadronHit(Event, frozen=True):
    """New damage. A support squadron takes 1 permanent point when it is reduced."""

    rule: ClassVar = "26.11"
    squadron: SquadronId
    temporary: int
    permanent: int
    eliminated: bool


class SquadronsMoved(Event, frozen=True):
    """Where each strike squadron still on the Display is after a Movement Phase."""

    rule: ClassVar = "24.52"
    round: int
    arcs: tuple[tuple[str, SquadronId], ...]


class FireJammed(Event, frozen=True):
    rule: ClassVar = "24.54"
    strength: int


class FlakFired(Shot, frozen=True):
    """`ship` may be a CAP squadron. Its `hits` are Air Damage Points."""

    rule: ClassVar = "24.53"
    close: bool = False


class AirAttacked(Shot, frozen=True):
    """`ship` is the squadron. `jamming` is the target's die and value against an ASM."""

    rule: ClassVar = "24.55"
    ordnance: Ordnance
    modifiers: tuple[tuple[str, int], ...]
    jamming: tuple[int, ...] = ()


class Cruised(Event, frozen=True):
    """Told to the owner: what a Task Force has scored this turn."""

    rule: ClassVar = "33.45"
    group: str
    points: int


def is_news(event: Event, seat: Seat) -> bool:
    """Whether it gives this side reason to think again."""
    if isinstance(event, Reported):
        return bool(event.claims) and event.seat == seat
    if isinstance(event, Attacked):
        return event.found or event.seat != seat
    return isinstance(event, Found) or (isinstance(event, Tracked) and event.seat != seat)


EVENT_TYPES = Event.defined_in(globals())
