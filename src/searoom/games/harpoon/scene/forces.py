"""A side's own forces: on the chart, in the roster and in the inspector."""

from searoom.games.harpoon.rules import detection
from searoom.games.harpoon.rules.damage import top_speed
from searoom.games.harpoon.scene import cards
from searoom.games.harpoon.scene.screen import Screen
from searoom.games.harpoon.state import Label, Marker, Ships
from searoom.games.harpoon.words import names
from searoom.scene import Block, Button, Fact, Figures, Note, Panel, Squad, Token, Trail, words


def shape(screen: Screen, ships: Ships) -> str:
    return "sub" if ships and not screen.setup.is_surface(ships) else "ship"


def marker_of(screen: Screen, label: Label) -> Marker:
    return screen.board.markers.get(label, Marker())


def draw(screen: Screen) -> None:
    setup, board, scene = screen.setup, screen.board, screen.scene
    for label in filter(screen.forces.__contains__, setup.labels[screen.seat]):
        ships, marker = screen.forces[label], marker_of(screen, label)
        act, symbol = screen.inspect("unit", label), f"own-{shape(screen, ships)}"
        selected = label == (screen.focused("unit") or screen.selected)
        units = [cards.unit(setup, s, board.hits, screen.fleet.magazines[s]) for s in ships]
        for each in units:
            each.act = screen.inspect("ship", each.name)
            each.selected = screen.focused("ship") == each.name
        mode = Button(
            f"Speed {marker.speed}",
            icon=("badge-radiating" if marker.radar else "badge-silent") * _has_radar(screen),
            reason=f"Radar is {'on' if marker.radar else 'off'}. Both are set on the force's chit.",
            rule="Movement",
        )
        waiting = label in board.cup
        status = "dummy" if not ships else "in the cup" if waiting else ""
        ready = (waiting or not board.mover) and not status
        scene.roster.append(Squad(label, symbol, units, mode, status, ready, None, selected, act))
        scene.tokens.append(
            Token(
                label,
                screen.hexes[label],
                symbol,
                "own",
                names.sign(label),
                label if ships else f"{label} · dummy",
                silhouette=cards.silhouette(setup.ships[ships[0]]) if ships else "",
                badges=["badge-radiating"] * marker.radar,
                stale=not ships,
                selected=selected,
                act=act,
                quiet=not ships,
            )
        )
        draw_wake(screen, label)


def draw_wake(screen: Screen, label: Label) -> None:
    if label in screen.board.markers and len(wake := screen.plot.wakes[label]) > 1:
        screen.scene.trails.append(Trail(wake, "wake", screen.side(label)))


def _has_radar(screen: Screen) -> bool:
    return "detection" in screen.setup.chapters


def facts(screen: Screen, label: Label, marker: Marker) -> list[Block]:
    """What the force as a whole can do."""
    setup, hits, ships = screen.setup, screen.board.hits, screen.forces[label]
    if not ships:
        text = "A dummy moves like any force. ESM or sonar exposes it; radar and lookouts do not."
        return [Note(text, "Dummies")]
    loads = [cards.usable(setup, ship, hits, screen.fleet.magazines[ship]) for ship in ships]
    short, long = map(sum, zip(*loads, strict=True))
    figures = [
        ("Top speed", top_speed(setup, ships, hits)),
        ("Long SSM", long),
        ("Short SSM", short),
        ("Long SAM", sum(setup.now(ship, hits).long_sam for ship in ships)),
    ]
    blocks: list[Block] = [Figures([(name, str(value), "") for name, value in figures])]
    sonar = detection.of_force(setup, ships, hits, marker).sonar
    if _has_radar(screen) and sonar is not None:
        blocks.append(Fact(f"Sonar at speed {marker.speed}", words.signed(sonar), "Sonar"))
    if partner := screen.fleet.joins.get(label):
        blocks.append(Fact("Will join", partner, "Combining"))
    return blocks


def inspect(screen: Screen, label: Label) -> Panel:
    ships, marker, place = screen.forces[label], marker_of(screen, label), screen.hexes[label]
    cards.force_rings(screen, ships, place, marker, "own")
    return Panel(caption(screen, label), label, facts(screen, label, marker))


def caption(screen: Screen, label: Label) -> str:
    return f"{screen.hexes[label]} · {names.types(screen.setup, screen.forces[label]) or 'dummy'}"
