"""Putting squadrons on CAP, and bringing them down. Each click is a switch."""

from itertools import chain

from searoom.games.task_force.rules import cap
from searoom.games.task_force.scene.screen import Screen
from searoom.games.task_force.state import SquadronId
from searoom.scene import Act, Block, Button, Choices, Note, Panel, Prompt, words


def draw_launch(screen: Screen) -> None:
    desk, stations = screen.desk, cap.stations(screen.known)
    if desk.asking and desk.asking.kind == "cap_over":
        desk.hold(*desk.answers, desk.asking.options[0])
    assigned = dict(zip(desk.answers[::2], desk.answers[1::2], strict=True))

    reached = [g for g in screen.groups if any(g in covered for covered in stations.values())]
    label = f"Launch {words.count(len(assigned), 'squadron')}" if assigned else "No new CAP"
    hint = "Click the squadrons to send up." if stations else "No squadron can go up."
    screen.scene.prompt = Prompt("Launch CAP", hint, confirm=_seal(screen, label))
    if not reached:
        return
    chosen = screen.focused("group") if screen.focused("group") in reached else reached[0]

    def switch(name: SquadronId, over: str) -> Act | None:
        after = assigned | {name: over}
        if assigned.get(name) == over:
            del after[name]
        return desk.pick(*chain(*after.items()), focus=f"group:{over}")

    for name, covered in stations.items():
        base = screen.fleet.squadrons[name].base
        home = next((over for over in covered if base in screen.groups[over].ships), covered[0])
        screen.flights[name] = switch(name, assigned.get(name, home)), name in assigned
    able = [name for name, covered in stations.items() if chosen in covered]
    blocks: list[Block] = [
        Choices([Button(g, Act(desk.picks, focus=f"group:{g}"), on=g == chosen) for g in reached]),
        Choices(
            [Button(n, switch(n, chosen), on=assigned.get(n) == chosen) for n in able], "Send up"
        ),
    ]
    for group in screen.groups.values():
        if over := [*group.cap, *(name for name in assigned if assigned[name] == group.name)]:
            blocks.append(Note(f"Over {group.name}: {words.listing(over)}."))
    note = "CAP meets strikes, fires at missiles and hampers patrols. To land it, see Orders."
    screen.selected = chosen
    screen.scene.inspector = Panel("CAP over", chosen, [*blocks, Note(note, "23.0")], "jet")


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
