"""Putting squadrons on CAP, and bringing them down. Each click is a switch."""

from itertools import chain

from searoom.games.task_force.rules import cap
from searoom.games.task_force.scene.screen import Screen
from searoom.games.task_force.state import SquadronId
from searoom.scene import Act, Area, Block, Button, Choices, Note, Panel, Prompt, words


def draw_launch(screen: Screen) -> None:
    desk, stations = screen.desk, cap.stations(screen.known)
    if desk.asking and desk.asking.kind == "cap_over":
        desk.hold(*desk.answers, desk.asking.options[0])
    assigned = dict(zip(desk.answers[::2], desk.answers[1::2], strict=True))

    def switch(name: SquadronId, over: str) -> Act | None:
        after = assigned | {name: over}
        if assigned.get(name) == over:
            del after[name]
        return desk.pick(*chain(*after.items()))

    blocks: list[Block] = []
    for group in screen.groups.values():
        able = [name for name, covered in stations.items() if group.name in covered]
        if able:
            buttons = [
                Button(n, switch(n, group.name), on=assigned.get(n) == group.name) for n in able
            ]
            up = f", with {words.listing(group.cap)}" * bool(group.cap)
            blocks.append(Choices(buttons, f"Over {group.name}{up}"))
        if group.name in assigned.values():
            screen.scene.areas.append(Area([group.hex], "picked"))
    for name, covered in stations.items():
        base = screen.fleet.squadrons[name].base
        home = next((over for over in covered if base in screen.groups[over].ships), covered[0])
        screen.flights[name] = switch(name, assigned.get(name, home)), name in assigned
    note = "CAP meets strikes, fires at missiles and hampers patrols. It cannot strike."
    screen.scene.inspector = Panel("Combat air patrol", "CAP", [*blocks, Note(note, "23.0")], "jet")
    label = f"Launch {words.count(len(assigned), 'squadron')}" if assigned else "No new CAP"
    hint = "Click the squadrons to send up." if stations else "No squadron can go up."
    screen.scene.prompt = Prompt("Launch CAP", hint, confirm=_seal(screen, label))


def draw_landing(screen: Screen) -> None:
    desk, landing = screen.desk, screen.desk.answers
    buttons = []
    for name in cap.may_stay(screen.setup, screen.fleet):
        act = desk.pick(
            *([n for n in landing if n != name] if name in landing else [*landing, name])
        )
        screen.flights[name] = act, name in landing
        buttons.append(Button(name, act, on=name in landing))
    note = Note("A squadron that lands is ready again in two turns.", "23.12")
    screen.scene.inspector = Panel("Combat air patrol", "Landing", [Choices(buttons), note], "jet")
    label = f"Land {words.count(len(landing), 'squadron')}" if landing else "Keep CAP up"
    hint = "Click the squadrons to bring down."
    screen.scene.prompt = Prompt("Land CAP", hint, confirm=_seal(screen, label))


def _seal(screen: Screen, label: str) -> Button:
    return Button(label, Act(send=(*screen.desk.picks, "done")), final=True)
