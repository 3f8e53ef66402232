"""A side's own Groups and ships: on the chart, in the roster and in the inspector."""

from searoom.games.task_force.data.counters import CounterEntry, Missile
from searoom.games.task_force.rules import damage
from searoom.games.task_force.rules.abilities import abilities, ready_missiles
from searoom.games.task_force.scene.screen import Screen
from searoom.games.task_force.setup import Setup
from searoom.games.task_force.state import Group, Ship, ShipId
from searoom.games.task_force.words import names
from searoom.scene import (
    Area,
    Block,
    Button,
    Fact,
    Note,
    Panel,
    Pips,
    Squad,
    Token,
    Trail,
    Unit,
    words,
)

SILHOUETTES = {
    "CV": "carrier",
    "CG": "cruiser",
    "CL": "battleship",
    "DD": "destroyer",
    "FF": "frigate",
    "PC": "patrol-boat",
    "SSN": "submarine",
    "SS": "submarine",
    "freighter": "freighter",
}
MODE_ICONS = {
    "normal": "badge-radiating",
    "emcon": "badge-silent",
    "shallow": "own-sub",
    "deep": "badge-deep",
}
WAKE = 2


def silhouette(setup: Setup, ship: ShipId) -> str:
    return SILHOUETTES[setup.counters[ship].type]


def unit(setup: Setup, name: ShipId, ship: Ship) -> Unit:
    counter, fresh = setup.counters[name], damage.fresh_ship(setup, name)
    ammunition = (_missiles(ship), _missiles(fresh))
    if counter.submarine:
        ammunition = (ship.torpedoes, fresh.torpedoes)
    return Unit(
        name,
        counter.type,
        silhouette(setup, name),
        (max(0, counter.flotation - ship.flotation_hits), counter.flotation),
        ammunition if ammunition[1] else None,
        names.hits(0, ship.systems_hits),
    )


def _missiles(ship: Ship) -> int:
    return ship.missiles + ship.alternates + ship.tomahawks


def draw(screen: Screen) -> None:
    for group in screen.groups.values():
        act = screen.choices.get(group.name) or screen.inspect("group", group.name)
        selected, pips = group.name == screen.selected, _pips(screen, group)
        symbol = "own-sub" if group.submarine else "own-ship"
        units = [unit(screen.setup, ship, screen.fleet.ships[ship]) for ship in group.ships]
        for each in units:
            each.act = screen.inspect("ship", each.name)
            each.selected = screen.focused("ship") == each.name
        acting = screen.turn.phase == "actions"
        mode = Button(
            names.MODES[group.mode],
            screen.mode_switches.get(group.name),
            MODE_ICONS[group.mode],
            reason=names.MODE_MEANINGS[group.mode],
            rule="5.5",
        )
        status = "" if pips or not acting else "done" if group.acted else "to act"
        screen.scene.roster.append(
            Squad(group.name, symbol, units, mode, status, not group.acted, pips, selected, act)
        )
        screen.scene.tokens.append(
            Token(
                group.name,
                group.hex,
                symbol,
                "own",
                group.name.split()[-1],
                group.name,
                silhouette=silhouette(screen.setup, max(group.ships, key=screen.setup.points)),
                badges=_badges(screen, group, done=status == "done"),
                selected=selected,
                pips=pips,
                act=act,
            )
        )
        if wake := screen.plot.wakes.get(group.name):
            screen.scene.trails.append(Trail([*wake[-WAKE:], group.hex], "wake"))


def _pips(screen: Screen, group: Group) -> Pips | None:
    sequence = screen.fleet.sequence
    return (sequence.left, sequence.total) if sequence and sequence.group == group.name else None


def _badges(screen: Screen, group: Group, done: bool) -> list[str]:
    ships = [screen.fleet.ships[ship] for ship in group.ships]
    badges = {
        MODE_ICONS[group.mode]: group.mode in ("normal", "deep"),
        "badge-damaged": any(ship.flotation_hits + ship.systems_hits for ship in ships),
        "own-air": bool(group.cap),
        "badge-finished": done,
    }
    return [badge for badge, shown in badges.items() if shown]


def group_panel(screen: Screen, group: Group, controls: list[Block] | None = None) -> Panel:
    """`controls` take the place of the figures, to leave room."""
    able = abilities(screen.setup, screen.fleet, group)
    blocks = controls or [
        Fact("Mode", names.MODES[group.mode], "5.5"),
        Fact("Missiles ready", str(sum(able.missiles.values())), "16.12"),
        Fact("ASW Strength", str(able.asw), "17.0"),
        *([] if group.submarine else [Fact("Helicopter searches", str(able.flights), "6.23")]),
    ]
    if group.cap:
        blocks.append(Fact("CAP", words.listing(group.cap), "23.0"))
    if able.crippled:
        blocks.append(Note("A crippled ship holds it to one hex a move.", "19.16", warning=True))
    if group.tracked:
        blocks.append(Note("Tracked: its next move gives away its megahex.", "13.0", warning=True))
    caption = f"{names.RANKS[group.leader]} {words.signed(group.leader)} · at {group.hex}"
    flagship = max(group.ships, key=screen.setup.points)
    return Panel(caption, group.name, blocks, silhouette(screen.setup, flagship))


def draw_missile_range(screen: Screen, group: Group) -> None:
    ready = abilities(screen.setup, screen.fleet, group).missiles
    if missile := max(map(screen.setup.missiles.__getitem__, ready), key=_range, default=None):
        cells = screen.sea.hexes_within(group.hex, missile.range)
        screen.scene.areas.append(Area(cells, "range", f"{missile.name} range", side="own"))


def _range(missile: Missile) -> int:
    return missile.range


def ship_panel(screen: Screen, name: ShipId, controls: list[Block]) -> Panel:
    setup = screen.setup
    counter, ship = setup.counters[name], screen.fleet.ships[name]
    entry = setup.data.counters[setup.listed[name].counter]

    def value(printed: int, area: bool = False) -> str:
        now = damage.current(printed, ship)
        return f"{now}{f' of {printed}' * (now != printed)}{', area' * area}"

    facts = [
        Fact(
            "Flotation",
            f"{counter.flotation - ship.flotation_hits} of {counter.flotation}",
            "19.17",
        )
    ]
    if counter.missile:
        letter, ready = ready_missiles(setup, name, ship)
        missile = setup.missiles[letter]
        facts.append(Fact(f"{missile.name}, range {missile.range}", f"{ready} ready", "16.12"))
    if ship.tomahawks:
        facts.append(Fact("Tomahawks", str(ship.tomahawks), "32.8"))
    gun = f"{value(counter.gun)}, range {counter.gun_range}{', tubes' * counter.surface_torpedoes}"
    helicopters = 0 if damage.is_disabled(ship) else counter.helicopters
    values = (
        (counter.torpedo, "Torpedo Value", f"{counter.torpedo}, {ship.torpedoes} left", "18.17"),
        (counter.aa, "Anti-air (AA)", value(counter.aa, counter.area_aa), "16.26"),
        (counter.jamming, "Jamming", value(counter.jamming), "16.27"),
        (counter.gun, "Guns", gun, "15.24"),
        (counter.asw, "Anti-submarine (ASW)", value(counter.asw, counter.area_asw), "17.0"),
        (counter.helicopters, "Helicopters", str(helicopters), "10.11"),
    )
    facts += [Fact(*fact) for printed, *fact in values if printed]
    note = Note(_provenance(entry), "2.22")
    caption = f"{entry.ship_class} · {names.SHIP_TYPES[counter.type]}"
    return Panel(caption, name, [*controls, *facts, note], silhouette(setup, name))


def _provenance(entry: CounterEntry) -> str:
    said = words.SOURCES
    others = "".join(f"; {value.upper()} {said[source]}" for value, source in entry.sources.items())
    return f"Values are {said[entry.source]}{others}."
