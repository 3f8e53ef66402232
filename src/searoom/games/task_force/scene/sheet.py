"""The sheet on which a side deploys, regroups and sets its modes. Each click is one change."""

from searoom.engine import Question
from searoom.games.task_force.rules import groups
from searoom.games.task_force.scene import forces
from searoom.games.task_force.scene.screen import Screen
from searoom.games.task_force.state import Group, ShipId
from searoom.games.task_force.words import names
from searoom.scene import Act, Area, Block, Button, Choices, Note, Panel, Prompt


def draw(screen: Screen, sheet: groups.Sheet, editable: bool) -> None:
    deploying = screen.turn.phase == "setup"
    screen.scene.prompt = Prompt(
        "Deploy your forces" if deploying else "Set Groups and modes",
        "This is a suggestion. Select a Group, then a lit hex to move it."
        if deploying
        else "They carry over from last turn. Click a mode to change it.",
        confirm=Button(
            "Deploy" if deploying else f"Begin turn {screen.turn.number}",
            Act(send=("done",)),
            final=True,
        ),
    )
    if not editable or _draw_installations(screen, sheet) or not sheet.groups:
        return
    ship = screen.focused("ship")
    holder = next((g for g in screen.groups.values() if ship in g.ships), None)
    group = holder or screen.groups.get(screen.focused("group"), sheet.groups[0])
    screen.selected = group.name
    for each in screen.groups.values():
        screen.choices[each.name] = Act(focus=f"group:{each.name}")
        if "mode" in groups.changes(screen.known, sheet, each):
            screen.mode_switches[each.name] = _change(each, "mode")
    if holder:
        screen.scene.inspector = forces.ship_panel(
            screen, ship, _ship_controls(screen, group, ship)
        )
    else:
        screen.scene.inspector = forces.group_panel(screen, group, _group_controls(screen, group))
    if deploying:
        area = groups.deployment_area(screen.known, screen.seat, sheet, group)
        screen.scene.light(area, lambda place: _change(group, "place", place))


def _draw_installations(screen: Screen, sheet: groups.Sheet) -> bool:
    """Offers the choice of airfields and SOSUS sites. Says whether one of them is selected."""
    fields = dict(sheet.airfields)
    choices = {b: at for b in fields if len(at := screen.setup.bases[b].airfields) > 1}
    site = next((m for m in sheet.sosus if screen.focused("sosus") == str(m)), None)
    choosing, verbs = bool(choices) and screen.focused("airfield") == "any", []
    if choices:
        verbs.append(Button("Airfield", screen.inspect("airfield", "any"), "airfield", choosing))
    if sheet.sosus:
        act = screen.inspect("sosus", str(site or sheet.sosus[0]))
        verbs.append(Button("SOSUS", act, "ui-asw", site is not None))
    screen.scene.prompt.verbs = verbs

    def base_at(base: str, field: str) -> Button:
        chosen = ("airfield", *[field if b == base else fields[b] for b in choices])
        return Button(field, Act(send=chosen, focus="airfield:any"), on=fields[base] == field)

    if choosing:
        blocks = [Choices([base_at(b, field) for field in choices[b]], b) for b in choices]
        note = Note("The enemy is not told which you choose.", "22.0")
        screen.scene.inspector = Panel("Set-up", "Airfield", [*blocks, note], "jet")
    elif site is not None:
        sites = [Button(str(m), Act(focus=f"sosus:{m}"), on=m == site) for m in sheet.sosus]
        note = Note("Click a lit megahex to move this site. It hears submarines there.", "30.0")
        screen.scene.inspector = Panel("SOSUS", f"Megahex {site}", [Choices(sites), note])
        screen.scene.areas.append(Area(screen.cells(site), "picked"))
        screen.light_megahexes(
            screen.view.rehearse((*screen.view.draft, "sosus", site)).options,
            lambda m: Act(send=("sosus", site, m), focus=f"sosus:{m}"),
        )
    return choosing or site is not None


def _change(group: Group, *answers: object) -> Act:
    return Act(send=(group.name, *answers), focus=f"group:{group.name}")


def _with_leaders(screen: Screen, label: str, group: Group, *answers: object) -> list[Button]:
    """A button for a change, or one for each leader if the change goes on to ask for one."""
    after: Question = screen.view.rehearse((*screen.view.draft, group.name, *answers))
    if not isinstance(after.about, groups.ChooseLeader):
        return [Button(label, _change(group, *answers))] if label else []
    return [
        Button(
            f"{label}{': ' * bool(label)}{names.RANKS[leader]}", _change(group, *answers, leader)
        )
        for leader in after.options
    ]


def _group_controls(screen: Screen, group: Group) -> list[Block]:
    assert screen.sheet is not None
    switch, other = screen.mode_switches.get(group.name), groups.OTHER_MODE[group.mode]
    modes = {
        group.mode: Button(names.MODES[group.mode], Act(focus=f"group:{group.name}"), on=True),
        other: Button(
            names.MODES[other], switch, reason="Not in shallow water, or damaged", rule="7.13"
        ),
    }
    blocks: list[Block] = [
        Choices([modes[mode] for mode in groups.OTHER_MODE if mode in modes]),
        Note(names.MODE_MEANINGS[group.mode], "5.5"),
    ]
    if "leader" in groups.changes(screen.known, screen.sheet, group):
        leaders = _with_leaders(screen, "", group, "leader")
        for button in leaders:
            button.on = button.label == names.RANKS[group.leader]
        blocks += [Choices(leaders, "Leader")] if leaders else []
    others = groups.companions(screen.known, screen.sheet, group, len(group.ships))
    if merges := [b for name in others for b in _with_leaders(screen, name, group, "merge", name)]:
        blocks.append(Choices(merges, "Take in"))
    if "transfer" in groups.changes(screen.known, screen.sheet, group):
        blocks.append(Note("Select one of its ships to split it off or transfer it.", "5.42"))
    return blocks


def _ship_controls(screen: Screen, group: Group, ship: ShipId) -> list[Block]:
    assert screen.sheet is not None
    changes = groups.changes(screen.known, screen.sheet, group)
    buttons = []
    for name in groups.receivers(screen.known, screen.sheet, group) * ("transfer" in changes):
        label = "Split off" if name == groups.NEW else f"Transfer to {name}"
        buttons += _with_leaders(screen, label, group, "transfer", ship, name)
    if "first" in changes and "transfer" not in changes:
        buttons.append(Button("Split off", reason="No spare leader or marker", rule="5.42"))
    if group.submarine and ship != group.ships[0]:
        buttons.append(Button("Put in Box 1", _change(group, "first", ship)))
    if "scuttle" in changes:
        buttons.append(Button("Scuttle", _change(group, "scuttle", ship)))
    return [Choices(buttons)] if buttons else []
