"""Aircraft on strategic missions choose their targets: scouting, coordination and mining."""

from typing import Any

from searoom.games.third_fleet.rules import detection, dice, scouting, weapons
from searoom.games.third_fleet.scene.screen import DONE, Screen
from searoom.games.third_fleet.words import names
from searoom.scene import Act, Area, Block, Button, Chance, Choices, Note, Panel, Prompt


def _propose(screen: Screen) -> bool:
    """Gives whether a task is held."""
    desk = screen.desk
    desk.fill(screen.proposal)
    return desk.answers[:1] != (DONE,)


def _ask(screen: Screen, title: str, hint: str, effect: str, stop: str) -> None:
    desk = screen.desk
    held = desk.answers[0] != DONE
    screen.scene.prompt = Prompt(
        title,
        hint,
        verbs=[Button(stop, desk.pick(DONE), "badge-finished", not held)],
        confirm=desk.confirm(effect if held else stop),
    )


def _light(screen: Screen, acts: dict[str, Act | None], chosen: str) -> list[Block]:
    """Gives buttons for the targets that share the chosen one's hex."""
    places = {target: weapons.hex_of(screen.setup, screen.board, target) for target in acts}
    by_hex = {place: target for target, place in reversed(places.items())}
    screen.scene.light(by_hex, lambda place: acts[by_hex[place]])
    if chosen not in places:
        return []
    screen.scene.areas.append(Area([places[chosen]], "picked"))
    near = [
        Button(t, acts[t], on=t == chosen) for t, place in places.items() if place == places[chosen]
    ]
    return [Choices(near, "Target")] if near[1:] else []


def draw_scouting(screen: Screen) -> None:
    desk, setup, board = screen.desk, screen.setup, screen.board
    held, offered = _propose(screen), scouting.choices(setup, board, screen.seat)
    target, units = desk.next if held else ("", ())
    blocks = _light(screen, {each: desk.pick(each) for each in offered}, target)
    _ask(
        screen,
        "Reconnaissance",
        "Click a lit hex.",
        f"Search for {target}" if target in board.vessels else f"Mark {target}",
        "No more",
    )
    if not held:
        return

    def pick(wanted: list[str]) -> Act | None:
        tries = [(target, *wanted, DONE), (target, *wanted), (target,)] * bool(wanted)
        return next((desk.pick(*answers) for answers in tries if desk.allows(answers)), None)

    pooled = units * (target in board.vessels)
    ticks = [
        Button(
            name,
            pick([n for n in units if n != name] if name in units else [*pooled, name]),
            on=name in units,
        )
        for name in offered[target]
    ]
    blocks += [
        Choices(ticks, "Aircraft"),
        Note("A detected unit can be attacked for the rest of the day.", "9.2"),
    ]
    if target in board.vessels:
        asw = scouting.combined_asw(setup, board, units)
        needs, modifiers = detection.search_odds(setup, board, target, asw, by_air=True)
        chance = sum(die + dice.total(modifiers) <= needs for die in dice.FACES) / 10
        screen.scene.prompt.odds = [
            Chance("Found", chance, "best"),
            Chance("Not found", 1 - chance, "none"),
        ]
    screen.scene.inspector = Panel(
        "Reconnaissance", names.target(setup, target).removeprefix("the "), blocks
    )


def draw_coordination(screen: Screen) -> None:
    desk, held = screen.desk, _propose(screen)
    options: Any = desk.answered[0].options[1:]
    unit, target = desk.answers[0] if held else (options[0][0], "")
    preferred = sorted(options, key=lambda option: option[0] == unit)
    blocks = _light(screen, {option[1]: desk.pick(option) for option in preferred}, target)
    _ask(screen, "Tactical coordination", "Click a lit hex.", f"Shadow {target}", "Keep in reserve")
    if held:
        others = [Button(o[0], desk.pick(o), on=o[0] == unit) for o in options if o[1] == target]
        blocks.append(Choices(others, "Aircraft"))
    blocks.append(
        Note("It adds 2 to every attack on its target in this turn, and is then spent.", "7.4")
    )
    screen.scene.inspector = Panel("Tactical coordination", unit, blocks)


def draw_mining(screen: Screen) -> None:
    desk, held = screen.desk, _propose(screen)
    unit, place = desk.next if held else ("", "")
    layers = [
        Button(name, desk.pick(name), on=name == unit) for name in desk.answered[0].options[1:]
    ]
    if held:
        screen.scene.light(desk.answered[1].options, lambda each: desk.pick(unit, each))
        screen.scene.areas.append(Area([place], "picked"))
    _ask(
        screen,
        "Mining",
        "Click a lit hex." if held else "Choose a unit.",
        f"Mine {place}",
        "No more",
    )
    note = Note("Mines stay for good, and attack both sides.", "12.2")
    screen.scene.inspector = Panel("Mining", unit or "Units", [Choices(layers, "Laid by"), note])
