"""The captain: doctrine for the minor questions, and a plan for everything else."""

from collections.abc import Sequence
from functools import cached_property
from random import Random
from typing import Any

from searoom.engine import Option, Question
from searoom.games.third_fleet.rules import (
    action,
    air_combat,
    airfields,
    battle,
    cap,
    commands,
    coordination,
    groups,
    launching,
    mines,
    modes,
    random_events,
    replenishment,
    scouting,
    strategic_air,
    targets,
    weather,
)
from searoom.games.third_fleet.staff import gunnery, parties, segments, tactics, upkeep
from searoom.games.third_fleet.staff.air import cover
from searoom.games.third_fleet.staff.air.allocation import Allocator
from searoom.games.third_fleet.staff.air.cockpit import Cockpit
from searoom.games.third_fleet.staff.air.watching import Watch
from searoom.games.third_fleet.staff.bridge import Bridge
from searoom.games.third_fleet.staff.outlook import Outlook
from searoom.games.third_fleet.state import Force
from searoom.games.third_fleet.view import Known, View
from searoom.players.chance import no_question


class Captain:
    """Its answer depends on its seed and the view, and on nothing else."""

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._thought: _Thought | None = None

    def choose(self, view: View) -> Option:
        question, thought = view.question, self._thought
        if question is None:
            raise no_question(view)
        options: Sequence[Option] = question.options
        if len(options) == 1:
            return options[0]
        if not thought or thought.known is not view.known or thought.seat != question.seat:
            thought = self._thought = _Thought(view.known, question.seat, self._seed)
        wish = thought.answer(view, question)
        return options[0] if wish is None else wish


class _Thought:
    """The working that the questions of one order share. None of it depends on the draft.

    An answer of `None` stands for the first option, which is "done" wherever that is offered.
    """

    def __init__(self, known: Known, seat: str, seed: int) -> None:
        self.known, self.seat, self._seed = known, seat, seed
        self._outlook = outlook = Outlook(known.setup, known.board, seat)
        self._bridge, self._watch = Bridge(outlook), Watch(outlook)

    @cached_property
    def _cockpit(self) -> Cockpit:
        return Cockpit(self._outlook)

    @cached_property
    def _missions(self) -> strategic_air.Missions:
        rng = Random(f"{self._seed} {self.seat} {self.known.board.turn}")
        return Allocator(self._outlook, self._watch).missions(rng)

    def answer(self, view: View, question: Question) -> Option:
        for department in (self._activation, self._combat, self._air_war, self._routine):
            if (wish := department(view, question.about, question.options)) is not None:
                return wish
        return None

    def _activation(self, _: View, about: object, options: Sequence[Any]) -> Option:
        outlook, bridge = self._outlook, self._bridge
        match about:
            case commands.Course():
                return self._crew(about.force.arm).course(about, options)
            case commands.Command():
                return self._crew(about.force.arm).command(about, options)
            case action.Activate():
                return self._crew(about.arm).activate(options)
            case action.ChooseSegment():
                return segments.choose(outlook, options)
            case action.AddShip():
                return _first(parties.party_of(outlook, about.ships[0]), options)
            case groups.Deploy():
                return groups.REGROUP if bridge.misgrouped else None
            case groups.GroupShip():
                return bridge.group_ship(about.ships, options)
            case launching.AddAircraft():
                return self._cockpit.add(about.loads, options)
            case launching.ChooseRole():
                return self._cockpit.load(about.unit).role
            case launching.ChooseProfile():
                return _first([self._cockpit.load(about.unit).profile], options)
            case launching.FlyStealthily():
                return self._cockpit.is_stealthy(about.unit)
        return None

    def _crew(self, arm: str) -> Bridge | Cockpit:
        return self._cockpit if arm == "air" else self._bridge

    def _combat(self, view: View, about: object, options: Sequence[Any]) -> Option:
        outlook = self._outlook
        match about:
            case targets.ChooseShot(attack=attack):
                if attack.kind == "asw" and targets.HOLD in options:
                    shots = gunnery.declare(outlook, _force(view), "asw", attack.target).shots
                    if all(shot.unit != about.unit for shot in shots):
                        return targets.HOLD
                shot = gunnery.pick(outlook, attack, about.shots)
                return shot.weapon, shot.salvo
            case targets.MissilePath():
                return gunnery.missile_path(outlook, _force(view), about.attack, options)
            case battle.StackShip():
                return _first(tactics.stack_order(outlook, about.battle), options)
            case battle.AimTarget():
                return _first(list(tactics.aims(outlook, about.battle, about.aims)), options)
            case battle.AimPoints():
                return tactics.points(outlook, about, options)
            case battle.AreaFire():
                return tactics.area_fire(outlook, about, options)
            case battle.FlakVictim():
                return tactics.flak_victim(about.battle, options)
            case air_combat.AirVictim():
                return tactics.air_victim(outlook, options)
            case mines.MineVictim() | weather.GustVictim():
                return tactics.victim(outlook, self.seat, options)
        return None

    def _air_war(self, _: View, about: object, options: Sequence[Any]) -> Option:
        outlook, watch = self._outlook, self._watch
        match about:
            case cap.AssignCap():
                return cover.next_for_cap(outlook, self._cockpit.strikes, options[1:])
            case cap.Engage():
                return cover.engage(outlook, about.route)
            case cap.JoinCap():
                return True
            case cap.SupportStrike():
                return cover.supports(outlook, about.mission)
            case strategic_air.Allocate():
                return _first(list(self._missions), options)
            case strategic_air.ChooseMission() | strategic_air.MissionZone():
                return _first(self._missions.get(about.unit, ()), options)
            case scouting.ScoutTarget():
                return watch.scout_target(options[1:])
            case scouting.ScoutWith():
                return watch.scout_with(about.target, about.units, options[bool(about.units) :])
            case coordination.Coordinate():
                return watch.coordinate(options[1:])
            case coordination.FollowStack():
                return watch.follows(about.unit, about.leaving)
            case mines.ChooseMinelayer():
                return watch.minelayer()
            case mines.MineHex():
                return watch.mine_hex(options)
        return None

    def _routine(self, view: View, about: object, options: Sequence[Any]) -> Option:
        outlook = self._outlook
        match about:
            case commands.UnloadShip():
                return _first(self._bridge.unloading(_force(view)), options)
            case modes.ChangeDepth():
                return next((n for n in options[1:] if upkeep.changes_depth(outlook, n)), None)
            case modes.RaiseSpeed():
                return next((n for n in options[1:] if upkeep.raises_speed(outlook, n)), None)
            case replenishment.Replenish():
                return upkeep.transfer(outlook, about.transfers, list(options[1:]))
            case airfields.LandingField():
                return upkeep.landing_field(outlook, about.unit, options)
            case random_events.ReplaceAircraft():
                return upkeep.replacement(outlook, options)
            case random_events.RaidAirfield():
                return upkeep.commando_target(outlook, options)
        return None


def _first(wanted: Sequence[Option], options: Sequence[Option]) -> Option:
    return next(filter(options.__contains__, wanted), None)


def _force(view: View) -> Force:
    """The active force, as the draft's last command found it."""
    answered: list[Question] = []
    view.rehearse(view.draft, answered)
    forces = [each.about.force for each in answered if isinstance(each.about, commands.Command)]
    force = forces[-1] if forces else view.known.board.active
    assert force
    return force
