"""What things are called."""

from collections import Counter
from collections.abc import Iterable

from searoom.games.harpoon.condition import Condition
from searoom.games.harpoon.events import Element, Fire, Role, Sensor
from searoom.games.harpoon.setup import Setup
from searoom.games.harpoon.state import Alert, Declaration, Ships, Weapon
from searoom.scene import words

WEAPONS: dict[Weapon, tuple[str, str, str]] = {
    "missiles": ("Missiles", "ui-missile", "SSMs"),
    "strike": ("Air strike", "own-air", "Tactical aircraft"),
    "guns": ("Guns", "ui-gun", "Gunfire"),
    "torpedoes": ("Torpedoes", "card-weapon-lockon", "Torpedoes"),
    "asw": ("ASW", "ui-asw", "ASW"),
    "sam": ("SAMs", "ui-missile", "SAMs at aircraft"),
    "cap": ("CAP", "own-air", "CAP"),
}
"""Each one's name, icon and rule."""
FIRE: dict[Fire, tuple[str, str]] = {
    "fighters": ("Fighters", "Air combat"),
    "long_sam": ("Long SAMs", "Missile defence"),
    "short_sam": ("Short SAMs", "Missile defence"),
    "point_defence": ("Point defence", "Missile defence"),
    "missiles": ("Impact", "SSMs"),
    "bombs": ("Bombs", "Bombs"),
    "guns": ("Gunfire", "Gunfire"),
    "torpedoes": ("Torpedoes", "Torpedoes"),
    "asw": ("ASW", "ASW"),
}
"""Each one's name and rule."""
SENSORS: dict[Sensor, tuple[str, str]] = {
    "radar": ("radar", "Radar"),
    "lookout": ("lookouts", "Detection"),
    "visual": ("lookouts", "Visual search"),
    "esm": ("ESM", "ESM"),
    "sonar": ("sonar", "Sonar"),
}
ROLES: dict[Role, str] = {
    "loaded": "loaded",
    "long": "long ASMs",
    "short": "short ASMs",
    "bomb": "bombs",
    "escort": "escort",
    "cap": "CAP",
    "dli": "DLI",
}
CONDITIONS: dict[Condition, str] = {
    "full": "damaged",
    "half": "half damaged",
    "crippled": "crippled",
    "sunk": "sunk",
}


def sign(label: str) -> str:
    """What is printed on a counter."""
    return label.rpartition(" ")[2]


def classes(setup: Setup, ships: Ships) -> str:
    return aircraft(Counter(setup.classes[ship] for ship in ships).items(), least=2)


def types(setup: Setup, ships: Ships) -> str:
    counts = Counter(setup.ships[ship].type for ship in ships)
    return aircraft(counts.items()) if len(counts) < 4 else words.count(len(ships), "ship")


def aircraft(counts: Iterable[tuple[str, int]], least: int = 1) -> str:
    """Those of one kind are added up. A number below `least` is left out."""
    totals: Counter[str] = Counter()
    for kind, number in counts:
        totals[kind] += number
    return ", ".join(f"{n} {kind}" if n >= least else kind for kind, n in totals.items())


def alerts(flights: Iterable[Alert]) -> dict[str, Alert]:
    """Those of one type, base and duty are named together. Each name has the last of them."""
    counts: Counter[tuple[str, bool, str]] = Counter()
    last = {}
    for flight in flights:
        counts[key := (flight.type, flight.cap, flight.base)] += flight.count
        last[key] = flight
    return {
        f"{count} {kind} {'on CAP over' if cap else 'standing by at'} {base}": last[kind, cap, base]
        for (kind, cap, base), count in counts.items()
    }


def element(part: Element) -> str:
    if part.role == "missiles":
        return words.count(part.count, "missile")
    return f"{part.count} {part.type} ({ROLES[part.role]})"


def attack(declared: Declaration) -> str:
    """What it is made with."""
    match declared.weapon:
        case "missiles":
            return words.count(sum(declared.dice), "missile")
        case "strike":
            escorted = f", escorted by {aircraft(declared.escorts)}" * bool(declared.escorts)
            return aircraft(declared.aircraft) + escorted
        case "guns" | "torpedoes":
            return declared.weapon
    return WEAPONS[declared.weapon][0]
