"""10.3 to 10.7: the five attacks."""

from functools import partial
from typing import Literal

from searoom.catalog.procedures import Procedure
from searoom.engine.odds import Odds
from searoom.games.third_fleet.data.counters import Missile
from searoom.games.third_fleet.events import Salvo
from searoom.games.third_fleet.odds import parameters as p
from searoom.games.third_fleet.odds import targeting as t
from searoom.games.third_fleet.odds.drill import (
    AFAR,
    BEHIND,
    BESIDE,
    HERE,
    Drill,
    Outcome,
    away,
    fate,
    play_out,
)
from searoom.games.third_fleet.odds.targeting import AIRFIELD, BASE, FIRER, PORT, TARGET
from searoom.games.third_fleet.rules import flying, sailing, targets
from searoom.games.third_fleet.state import ALLIED, LOCAL, SOVIET
from searoom.games.third_fleet.view import Umpire


class Torpedo(Procedure, frozen=True):
    """One boat fires at one ship: "none", "damaged" or "sunk"."""

    torpedo: p.Value = 20
    salvo: Literal["normal", "intensive", "maximum"] = "normal"
    deep: bool = False
    sub: p.Sub = "sn"
    water: p.Water = "sea"
    detected: bool = False
    asw1: p.Value = 0
    asw2: p.Value = 0
    asw3: p.Value = 0
    asw4: p.Value = 0
    combat_ships: p.Count = 1
    group: p.Group = "none"
    small: bool = False
    decoys: bool = False
    tac: bool = False
    defense: p.Defence = 4
    damaged: bool = False

    def odds(self) -> Odds:
        drill, kind = Drill(self.water, "logistics"), "MS" if self.small else "SC"
        drill.vessel(
            FIRER, SOVIET, HERE, self.sub.upper(), torpedo=(self.torpedo, 0), boxes={"torpedo": 3}
        )
        drill.vessel(TARGET, ALLIED, BESIDE, kind, defence=self.defense, decoys=self.decoys)
        drill.vessels("Warship", self.combat_ships, ALLIED, BESIDE)
        for number, asw in enumerate((self.asw1, self.asw2, self.asw3, self.asw4)):
            drill.vessel(f"Listener {number}", ALLIED, BESIDE, "SC", asw=(asw, 0))
        consorts = t.consorts(drill, self.group)
        t.coordinator(drill)
        setup, state = drill.begin()
        state.alter([FIRER], deep=self.deep, marker=LOCAL * self.detected)
        t.form_up(state, (TARGET,), consorts)
        t.coordinate(state, BESIDE, self.tac)
        t.hurt(state, self.damaged)
        force = sailing.muster(setup, state, (FIRER,))

        async def play(c: Umpire) -> Outcome:
            await t.resolve(c, force, t.declare(c, force, "torpedo", BESIDE, self.salvo))
            return fate(c.state, TARGET, self.damaged)

        return play_out(setup, state, play)


class Ssm(Procedure, frozen=True):
    """Missiles at the top ship of a stack: "aborted", "elsewhere", "none", "damaged" or "sunk"."""

    ssm: p.Value = 24
    range: p.Range = 1
    air: bool = False
    spotter: bool = False
    skimmer: bool = False
    fast: bool = False
    nuclear: bool = False
    ships: p.Ships = 1
    area: p.Value = 0
    area_long: p.Value = 0
    close: p.Value = 0
    beneath: p.Value = 0
    route: p.Value = 0
    group: p.Group = "none"
    water: p.Water = "sea"
    f14: bool = False
    aew: bool = False
    ew: bool = False
    high: bool = False
    tac: bool = False
    defense: p.Defence = 4
    damaged: bool = False

    def odds(self) -> Odds:
        drill = Drill(self.water, "nuclear", "range_options")
        self._attackers(drill)
        self._defenders(drill)
        consorts = t.consorts(drill, self.group)
        setup, state = drill.begin()
        state.alter(["Mate"], docked=self.ships == 1)  # Then it is no part of the stack.
        state.assign(["Fighter"] * self.f14 + ["Radar"] * self.aew, duty="cap")
        t.form_up(state, state.ships_at(HERE, ALLIED), consorts)
        t.coordinate(state, HERE, self.tac)
        t.hurt(state, self.damaged)
        (path,) = setup.sea.salvo_paths(away(self.range), HERE, False)
        salvo: Salvo = "nuclear" if self.nuclear else "normal"

        async def play(c: Umpire) -> Outcome:
            force = await t.launch(c) if self.air else sailing.muster(setup, state, (FIRER,))
            record = await t.resolve(c, force, t.declare(c, force, "ssm", HERE, salvo, path))
            if record.aims:
                return fate(c.state, TARGET, self.damaged)
            return "elsewhere" if record.open else "aborted"

        return play_out(setup, state, play, partial(t.flight_plan, high=self.high))

    def _attackers(self, drill: Drill) -> None:
        missile = Missile((self.ssm, 0), self.range, self.skimmer, self.fast)
        if self.air:
            drill.vessel("Carrier", SOVIET, away(self.range))
            drill.aircraft(FIRER, SOVIET, "Carrier", "ATK", ssm=missile)
            if self.ew:
                drill.aircraft("Jammer", SOVIET, "Carrier", "EW")
        else:
            drill.vessel(FIRER, SOVIET, away(self.range), ssm=missile, nuclear=("ssm",))
        drill.vessels("Spotter", self.spotter, SOVIET, BEHIND)
        t.coordinator(drill)

    def _defenders(self, drill: Drill) -> None:
        ship = partial(drill.vessel, seat=ALLIED, place=HERE, kind="SC")
        ship(TARGET, defence=self.defense, area=(self.area, 0), close=(self.close, 0))
        ship("Mate", area=(self.area_long, 0), long_range=True, close=(self.beneath, 0))
        drill.vessels("Ship", self.ships - 2, ALLIED, HERE, kind="SC")
        drill.vessel("Picket", ALLIED, BESIDE, area=(self.route, 0))
        drill.aircraft("Fighter", ALLIED, "Mate", "INT", downs_missiles=True)
        drill.aircraft("Radar", ALLIED, "Mate", "AEW")


class Bombing(Procedure, frozen=True):
    """One stack bombs: the ship's fate, the base's final level, or the steps that flak takes."""

    units: p.OneToFour = 1
    bomb: p.Value = 90
    bomb_damaged: p.Value = 45
    target: Literal["ship", "pc", "base"] = "ship"
    area: p.Value = 0
    close: p.Value = 0
    beneath: p.Value = 0
    port: p.Value = 0
    route: p.Value = 0
    group: p.Group = "none"
    water: p.Water = "sea"
    docked: bool = False
    ew: bool = False
    stealth: bool = False
    high: bool = False
    night: bool = False
    tac: bool = False
    defense: p.Defence = 4
    damaged: bool = False
    level: p.Level = 0
    report: Literal["target", "aircraft"] = "target"

    def odds(self) -> Odds:
        drill, at_base = Drill(self.water, "range_options"), self.target == "base"
        bombers = FIRER, *(f"Bomber {number}" for number in range(1, self.units))
        drill.vessel("Carrier", SOVIET, away(2))
        for name in bombers:
            bomb = self.bomb, self.bomb_damaged
            drill.aircraft(name, SOVIET, "Carrier", "ATK", bomb=bomb, stealth=self.stealth)
        if self.ew:
            drill.aircraft("Jammer", SOVIET, "Carrier", "EW")
        t.coordinator(drill)
        self._defenders(drill)
        consorts = t.consorts(drill, self.group)
        setup, state = drill.begin()
        state.turn, state.damage = 3 if self.night else 1, {AIRFIELD: self.level}
        state.alter([TARGET, "Mate"], docked=self.docked)
        t.form_up(state, (TARGET, "Mate"), consorts)
        t.coordinate(state, HERE, self.tac)
        t.hurt(state, self.damaged)

        async def play(c: Umpire) -> Outcome:
            force = flying.flown(await t.launch(c), (BESIDE, HERE))
            attack = t.declare(c, force, "bombs", AIRFIELD if at_base else HERE)
            record = await t.resolve(c, force, t.with_duds(attack, bombers, self.bomb_damaged))
            if self.report == "aircraft":
                return len(record.flak)
            return t.level_of(c.state) if at_base else fate(c.state, TARGET, self.damaged)

        policy = partial(t.flight_plan, high=self.high, stealthily=at_base)
        return play_out(setup, state, play, policy)

    def _defenders(self, drill: Drill) -> None:
        kind = "PC" if self.target == "pc" else "SC"
        drill.base(BASE, ALLIED, HERE, self.close if self.target == "base" else self.port)
        drill.vessel(TARGET, ALLIED, HERE, kind, defence=self.defense, close=(self.close, 0))
        drill.vessel("Mate", ALLIED, HERE, "SC", area=(self.area, 0), close=(self.beneath, 0))
        drill.vessel("Picket", ALLIED, BESIDE, area=(self.route, 0))


class Cruise(Procedure, frozen=True):
    """Cruise missiles at a base: its final level of damage, or "destroyed"."""

    value: p.Value = 18
    cap: p.Value = 0
    level: p.Level = 0

    def odds(self) -> Odds:
        drill = Drill()
        drill.vessel(FIRER, SOVIET, away(9), cruise=(self.value, 0), boxes={"cruise": 1})
        drill.base(BASE, ALLIED, HERE)
        drill.aircraft("Fighter", ALLIED, BASE, "INT", anti_air=(self.cap, 0))
        setup, state = drill.begin()
        state.damage = {AIRFIELD: self.level}
        state.assign(["Fighter"], duty="cap")
        force = sailing.muster(setup, state, (FIRER,))

        async def play(c: Umpire) -> Outcome:
            await t.resolve(c, force, t.declare(c, force, "cruise", AIRFIELD))
            return t.level_of(c.state)

        return play_out(setup, state, play)


class Asw(Procedure, frozen=True):
    """An attack on a detected boat: "barred", "none", "damaged" or "sunk"."""

    asw: p.Value = 9
    attacker: Literal["sub", "surface", "air"] = "sub"
    sub: p.Sub = "sn"
    water: p.Water = "sea"
    docked: bool = False
    port_damaged: bool = False
    covered: bool = False
    deep: bool = False
    tac: bool = False
    nuclear: bool = False
    defense: p.Defence = 6
    damaged: bool = False

    def odds(self) -> Odds:
        drill, by_air = Drill(self.water, "nuclear"), self.attacker == "air"
        if by_air:
            drill.vessel("Carrier", SOVIET, BESIDE)
            drill.aircraft(FIRER, SOVIET, "Carrier", "RCN", asw=(self.asw, 0))
        else:
            kind = "SN" if self.attacker == "sub" else "DD"
            drill.vessel(FIRER, SOVIET, BESIDE, kind, asw=(self.asw, 0), nuclear=("asw", "torpedo"))
        t.coordinator(drill)
        drill.vessel(TARGET, ALLIED, HERE, self.sub.upper(), defence=self.defense)
        drill.vessels("Cover", self.covered, ALLIED, HERE, area=(1, 1))
        drill.base(BASE, ALLIED, HERE if self.docked else AFAR)
        setup, state = drill.begin()
        state.damage = {PORT: int(self.port_damaged)}
        state.alter([TARGET], docked=self.docked, deep=self.deep, marker=LOCAL)
        t.coordinate(state, TARGET, self.tac)
        t.hurt(state, self.damaged)

        async def play(c: Umpire) -> Outcome:
            if by_air:
                force = flying.flown(await t.launch(c), (HERE,))
            else:
                force = sailing.muster(setup, state, (FIRER,))
            attack = t.declare(c, force, "asw", TARGET, "nuclear" if self.nuclear else "normal")
            if not attack.shots or ("asw", TARGET) not in targets.choices(setup, state, force):
                return "barred"
            await t.resolve(c, force, attack)
            return fate(c.state, TARGET, self.damaged)

        return play_out(setup, state, play)
