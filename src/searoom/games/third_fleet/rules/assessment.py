"""10.3 to 10.7: the values and modifiers that a position gives to an attack."""

from searoom.engine import Seat
from searoom.games.third_fleet.events import Attack, Target, Terms
from searoom.games.third_fleet.rules import cap, coordination, groups, nuclear, values
from searoom.games.third_fleet.rules.ammunition import left
from searoom.games.third_fleet.rules.battle import FIRE, HOLD, NUCLEAR, Battery, Battle
from searoom.games.third_fleet.rules.dice import terms
from searoom.games.third_fleet.sea import CONFINED, INSHORE, Path
from searoom.games.third_fleet.setup import Setup
from searoom.games.third_fleet.state import Force, State, UnitId, Units

LONG_RANGE = 2
POINT_BLANK = 6
"""Multiplies long-range SAMs against aircraft that fire from the next hex."""
CROWD = 8


def assess(setup: Setup, state: State, force: Force, attack: Attack, only: Units = ()) -> Battle:
    """`only` narrows the targets, for the reply in a close combat."""
    return _Assessor(setup, state, force, attack, only).battle


class _Assessor:
    def __init__(
        self, setup: Setup, state: State, force: Force, attack: Attack, only: Units
    ) -> None:
        self._setup, self._state, self._force, self._attack = setup, state, force, attack
        self._enemy: Seat = setup.enemy[attack.seat]
        self._water = setup.sea.terrain[attack.hex]
        self._ships = only or state.ships_at(attack.hex, self._enemy)
        self._bonus = 2 * coordination.helps(setup, state, attack.seat, attack.target)
        points = sum([shot.value for shot in attack.shots])
        self.battle = Battle(attack.kind, attack.seat, points, ())
        if attack.target in setup.sites:
            self._at_site()
        else:
            getattr(self, f"_{attack.kind}")()

    def _target(self, name: UnitId, modifiers: Terms = ()) -> Target:
        setup, state, vessel = self._setup, self._state, self._state.vessels[name]
        mates = groups.members(state, vessel.seat, vessel.group) if vessel.group else ()
        return Target(
            name,
            values.defence(setup, state, name),
            vessel.damaged,
            setup.vessels[name].close[vessel.side],
            (vessel.docked, vessel.group),
            groups.formation(setup, mates),
            modifiers,
        )

    def _undocked(self) -> list[UnitId]:
        return [ship for ship in self._ships if not self._state.vessels[ship].docked]

    def _is_majority(self, quality: str) -> bool:
        shots = self._attack.shots
        return 2 * sum([getattr(shot, quality) for shot in shots]) > len(shots)

    def _at_site(self) -> None:
        setup, state, battle, site = self._setup, self._state, self.battle, self._attack.target
        guns = values.site_guns(setup, state, site) * (battle.kind == "bombs")
        battle.stack = (Target(site, close=guns),)
        if battle.kind == "bombs":
            self._bombing_run(at_target=False)
        elif battle.kind == "close":
            battle.modifiers = terms(shore=-3)
        else:
            guard = cap.anti_air(setup, state, cap.over_site(setup, state, site))
            battle.modifiers = terms(cap=-(guard >= 9) - (guard >= 18))

    def _torpedo(self) -> None:
        setup, state, battle = self._setup, self._state, self.battle

        def modifiers(ship: UnitId) -> Terms:
            card = setup.vessels[ship]
            return terms(small=-3 * (card.type in ("PC", "MS")), decoys=-card.decoys)

        battle.stack = tuple([self._target(ship, modifiers(ship)) for ship in self._undocked()])
        listeners = [
            values.asw(setup, state, name)
            for name, vessel in state.vessels.items()
            if (vessel.hex, vessel.seat) == (self._attack.hex, self._enemy)
            and left(setup, state, name, values.asw_row(state, name)) > 0
        ]
        most = 3 + (len(setup.warships.intersection(self._ships)) >= CROWD)
        battle.asw = sum(sorted(listeners, reverse=True)[:most])
        boat = self._force.units[0]
        cramped = CONFINED if setup.vessels[boat].type == "SS" else INSHORE
        battle.defence_modifiers = terms(
            water=2 * (setup.sea.terrain[self._force.hex] in cramped),
            detected=2 * bool(state.vessels[boat].marker),
        )
        battle.modifiers = terms(coordination=self._bonus)

    def _asw(self) -> None:
        boat, name = self._state.vessels[self._attack.target], self._attack.target
        cramped = CONFINED if self._setup.vessels[name].type == "SS" else INSHORE
        self.battle.stack = (self._target(name),)
        self.battle.modifiers = terms(
            coordination=self._bonus,
            exposed=3 * (boat.docked or self._water in cramped),
            deep=-boat.deep,
        )

    def _ssm(self) -> None:
        setup, state, battle, attack = self._setup, self._state, self.battle, self._attack
        battle.stack = tuple(map(self._target, self._undocked()))
        battle.skimmer, battle.fast = self._is_majority("skimmer"), self._is_majority("fast")
        far, around = len(attack.path), setup.sea.around(attack.hex)
        self._man_batteries(
            attack.path * (far > 1),
            at_target=self._water not in CONFINED,
            point_blank=far == 1 and self._force.arm == "air",
        )
        guards = [setup.aircraft[n] for n in cap.over_hex(setup, state, self._enemy, attack.hex)]
        battle.defence_modifiers = self._of_the_flight() + terms(
            fighters=not battle.skimmer and any(card.downs_missiles for card in guards),
            aew=2 * any(card.type == "AEW" for card in guards),
        )
        spotted = any(
            v.seat == attack.seat and around.get(v.hex) == 1 and (v.boat or n in setup.warships)
            for n, v in state.vessels.items()
        )
        battle.modifiers = terms(
            coordination=self._bonus,
            water=-4 if self._water in CONFINED else -2 * (self._water == "coastal"),
            range=-far * (far > 1 and not spotted),
        )

    def _close(self) -> None:
        self.battle.stack = tuple(map(self._target, self._ships))
        self.battle.fast = self._is_majority("fast")
        self.battle.modifiers = terms(coordination=self._bonus)

    def _bombs(self) -> None:
        setup, state, battle, confined = (
            self._setup,
            self._state,
            self.battle,
            self._water in CONFINED,
        )

        def modifiers(ship: UnitId) -> Terms:
            docked, small = state.vessels[ship].docked, setup.vessels[ship].type == "PC"
            return terms(docked=6 * docked, water=4 * (confined and not docked), small=-3 * small)

        battle.stack = tuple([self._target(ship, modifiers(ship)) for ship in self._ships])
        if port := setup.ports[self._enemy].get(self._attack.hex):
            battle.port = values.site_guns(setup, state, port)
        self._bombing_run(at_target=not confined)

    def _bombing_run(self, at_target: bool) -> None:
        setup, state, battle, force = self._setup, self._state, self.battle, self._force
        home = setup.sites.get(state.squadrons[force.units[0]].base)
        entry = (home.hex,) if home and home.distance else ()
        self._man_batteries(entry + force.track, at_target)
        battle.defence_modifiers = self._of_the_flight() + terms(stealth=-3 * force.stealth)
        shots = {shot.unit: (shot.value, shot.after_flak) for shot in self._attack.shots}
        battle.bombers = {
            name: shots.get(name, (0, 0))[: 2 - state.squadrons[name].side]
            for name, load in force.loads.items()
            if name in shots
            or setup.aircraft[name].type in ("ATK", "BMB")
            or load.role not in ("", "fighter")
        }
        sighted = any(setup.nation[name] in setup.aircraft[name].night_bomber for name in shots)
        dark = setup.is_dark(state.turn) and not sighted
        battle.modifiers = terms(coordination=self._bonus, night=-3 * dark)

    def _of_the_flight(self) -> Terms:
        loads, aircraft = self._force.loads, self._setup.aircraft
        return terms(
            ew=-2 * any(aircraft[name].type == "EW" for name in loads),
            high=2 * any("high" in load.profile for load in loads.values()),
        )

    def _man_batteries(self, route: Path, at_target: bool, point_blank: bool = False) -> None:
        setup, state, crossed = self._setup, self._state, set(route)
        for name, ship in state.vessels.items():
            if ship.seat != self._enemy or not (value := values.area(setup, state, name)):
                continue
            here, long_range = ship.hex == self._attack.hex, setup.vessels[name].long_range
            around, reach = setup.sea.around(ship.hex), LONG_RANGE * long_range
            if at_target if here else any(around.get(place, 9) <= reach for place in crossed):
                options = [FIRE, *[HOLD] * setup.logistics]
                options += [NUCLEAR] * nuclear.has_round(setup, state, name, "area")
                value *= POINT_BLANK if here and long_range and point_blank else 1
                self.battle.batteries += (Battery(name, value, here, tuple(options)),)
