"""Air bases and patrols: on the chart, on the base charts and in the inspector."""

from searoom.games.harpoon.rules import aircraft, patrols
from searoom.games.harpoon.scene import cards
from searoom.games.harpoon.scene.screen import Screen
from searoom.games.harpoon.state import Alert, Base, Label, Wing
from searoom.games.harpoon.words import names
from searoom.scene import Airbase, Area, Block, Fact, Flight, Line, Note, Panel, Token


def draw(screen: Screen) -> None:
    setup, fleet, scene = screen.setup, screen.fleet, screen.scene
    for base, place in setup.bases.items():
        act = screen.inspect("unit", base)
        badges = ["own-air"] * any(alert.base == base for alert in screen.alerts)
        side = screen.side(base)
        scene.tokens.append(Token(base, place, "airfield", side, "", base, badges=badges, act=act))
    for seat in setup.seats:
        for label in filter(screen.board.hexes.__contains__, setup.patrols[seat]):
            _draw_patrol(screen, label)
    bases = [wing.base for wing in fleet.wings] + [unit.base for unit in fleet.patrols.values()]
    scene.airbases = [_base_chart(screen, base) for base in dict.fromkeys(bases) if base]
    scene.air_first = bool(screen.flights)


def _type(screen: Screen, patrol: Label) -> str:
    """It is "" for an enemy that has not been identified."""
    own = screen.fleet.patrols.get(patrol)
    return own.type if own else screen.fleet.identified.get(patrol, "")


def _draw_patrol(screen: Screen, label: Label) -> None:
    kind, place = _type(screen, label), screen.board.hexes[label]
    side, act = screen.colour(label, bool(kind)), screen.inspect("unit", label)
    screen.scene.tokens.append(
        Token(
            label,
            place,
            f"{side}-air",
            side,
            names.sign(label),
            f"{label} · {kind}" if kind else label,
            silhouette="patrol-aircraft",
            selected=label == (screen.focused("unit") or screen.selected),
            act=act,
            quiet=not (kind and screen.is_foreign(label)),
        )
    )
    if screen.is_foreign(label):
        text = f"{kind or 'not identified'}."
        line = Line("Patrols", label, text, f"{side}-air", side, cells=[place], act=act)
        screen.scene.contacts.append(line)


def _base_chart(screen: Screen, base: Base) -> Airbase:
    setup, board = screen.setup, screen.board
    boxes: dict[str, list[Flight]] = {"Ready": [], "On alert": [], "Flown": [], "Patrols": []}
    for wing in screen.fleet.wings:
        if wing.base == base:
            for state, number in _states(screen, wing).items():
                inspecting = screen.inspect("aircraft", wing.type)
                act = screen.flights.get((base, wing.type)) if state == "Ready" else None
                flight = Flight(f"{number} {wing.type}", state, (0, 0), False, act or inspecting)
                boxes[state] += [flight] * bool(number)
    for label in patrols.in_play(setup, board, screen.seat):
        if (unit := screen.fleet.patrols[label]).base == base:
            left = patrols.BOXES - board.patrol_losses.get(label, 0), patrols.BOXES
            on = label == (screen.focused("unit") or screen.selected)
            boxes["Patrols"].append(
                Flight(unit.type, label, left, on, screen.inspect("unit", label))
            )
    carrier = next((label for label, ships in screen.forces.items() if base in ships), "")
    where = "cannot fly"
    if aircraft.can_launch(setup, board, base):
        where = carrier or f"at {setup.bases[base]}"
    filled = [(state, flights) for state, flights in boxes.items() if flights]
    return Airbase(base, "own-air" if carrier else "airfield", where, filled)


def _states(screen: Screen, wing: Wing) -> dict[str, int]:
    def on_alert(alerts: tuple[Alert, ...]) -> int:
        return sum(a.count for a in alerts if (a.base, a.type) == (wing.base, wing.type))

    set_already, planned = on_alert(screen.board.alerts), on_alert(screen.alerts)
    return {
        "Ready": len(wing.ready) - planned + set_already,
        "On alert": planned,
        "Flown": max(0, len(wing.flown) - set_already),
    }


def inspect_patrol(screen: Screen, label: Label) -> Panel:
    left = patrols.BOXES - screen.board.patrol_losses.get(label, 0)
    blocks: list[Block] = [Fact("Aircraft left", f"{left} of {patrols.BOXES}", "Patrols")]
    if not (kind := _type(screen, label)):
        blocks.append(Note("Air search radar would identify it.", "Air search"))
        return Panel("Not identified", label, blocks)
    card = cards.aircraft_card(screen.setup, kind)
    if place := screen.board.hexes.get(label):
        cards.patrol_rings(screen, screen.setup.aircraft[kind], place, screen.side(label))
    return Panel(card.caption, label, [*blocks, *card.blocks], card.silhouette)


def inspect_base(screen: Screen, base: Base) -> Panel:
    """The scenario's list of its aircraft is open to both sides."""
    setup = screen.setup
    based = setup.sides[setup.owner[base]].air.get(base, {})
    alerts = names.alerts(alert for alert in screen.alerts if alert.base == base)
    blocks: list[Block] = [Note(alert, "CAP") for alert in alerts]
    for kind, units in based.items():
        card = setup.aircraft[kind]
        number = f"{units} on patrol" if card.kind == "patrol" else str(units * card.flight)
        blocks.append(Fact(card.name, number))
    for radius in {setup.aircraft[k].radius for k in based if setup.aircraft[k].kind != "patrol"}:
        label = " · ".join(kind for kind in based if setup.aircraft[kind].radius == radius)
        reach = list(screen.sea.open_air.distances(setup.bases[base], radius))
        screen.scene.areas.append(Area(reach, "range", label, side=screen.side(base)))
    caption = f"Air base · {'at the start' if based else 'not in use'}"
    return Panel(caption, base, blocks)
