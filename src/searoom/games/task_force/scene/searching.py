"""Choosing a search, with its odds and what it gives away."""

from collections.abc import Sequence

from searoom.games.task_force import odds
from searoom.games.task_force.rules import searches
from searoom.games.task_force.rules.abilities import abilities
from searoom.games.task_force.scene.screen import Screen
from searoom.games.task_force.state import Group
from searoom.games.task_force.words import names
from searoom.scene import Area, Block, Button, Chance, Choices, Fact, Note, Panel, Trail, words

KINDS = {
    "helicopter": "Helicopter",
    "active": "Radar",
    "helicopter_asw": "Helicopter ASW",
    "active_asw": "Sonar",
    "task_force_passive": "Listen",
    "subron_passive": "Listen",
}
VALUE_CASES = {
    "active": "9.11",
    "active_asw": "9.21",
    "helicopter": "10.21",
    "helicopter_asw": "10.31",
}
FINDS = {
    "task_force_passive": "Hears submarines only: any here, and Shallow ones next door.",
    "subron_passive": "Hears any Group here, and noisy ones next door.",
    "active": "Finds ships. Odds assume EMCON in open sea: radiating adds 2, a coast 1.",
    "helicopter": "Finds ships. Odds assume up to 3: every four take 1 off the die.",
    "active_asw": "Finds submarines. Odds assume Shallow: Deep adds 1.",
    "helicopter_asw": "Finds submarines. Odds assume Shallow: Deep adds 1.",
}


def likeliest(screen: Screen, bars: dict[str, str]) -> str:
    """The search that the Search verb opens with."""
    useful = ["subron_passive"]
    if screen.plot.enemy_ships(False):
        useful += ["helicopter", "active"]
    useful += ["task_force_passive"]
    offered = [action for action in useful if action in bars]
    return next((action for action in offered if not bars[action]), offered[0])


def action_button(
    screen: Screen, label: str, action: str, bars: dict[str, str], answers: tuple[object, ...]
) -> Button:
    """Picks an action, or is dimmed with the reason that it is barred."""
    if case := bars.get(action):
        return Button(label, reason=names.BARS[case], rule=case)
    return Button(label, screen.desk.pick(*answers), on=screen.desk.answers[:1] == (action,))


def draw(screen: Screen, group: Group, bars: dict[str, str]) -> None:
    desk, scene = screen.desk, screen.scene
    action = desk.answers[0]
    search, intensive = searches.SEARCHES[action]
    megahex = desk.next.megahex if isinstance(desk.next, searches.Look) else None

    def answers(action: str, megahex: int | None) -> tuple[object, ...]:
        targets = () if bars[action] else _targets(screen, action)
        return (action, megahex) if megahex in targets and len(targets) > 1 else (action,)

    def button(label: str, action: str) -> Button:
        return action_button(screen, label, action, bars, answers(action, megahex))

    kinds = {kind: button(label, kind) for kind, label in KINDS.items() if kind in bars}
    kinds[search].on = True
    blocks: list[Block] = [Choices(list(kinds.values()))]
    if search in searches.FLOWN:
        efforts = [button("Normal", search), button("Intensive", f"intensive_{search}")]
        blocks.append(Choices(efforts))
    if search not in searches.PASSIVE:
        blocks += _working(screen, group, search, intensive)
    gives_away = "your megahex" if search.startswith("active") else "the megahex searched"
    case = "11.0" if search in searches.PASSIVE else "9.0"
    blocks.append(Note(f"{FINDS[search]} The enemy learns {gives_away}.", case))
    scene.inspector = Panel(
        names.SEARCHES[search],
        f"Megahex {megahex}" if megahex else "Choose a megahex",
        blocks,
        "helicopter" if search in searches.FLOWN else "",
    )
    screen.light_megahexes(_targets(screen, action), lambda m: desk.pick(*answers(action, m)))
    if megahex is None:
        scene.prompt.hint = "Click a lit megahex."
        return
    scene.areas.append(Area(cells := screen.cells(megahex), "picked"))
    if search in searches.FLOWN:
        scene.trails.append(Trail([group.hex, cells[0]], "flight"))
    scene.prompt.confirm = desk.confirm(f"Search {megahex}")


def _targets(screen: Screen, action: str) -> Sequence[int]:
    after = screen.view.rehearse((action,))
    return (after.megahex,) if isinstance(after, searches.Look) else after.options


def _working(screen: Screen, group: Group, search: str, intensive: bool) -> list[Block]:
    able = abilities(screen.setup, screen.fleet, group)
    level = screen.setup.surveillance[screen.seat]
    value = searches.search_value(search, intensive, group.submarine, able.sonar)
    added = searches.SURVEILLANCE[level]
    grades = odds.single_roll(lambda c: searches.grade(value, c.dice.roll() + added)).outcomes
    screen.scene.prompt.odds = [
        Chance("Hex + ships", float(grades.get("precise", 0)), "best"),
        Chance("Hex", float(grades.get("accurate", 0)), "good"),
        Chance("Area", float(grades.get("approximate", 0)), "fair"),
        Chance("May be false", float(grades.get("false", 0)), "none"),
    ]
    facts: list[Block] = [
        Fact("Search Value", str(value), VALUE_CASES[search]),
        Fact(f"{level.replace('_', ' ').capitalize()} surveillance", words.signed(added), "9.4"),
    ]
    if search in searches.FLOWN and screen.fleet.sequence:
        left = max(0, able.flights - screen.fleet.sequence.flights)
        facts.append(Fact("Helicopter searches left", f"{left} of {able.flights}", "10.11"))
        if able.long_flights:
            far = searches.flights_left(able, screen.fleet.sequence)[1]
            facts.append(Fact("Of those, long-range", str(far), "32.1"))
    return facts
