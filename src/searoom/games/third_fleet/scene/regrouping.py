"""Forming, changing and disbanding groups, before play and in a surface segment."""

from searoom.games.third_fleet.rules import groups
from searoom.games.third_fleet.scene import fleets
from searoom.games.third_fleet.scene.screen import DONE, Screen
from searoom.games.third_fleet.state import UnitId
from searoom.games.third_fleet.words import names
from searoom.scene import Act, Block, Button, Choices, Note, Panel, Prompt

REGROUP = groups.REGROUP
FORMATIONS = {"force": "Form a Task Force", "group": "Form a Task Group", "": "Leave ungrouped"}


def deploy(screen: Screen) -> None:
    if screen.desk.answers[:1] == (REGROUP,):
        draw(screen)
        return
    loose = [
        ships
        for ships in fleets.stacks(screen, screen.seat)
        if groups.formation(screen.setup, ships) and not screen.board.vessels[ships[0]].group
    ]
    grouping = [answer for ships in loose for answer in (REGROUP, *ships, DONE)]
    verbs = [Button("Regroup", Act((REGROUP,)), "ui-layers", rule="6.2")]
    verbs += [Button("Begin as is", Act(send=(DONE,)), "ui-next")] * bool(loose)
    screen.scene.prompt = Prompt(
        "Your forces are in position",
        "Ships in no group defend at −4.",
        verbs=verbs,
        confirm=Button(
            "Group and begin" if loose else "Begin", Act(send=(*grouping, DONE)), final=True
        ),
    )


def draw(screen: Screen) -> None:
    desk, board, scene = screen.desk, screen.board, screen.scene
    if not desk.asking and desk.picks:
        desk.hold(*desk.answers[:-1])
    chosen, able = desk.answers[1:], screen.view.rehearse((REGROUP,)).options
    scene.prompt = prompt = Prompt(
        "Regroup", "Click a stack.", verbs=[Button("Cancel", desk.pick(), "ui-undo")]
    )

    def pick(ships: list[UnitId]) -> Act | None:
        fits: list[UnitId] = []
        for ship in ships:
            fits += [ship] * all(groups.may_join(board, ship, other) for other in fits)
        return desk.pick(REGROUP, *fits)

    for units in fleets.stacks(screen, screen.seat):
        screen.acts |= {name: pick(list(units)) for name in units if name in able}
    if not chosen:
        return
    screen.selected, first = chosen, board.vessels[chosen[0]]
    mates = [
        n
        for n in able
        if (board.vessels[n].hex, board.vessels[n].docked) == (first.hex, first.docked)
    ]
    ticks = []
    for ship in mates:
        ships = [other for other in chosen if other != ship] + [ship] * (ship not in chosen)
        act = pick(ships) if ship in chosen or ship in desk.next.options else None
        reason = "It began the segment with these ships, and was activated apart." * (not act)
        ticks.append(Button(ship, act, on=ship in chosen, reason=reason, rule="6.2"))
    blocks: list[Block] = [
        Choices(ticks, "Ships"),
        Note("Two warships make a Task Group. Four make a Task Force, which defends at +2.", "6.2"),
    ]
    if board.acted and not board.closing:
        blocks.append(Note("Regrouping now ends this segment's activations.", "6.2", warning=True))
    scene.inspector = Panel(f"Regroup at {first.hex}", names.types(screen.setup, chosen), blocks)
    prompt.hint = "Tick the ships of the group."
    prompt.confirm = Button(
        FORMATIONS[groups.formation(screen.setup, chosen)], Act(send=(*desk.picks, DONE))
    )
    if first.group and (disband := desk.pick(REGROUP, chosen[0], groups.DISBAND)):
        prompt.verbs = [Button("Disband", Act(send=disband.pick), "ui-minus"), *prompt.verbs]
