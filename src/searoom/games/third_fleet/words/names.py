"""What things are called."""

from collections import Counter
from collections.abc import Iterable

from searoom.games.third_fleet import events as e
from searoom.games.third_fleet.data.charts import Mission
from searoom.games.third_fleet.rules import groups
from searoom.games.third_fleet.setup import Setup
from searoom.games.third_fleet.state import SOVIET, Arm, Kind, State, UnitId, Units
from searoom.scene import words

TIMES = ("Night", "AM", "PM")
"""By the turn's remainder."""
ARMS: dict[Arm, tuple[str, str]] = {
    "surface": ("Surface", "ship"),
    "submarine": ("Submarine", "sub"),
    "air": ("Air", "air"),
}
"""Each one's name, and the shape of its symbol."""
ATTACKS: dict[Kind, tuple[str, str, str]] = {
    "torpedo": ("Torpedoes", "card-weapon-lockon", "10.3"),
    "ssm": ("SSMs", "ui-missile", "10.4"),
    "cruise": ("Cruise missiles", "ui-missile", "10.5"),
    "bombs": ("Bombs", "own-air", "10.6"),
    "asw": ("ASW", "ui-asw", "10.7"),
    "close": ("Close combat", "ui-gun", "20.3"),
}
"""Each one's name, icon and rule."""
MISSIONS: dict[Mission, str] = {
    "interception": "Intercept",
    "reconnaissance": "Recon",
    "coordination": "Coordinate",
    "mining": "Mine",
}
MARKERS = ("not detected", "local marker", "strategic marker")
ROWS = {
    "ssm": "SSM",
    "second_ssm": "Second SSM",
    "torpedo": "Torpedoes",
    "asw": "ASW",
    "area": "Area AA",
    "cruise": "Cruise",
    "bomb": "Bombs",
    "air_ssm": "Air SSM",
    "shots": "Air SSM",
    "fuel": "Fuel",
    "ap": "Ammunition points",
    "fp": "Fuel points",
    "stand_off": "Stand-off ASW",
}
SERVICES: dict[e.Service, str] = {
    "refit": "everything",
    "weapons": "weapons",
    "bomb": "bombs",
    "fuel": "fuel",
    "ap": "ammunition points",
    "fp": "fuel points",
}
_TERMS = {
    "asw": "ASW",
    "area": "area AA",
    "close": "close AA",
    "beneath": "ships beneath",
    "route": "ships on the way",
    "task_force": "Task Force",
    "alone": "no group",
    "fighters": "F-14 CAP",
    "aew": "AEW",
    "ew": "EW",
    "own_ew": "own EW",
    "enemy_ew": "enemy EW",
    "cap": "CAP",
    "high": "high profile",
    "small": "small target",
    "shore": "shore target",
    "earlier": "earlier attacks",
    "fired": "has fired",
    "searchers": "searchers' ASW",
}
_SHOTS = {"second_ssm": "Second SSM", "sam": "SAM", "stand_off": "Stand-off"}


def parts(terms: e.Terms) -> str:
    return " + ".join(f"{_TERMS.get(name, name)} {number}" for name, number in terms)


def modifiers(terms: e.Terms) -> str:
    return ", ".join(f"{_TERMS.get(name, name)} {words.signed(number)}" for name, number in terms)


def row(name: str) -> str:
    kind = name.removeprefix("nuclear_")
    return f"Nuclear {ROWS[kind]}" if kind != name else ROWS[kind]


def shot(fired: e.Shot) -> str:
    salvo = fired.salvo * (fired.salvo != "normal")
    return words.capital(
        " ".join(filter(None, [_SHOTS.get(fired.weapon), salvo, str(fired.value)]))
    )


def types(setup: Setup, units: Iterable[UnitId]) -> str:
    """Such as "2 FF, CG". Aircraft go by their models."""
    kinds = Counter(
        setup.vessels[name].type if name in setup.vessels else setup.recruits[name].kind
        for name in units
    )
    return ", ".join(f"{number} {kind}" if number > 1 else kind for kind, number in kinds.items())


def party(setup: Setup, units: Units) -> str:
    """With no state to say whether they are a group."""
    if units[0] in setup.aircraft and len(units) > 1:
        return types(setup, units)
    return words.listing(units) if len(units) < 3 else f"{units[0]} and {len(units) - 1} others"


def group(setup: Setup, ships: Units, number: int) -> str:
    """The Soviet side's go by letters."""
    sign = chr(ord("A") + number - 1) if setup.owner[ships[0]] == SOVIET else number
    return f"{'TF' if groups.formation(setup, ships) == 'force' else 'TG'} {sign}"


def force(setup: Setup, state: State, units: Units) -> str:
    vessel = state.vessels.get(units[0])
    if vessel and vessel.group and units == groups.members(state, vessel.seat, vessel.group):
        return group(setup, units, vessel.group)
    return party(setup, units)


def target(setup: Setup, name: str) -> str:
    return f"the ships at {name}" if name in setup.sea.terrain else name


def zones(setup: Setup, codes: Iterable[str]) -> str:
    return words.listing(setup.zones[code].name for code in codes)


def level(damage: int) -> str:
    return ("undamaged", "at damage 1", "at damage 2", "at damage 3", "destroyed")[damage]
