"""What was really there. A side's scene is true of its own forces, so two scenes tell all."""

from collections.abc import Callable, Iterator, Sequence

from msgspec import Struct, field
from msgspec.structs import replace

from searoom.scene.cards import Card
from searoom.scene.chart import Area, Token, Trail
from searoom.scene.panels import Line
from searoom.scene.screen import Scene
from searoom.scene.words import listing

KINDS = ("ship", "sub", "air")


class Contact(Struct, frozen=True):
    """A mark on a plot that stands for an enemy force. An area has no `id`."""

    id: str
    cells: tuple[str, ...]
    kind: str
    name: str
    fresh: bool
    doubtful: bool


class Source(Struct, frozen=True):
    """The forces that were in a contact's place when it was reported: none, if it was false."""

    forces: Sequence[Token] = ()
    told: bool = True
    """Whether that can be told at all."""


UNTOLD = Source(told=False)


class Picture(Struct):
    """What is drawn in place of a scene's own marks."""

    areas: list[Area]
    trails: list[Trail]
    tokens: list[Token]
    hand: Sequence[Card]
    """The other side's."""
    joins: list[tuple[str, str]] = field(default_factory=list)
    """From a contact's cell to the cell of the force behind it."""
    findings: list[Line] = field(default_factory=list)


def contacts(plot: Scene) -> Iterator[Contact]:
    marks: list[Token | Area] = [*plot.tokens, *plot.areas]
    for mark in marks:
        if contact := _as_contact(mark):
            yield contact


def force_at(contact: Contact, other: Scene, passing: bool = False) -> Source | None:
    """The other side's forces in a contact's cells; with `passing`, those whose wake is there."""
    wakes = [t.cells for t in other.trails if passing and (t.side, t.style) == ("own", "wake")]
    there = []
    for force in _own(other):
        track = {force.cell}.union(*(wake for wake in wakes if wake[-1] == force.cell))
        if _kind(force) == contact.kind and not track.isdisjoint(contact.cells):
            there.append(force)
    return Source(there) if there else None


def as_it_was(plot: Scene, other: Scene) -> Picture:
    """Both sides' real forces, with nothing that either only believed."""
    real = _own(other)
    shown = {token.id for token in real}
    fixed = [t for t in plot.tokens if t.side == "own" or not (_kind(t) or t.id in shown)]
    return Picture(
        [area for area in plot.areas if area.style not in ("contact", "empty")],
        [trail for trail in plot.trails if trail.side == "own"] + _tracks(other),
        fixed + [_recoloured(token) for token in real],
        other.table.hand if other.table else (),
    )


def overlay(plot: Scene, other: Scene, trace: Callable[[Contact], Source]) -> Picture:
    """One side's plot with the real enemy on it. Contacts turn hollow, and real forces are solid.

    A contact that bears a real force's id is that force. `trace` is asked about the others.
    """
    real = {token.id: token for token in _own(other)}
    tracks = _tracks(other)
    trails = [t for t in plot.trails if t.side == "own" or all(t.cells != r.cells for r in tracks)]
    picture = Picture([], trails + tracks, [], other.table.hand if other.table else ())
    plotted = set[str]()

    def judge(contact: Contact) -> bool:
        """Whether it had nothing behind it."""
        known = real.get(contact.id)
        source = Source([known]) if known else trace(contact)
        force = real.get(source.forces[0].id) if len(source.forces) == 1 else None
        plotted.update(each.id for each in source.forces)
        if force and force.cell not in contact.cells:
            picture.joins.append((contact.cells[0], force.cell))
        picture.findings.append(_finding(contact, source, force, other))
        return source.told and not source.forces

    for token in plot.tokens:
        contact, twin = _as_contact(token), token.side != "own" and real.get(token.id)
        if contact and judge(contact):
            label, badges = f"{contact.name} · false", ["search-empty"]
            picture.tokens.append(replace(token, label=label, detail="", badges=badges, stale=True))
        elif not (twin and twin.cell == token.cell):
            picture.tokens.append(replace(token, detail="", stale=True) if contact else token)
    for area in plot.areas:
        false = (contact := _as_contact(area)) and judge(contact)
        picture.areas.append(replace(area, detail="false", stale=True) if false else area)
    picture.tokens += map(_recoloured, real.values())
    for force in real.values():
        if _kind(force) and force.id not in plotted:
            text, symbol = f"was at {force.cell}{_ships(force, other)}.", _recoloured(force).symbol
            line = Line("Not on the plot", force.label, text, symbol, "hostile", cells=[force.cell])
            picture.findings.append(line)
    picture.findings.sort(key=lambda line: line.heading)
    return picture


def _finding(contact: Contact, source: Source, force: Token | None, other: Scene) -> Line:
    heading, icon, cells = "Real contacts", f"hostile-{contact.kind}", contact.cells
    if not source.told:
        heading, text = "Untraced contacts", "cannot be tied to a force."
    elif not source.forces:
        heading, icon = "False contacts", "search-empty"
        text = "had nothing behind it when it was reported."
    elif len(source.forces) > 1:
        text = f"was {listing((each.label for each in source.forces), 'or')}: each was there."
    elif force is None:
        text = f"was {source.forces[0].label}, which is no longer on the chart."
    elif any(squad.name == force.id and not squad.units for squad in other.roster):
        heading, icon, text = "Dummies", "search-empty", "was a dummy."
    else:
        who = "" if force.id == contact.id else f"{force.label}, "
        where = "at" if force.cell in cells else "by now at"
        text = f"was {who}{where} {force.cell}{_ships(force, other)}."
        icon, cells = _recoloured(force).symbol, (*cells, force.cell)
    return Line(heading, contact.name, text, icon, "hostile", cells=cells)


def _ships(force: Token, other: Scene) -> str:
    squads = (squad for squad in other.roster if squad.name == force.id)
    names = listing(unit.name for squad in squads for unit in squad.units)
    return names and f": {names}"


def _as_contact(mark: Token | Area) -> Contact | None:
    name, doubtful = mark.label.partition(" · ")[0], mark.side == "unknown"
    if isinstance(mark, Area):
        kind = "sub" if mark.detail.startswith("sub") else "ship"
        contact = Contact("", tuple(mark.cells), kind, name, not mark.stale, doubtful)
        return contact if mark.style == "contact" else None
    if mark.side in ("hostile", "unknown") and (kind := _kind(mark)):
        return Contact(mark.id, (mark.cell,), kind, name, not mark.stale, doubtful)
    return None


def _kind(token: Token) -> str:
    """It is "" for what does not move."""
    kind = token.symbol.rpartition("-")[2]
    return kind if kind in KINDS else ""


def _own(scene: Scene) -> list[Token]:
    return [token for token in scene.tokens if token.side == "own"]


def _tracks(other: Scene) -> list[Trail]:
    return [replace(trail, side="hostile") for trail in other.trails if trail.side == "own"]


def _recoloured(token: Token) -> Token:
    symbol, quiet = token.symbol.replace("own-", "hostile-"), token.quiet and not _kind(token)
    return replace(token, id=f"real {token.id}", symbol=symbol, side="hostile", quiet=quiet)
