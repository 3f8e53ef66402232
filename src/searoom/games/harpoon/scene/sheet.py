"""The secret orders: deployment, and the splits, dummies and alerts that begin each turn."""

from itertools import groupby
from typing import Any

from msgspec.structs import replace

from searoom.games.harpoon.rules import task_forces as tf
from searoom.games.harpoon.scene import chart, forces
from searoom.games.harpoon.scene.screen import Screen, proposal
from searoom.games.harpoon.state import Alert, Label
from searoom.games.harpoon.words import names
from searoom.scene import Act, Area, Block, Button, Choices, Note, Panel, Prompt

DONE = "done"
DUTIES = {"cap": "CAP", "dli": "DLI"}


def draw(screen: Screen) -> None:
    """Every click's picks end with "done", so that having no picks means "as proposed"."""
    desk, turn = screen.desk, screen.board.turn
    if turn and not desk.answers:
        _propose_alerts(screen)
    if not desk.asking:
        desk.leave_open(DONE)
    question = desk.next
    sheet: tf.Sheet = question.about.sheet
    screen.forces, screen.alerts = sheet.forces, sheet.alerts
    screen.hexes = screen.board.hexes | sheet.hexes
    wanted = getattr(question.about, "force", screen.focused("unit"))
    largest = max(sheet.forces, key=lambda label: len(sheet.forces[label]), default="")
    screen.selected = force = wanted if wanted in sheet.forces else largest
    screen.scene.prompt = Prompt(f"Orders for turn {turn}" if turn else "Deploy your forces")
    if not turn:
        screen.scene.areas += chart.starts(screen.setup, screen.enemy, "Enemy starts", "hostile")
    match question.about:
        case tf.Organise():
            _draw_sheet(screen, sheet, force)
        case tf.DetachShip():
            _draw_split(screen, question.about)
        case tf.AlertFlight():
            _draw_alerts(screen, question.about)
        case tf.PlaceForce():
            screen.scene.light(question.options, lambda place: _add(screen, place))
        case _:
            buttons = [Button(label, _add(screen, label)) for label in question.options]
            screen.scene.inspector = Panel("Orders", "Which force?", [Choices(buttons)])
    if not isinstance(question.about, tf.Organise):
        screen.scene.prompt.verbs = [Button("Cancel", _pick(screen, *_before_last(screen)))]


def _pick(screen: Screen, *answers: object, force: Label = "") -> Act | None:
    whole = (*answers, DONE)
    closes = screen.desk.allows(whole) and isinstance(screen.view.rehearse(whole), tf.Sheet)
    return screen.desk.pick(*whole if closes else answers, focus=f"unit:{force or screen.selected}")


def _add(screen: Screen, *answers: object) -> Act | None:
    return _pick(screen, *screen.desk.answers, *answers)


def _starts(screen: Screen) -> list[int]:
    """Where each change begins among the answers."""
    asked = screen.desk.answered
    return [place for place, question in enumerate(asked) if question.kind == tf.Organise.kind]


def _before_last(screen: Screen) -> tuple[Any, ...]:
    return screen.desk.answers[: _starts(screen)[-1]]


def _propose_alerts(screen: Screen) -> None:
    """Those of the last turn; and in the first, the captain's."""
    desk, alerts = screen.desk, screen.plot.alerts
    if alerts is None and "fighters" in screen.setup.chapters:
        desk.fill(proposal)
        alerts = desk.next.alerts
        desk.hold()
    for alert in alerts or ():
        answers = (*desk.answers, "cap" if alert.cap else "dli", _flight(alert))
        if desk.allows(answers):
            desk.hold(*answers)


def _flight(alert: Alert) -> tuple[str, str, int]:
    return alert.base, alert.type, alert.count


def _draw_sheet(screen: Screen, sheet: tf.Sheet, force: Label) -> None:
    desk, setup, prompt = screen.desk, screen.setup, screen.scene.prompt
    possible, turn = tf.changes(screen.known, screen.seat, sheet), screen.board.turn
    prompt.confirm = Button(
        f"Begin turn {turn}" if turn else "Deploy", Act(send=(*desk.picks, DONE)), final=True
    )
    prompt.hint = "The enemy gives its orders at the same time."
    prompt.verbs = verbs = []
    if force:
        verbs += _force_verbs(screen, sheet, force, possible)
        screen.scene.inspector = panel = forces.inspect(screen, force)
        if hosts := force in possible.get("merge", ()) and tf.hosts(
            setup, screen.seat, sheet, force
        ):
            merges = [Button(host, _add(screen, "merge", force, host)) for host in hosts]
            panel.blocks = [*panel.blocks, Choices(merges, "Merge into")]
    if turn and "fighters" in setup.chapters:
        for duty, label in DUTIES.items():
            act = _add(screen, duty) if duty in desk.next.options else None
            reason = "" if act else "No flight of fighters is free for it."
            verbs.append(Button(label, act, "own-air", reason=reason, rule=label))
        _list_alerts(screen, sheet)
    if desk.picks:
        verbs.append(Button("Reset", _pick(screen, *screen.view.draft), "ui-undo"))
    if force in possible.get("place", ()):
        prompt.hint = f"Click a lit hex to move {force}."
        last = desk.answers[_starts(screen)[-1] :] if desk.picks else ()
        kept = desk.answers[:-3] if last[:2] == ("place", force) else desk.answers
        screen.scene.light(
            tf.berths(setup, screen.seat, sheet.forces[force]),
            lambda place: desk.pick(*kept, "place", force, place, focus=f"unit:{force}"),
        )
        screen.scene.areas.append(Area([sheet.hexes[force]], "picked"))


def _force_verbs(
    screen: Screen, sheet: tf.Sheet, force: Label, possible: dict[str, list[Label]]
) -> list[Button]:
    splits, ships = force in possible["split"], sheet.forces[force]
    full = "All 14 counters are in use."
    split = Button("Split", icon="ui-plus", rule="Splitting")
    if splits and len(ships) > 1:
        split.act = screen.desk.pick(*screen.desk.answers, "split", force, focus=f"unit:{force}")
    else:
        split.reason = full if len(ships) > 1 else "It takes two ships or more."
    if not screen.setup.dummies[screen.seat]:
        return [split]
    dummy = Button("Add dummy", icon="search-empty", rule="Dummies")
    if not (spare := tf.spare_dummies(screen.setup, screen.seat, sheet.forces)) or not splits:
        dummy.reason = full if spare else "All your dummy cards are in use."
    else:
        dummy.act = _add(screen, "split", force, DONE)
    if ships:
        return [split, dummy]
    return [Button("Withdraw", _add(screen, "withdraw", force), "ui-minus"), dummy]


def _draw_split(screen: Screen, about: tf.DetachShip) -> None:
    desk, force, chosen = screen.desk, about.force, about.detached
    start = desk.answers[: len(desk.answers) - len(chosen)]

    def toggle(ship: str) -> Button:
        ships = [other for other in chosen if other != ship] + [ship] * (ship not in chosen)
        act = desk.pick(*start, *ships) if desk.allows((*start, *ships)) else None
        reason = "" if act else "One ship must stay."
        return Button(ship, act, on=ship in chosen, reason=reason, rule="Splitting")

    blocks: list[Block] = [
        Choices([toggle(ship) for ship in about.sheet.forces[force]], "Ships for the new force"),
        Note("The enemy sees a new counter, but not what is in it.", "Splitting"),
    ]
    screen.scene.inspector = Panel("Split", force, blocks)
    prompt = screen.scene.prompt
    prompt.text, prompt.hint = f"Split {force}", "Choose the ships that leave it."
    if DONE in desk.next.options and (chosen or not about.sheet.forces[force]):
        sheet = screen.view.rehearse((*desk.answers, DONE)).about.sheet
        (new,) = sheet.forces.keys() - about.sheet.forces.keys()
        prompt.confirm = Button(f"Form {new}", _pick(screen, *desk.answers, DONE, force=new))


def _draw_alerts(screen: Screen, about: tf.AlertFlight) -> None:
    duty = DUTIES["cap" if about.cap else "dli"]
    blocks: list[Block] = []
    for (base, kind), flights in groupby(screen.desk.next.options, key=lambda flight: flight[:2]):
        buttons = [Button(f"{flight[2]} {kind}", _add(screen, flight)) for flight in flights]
        blocks.append(Choices(buttons, base))
        screen.flights[base, kind] = buttons[0].act
    text = "A flight stands by to fight one raid on its own base or carrier."
    if about.cap:
        text = "A full flight keeps one aircraft aloft all turn, which meets every raid in reach."
    screen.scene.inspector = Panel("Fighters", duty, [Note(text, duty), *blocks])
    screen.scene.prompt.text = f"Choose a flight for {duty}"


def _list_alerts(screen: Screen, sheet: tf.Sheet) -> None:
    answers, starts = screen.desk.answers, _starts(screen)
    places = [place for place in starts if answers[place] in DUTIES]
    without = {
        alert: (*answers[:at], *answers[at + 2 :])
        for alert, at in zip(sheet.alerts, places, strict=True)
    }
    buttons = [
        Button(name, _pick(screen, *without[alert]), "ui-minus")
        for name, alert in names.alerts(sheet.alerts).items()
    ]
    block = Choices(buttons, "On alert") if buttons else Note("No fighters are on alert.", "CAP")
    panel = screen.scene.inspector or Panel("Orders", "Fighters", [])
    screen.scene.inspector = replace(panel, blocks=[*panel.blocks, block])
