"""Everything that a log can hold. Both sides are told of every event. A die is from 0 to 9."""

from typing import ClassVar, Literal

from searoom.engine import Event, Record, Seat
from searoom.games.third_fleet.data.charts import Happening, Mission, Weather
from searoom.games.third_fleet.sea import Hex, Path
from searoom.games.third_fleet.state import Arm, Base, Kind, Load, SiteId, UnitId, Units

type Terms = tuple[tuple[str, int], ...]
"""The named parts of a total, or the modifiers to a roll."""
type Weapon = Literal[
    "torpedo", "ssm", "second_ssm", "sam", "cruise", "bombs", "asw", "stand_off", "close"
]
type Salvo = Literal["normal", "intensive", "maximum", "double", "nuclear"]
type Cause = Kind | Literal["air", "flak", "mine", "williwaw", "base", "fuel", "raid"]
type Occasion = Literal["air", "zone", "move", "attack", "full_speed", "coast", "baltic", "company"]
type AirFight = Literal["interception", "bounce", "cap", "stealth"]
type Service = Literal["refit", "weapons", "bomb", "fuel", "ap", "fp"]


class Shot(Record, frozen=True):
    """What one unit adds to an attack."""

    unit: UnitId
    weapon: Weapon
    salvo: Salvo
    value: int
    costs: tuple[tuple[str, str, int], ...] = ()
    """Whose boxes it takes, of which row, and how many."""
    skimmer: bool = False
    fast: bool = False
    after_flak: int = 0


class Attack(Record, frozen=True):
    kind: Kind
    seat: Seat
    origin: Hex
    target: str
    """A hex of ships, a boat or a site."""
    hex: Hex
    shots: tuple[Shot, ...] = ()
    path: Path = ()


class Target(Record, frozen=True):
    """A ship, a boat or a site as it meets an attack. A site has no defence value."""

    name: str
    defence: int = 0
    damaged: bool = False
    close: int = 0
    ring: tuple[bool, int] = (False, 0)
    """Whether it is docked, and its group. Only ships of one ring support each other."""
    formation: Literal["", "group", "force"] = ""
    modifiers: Terms = ()


# The day


class TurnBegan(Event, frozen=True):
    rule: ClassVar = "3.0"
    turn: int


class EventRolled(Event, frozen=True):
    rule: ClassVar = "17.0"
    dice: tuple[int, ...]
    happening: Happening
    seat: Seat | None = None
    zones: tuple[str, ...] = ()


class Replaced(Event, frozen=True):
    rule: ClassVar = "17.0"
    unit: UnitId


class Raided(Event, frozen=True):
    rule: ClassVar = "17.0"
    site: SiteId
    die: int
    levels: int


class WeatherRolled(Event, frozen=True):
    rule: ClassVar = "15.2"
    dice: tuple[int, ...]
    weather: Weather
    zones: tuple[str, ...]


class Gusted(Event, frozen=True):
    rule: ClassVar = "15.2"
    place: str
    hex: Hex
    die: int


class DepthChanged(Event, frozen=True):
    rule: ClassVar = "19.1"
    boat: UnitId
    deep: bool


class SpeedRaised(Event, frozen=True):
    rule: ClassVar = "20.2"
    ships: Units


class Replenished(Event, frozen=True):
    rule: ClassVar = "16.6"
    service: Service
    unit: UnitId
    giver: str


class RanDry(Event, frozen=True):
    rule: ClassVar = "16.5"
    ships: Units


class Repaired(Event, frozen=True):
    rule: ClassVar = "11.3"
    levels: dict[SiteId, int]


# Aircraft


class MissionsLimited(Event, frozen=True):
    rule: ClassVar = "7.1"
    dice: tuple[int, int]
    seat: Seat
    most: int
    at_home: bool


class Allocated(Event, frozen=True):
    rule: ClassVar = "7.1"
    seat: Seat
    missions: dict[UnitId, tuple[Mission, str]]


class Coordinated(Event, frozen=True):
    rule: ClassVar = "7.4"
    unit: UnitId
    target: str
    hex: Hex


class CapOrderRolled(Event, frozen=True):
    rule: ClassVar = "8.1"
    die: int


class CapFlown(Event, frozen=True):
    rule: ClassVar = "8.1"
    seat: Seat
    units: Units


class TookOff(Event, frozen=True):
    rule: ClassVar = "5.4"
    loads: dict[UnitId, Load]
    hex: Hex


class Flew(Event, frozen=True):
    rule: ClassVar = "5.4"
    units: Units
    origin: Hex
    path: Path


class Landed(Event, frozen=True):
    rule: ClassVar = "5.4"
    units: Units
    base: Base
    ready_in: int = 0
    """The turn in which they may fly again, if this is a new airfield."""


class AirCombat(Event, frozen=True):
    """With no die, the defenders were unarmed and are destroyed."""

    rule: ClassVar = "10.8"
    fight: AirFight
    place: str
    """A zone or a hex."""
    seat: Seat
    attackers: Units
    defenders: Units
    values: tuple[int, int]
    column: str
    dice: tuple[int, ...]
    """The last decides it. In an interception the first chose the attacker."""
    modifiers: Terms
    steps: tuple[int, int]
    returns: tuple[bool, bool]


# Vessels


class SegmentRolled(Event, frozen=True):
    rule: ClassVar = "4.1"
    seat: Seat
    die: int


class SegmentBegan(Event, frozen=True):
    rule: ClassVar = "4.1"
    seat: Seat
    arm: Arm


class Regrouped(Event, frozen=True):
    """With no group, the ships are on their own."""

    rule: ClassVar = "6.2"
    ships: Units
    hex: Hex
    group: int


class Moved(Event, frozen=True):
    rule: ClassVar = "5.2"
    units: Units
    origin: Hex
    hex: Hex


class Docked(Event, frozen=True):
    rule: ClassVar = "5.2"
    units: Units
    port: SiteId


class Unloaded(Event, frozen=True):
    rule: ClassVar = "21.0"
    ship: UnitId
    hex: Hex
    points: int


class MineLaid(Event, frozen=True):
    rule: ClassVar = "12.1"
    unit: UnitId
    hex: Hex


class MinesMet(Event, frozen=True):
    rule: ClassVar = "12.2"
    units: Units
    hex: Hex
    markers: int
    dice: tuple[int, ...]
    """A second says who places the hits."""
    sweep: int
    hits: int


class Searched(Event, frozen=True):
    rule: ClassVar = "9.2"
    boat: UnitId
    hex: Hex
    occasion: Occasion
    die: int
    modifiers: Terms
    needs: int
    found: bool


class Marked(Event, frozen=True):
    rule: ClassVar = "9.2"
    units: Units
    hex: Hex
    marker: int
    occasion: Occasion


class Unmarked(Event, frozen=True):
    rule: ClassVar = "9.5"
    units: Units


# Combat


class CloseCombatRolled(Event, frozen=True):
    rule: ClassVar = "20.3"
    hex: Hex
    die: int
    order: tuple[Seat, ...]


class AttackBegan(Event, frozen=True):
    rule: ClassVar = "10.1"
    attack: Attack
    targets: tuple[Target, ...]


class Arranged(Event, frozen=True):
    rule: ClassVar = "6.1"
    ships: Units


class HalfPicked(Event, frozen=True):
    """With no ships, the attack has failed."""

    rule: ClassVar = "10.4"
    die: int
    ships: Units


class Aimed(Event, frozen=True):
    rule: ClassVar = "10.1"
    points: dict[str, int]


class Defended(Event, frozen=True):
    rule: ClassVar = "10.1"
    parts: Terms
    die: int
    modifiers: Terms
    result: int


class FlakRolled(Event, frozen=True):
    rule: ClassVar = "10.6"
    dice: tuple[int, ...]
    hit: Units


class Struck(Event, frozen=True):
    """The effect on a vessel is 1 for damage and 2 for sinking. On a site it is in levels."""

    rule: ClassVar = "11.1"
    target: str
    points: int
    die: int
    modifiers: Terms
    result: int
    effect: int


class AttackEnded(Event, frozen=True):
    rule: ClassVar = "10.1"


class Damaged(Event, frozen=True):
    rule: ClassVar = "11.2"
    unit: UnitId
    hex: Hex
    cause: Cause


class Crippled(Event, frozen=True):
    rule: ClassVar = "11.4"
    ship: UnitId
    die: int
    movement: int


class Lost(Event, frozen=True):
    rule: ClassVar = "11.2"
    unit: UnitId
    hex: Hex
    cause: Cause
    points: int


class SiteHit(Event, frozen=True):
    rule: ClassVar = "11.2"
    site: SiteId
    level: int
    points: int


class WentNuclear(Event, frozen=True):
    rule: ClassVar = "18.3"
    seat: Seat


class Infiltrated(Event, frozen=True):
    rule: ClassVar = "14.0"
    boat: UnitId
    place: str
    points: int


class GameEnded(Event, frozen=True):
    rule: ClassVar = "14.0"


EVENT_TYPES = Event.defined_in(globals())

_NEWS = (AirCombat, AttackBegan, Damaged, Lost, SegmentBegan, TurnBegan)


def is_news(event: Event, _: Seat) -> bool:
    return isinstance(event, _NEWS)
