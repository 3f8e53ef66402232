"""A side's own squadrons and shore installations: the air board, the chart and the inspector."""

from searoom.games.task_force.data.aircraft import Aircraft
from searoom.games.task_force.rules import squadrons
from searoom.games.task_force.scene.screen import AIR_STEPS, Screen
from searoom.games.task_force.state import SquadronId
from searoom.games.task_force.words import names
from searoom.scene import Airbase, Area, Block, Fact, Flight, Note, Panel, Token, words

BOXES = {"ready": "Ready", "cap": "CAP", "landing": "Landing", "refuel": "Refuel"}
NEXT_FLIGHT = {
    "ready": "Ready",
    "cap": "On CAP",
    "landing": "Ready in 2 turns",
    "refuel": "Ready next turn",
}
LOADS = {"L": "Light", "M": "Medium", "H": "Heavy"}


def silhouette(aircraft: Aircraft) -> str:
    return "jet" if aircraft.role in ("combat", "ew", "recon") else "patrol-aircraft"


def draw(screen: Screen) -> None:
    scene, fleet, chosen = screen.scene, screen.fleet, screen.sheet
    deploying = screen.turn.phase == "setup"
    chosen = chosen if deploying else None
    airfields, flying = dict((chosen or fleet).airfields), squadrons.bases(screen.setup, fleet)
    carried = {ship: group.name for group in screen.groups.values() for ship in group.ships}
    for base in screen.setup.sides[screen.seat].bases:
        where = carried.get(base.name, "" if deploying or base.airfields else "sunk")
        if base.name in airfields:
            place = screen.setup.data.map.airfields[airfields[base.name]]
            label = "Airfield" if base.name == airfields[base.name] else base.name
            scene.tokens.append(Token(base.name, place, "airfield", "own", "", label))
            where = f"at {place}"
        elif base.name in carried and base.name not in flying and not chosen:
            where += ", cannot fly"
        present = [name for name in base.squadrons if name in fleet.squadrons]
        boxes = [
            (label, [_flight(screen, name) for name in inside])
            for status, label in BOXES.items()
            if (inside := [name for name in present if fleet.squadrons[name].status == status])
        ]
        symbol = "airfield" if base.airfields else "own-air"
        scene.airbases.append(Airbase(base.name, symbol, where, boxes))
    scene.air_first = screen.turn.phase in AIR_STEPS or bool(screen.flights)
    for site in (chosen or fleet).sosus:
        scene.areas.append(Area(screen.sea.waters[site], "range", "SOSUS", side="own"))


def _flight(screen: Screen, name: SquadronId) -> Flight:
    aircraft, squadron = screen.setup.aircraft[name], screen.fleet.squadrons[name]
    inspecting = screen.inspect("squadron", name), screen.focused("squadron") == name
    act, on = screen.flights.get(name, inspecting)
    strength = aircraft.steps - squadron.permanent, aircraft.steps
    return Flight(name, aircraft.name, strength, on, act)


def squadron_panel(screen: Screen, name: SquadronId) -> Panel:
    setup = screen.setup
    aircraft, squadron = setup.aircraft[name], screen.fleet.squadrons[name]
    night = setup.is_night(screen.turn.number)
    over = [f" over {group.name}" for group in screen.groups.values() if name in group.cap]
    blocks: list[Block] = [Fact("State", NEXT_FLIGHT[squadron.status] + "".join(over), "27.3")]
    if aircraft.role == "combat":
        stand_off = "long_range_asm" in setup.options and aircraft.long_range_asm
        blocks += [
            Fact("Air-to-air (AA)", str(squadrons.air_to_air(aircraft, squadron, night)), "24.41"),
            Fact("Strike load", LOADS[aircraft.strike], "24.6"),
            Fact("Permanent damage", f"{squadron.permanent} of {aircraft.strength}", "26.11"),
            Fact("Temporary damage", str(squadron.temporary), "26.11"),
            Fact("All-weather", "Yes" if aircraft.all_weather else "No", "28.0"),
            *[Fact("Long-range ASMs", "Spent" if squadron.long_range_spent else "Aboard", "32.3")]
            * stand_off,
        ]
    else:
        blocks.append(Fact("Strength", str(squadrons.strength(aircraft, squadron, night)), "26.2"))
    entry = setup.aircraft_entries[name]
    blocks.append(Note(f"Values are {words.SOURCES[entry.source]}.", "22.0"))
    caption = f"{aircraft.name} · {names.ROLES[aircraft.role]}"
    return Panel(caption, name, blocks, silhouette(aircraft))
