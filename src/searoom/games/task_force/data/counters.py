"""Ship and missile counters, and the notation printed on them (2.22)."""

import re
from typing import Literal, get_args

from msgspec import field

from searoom.engine import BadInput, Record
from searoom.packs import Source

type ShipType = Literal["CV", "CG", "CL", "DD", "FF", "PC", "SSN", "SS", "freighter"]
SHIP_TYPES: tuple[ShipType, ...] = get_args(ShipType.__value__)
SUBMARINES = ("SSN", "SS")

type Value = Literal["flotation", "helicopters", "asw", "aa", "gun", "jamming", "ssm"]

_FRONT = re.compile(r"(S )?([1-5])(?: (\d)H(\*?))?", re.ASCII)
_BACK = re.compile(
    r"(\d)(\*?) (\d)(\*?) (?:-|(\d)([A-D]?)(\*?)) (\d) (?:-|([A-Z])(\d\d?)(\*?))", re.ASCII
)
_MISSILE = re.compile(r"(\d\d?)(\*?) ([1-6])(\*?)", re.ASCII)


class CounterEntry(Record, frozen=True):
    """A ship's line in `counters.toml`."""

    ship_class: str = field(name="class")
    type: ShipType
    front: str
    back: str
    source: Source = "mine"
    sources: dict[Value, Source] = field(default_factory=dict)


class MissileEntry(Record, frozen=True):
    """A line in `missiles.toml`."""

    name: str
    values: str
    always_flotation: bool = False
    alternate: str = ""
    source: Source = "mine"


class Counter(Record, frozen=True):
    """A ship's printed values. Each asterisk is an ability of its own."""

    type: ShipType = "DD"
    submarine: bool = False
    sonar: bool = False
    flotation: int = 2
    helicopters: int = 0
    long_range_helicopters: bool = False
    asw: int = 0
    area_asw: bool = False
    aa: int = 0
    area_aa: bool = False
    gun: int = 0
    gun_range: str = ""
    surface_torpedoes: bool = False
    torpedo: int = 0
    jamming: int = 0
    missile: str = ""
    launchers: int = 0
    """The Simultaneous Launch Capability."""
    alternate_missiles: bool = False


class Missile(Record, frozen=True):
    name: str
    range: int
    accuracy: int
    warhead: Literal["normal", "systems", "flotation"] = "normal"
    guided: bool = False
    alternate: str = ""


def parse_counter(name: str, entry: CounterEntry) -> Counter:
    sonar, flotation, helicopters, long_range = read_values(_FRONT, entry.front, name, "S 2 2H")
    asw, area_asw, aa, area_aa, gun, gun_range, tubes, jamming, missile, launchers, alternate = (
        read_values(_BACK, entry.back, name, "2* 3 2B 3 A8")
    )
    submarine = entry.type in SUBMARINES
    if gun and bool(gun_range) == submarine:
        wanted = "a Torpedo Value such as 4" if submarine else "a gun such as 2B"
        raise BadInput(f"{name}: the third value of {entry.back!r} must be {wanted}.")
    return Counter(
        type=entry.type,
        submarine=submarine,
        sonar=bool(sonar),
        flotation=int(flotation),
        helicopters=int(helicopters or 0),
        long_range_helicopters=bool(long_range),
        asw=int(asw),
        area_asw=bool(area_asw),
        aa=int(aa),
        area_aa=bool(area_aa),
        gun=0 if submarine else int(gun or 0),
        gun_range=gun_range,
        surface_torpedoes=bool(tubes),
        torpedo=int(gun or 0) if submarine else 0,
        jamming=int(jamming),
        missile=missile,
        launchers=int(launchers or 0),
        alternate_missiles=bool(alternate),
    )


def parse_missile(entry: MissileEntry) -> Missile:
    reach, guided, accuracy, systems_only = read_values(_MISSILE, entry.values, entry.name, "2* 4")
    return Missile(
        entry.name,
        int(reach),
        int(accuracy),
        "systems" if systems_only else "flotation" if entry.always_flotation else "normal",
        bool(guided),
        entry.alternate,
    )


def read_values(notation: re.Pattern[str], text: str, name: str, example: str) -> tuple[str, ...]:
    match = notation.fullmatch(" ".join(text.upper().split()))
    if match is None:
        raise BadInput(f"{name}: cannot read {text!r}; write it like {example!r}.")
    return match.groups("")
