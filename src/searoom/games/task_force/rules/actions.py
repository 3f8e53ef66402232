"""6.0: the Action Sequence."""

from collections.abc import Sequence as Listing
from functools import cache

from msgspec.structs import replace

from searoom.engine import About, Record, Seat
from searoom.engine.dice import FACES, Dice
from searoom.games.task_force.events import Activated, NoGroupsLeft, SequenceBegan, SequenceEnded
from searoom.games.task_force.rules import (
    asw,
    gunnery,
    missiles,
    movement,
    searches,
    torpedoes,
    victory,
)
from searoom.games.task_force.rules.abilities import Abilities, abilities
from searoom.games.task_force.rules.damage import Scuttle, plan_scuttle, scuttle
from searoom.games.task_force.state import Group, Sequence
from searoom.games.task_force.view import Known, Pen, Umpire

DONE = "done"
SCUTTLE = "scuttle"

TASK_FORCE_ACTIONS = ("move", *searches.BY_TASK_FORCE, "missiles", "guns", "asw")
SUBRON_ACTIONS = ("move", *searches.BY_SUBRON, "missiles", "torpedoes", "asw")
"""6.24."""


class ChooseGroup(About, frozen=True):
    """Which Group acts next, or "scuttle"."""


class ChooseAction(About, frozen=True):
    """The acting Group's next action, "done" to end its Sequence, or "scuttle"."""

    group: str


class CloseCombat(Record, frozen=True):
    """Guns, ASW or torpedoes, against the Group's own hex."""

    combat: str


type Action = movement.Move | searches.Look | missiles.Fire | CloseCombat | Scuttle | None


async def begin_sequence(c: Umpire) -> None:
    """6.11, 6.12, 6.32: choose a Group and roll for its actions, or say that none is left."""
    turn = c.state.turn
    seat, fleet = turn.acting, c.state.fleets[turn.acting]
    idle = tuple([name for name, group in fleet.groups.items() if not group.acted])
    if not idle:
        c.disclose(NoGroupsLeft(seat))
        finished = (*turn.finished, seat)
        phase = "emissions" if turn.finished else turn.phase
        c.state.turn = replace(turn, phase=phase, acting=c.setup.enemy[seat], finished=finished)
        return
    name = await c.order(seat, _plan_group, idle)
    if isinstance(name, Scuttle):
        scuttle(c, seat, name.ship)
        return
    group = fleet.groups[name] = replace(fleet.groups[name], acted=True)
    actions = roll_actions(c.dice, group.leader, turn.control_loss == seat)
    fleet.sequence = Sequence(name, actions, actions)
    c.announce(SequenceBegan(seat, c.dice.faces[0]))
    c.tell(seat, Activated(name, group.leader, actions))


async def _plan_group(pen: Pen, idle: tuple[str, ...]) -> str | Scuttle:
    name = await pen.ask(ChooseGroup(), (*idle, SCUTTLE))
    return await plan_scuttle(pen) if name == SCUTTLE else name


def roll_actions(dice: Dice, leader: int, control_loss: bool) -> int:
    return dice.read(_action_column(leader, control_loss), "actions")


@cache
def _action_column(leader: int, control_loss: bool) -> Listing[int]:
    """21.2: control loss halves the die alone."""
    return [max(0, (face // 2 if control_loss else face) + leader) for face in FACES]


async def take_action(c: Umpire) -> None:
    """One action. The Sequence never ends by itself, since that would show its total."""
    seat = c.state.turn.acting
    fleet = c.state.fleets[seat]
    sequence = fleet.sequence
    assert sequence is not None
    action = await c.order(seat, plan_action, sequence)
    group = fleet.groups[sequence.group]
    match action:
        case searches.Look():
            fleet.sequence = replace(
                sequence,
                left=sequence.left - action.cost,
                flights=sequence.flights + action.flights,
                long_flights=sequence.long_flights + action.long_flights,
            )
            await searches.search(c, seat, group, action)
        case None:
            _end_sequence(c, seat)
        case movement.Move():
            fleet.sequence = _spend(sequence, "move")
            movement.move(c, seat, group, action.berth)
        case missiles.Fire():
            supply = await c.order(seat, missiles.plan_supply, group, action)
            fleet.sequence = _spend(sequence, "missiles")
            await missiles.attack(c, seat, action, supply)
        case CloseCombat():
            fleet.sequence = _spend(sequence, action.combat)
            await _CLOSE_COMBAT[action.combat](c, seat, group)
        case Scuttle():
            scuttle(c, seat, action.ship)
    if c.setup.drill:
        fleet.sequence = None
        victory.end_game(c)
    elif group.name not in fleet.groups:
        _end_sequence(c, seat)


_CLOSE_COMBAT = {"guns": gunnery.attack, "asw": asw.attack, "torpedoes": torpedoes.attack}


def _spend(sequence: Sequence, action: str) -> Sequence:
    return replace(sequence, left=sequence.left - 1, used=(*sequence.used, action))


def _end_sequence(c: Umpire, seat: Seat) -> None:
    c.state.fleets[seat].sequence = None
    c.announce(SequenceEnded(seat))
    if not c.state.turn.finished:
        c.state.turn = replace(c.state.turn, acting=c.setup.enemy[seat])


async def plan_action(pen: Pen, sequence: Sequence) -> Action:
    known = pen.known
    group = known.fleet.groups[sequence.group]
    able = abilities(known.setup, known.fleet, group)
    legal = [name for name, case in bars(known, group, able, sequence).items() if not case]
    action = await pen.ask(ChooseAction(group.name), (DONE, *legal, SCUTTLE))
    if action in searches.SEARCHES:
        return await searches.plan(pen, group, able, action)
    if action == DONE:
        return None
    if action == "move":
        return await movement.plan(pen, group, able)
    if action == "missiles":
        return await missiles.plan(pen, group)
    return await plan_scuttle(pen) if action == SCUTTLE else CloseCombat(action)


def bars(known: Known, group: Group, able: Abilities, sequence: Sequence) -> dict[str, str]:
    """Each action of this kind of Group, with the case that forbids it now, or "" if none does."""
    if not sequence.left:
        return dict.fromkeys(SUBRON_ACTIONS if group.submarine else TASK_FORCE_ACTIONS, "6.4")
    deep = "6.25" if group.mode == "deep" else ""
    cases = {"move": "", **searches.bars(known, group, able, sequence)}
    cases["missiles"] = deep or ("" if missiles.can_fire(known, group, able) else "16.11")
    if group.submarine:
        cases["torpedoes"] = deep or ("" if able.torpedoes else "18.11")
    else:
        cases["guns"] = "" if able.guns else "15.0"
    cases["asw"] = "" if able.asw else "17.0"
    for action in sequence.used:
        cases[action] = "6.22"
    if known.setup.drill:
        return {name: case if name == known.setup.drill else "33.6" for name, case in cases.items()}
    return cases
