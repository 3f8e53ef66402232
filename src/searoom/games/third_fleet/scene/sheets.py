"""Orders that are a list: CAP, deep mode, high speed and replenishment."""

from typing import Any

from searoom.games.third_fleet.rules import airfields, cap
from searoom.games.third_fleet.scene import counters
from searoom.games.third_fleet.scene.screen import DONE, Screen
from searoom.games.third_fleet.words import names
from searoom.scene import Act, Area, Block, Button, Choices, Note, Panel, Prompt, words


def _listed(screen: Screen) -> list[Any]:
    desk = screen.desk
    if desk.picks or screen.view.draft:
        desk.fill(lambda _: DONE)
    desk.fill(screen.proposal)
    return [answer for answer in desk.answers if answer != DONE]


def _with(screen: Screen, wanted: list[Any]) -> Act | None:
    """As much of a list as can be ordered."""
    left, answers = list(wanted), list[Any]()

    def decide(question: Any) -> object:
        answers.append(answer := next(filter(question.options.__contains__, left), DONE))
        left[:] = left[left.index(answer) + 1 :] if answer != DONE else []
        return answer

    screen.view.rehearse((), decide=decide)
    return screen.desk.pick(*answers)


def _ticks(screen: Screen, chosen: list[str]) -> list[Button]:
    def toggle(name: str) -> Act | None:
        return _with(
            screen, [n for n in chosen if n != name] if name in chosen else [name, *chosen]
        )

    able = screen.view.rehearse(()).options[1:]
    return [Button(name, toggle(name), on=name in chosen) for name in able]


def _ask(screen: Screen, title: str, hint: str, effect: str, blocks: list[Block]) -> None:
    verbs = [Button("Clear", _with(screen, []), "ui-undo")]
    screen.scene.prompt = Prompt(title, hint, verbs=verbs, confirm=screen.desk.confirm(effect))
    screen.scene.inspector = Panel("Orders", title, blocks)


def draw_cap(screen: Screen) -> None:
    setup, board, chosen = screen.setup, screen.board, _listed(screen)
    screen.shows_air, screen.selected, screen.duties = (
        True,
        tuple(chosen),
        dict.fromkeys(chosen, "CAP"),
    )
    bases: dict[str, list[Button]] = {}
    for tick in _ticks(screen, chosen):
        screen.acts[tick.label] = tick.act
        bases.setdefault(board.squadrons[tick.label].base, []).append(tick)
    for base, ticks in bases.items():
        if any(tick.on for tick in ticks) and not airfields.distance_of(setup, base):
            zone = screen.sea.within([airfields.hex_of(setup, board, base)], cap.RANGE)
            screen.scene.areas.append(Area(screen.sea.bits.places(zone), "range", side="own"))
    blocks: list[Block] = [
        Note("A unit on CAP guards four hexes around its base, and cannot strike this turn.", "8.1")
    ]
    blocks += [Choices(ticks, base) for base, ticks in bases.items()]
    effect = f"Fly {words.count(len(chosen), 'unit')}" if chosen else "Fly no CAP"
    _ask(screen, "Combat Air Patrol", "Click aircraft to change it.", effect, blocks)


def draw_depths(screen: Screen) -> None:
    chosen = _listed(screen)
    ticks = _ticks(screen, chosen)
    for tick in ticks:
        tick.on ^= screen.board.vessels[tick.label].deep
    note = Note(
        "For the day, a deep boat moves one hex, fires no missiles and is harder to find.", "19.2"
    )
    effect = f"Change {words.count(len(chosen), 'boat')}" if chosen else "No change"
    _ask(
        screen, "Deep mode", "Tick the boats that run deep.", effect, [Choices(ticks, "Deep"), note]
    )


def draw_speeds(screen: Screen) -> None:
    chosen = _listed(screen)
    note = Note("One box of fuel adds 2 to a ship's movement today, or 1 for a CO or FF.", "20.2")
    effect = f"Hurry {words.count(len(chosen), 'ship')}" if chosen else "Normal speed"
    _ask(
        screen,
        "High speed",
        "Tick the ships.",
        effect,
        [note, Choices(_ticks(screen, chosen), "Ships")],
    )


def draw_replenishment(screen: Screen) -> None:
    chosen = _listed(screen)
    further = screen.view.rehearse(chosen)
    offered = list(getattr(further, "options", [DONE])[1:])
    blocks: list[Block] = [Note("A unit that gives or takes stores cannot act this turn.", "16.6")]
    for unit in dict.fromkeys(
        transfer[1] for transfer in (*screen.view.rehearse(()).options[1:], *chosen, *offered)
    ):
        buttons = []
        for transfer in dict.fromkeys(each for each in (*chosen, *offered) if each[1] == unit):
            times = chosen.count(transfer)
            giver = "in port" if transfer[2] in screen.setup.sites else f"from {transfer[2]}"
            label = (
                f"{words.capital(names.SERVICES[transfer[0]])} {giver}{f' ×{times}' * (times > 1)}"
            )
            wanted = (
                [*chosen, transfer] if transfer in offered else [t for t in chosen if t != transfer]
            )
            buttons.append(Button(label, _with(screen, wanted), on=bool(times)))
        if buttons:
            blocks.append(Choices(buttons, unit))
            blocks += counters.meters(screen.setup, screen.board, unit) * any(b.on for b in buttons)
    screen.selected = tuple([transfer[1] for transfer in chosen])
    effect = (
        f"Replenish {words.count(len(set(screen.selected)), 'unit')}"
        if chosen
        else "Replenish nothing"
    )
    _ask(screen, "Replenishment", "Tick what each unit takes on.", effect, blocks)
