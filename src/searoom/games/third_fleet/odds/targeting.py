"""One Soviet attack that puts every point on one Allied target: what the attacks share."""

from msgspec.structs import replace

from searoom.engine import Question
from searoom.engine.odds import fight
from searoom.games.third_fleet.events import Attack, Salvo, Shot
from searoom.games.third_fleet.odds.drill import AFAR, Drill
from searoom.games.third_fleet.odds.parameters import Group
from searoom.games.third_fleet.rules import battle, combat, launching
from searoom.games.third_fleet.rules.assessment import assess
from searoom.games.third_fleet.rules.weapons import Armoury
from searoom.games.third_fleet.sea import Path
from searoom.games.third_fleet.state import ALLIED, DESTROYED, SOVIET, Force, Kind, State, Units
from searoom.games.third_fleet.view import Umpire

TARGET, FIRER, BASE = "Target", "Firer", "Base"
AIRFIELD, PORT = f"{BASE} airfield", f"{BASE} port"
_CONSORTS = {"none": 0, "tg": 2, "tf": 4}


def consorts(drill: Drill, group: Group) -> Units:
    """Warships that make a group of this size. They lie far off, so that they add nothing else."""
    return drill.vessels("Consort", _CONSORTS[group], ALLIED, AFAR)


def form_up(state: State, ships: Units, others: Units) -> None:
    if others:
        state.alter((*ships, *others), group=1)


def coordinator(drill: Drill) -> None:
    drill.vessel("Tender", SOVIET, AFAR, "SC")
    drill.aircraft("Scout", SOVIET, "Tender", "RCN")


def coordinate(state: State, target: str, tac: bool) -> None:
    state.assign(["Scout"] * tac, duty="coordination", target=target)


async def launch(c: Umpire) -> Force:
    """`FIRER`, with whatever the policy adds to it."""
    force, _ = await c.order(SOVIET, launching.Hangar(c.setup, c.state, SOVIET).launch, FIRER)
    return force


def flight_plan(question: Question, high: bool, stealthily: bool = False) -> object:
    """Every aircraft in the hex goes."""
    match question.about:
        case launching.AddAircraft():
            return question.options[-1]
        case launching.ChooseProfile():
            return ("high",) * high
        case launching.FlyStealthily():
            return stealthily
    return question.options[0]


def declare(
    c: Umpire, force: Force, kind: Kind, target: str, salvo: Salvo = "normal", path: Path = ()
) -> Attack:
    """With every unit that can fire this salvo."""
    armoury = Armoury(c.setup, c.state, force, kind, target)
    shots = [shot for name in force.units for shot in armoury.shots(name) if shot.salvo == salvo]
    return Attack(kind, SOVIET, force.hex, target, armoury.hex, tuple(shots), path)


def with_duds(attack: Attack, units: Units, after_flak: int) -> Attack:
    """The rules offer no bombing run with a value of 0, but it has its odds."""
    duds = tuple([Shot(name, "bombs", "normal", 0, after_flak=after_flak) for name in units])
    return replace(attack, shots=attack.shots or duds)


async def resolve(c: Umpire, force: Force, attack: Attack) -> battle.Battle:
    """At the top of the stack, if the targeting die allows."""
    record = assess(c.setup, c.state, force, attack)
    await battle.pick_half(c, record)
    if (top := record.stack[0].name) in (record.open if record.open is not None else [top]):
        record.aims = {top: record.points}
    await fight(c, record, battle.AFTER_AIMING)
    combat.apply(c, record)
    return record


def hurt(state: State, damaged: bool) -> None:
    """Its values are the current ones, so its counter is not turned over."""
    state.alter([TARGET], damaged=damaged)


def level_of(state: State) -> int | str:
    level = state.damage.get(AIRFIELD, 0)
    return "destroyed" if level == DESTROYED else level
