"""Planning long-range patrols, air patrols and strikes on the chart."""

from collections.abc import Sequence
from typing import Any

from searoom.games.task_force.rules import long_range_patrol, patrols, squadrons, strikes
from searoom.games.task_force.scene import airbases, attacking
from searoom.games.task_force.scene.screen import Screen
from searoom.games.task_force.sea import Hex
from searoom.games.task_force.state import SquadronId
from searoom.games.task_force.words import names
from searoom.scene import Act, Area, Block, Button, Choices, Fact, Note, Panel, Prompt, Trail, words

DUTIES = {"stay": "Stay", "strike": "Strike", "escort": "Escort", "support": "Fly"}


def draw_long_range(screen: Screen) -> None:
    desk, turn = screen.desk, screen.turn
    kind, called = (desk.answers or ("ships",))[0], desk.answers[1:]
    most = long_range_patrol.allowance(screen.setup, turn, screen.seat)
    prompt = screen.scene.prompt = Prompt(
        "Long-range patrol", "Click a megahex.", pips=(most - turn.missions, most)
    )
    prompt.confirm = _pass(screen, "No more patrols")
    if not (megahexes := long_range_patrol.megahexes(screen.known)):
        return
    prompt.verbs = [
        Button(quarry.capitalize(), desk.pick(quarry, *called), icon, quarry == kind)
        for quarry, icon in (("ships", "hostile-ship"), ("submarines", "hostile-sub"))
    ]
    screen.light_megahexes(megahexes, lambda m: desk.pick(kind, *[m] * (m not in called)))
    note = "The report is always true. It may attack a Task Force that it finds."
    title = f"Megahex {called[0]}" if called else "Choose a megahex"
    blocks: list[Block] = [
        Fact("Missions left", f"{most - turn.missions} of {most}"),
        Note(note, "29.0"),
    ]
    screen.scene.inspector = Panel("Long-range patrol", title, blocks, "patrol-aircraft")
    if called:
        prompt.confirm = desk.confirm(f"Search {called[0]}")
        screen.scene.areas.append(Area(screen.cells(called[0]), "picked"))


def draw_patrol(screen: Screen) -> None:
    desk, able = screen.desk, patrols.scouts(screen.known)
    chosen = desk.answers[0] if desk.answers else ""
    for name in able:
        screen.flights[name] = desk.pick(*[name] * (name != chosen)), name == chosen
    verbs = [Button(name, act, "own-air", on) for name, (act, on) in screen.flights.items()]
    screen.scene.prompt = Prompt("Air patrols", "Choose a squadron to search.", verbs=verbs)
    if not chosen:
        screen.scene.prompt.confirm = _pass(screen, "No more patrols")
        return
    (origin, most, near), aircraft = able[chosen], screen.setup.aircraft[chosen]
    quarry = "submarines" if aircraft.role == "asw" else "ships"
    blocks: list[Block] = [
        Fact("Megahexes called", f"{len(desk.answers) - 1} of {most}"),
        Fact("Range in megahexes", str(patrols.RANGES[aircraft.role])),
        Note(f"Finds {quarry}, and the report is always true.", "25.0"),
    ]
    caption = f"{aircraft.name} · {names.ROLES[aircraft.role]}"
    screen.scene.inspector = Panel(caption, chosen, blocks, airbases.silhouette(aircraft))
    _call_megahexes(screen, desk.answers[:1], origin, near, "Search")


def draw_strike(screen: Screen) -> None:
    desk, points = screen.desk, strikes.launch_points(screen.known)
    base = desk.answers[0] if desk.answers else ""
    verbs = [Button(p, desk.pick(*[p] * (p != base)), "own-air", p == base) for p in points]
    hint = "Choose where a strike flies from." if points else "No strike is ready."
    screen.scene.prompt = Prompt("Air strikes", hint, verbs=verbs)
    screen.choices = {point: desk.pick(point) for point in points}
    if not base:
        screen.scene.prompt.confirm = _pass(screen, "No more strikes")
        screen.flights = {n: (desk.pick(p), False) for p, ready in points.items() for n in ready}
        return
    while (question := desk.asking) and isinstance(question.about, strikes.SquadronDuty):
        desk.hold(*desk.answers, _usual_duty(screen, question.about.squadron))
    ready, screen.selected = points[base], base
    planned = desk.answers[: 1 + len(ready)]
    sortie = desk.next.about.sortie if desk.asking else desk.next
    blocks: list[Block] = [_duties(screen, sortie, index) for index in range(len(ready))]
    most = 1 + strikes.support(screen.known, sortie, "recon")
    blocks.append(Fact("Megahexes called", f"{len(sortie.megahexes)} of {most}", "24.14"))
    if sortie.megahexes:
        blocks += attacking.strike_odds(screen, sortie)
    screen.scene.inspector = Panel("Air strike", f"From {base}", blocks, "jet")
    near = squadrons.in_range(screen.known, sortie.origin, strikes.RANGE)
    _call_megahexes(screen, planned, sortie.origin, near, "Strike")


def _usual_duty(screen: Screen, name: SquadronId) -> strikes.Duty:
    """What a strike opens with: fighters escort if the enemy could have a CAP."""
    setup, aircraft = screen.setup, screen.setup.aircraft[name]
    if aircraft.role != "combat":
        return "support" if aircraft.role == "ew" else "stay"
    base, own = screen.fleet.squadrons[name].base, screen.fleet.squadrons
    others = [n for n in squadrons.ready(screen.known, "combat") if own[n].base == base]
    is_fighter = aircraft.aa >= 2 and any(setup.aircraft[n].aa < 2 for n in others)
    return "escort" if is_fighter and setup.enemy[screen.seat] in setup.air_sides else "strike"


def _duties(screen: Screen, sortie: strikes.Sortie, index: int) -> Choices:
    name, chosen = sortie.duties[index]
    combat, duties = screen.setup.aircraft[name].role == "combat", dict(sortie.duties)
    buttons = {}
    for duty in ("stay", "strike", "escort") if combat else ("stay", "support"):
        planned = (sortie.base, *{**duties, name: duty}.values())
        act = _first_legal(screen, planned, [sortie.megahexes, sortie.megahexes[:1]])
        reason, rule = ("", "") if act else ("A strike needs a combat squadron", "24.2")
        buttons[duty] = Button(DUTIES[duty], act, on=duty == chosen, reason=reason, rule=rule)
    other = _usual_duty(screen, name) if combat else "support"
    screen.flights[name] = buttons[other if chosen == "stay" else "stay"].act, chosen != "stay"
    return Choices(list(buttons.values()), name, inline=True)


def _call_megahexes(
    screen: Screen, planned: tuple[Any, ...], origin: Hex, near: Sequence[int], verb: str
) -> None:
    """A click adds a megahex or takes it off; one that cannot be added starts afresh."""
    desk, scene = screen.desk, screen.scene
    called = desk.answers[len(planned) :]
    addable = desk.asking.options if desk.asking else ()

    def click(number: int) -> Act | None:
        if number in called:
            return _first_legal(screen, planned, [tuple(m for m in called if m != number), ()])
        return desk.pick(*planned, *(called if number in addable else ()), number)

    screen.light_megahexes(near, click)
    for number in called:
        scene.areas.append(Area(cells := screen.cells(number), "picked"))
        scene.trails.append(Trail([origin, cells[0]], "flight"))
    scene.prompt.hint = f"Click {'another' if called else 'a'} lit megahex." if addable else ""
    if not addable or "done" in addable:
        sending = Act(send=(*desk.picks, *["done"] * bool(addable)))
        scene.prompt.confirm = Button(f"{verb} {words.listing(called)}", sending, final=True)


def _first_legal(
    screen: Screen, planned: tuple[Any, ...], endings: Sequence[tuple[int, ...]]
) -> Act | None:
    legal = (ending for ending in endings if screen.desk.allows((*planned, *ending)))
    return next((screen.desk.pick(*planned, *ending) for ending in legal), None)


def _pass(screen: Screen, label: str) -> Button | None:
    return None if screen.view.draft else Button(label, Act(send=("done",)), final=True)
