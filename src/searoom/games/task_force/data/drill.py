"""33.6: a solitaire drill is a scenario made to order, in which one attack is fought."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from searoom.engine import BadInput
from searoom.games.task_force.data.aircraft import AircraftEntry
from searoom.games.task_force.data.counters import SUBMARINES, CounterEntry, parse_counter
from searoom.games.task_force.data.scenario import Base, Drill, Force, Listed, Scenario, Side
from searoom.games.task_force.state import LARGEST_GROUP
from searoom.packs import Setting

NUMBER = "33.6"
TITLE = "Solitaire drill"
STORY = "Pick any ships and squadrons, and fight one attack on the Tactical Display."
SIDES = {"attacker": "Attacker", "defender": "Defender"}
MAP, AIRFIELD, MEGAHEX = "a", "Neskaupstadur", 20

_COMBATS = {"missiles": "Missiles", "torpedoes": "Torpedoes", "guns": "Guns", "air": "Air strike"}


def settings(
    counters: Mapping[str, CounterEntry], aircraft: Mapping[str, AircraftEntry]
) -> tuple[Setting, ...]:
    ships = {key: f"{key}, {entry.type}" for key, entry in counters.items()}
    surface = {key: label for key, label in ships.items() if counters[key].type not in SUBMARINES}

    def flying(*roles: str) -> dict[str, str]:
        return {
            key: f"{key} {entry.name}" for key, entry in aircraft.items() if entry.role in roles
        }

    return (
        Setting("combat", "Attack by", _COMBATS),
        Setting("attackers", "Attacking ships", ships, picks=("US Peterson", "US Caron")),
        Setting("squadrons", "Air strike", flying("combat", "ew"), picks=("A6", "A7", "EW")),
        Setting("defenders", "Defending ships", surface, picks=("SO Drozd", "SO Grozny")),
        Setting("cap", "Defending CAP", flying("combat", "aew"), picks=()),
        Setting("night", "Night"),
    )


def scenario(
    options: Mapping[str, Any],
    counters: Mapping[str, CounterEntry],
    aircraft: Mapping[str, AircraftEntry],
) -> Scenario:
    """`options` has a value for each of the settings."""
    combat, names = options["combat"], Counter[str]()

    def side(seat: str, ships: Sequence[str], kinds: Sequence[str], first: int) -> Side:
        listed = []
        for key in ships:
            name = Listed(key).id
            names[name] += 1
            listed.append(Listed(key, f"{name} {names[name]}" if names[name] > 1 else name))
        squadrons = tuple(f"{number}({kind})" for number, kind in enumerate(kinds, first))
        forces = (Force(SIDES[seat], ("captain",), tuple(listed), (MEGAHEX,)),) if ships else ()
        bases = (Base(f"{SIDES[seat]} airfield", squadrons, (AIRFIELD,)),) if squadrons else ()
        return Side(seat, SIDES[seat], "average", forces, "Fight one attack.", bases)

    attackers = () if combat == "air" else options["attackers"]
    _check(options, counters, aircraft)
    sides = (
        side("attacker", attackers, options["squadrons"] if combat == "air" else (), 1),
        side("defender", options["defenders"], options["cap"], 101),
    )
    night = (1,) if options["night"] else ()
    return Scenario(TITLE, MAP, 1, sides, night, (Drill(combat),), story=STORY, open_sea=True)


def _check(
    options: Mapping[str, Any],
    counters: Mapping[str, CounterEntry],
    aircraft: Mapping[str, AircraftEntry],
) -> None:
    combat = options["combat"]
    for name in ("squadrons" if combat == "air" else "attackers", "defenders"):
        if not 1 <= len(options[name]) <= LARGEST_GROUP:
            raise BadInput(f"A drill needs 1 to {LARGEST_GROUP} {name}.")
    if len(options["cap"]) > LARGEST_GROUP:
        raise BadInput(f"A drill takes at most {LARGEST_GROUP} squadrons on CAP.")
    ships = [parse_counter(key, counters[key]) for key in options["attackers"]]
    armed = {
        "missiles": any(ship.launchers for ship in ships),
        "torpedoes": any(ship.torpedo for ship in ships),
        "guns": any(ship.gun for ship in ships),
        "air": any(aircraft[kind].role == "combat" for kind in options["squadrons"]),
    }
    if not armed[combat]:
        need = {"torpedoes": "a submarine", "air": "a combat squadron"}.get(combat)
        raise BadInput(f"This drill needs {need or f'a ship with {combat}'} among the attackers.")
