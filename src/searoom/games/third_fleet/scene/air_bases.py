"""Bases and their aircraft: the chart's sites, and the carrier, CAP and strategic air displays."""

from collections.abc import Iterable

from searoom.engine import Seat
from searoom.games.third_fleet.rules import airfields, cap, values
from searoom.games.third_fleet.scene import counters
from searoom.games.third_fleet.scene.screen import Screen
from searoom.games.third_fleet.sites import Site
from searoom.games.third_fleet.state import Base, UnitId
from searoom.games.third_fleet.words import names
from searoom.scene import (
    Airbase,
    Area,
    Block,
    Button,
    Choices,
    Fact,
    Flight,
    Line,
    Note,
    Panel,
    Token,
    Trail,
    words,
)

_BOXES = {"cap": "CAP", "cap_returned": "Sent home", "returned": "Flown"}


def based(screen: Screen, bases: Iterable[Base]) -> list[UnitId]:
    return [name for name, unit in screen.board.squadrons.items() if unit.base in bases]


def has_cap(screen: Screen, bases: Iterable[Base]) -> bool:
    return any(screen.board.squadrons[name].duty == "cap" for name in based(screen, bases))


def box_of(screen: Screen, name: UnitId) -> str:
    board, unit = screen.board, screen.board.squadrons[name]
    if name in screen.duties:
        return screen.duties[name]
    if unit.duty:
        return (
            _BOXES.get(unit.duty)
            or f"{words.capital(unit.duty)}: {screen.setup.zones[unit.zone].name}"
        )
    if board.active and name in board.active.units:
        return "In the air"
    if unit.ready_in > board.turn:
        return f"Ready in turn {unit.ready_in}"
    grounded = not airfields.can_fly(screen.setup, board, unit.base)
    return "Flown" if name in board.acted else "Grounded" if grounded else "Ready"


def draw(screen: Screen) -> None:
    setup, board, scene = screen.setup, screen.board, screen.scene
    places: dict[str, dict[str, Site]] = {}
    for name, site in setup.sites.items():
        places.setdefault(site.place, {})[name] = site
    for place, sites in places.items():
        _draw_site(screen, place, sites)
    for seat in screen.rostered:
        bases = [unit.base for name, unit in board.squadrons.items() if setup.owner[name] == seat]
        scene.airbases += [_display(screen, base, seat) for base in dict.fromkeys(bases)]
    scene.air_first = screen.shows_air
    scene.trails += [
        Trail(route, "track", screen.side(seat))
        for seat in screen.standpoint.others
        for route in screen.plot.flights.get(seat, ())
    ]
    for seat in setup.seats:
        _draw_missions(screen, seat)
    if (force := board.active) and force.arm == "air":
        side, label = screen.side(force.seat), names.party(setup, force.units)
        scene.tokens.append(
            Token(
                "flight",
                force.hex,
                f"{side}-air",
                side,
                str(len(force.units)),
                label,
                selected=True,
            )
        )


def _draw_site(screen: Screen, place: str, sites: dict[str, Site]) -> None:
    site, aircraft = list(sites.values())[-1], based(screen, sites)
    hurt = any(screen.board.damage.get(name) for name in sites)
    offered = (screen.acts[name] for name in sites if name in screen.acts)
    screen.scene.tokens.append(
        Token(
            f"site {place}",
            site.hex,
            site.kind,
            screen.side(site.seat),
            label=f"{place} +{site.distance}" if site.distance else place,
            badges=["badge-damaged"] * hurt + ["own-air"] * has_cap(screen, sites),
            selected=screen.focused("place") == place,
            act=next(offered, screen.inspect("place", place)),
            quiet=site.kind == "battery" or bool(site.distance and not aircraft),
        )
    )


def _display(screen: Screen, base: Base, seat: Seat) -> Airbase:
    setup, boxes = screen.setup, dict[str, list[Flight]]()
    for name in based(screen, [base]):
        strength = 2 - screen.board.squadrons[name].side, 2
        on = name in screen.selected or screen.focused("unit") == name
        act = screen.acts.get(name) or screen.inspect("unit", name)
        flight = Flight(name, setup.aircraft[name].type, strength, on, act)
        boxes.setdefault(box_of(screen, name), []).append(flight)
    site, place = setup.sites.get(base), airfields.hex_of(setup, screen.board, base)
    where = f"{site.distance} off the map" if site and site.distance else f"at {place}"
    title = screen.standpoint.call(seat, "", "", "{}: ") + (site.place if site else base)
    symbol = "airfield" if site else f"{screen.side(seat)}-air"
    return Airbase(title, symbol, where, list(boxes.items()))


def _draw_missions(screen: Screen, seat: Seat) -> None:
    """The aircraft that still have a task today."""
    setup, board, side = screen.setup, screen.board, screen.side(seat)
    for name, unit in board.squadrons.items():
        if unit.duty in names.MISSIONS and setup.owner[name] == seat:
            zone, vessel = setup.zones[unit.zone], board.vessels.get(unit.target)
            place = vessel.hex if vessel else unit.target or zone.label
            label, act = f"{name}: {unit.duty}", screen.inspect("unit", name)
            screen.scene.tokens.append(
                Token(name, place, f"{side}-air", side, label=label, act=act, quiet=True)
            )
            if seat in screen.standpoint.others:
                text = f"{unit.duty} in {zone.name}."
                screen.scene.contacts.append(
                    Line("Strategic air", name, text, f"{side}-air", side, cells=[place])
                )
    for place, units in (
        cap.missions(setup, board, seat).items() if seat in screen.standpoint.others else ()
    ):
        text = f"{names.types(setup, units)}, anti-air {cap.anti_air(setup, board, units)}."
        screen.scene.contacts.append(
            Line("CAP", f"Over {place}", text, f"{side}-air", side, cells=[place])
        )


def draw_cap_zones(screen: Screen, seat: Seat) -> None:
    setup, board = screen.setup, screen.board
    for place, units in cap.missions(setup, board, seat).items():
        if strength := cap.anti_air(setup, board, units):
            cells = screen.sea.bits.places(screen.sea.within([place], cap.RANGE))
            screen.scene.areas.append(
                Area(cells, "range", f"CAP {strength}", side=screen.side(seat))
            )


def wings(screen: Screen, bases: Iterable[Base]) -> list[Block]:
    boxes: dict[str, list[Button]] = {}
    for name in based(screen, bases):
        label = name + " (damaged)" * counters.is_damaged(screen.board, name)
        boxes.setdefault(box_of(screen, name), []).append(
            Button(label, screen.inspect("unit", name))
        )
    return [Choices(buttons, box) for box, buttons in boxes.items()]


def inspect(screen: Screen, place: str) -> Panel:
    """A base, or a mined hex."""
    setup, board = screen.setup, screen.board
    sites = {name: site for name, site in setup.sites.items() if site.place == place}
    if not sites:
        text = "They attack any vessel that leaves this hex, whoever laid them."
        return Panel(
            f"Hex {place}", words.count(board.mines[place], "mine marker"), [Note(text, "12.2")]
        )
    first = next(iter(sites.values()))
    blocks: list[Block] = []
    for name, site in sites.items():
        guns = f", close AA {values.site_guns(setup, board, name)}" * (not site.distance)
        blocks.append(Fact(words.capital(site.kind), names.level(board.damage.get(name, 0)) + guns))
    if first.distance:
        blocks.append(Note(f"{first.distance} hexes off the map, each way.", "5.4"))
    whose = setup.sides[first.seat].name if first.seat else "Neutral"
    caption = " · ".join(
        filter(None, [whose, first.nation * bool(first.seat), setup.zones[first.zone].name])
    )
    return Panel(caption, place, [*blocks, *wings(screen, sites)])
