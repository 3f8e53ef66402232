"""What things are called on the screen."""

from searoom.games.task_force.events import Claim, Salvo, SquadronHit, Types
from searoom.games.task_force.rules.display import CENTRE, Arc
from searoom.games.task_force.setup import Setup
from searoom.scene.words import count, listing

MODES = {"normal": "Radiating", "emcon": "EMCON", "shallow": "Shallow", "deep": "Deep"}
MODE_MEANINGS = {
    "normal": "Radars on (Normal mode): it can use active searches and is harder to pin down "
    "with radar, but the enemy hears its megahex when the turn ends.",
    "emcon": "Emission control, with radars off: it gives nothing away when the turn ends, "
    "but cannot use active searches.",
    "shallow": "It moves two hexes and can use every weapon, but is easier to hear.",
    "deep": "It is harder to find, but moves one hex and cannot use torpedoes, missiles or radar.",
}
RANKS = {-1: "Commander", 0: "Captain", 1: "Commodore", 2: "Rear Admiral"}
SEARCHES = {
    "active": "Active search",
    "active_asw": "Active sonar search",
    "helicopter": "Helicopter search",
    "helicopter_asw": "Helicopter ASW search",
    "task_force_passive": "Passive search",
    "subron_passive": "Passive search",
}
QUARRY = {
    "active": "ships",
    "active_asw": "submarines",
    "helicopter": "ships",
    "helicopter_asw": "submarines",
    "task_force_passive": "submarines",
    "subron_passive": "Groups",
}
"""What each search can find."""
MISSIONS = {
    "long_range": "Long-range patrol",
    "strike": "Air strike",
    "patrol": "Air patrol",
    "sosus": "SOSUS",
}
ORDNANCE = {
    "asm": "ASMs",
    "long_range_asm": "long-range ASMs",
    "bomb": "bombs",
    "diffusion": "diffusion bombs",
}
ROLES = {
    "combat": "combat",
    "ew": "electronic warfare",
    "aew": "early warning",
    "recon": "reconnaissance",
    "asw": "anti-submarine",
}
COMBATS = {
    "air": "aircraft",
    "guns": "gunfire",
    "missiles": "missiles",
    "asw": "ASW weapons",
    "torpedoes": "torpedoes",
}
SHIP_TYPES = {
    "CV": "aircraft carrier",
    "CG": "missile cruiser",
    "CL": "light cruiser",
    "DD": "destroyer",
    "FF": "frigate",
    "PC": "patrol boat",
    "SSN": "nuclear submarine",
    "SS": "diesel submarine",
    "freighter": "freighter",
}
BARS = {
    "6.4": "No actions left",
    "6.22": "Only once in a Sequence",
    "6.25": "Not while Deep",
    "6.26": "Not while in EMCON",
    "9.21": "No ship has sonar",
    "10.11": "Too few helicopter searches left",
    "10.13": "An intensive search takes two actions",
    "15.0": "No working guns",
    "16.11": "No missiles ready",
    "17.0": "No working ASW weapons",
    "18.11": "No torpedoes left",
    "20.0": "Helicopters do not search at night",
    "21.12": "Not into a squall",
    "33.6": "A drill is one attack",
}
"""Why an action is unavailable, by the case that forbids it."""


def age(turns: int) -> str:
    return count(turns, "turn") if turns else "this turn"


def kind(submarine: bool | None) -> str:
    return "Group" if submarine is None else "Subron" if submarine else "Task Force"


def types(counts: Types) -> str:
    return ", ".join(count(n, t) if t == "freighter" else f"{n} {t}" for t, n in counts)


def missiles(setup: Setup, salvo: Salvo) -> str:
    names = ((number, setup.missiles[letter].name) for letter, number in salvo)
    return listing(f"{n} {name}" if name.endswith("x") else count(n, name) for n, name in names)


def claim(said: Claim) -> str:
    where = f"at {said.hex}" if said.hex else f"somewhere in {said.megahex}"
    return f"{types(said.types) or f'a {kind(said.submarine)}'} {where}"


def arc(place: Arc) -> str:
    return "the centre" if place == CENTRE else "Ring {}, arc {}".format(*place.split("."))


def air_damage(hit: SquadronHit) -> str:
    taken = ((hit.permanent, "permanent"), (hit.temporary, "temporary"))
    return f"{listing(f'{number} {kind}' for number, kind in taken if number)} damage"


def hits(flotation: int, systems: int) -> str:
    taken = ((flotation, "flotation hit"), (systems, "systems hit"))
    return listing(count(number, noun) for number, noun in taken if number)
