"""The Action Phase: choosing a Group, the verbs of the order bar, and moving."""

from typing import Any

from searoom.games.task_force.rules import actions, movement, searches
from searoom.games.task_force.rules.abilities import abilities
from searoom.games.task_force.rules.damage import Scuttle
from searoom.games.task_force.scene import attacking, forces, searching
from searoom.games.task_force.scene.screen import Screen
from searoom.games.task_force.sea import Berth, Hex, hex_of
from searoom.games.task_force.state import Group, Sequence
from searoom.games.task_force.words.log import COMBAT_ICONS
from searoom.scene import Act, Area, Block, Button, Choices, Note, Panel, Prompt, Trail, words

WEAPONS = {"missiles": "Missiles", "guns": "Guns", "torpedoes": "Torpedo", "asw": "ASW"}


def draw_choice(screen: Screen) -> None:
    desk = screen.desk
    idle = [name for name, group in screen.groups.items() if not group.acted]
    if not desk.answers:
        desk.hold(idle[0])
    screen.choices = {name: desk.pick(name) for name in idle}
    hold = tuple(answer for name in idle for answer in (name, actions.DONE))
    screen.scene.prompt = Prompt(
        "Choose a Group to act" if len(idle) > 1 else f"{idle[0]} is to act",
        "A die plus its leader gives its actions.",
        verbs=[Button("Hold the rest", Act(send=hold), "ui-next")],
    )
    if isinstance(desk.next, str):
        screen.selected = desk.next
        screen.scene.prompt.confirm = desk.confirm(f"Roll for {desk.next}")
        screen.scene.inspector = forces.group_panel(screen, screen.groups[desk.next])
    _draw_scuttling(screen)


def draw_action(screen: Screen, sequence: Sequence) -> None:
    desk, group = screen.desk, screen.groups[sequence.group]
    if not desk.answers and not sequence.left:
        desk.hold(actions.DONE)
    chosen: Any = desk.answers[0] if desk.answers else ""
    bars = actions.bars(screen.known, group, abilities(screen.setup, screen.fleet, group), sequence)
    search = chosen if chosen in searches.SEARCHES else searching.likeliest(screen, bars)
    verbs = [("Move", "ui-move", "move"), ("Search", "ui-search", search)]
    verbs += [(label, COMBAT_ICONS[name], name) for name, label in WEAPONS.items() if name in bars]
    verbs.append(("Finish", "badge-finished", actions.DONE))
    left = words.count(sequence.left, "action") if sequence.left else "no actions"
    prompt = screen.scene.prompt = Prompt(
        f"{group.name}: {left} left",
        die=screen.plot.die,
        pips=(sequence.left, sequence.total),
    )
    for label, icon, action in verbs:
        verb = searching.action_button(screen, label, action, bars, (action,))
        verb.icon = icon
        if verb.on and sequence.left:
            verb.act = desk.pick()
        prompt.verbs = [*prompt.verbs, verb]
    if chosen == "move":
        _draw_move(screen, group)
    elif chosen in searches.SEARCHES:
        searching.draw(screen, group, bars)
    elif chosen == "missiles":
        attacking.draw_missiles(screen, group)
    elif chosen in WEAPONS:
        attacking.draw_close_combat(screen, group, chosen)
    else:
        screen.scene.inspector = forces.group_panel(screen, group)
        forces.draw_missile_range(screen, group)
        if chosen == actions.DONE:
            prompt.confirm = desk.confirm(f"Finish {group.name}")
        elif not chosen:
            prompt.hint = "Choose an action."
    _draw_scuttling(screen)


def _draw_move(screen: Screen, group: Group) -> None:
    desk, scene = screen.desk, screen.scene
    able = abilities(screen.setup, screen.fleet, group)
    coasts: dict[Hex, list[Berth]] = {}
    for berth in movement.destinations(screen.known, group, able):
        coasts.setdefault(hex_of(berth), []).append(berth)
    screen.scene.light(coasts, lambda place: desk.pick("move", coasts[place][0]))
    notes: list[Block] = [
        Note("The enemy hears that a Group has moved, but not which, or where.", "6.27")
    ]
    if screen.turn.squalls and not group.submarine:
        notes.append(Note("Entering a squall ends the move at one hex.", "21.12"))
    scene.inspector = forces.group_panel(screen, group, notes)
    if not isinstance(desk.next, movement.Move):
        scene.prompt.hint = "Click a lit hex."
        return
    place = hex_of(berth := desk.next.berth)
    if len(coasts[place]) > 1:
        sides = [
            Button("Main coast" if b == place else "Far coast", desk.pick("move", b), on=b == berth)
            for b in coasts[place]
        ]
        notes += [Choices(sides), Note("Land cuts this hex in two.", "7.12")]
        scene.inspector.blocks = notes
    ends_game = place in movement.finish_line(screen.setup, group)
    label = f"Stay at {place}" if place == group.hex else f"Move to {place}"
    scene.prompt.confirm = desk.confirm(label, final=group.tracked or ends_game)
    scene.prompt.hint = "This ends the game." if ends_game else ""
    scene.areas.append(Area([place], "picked"))
    scene.trails.append(Trail([group.hex, place], "course"))


def _draw_scuttling(screen: Screen) -> None:
    """It is offered from a ship's own panel, away from the ordinary verbs."""
    desk, scene = screen.desk, screen.scene
    if isinstance(desk.next, Scuttle):
        ship = desk.next.ship
        loss = (
            f"The enemy is not told, but scores {words.count(screen.setup.points(ship), 'point')}."
        )
        scene.prompt.confirm = desk.confirm(f"Scuttle {ship}", final=False)
        back = Choices([Button("Keep her", desk.pick())])
        scene.inspector = Panel("Scuttle", ship, [Note(loss, "19.18", warning=True), back])
    elif (ship := screen.focused("ship")) in screen.fleet.afloat:
        scuttle = Button("Scuttle", desk.pick(actions.SCUTTLE, ship))
        scene.inspector = forces.ship_panel(screen, ship, [])
        scene.inspector.blocks = [*scene.inspector.blocks, Choices([scuttle])]
