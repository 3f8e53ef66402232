"""The data cards of ships and aircraft, and the rings that show how far they reach."""

from collections.abc import Iterable

from searoom.games.harpoon.data.cards import Aircraft, Ship
from searoom.games.harpoon.rules import detection
from searoom.games.harpoon.rules.eligibility import LONG_RANGE, SHORT_RANGE
from searoom.games.harpoon.scene.screen import Screen
from searoom.games.harpoon.sea import Hex
from searoom.games.harpoon.setup import Setup
from searoom.games.harpoon.state import Hits, Marker, ShipId, Ships
from searoom.games.harpoon.words import names
from searoom.scene import Area, Block, Fact, Figures, Note, Panel, Side, Unit, words

SILHOUETTES = {
    "carrier": ("CVN", "CV"),
    "battleship": ("BB", "BCGN"),
    "cruiser": ("CG",),
    "destroyer": ("DDG", "DD"),
    "frigate": ("FFG", "FF"),
    "submarine": ("SSN", "SSGN", "SS"),
    "freighter": ("amphibious", "merchant", "tanker"),
}
SHIP_VALUES = {
    "speed": "Speed",
    "asr": "Air radar",
    "long_sam": "Long SAM",
    "short_sam": "Short SAM",
    "point_defence": "Point def.",
    "long_ssm": "Long SSM",
    "short_ssm": "Short SSM",
    "gun": "Gun",
    "torpedo": "Torpedo",
    "sonar": "Sonar",
    "asw": "ASW",
    "flights": "Flights",
}
AIRCRAFT_VALUES = {
    "radius": "Radius",
    "asr": "Air radar",
    "ssr": "Sea radar",
    "attack": "Attack",
    "defence": "Defence",
    "long_asm": "Long ASM",
    "short_asm": "Short ASM",
    "bomb": "Bombs",
    "sonar": "Sonar",
    "asw": "ASW",
}


def silhouette(card: Ship | Aircraft) -> str:
    if isinstance(card, Aircraft):
        return "patrol-aircraft" if card.kind == "patrol" else "jet"
    return next(name for name, types in SILHOUETTES.items() if card.type in types)


def unit(setup: Setup, ship: ShipId, hits: Hits, magazine: tuple[int, int] | None = None) -> Unit:
    card, state = setup.ships[ship], setup.condition(ship, hits)
    full = (card.short_ssm + card.long_ssm) * setup.scenario.ssms
    return Unit(
        ship,
        card.type,
        silhouette(card),
        (card.hull - hits.get(ship, 0), card.hull),
        (sum(usable(setup, ship, hits, magazine)), full) if magazine and full else None,
        names.CONDITIONS[state] * (state != "full"),
    )


def usable(setup: Setup, ship: ShipId, hits: Hits, magazine: tuple[int, int]) -> tuple[int, int]:
    """The short and long SSMs that damage leaves a ship able to fire."""
    now = setup.now(ship, hits)
    return min(magazine[0], now.short_ssm), min(magazine[1], now.long_ssm)


def _magazine(screen: Screen, ship: ShipId) -> tuple[int, int]:
    """An enemy's is taken to be full."""
    card, ssms = screen.setup.ships[ship], screen.setup.scenario.ssms
    held = screen.fleet.magazines.get(ship, (card.short_ssm * ssms, card.long_ssm * ssms))
    return usable(screen.setup, ship, screen.board.hits, held)


def ship_card(screen: Screen, ship: ShipId) -> Panel:
    setup, hits = screen.setup, screen.board.hits
    card, state = setup.ships[ship], setup.condition(ship, hits)
    values = {name: getattr(setup.now(ship, hits), name) for name in SHIP_VALUES}
    values["short_ssm"], values["long_ssm"] = _magazine(screen, ship)
    hull = f"{card.hull - hits.get(ship, 0)} of {card.hull}"
    blocks: list[Block] = [
        _figures(card, SHIP_VALUES, values),
        Fact("Hull", hull + f", {names.CONDITIONS[state]}" * (state != "full"), "Ship damage"),
    ]
    if ship not in screen.fleet.magazines and (card.short_ssm or card.long_ssm):
        blocks.append(Note("How many SSMs she has left is not known.", "SSMs"))
    blocks.append(_provenance(card, SHIP_VALUES | {"hull": "Hull"}))
    return Panel(f"{card.name} class · {card.type}", ship, blocks, silhouette(card))


def aircraft_card(setup: Setup, kind: str) -> Panel:
    card = setup.aircraft[kind]
    values = {name: getattr(card, name) for name in AIRCRAFT_VALUES}
    blocks = [_figures(card, AIRCRAFT_VALUES, values), _provenance(card, AIRCRAFT_VALUES)]
    return Panel(f"{card.name} · {card.kind}", kind, blocks, silhouette(card))


def _figures(card: Ship | Aircraft, labels: dict[str, str], values: dict[str, int]) -> Block:
    return Figures(
        [
            (label, str(values[name]), str(printed) * (printed != values[name]))
            for name, label in labels.items()
            if (printed := getattr(card, name))
        ]
    )


def _provenance(card: Ship | Aircraft, labels: dict[str, str]) -> Block:
    text = f"Values are {words.SOURCES[card.source]}."
    for source in dict.fromkeys(card.sources.values()):
        given = [label for name, label in labels.items() if card.sources.get(name) == source]
        text += f" {words.listing(given)}: {words.SOURCES[source]}." * bool(given)
    return Note(text, "Cards")


def force_rings(screen: Screen, ships: Ships, place: Hex, marker: Marker, side: Side) -> None:
    setup, hits = screen.setup, screen.board.hits
    magazines = [_magazine(screen, ship) for ship in ships]
    reaches = [
        ("Long SSMs", LONG_RANGE * any(long for _, long in magazines)),
        ("Short SSMs", SHORT_RANGE * any(short for short, _ in magazines)),
    ]
    if "detection" in setup.chapters:
        reaches += _sensor_reaches(detection.of_force(setup, ships, hits, marker))
    if "patrols" in setup.chapters and marker.radar:
        reaches.append(("Air radar", max((setup.now(s, hits).asr for s in ships), default=0)))
    _rings(screen, place, reaches, side)


def patrol_rings(screen: Screen, card: Aircraft, place: Hex, side: Side) -> None:
    sensors = detection.of_patrol(card, place in screen.setup.shelf)
    reaches = [*_sensor_reaches(sensors), ("Sea radar", card.ssr), ("Air radar", card.asr)]
    _rings(screen, place, reaches, side)


def _sensor_reaches(own: detection.Sensors) -> list[tuple[str, int]]:
    """Sonar is drawn as far as it could hear the loudest target."""
    esm = detection.PATROL_ESM_RANGE if own.aloft else detection.SHIP_ESM_RANGE
    heard = [
        distance
        for distance in range(len(detection.SONAR_BY_RANGE))
        if (detection.sonar_value(own, distance, Marker(3), False) or 0) > 0
    ]
    return [("ESM", esm * own.esm), ("Sonar", max(heard, default=0))]


def _rings(screen: Screen, place: Hex, reaches: Iterable[tuple[str, int]], side: Side) -> None:
    rings: dict[int, list[str]] = {}
    for name, radius in reaches:
        rings.setdefault(radius, []).append(name)
    screen.scene.areas += [
        Area(screen.sea.within(place, radius), "range", " · ".join(labels), side=side)
        for radius, labels in rings.items()
        if radius
    ]
