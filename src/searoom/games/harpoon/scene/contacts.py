"""The enemy's counters, or both sides' for a spectator, and what has been learnt of each."""

from collections.abc import Mapping

from searoom.games.harpoon.rules import contacts
from searoom.games.harpoon.scene import cards, forces
from searoom.games.harpoon.scene.screen import Screen
from searoom.games.harpoon.state import Label, Ships
from searoom.games.harpoon.words import names
from searoom.scene import (
    Block,
    Button,
    Choices,
    Fact,
    Jotter,
    Line,
    Note,
    Panel,
    Token,
    Trail,
    words,
)


def _reported(screen: Screen, label: Label) -> Ships:
    if screen.standpoint.is_spectator:
        report, hits = screen.plot.shown.get(label), screen.board.hits
        ships = report.ships if report else ()
        return tuple([ship for ship in ships if screen.setup.condition(ship, hits) != "sunk"])
    known = label in screen.fleet.reports
    return contacts.shown(screen.setup, screen.fleet, label, screen.board.hits) if known else ()


def _status(screen: Screen, label: Label) -> str:
    fleet = screen.fleet
    if screen.standpoint.is_spectator:
        if report := screen.plot.shown.get(label):
            return f"shown in turn {report.turn}" if report.ships else "a dummy"
        return "not disclosed"
    if label in fleet.contacts:
        return "detected" if _reported(screen, label) else "a dummy"
    if report := fleet.reports.get(label):
        return f"lost in turn {report.turn}"
    if label in fleet.empties:
        return f"no surface ships in turn {fleet.empties[label]}"
    return "not detected"


def draw(screen: Screen, notes: Mapping[str, str]) -> None:
    setup, board, scene = screen.setup, screen.board, screen.scene
    labels = [label for seat in screen.standpoint.others for label in setup.labels[seat]]
    for label in filter(board.markers.__contains__, labels):
        ships, held = _reported(screen, label), label in screen.fleet.contacts
        side = screen.colour(label, held or bool(ships))
        symbol, act = f"{side}-{forces.shape(screen, ships)}", screen.inspect("unit", label)
        title = " ".join(filter(None, [label, notes.get(f"label:{label}")]))
        scene.tokens.append(
            Token(
                label,
                board.hexes[label],
                symbol,
                side,
                names.sign(label),
                title,
                names.types(setup, ships) if held else "",
                cards.silhouette(setup.ships[ships[0]]) if ships and held else "",
                ["badge-radiating"] * board.markers[label].radar,
                stale=not held and (bool(ships) or label in screen.fleet.empties),
                selected=label == (screen.focused("unit") or screen.selected),
                act=act,
                quiet=title == label and not held,
            )
        )
        text = f"{_status(screen, label)}{': ' * bool(ships)}{names.classes(setup, ships)}."
        heading = screen.standpoint.call(
            setup.owner[label], "", "Detected" if held else "Not detected"
        )
        cells = [board.hexes[label]]
        scene.contacts.append(Line(heading, title, text, symbol, side, cells=cells, act=act))
        forces.draw_wake(screen, label)
    scene.contacts.sort(key=lambda line: line.heading)
    scene.trails += [Trail(track, "track", "hostile") for track in screen.plot.tracks]


def inspect(screen: Screen, label: Label, notes: Mapping[str, str]) -> Panel:
    setup, board, ships = screen.setup, screen.board, _reported(screen, label)
    marker, place = board.markers[label], board.hexes[label]
    blocks: list[Block] = [Fact("Speed", str(marker.speed), "Movement")]
    if "detection" in setup.chapters:
        blocks.append(Fact("Radar", "On" if marker.radar else "Off", "Radar"))
        if observers := screen.fleet.contacts.get(label):
            blocks.append(Fact("Held by", words.listing(observers), "Detection"))
        elif not screen.standpoint.is_spectator:
            blocks.append(Note("It cannot be attacked until it is detected.", "Detection"))
    if ships:
        listed = "Ships" if label in screen.fleet.contacts else "Ships, when last seen"
        buttons = [Button(_with_damage(screen, s), screen.inspect("ship", s)) for s in ships]
        blocks.append(Choices(buttons, listed))
        cards.force_rings(screen, ships, place, marker, screen.side(label))
    if not screen.standpoint.is_spectator:
        blocks.append(Jotter("Label", f"label:{label}", notes.get(f"label:{label}", "")))
    return Panel(f"{place} · {_status(screen, label)}", label, blocks)


def _with_damage(screen: Screen, ship: str) -> str:
    hits = screen.board.hits.get(ship)
    return f"{ship} ({words.count(hits, 'hit')})" if hits else ship
