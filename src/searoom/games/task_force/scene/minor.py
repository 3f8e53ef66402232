"""The minor questions, for a player who has asked for them. Each opens on doctrine's answer."""

from collections.abc import Sequence
from random import Random
from typing import Any

from msgspec.structs import replace

from searoom.engine import Question
from searoom.games.task_force.rules import air_attacks, display, reports, searches
from searoom.games.task_force.scene.replay import Replay
from searoom.games.task_force.scene.screen import Screen
from searoom.games.task_force.staff import STAFF, doctrine
from searoom.games.task_force.view import View
from searoom.games.task_force.words import names, questions
from searoom.scene import (
    Act,
    Area,
    Block,
    Button,
    Fact,
    Note,
    Panel,
    Piece,
    Prompt,
    Spot,
    Working,
    words,
)

GRADES = ("precise", "accurate", "approximate", "false")
FORCED_BY: dict[object, tuple[str, ...]] = {"ships": GRADES[:1], "hex": GRADES[:2]}
"""The grades that could compel a claim with this much detail."""
MINOR_KINDS = {kind for topic in STAFF.topics for kind in topic.kinds}


def draw(screen: Screen, question: Question, replay: Replay | None) -> None:
    """One question at a time: its options lie on the chart, on the Display or in the order bar."""
    desk, scene, options = screen.desk, screen.scene, question.options
    if replay and isinstance(question.about, display.PlaceShip):
        _draw_layout(screen, question.about, replay)
        return
    draft = screen.view.draft
    picked: Any = question.match(desk.picks[0]) if desk.picks else _proposal(screen.view)
    desk.hold(*draft, picked)
    acts = {option: desk.pick(*draft, option) for option in options}
    text, label = questions.wording(screen.setup, question.about)
    prompt = scene.prompt = Prompt(
        text, confirm=desk.confirm(label(picked), final=replay is not None)
    )
    if question.kind in questions.NUMBERS:
        prompt.stepper = desk.stepper("", len(draft), options[-1])
    elif question.kind in questions.MEGAHEXES:
        screen.light_megahexes(options, acts.get)
        scene.areas.append(Area(screen.cells(picked), "picked"))
    else:
        on_board = _put_on_board(replay, question, acts, picked) if replay else []
        hexes = [option for option in options if option in screen.sea.cells]
        screen.scene.light(hexes, acts.get)
        scene.areas += [Area([picked], "picked")] if hexes else []
        rest = [option for option in options if option not in (*on_board, *hexes)]
        prompt.verbs = [Button(label(o), acts[o], on=o == picked) for o in rest]
    report = getattr(question.about, "report", question.about)
    if isinstance(report, reports.Report):
        _draw_report(screen, report, picked)


def _proposal(view: View) -> Any:
    question = view.question
    assert question is not None
    if question.kind in MINOR_KINDS:
        return doctrine.answer(view, Random(question.id))
    return question.options[0]


def _put_on_board(
    replay: Replay, question: Question, acts: dict[Any, Act | None], picked: object
) -> list[object]:
    """Make the arcs and ships among the options clickable. Gives the options so placed."""
    frame = replay.tray.frames[-1]
    if isinstance(question.about, air_attacks.SquadronArc):
        replay.fly(question.about.squadrons)
        frame.pieces = list(replay.pieces.values())
    subject = getattr(question.about, "ship", None)
    frame.pieces = [
        replace(p, state="active" if p.id == subject else p.state) for p in frame.pieces
    ]
    options = {o[1] if isinstance(o, tuple) and o[0] == "long_range_asm" else o: o for o in acts}
    things: list[Piece | Spot] = [*frame.pieces, *replay.tray.spots]
    for thing in (things := [thing for thing in things if thing.id in options]):
        thing.act, thing.picked = acts[options[thing.id]], options[thing.id] == picked
    return [options[thing.id] for thing in things]


def _draw_layout(screen: Screen, about: display.PlaceShip, replay: Replay) -> None:
    """The whole formation at once: select a ship, then an arc. Ships in both swap places."""
    desk, ships = screen.desk, about.ships
    desk.fill(_proposal)
    arcs = dict(zip(ships, desk.answers, strict=True))
    ship = screen.focused("place") if screen.focused("place") in arcs else ships[0]

    def move_to(arc: display.Arc) -> Act | None:
        moved = [arc if s == ship else arcs[ship] if a == arc else a for s, a in arcs.items()]
        return desk.pick(*moved, focus=f"place:{ship}") if desk.allows(moved) else None

    board, spots = replay.boards[screen.seat], {spot.id: spot for spot in replay.tray.spots}
    for arc in display.ARCS:
        spots[board.spot(arc)].act = move_to(arc)
    spots[board.spot(arcs[ship])].picked = True
    pieces = [
        replace(replay.ship(s, arc), picked=s == ship, act=Act(desk.picks, focus=f"place:{s}"))
        for s, arc in arcs.items()
    ]
    working = Working("Deployment", "14.24", "Arrange your ships.")
    replay.tray.frames.append(replace(replay.tray.frames[-1], pieces=pieces, working=working))
    screen.scene.prompt = Prompt(
        "Lay out your ships",
        f"Click a lit arc for {ship}, swapping with any ship there, or select another ship.",
        confirm=desk.confirm("Use this formation"),
    )


def _draw_report(screen: Screen, report: reports.Report, picked: object) -> None:
    search = report.searched
    blocks: list[Block] = [
        Fact("Search Value", str(search.value), "9.32"),
        Fact("Die and surveillance", str(search.die + search.surveillance), "9.4"),
        *(Fact(group, grade.capitalize(), "9.32") for group, grade in report.grades),
        Note(f"So far we report {_claims(report.claims)}."),
        Note(f"You may add {words.count(report.free, 'claim')}, true or false.", "9.37"),
    ]
    ships = len(screen.setup.ships_of(screen.seat))
    kindest = search.die + search.surveillance + searches.modifier(search.search, "", ships, False)
    if searches.grade(search.value, kindest) not in FORCED_BY.get(picked, GRADES):
        warning = "This die could not have forced so much detail, so the enemy will suspect a lie."
        blocks.append(Note(warning, "9.36", warning=True))
    title = f"Megahex {search.megahex}"
    screen.scene.inspector = Panel(f"Enemy {names.SEARCHES[search.search]}", title, blocks)
    screen.scene.areas.append(Area(screen.sea.waters[search.megahex], "target", side="hostile"))


def _claims(claims: Sequence[Any]) -> str:
    return words.listing(map(names.claim, claims)) or "nothing"
