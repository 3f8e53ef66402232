"""Draws the contact plot: on the chart, as a list, and in the inspector."""

from collections.abc import Mapping

from msgspec.structs import replace

from searoom.games.task_force.scene import forces
from searoom.games.task_force.scene.markup import Markup
from searoom.games.task_force.scene.plot import Contact, Plot, Sighting
from searoom.games.task_force.scene.screen import Screen
from searoom.games.task_force.sea import Hex
from searoom.games.task_force.staff import beliefs
from searoom.games.task_force.words import names
from searoom.scene import Area, Block, Fact, Line, Note, Panel, Side, Token, Trail, words

TURNS_PLOTTED = 3
"""A hex report stays on the chart this long; an area or an empty search, one turn less."""
TURNS_LISTED = 4
CROWD = 12
"""With more contacts than this, old empty searches lose their labels."""


def draw(screen: Screen, notes: Mapping[str, str]) -> None:
    for plot in screen.plots:
        _draw_plot(screen, plot, notes)
    if screen.standpoint.is_spectator:
        _list_losses(screen)


def _list_losses(screen: Screen) -> None:
    setup, lost = screen.setup, (*screen.turn.sunk, *screen.turn.downed)
    owner = setup.owner | setup.air_owner
    for seat in setup.seats:
        if units := words.listing(unit for unit in lost if owner[unit] == seat):
            strong, side = f"{setup.sides[seat].name}:", screen.standpoint.side(seat)
            screen.scene.contacts.append(Line("Losses", strong, f"{units}.", "badge-damaged", side))


def _draw_plot(screen: Screen, plot: Plot, notes: Mapping[str, str]) -> None:
    scene, markup = screen.scene, Markup(screen, plot, notes)
    for megahex, (search, what) in plot.empty.items():
        if (age := screen.turn.number - search.turn) < TURNS_PLOTTED - 1:
            named = not age or len(plot.contacts) <= CROWD
            label = f"No {plot.whose}{what}{'' if search.certain else '?'}" * named
            cells = screen.sea.waters[megahex]
            scene.areas.append(Area(cells, "empty", label, names.age(age), stale=age > 0))
    areas: dict[int, Area] = {}
    for contact in markup.contacts:
        age = screen.turn.number - contact.last.turn
        selected = screen.focused("contact") == contact.name
        lasting = selected or (contact.last.certain and plot.is_alone(contact.submarine))
        fresh = age < TURNS_PLOTTED - (not contact.last.hex) and not contact.gone
        plotted = lasting or (fresh and not plot.is_covered(contact))
        title, dismissed = markup.title(contact), markup.is_dismissed(contact)
        side = _side(screen, plot, contact)
        if plotted and not dismissed:
            _mark(screen, contact, side, title, age, selected, areas)
        if plotted or (contact.last.hex and age < TURNS_LISTED):
            line = _line(screen, contact, side, title, age, dismissed)
            owner = screen.standpoint.call(plot.enemy, "", "", "{} · ")
            scene.contacts.append(replace(line, heading=owner + line.heading))
        if selected:
            _inspect(screen, plot, contact, age, markup.controls(contact))
    scene.areas += areas.values()


def _side(screen: Screen, plot: Plot, contact: Contact) -> Side:
    """A spectator is shown whose it is, even when it is in doubt."""
    coloured = contact.last.certain or screen.standpoint.is_spectator
    return screen.standpoint.side(plot.enemy) if coloured else "unknown"


def _symbol(contact: Contact, side: Side) -> str:
    return f"{side}-{'sub' if contact.submarine else 'ship'}"


def _cells(screen: Screen, sighting: Sighting) -> tuple[Hex, ...]:
    return (sighting.hex,) if sighting.hex else screen.sea.waters[sighting.megahex]


def _place(sighting: Sighting) -> str:
    return f"at {sighting.hex}" if sighting.hex else f"in {sighting.megahex}"


def _standing(contact: Contact, age: int) -> str:
    if contact.gone:
        return "moved on" if contact.last.certain else "not there"
    return names.age(age) if age else "certain" if contact.last.certain else "unconfirmed"


def _mark(
    screen: Screen,
    contact: Contact,
    side: Side,
    title: str,
    age: int,
    selected: bool,
    areas: dict[int, Area],
) -> None:
    last, stale = contact.last, age > 0 or contact.gone
    act = screen.inspect("contact", contact.name)
    if len(track := [s.hex for s in contact.history if s.hex][-4:]) > 1:
        screen.scene.trails.append(Trail(track, "wake", side))
    if last.hex:
        size = sum(number for _, number in contact.types)
        screen.scene.tokens.append(
            Token(
                contact.name,
                last.hex,
                _symbol(contact, side),
                side,
                str(size or ""),
                f"{title} · {_standing(contact, age)}",
                "" if stale and not selected else names.types(contact.types),
                stale=stale,
                selected=selected,
                act=act,
            )
        )
    elif area := areas.get(last.megahex):  # An area is never drawn as a point.
        area.label += f", {title}"
    else:
        detail = f"{'sub · ' * bool(contact.submarine)}{_standing(contact, age)}"
        name = f"{contact.name} {_place(last)}"
        cells = _cells(screen, last)
        areas[last.megahex] = Area(cells, "contact", title, detail, side, stale, name, act)


def _line(
    screen: Screen, contact: Contact, side: Side, title: str, age: int, dismissed: bool
) -> Line:
    last = contact.last
    what = names.types(contact.types) or names.kind(contact.submarine)
    doubt = ", since gone" if contact.gone else "" if last.certain else ", unconfirmed"
    return Line(
        f"{names.age(age)} ago" if age else "This turn",
        f"{title}: {what} {_place(last)}.",
        f"{last.source}{doubt}{', dismissed' * dismissed}.",
        _symbol(contact, side),
        side,
        cells=_cells(screen, last),
        act=screen.inspect("contact", contact.name),
    )


def _inspect(screen: Screen, plot: Plot, contact: Contact, age: int, controls: list[Block]) -> None:
    last, hunter = contact.last, replace(screen.view, seat=screen.setup.enemy[plot.enemy])
    reach = beliefs.could_be(hunter, last.number, _cells(screen, last), bool(contact.submarine))
    screen.scene.areas.append(Area(sorted(reach), "reach", side=_side(screen, plot, contact)))
    blocks: list[Block] = [
        Fact("Report", "Certain" if last.certain else "Unconfirmed", "9.36"),
        Fact("Ships", names.types(contact.types) or "Not known"),
    ]
    if contact.cap:
        blocks.append(Fact("CAP last seen", words.listing(contact.cap), "23.0"))
    for ship in contact.ships:
        seen = plot.damage[ship]
        blocks.append(
            Fact(ship, names.hits(seen.flotation_hits, seen.systems_hits) or "No hits seen")
        )
    blocks += [Fact(f"Turn {s.turn}, {s.source}", _place(s)) for s in contact.history[:-5:-1]]
    blocks.append(Note("The shaded water is where it could be by now, if the report was true."))
    screen.scene.inspector = Panel(
        f"{names.kind(contact.submarine)} · {_standing(contact, age)}",
        f"Contact {contact.name}",
        blocks + controls,
        forces.SILHOUETTES[contact.types[0][0]] if contact.types else "",
    )
