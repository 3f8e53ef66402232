"""Searches, air combat, mines and close combat."""

from typing import Literal

from msgspec.structs import replace

from searoom.catalog.procedures import Procedure
from searoom.engine import BadInput, Question
from searoom.engine.odds import Odds
from searoom.games.third_fleet import events as e
from searoom.games.third_fleet.odds import parameters as p
from searoom.games.third_fleet.odds.drill import (
    AFAR,
    BESIDE,
    HERE,
    ZONE,
    Drill,
    Outcome,
    away,
    fate,
    play_out,
    told,
)
from searoom.games.third_fleet.rules import (
    cap,
    combat,
    detection,
    launching,
    mines,
    sailing,
    scouting,
    strategic_air,
)
from searoom.games.third_fleet.state import ALLIED, SOVIET, Load, Units
from searoom.games.third_fleet.view import Umpire

_REVERSED = "reversed"
_RETURNS = ("neither", "attacker", "defender", "both")


class Detect(Procedure, frozen=True):
    """One chance to find a boat: "detected" or "undetected"."""

    when: Literal["local", "move", "strategic", "torpedo", "asw", "ssm", "cruise"] = "local"
    side: Literal["allied", "soviet"] = "soviet"
    sub: Literal["ss", "sn", "sb", "noisy", "deepdiver"] = "sn"
    asw: p.Value = 6
    water: p.Water = "sea"
    deep: bool = False
    baltic: bool = False

    def odds(self) -> Odds:
        noisy, diver = self.sub == "noisy", self.sub == "deepdiver"
        if (noisy or diver) and self.side != SOVIET:
            raise BadInput(f"sub={self.sub} is for side=soviet only.")
        zone = detection.BALTIC if self.baltic else ZONE
        drill, enemy = Drill(self.water, zone=zone), ALLIED if self.side == SOVIET else SOVIET
        kind = "SN" if noisy or diver else self.sub.upper()
        drill.vessel("Boat", self.side, HERE, kind, noisy=noisy, deep_diving=diver)
        drill.vessel("Ship", enemy, BESIDE, asw=(self.asw, 0))
        drill.aircraft("Scout", enemy, "Ship", "RCN", asw=(self.asw, 0))
        setup, state = drill.begin()
        state.alter(["Boat"], deep=self.deep)
        state.assign(["Scout"], duty="reconnaissance", zone=zone)

        async def play(c: Umpire) -> Outcome:
            if self.when == "local":
                detection.local_phase(c)
            elif self.when == "move":
                detection.boat_moved(c, "Boat", BESIDE)
            elif self.when == "strategic":
                await scouting.scout(c, enemy)
            else:
                detection.after_attack(c, ("Boat",), self.when)
            return "detected" if c.state.vessels["Boat"].marker else "undetected"

        return play_out(setup, state, play, lambda question: question.options[-1])


class Air(Procedure, frozen=True):
    """One air combat: the steps that a side loses or "destroyed", or who returns to base."""

    kind: Literal["interception", "cap", "bounce", "stealth"] = "interception"
    attack: p.Value = 9
    defense: p.Value = 9
    attacker_ew: bool = False
    defender_ew: bool = False
    radar: Literal["airfield", "us", "other", "none"] = "airfield"
    range: p.OneToFour = 1
    prior: p.Count = 0
    report: Literal["defender", "attacker", "returns"] = "defender"

    def odds(self) -> Odds:
        drill = Drill()
        attackers, defenders = self._attackers(drill), self._defenders(drill)
        setup, state = drill.begin()
        if on_cap := self.kind in ("cap", "stealth"):
            state.assign(attackers, duty="cap", attacks=self.prior)
            stack = launching.Hangar(setup, state, SOVIET).stack(dict.fromkeys(defenders, Load()))
            state.active = replace(stack, stealth=self.kind == "stealth")
        else:
            duty = "reconnaissance" if self.kind == "bounce" else "interception"
            state.assign(attackers, duty="interception", zone=ZONE)
            state.assign(defenders, duty=duty, zone=ZONE)

        async def play(c: Umpire) -> Outcome:
            if not on_cap:
                await strategic_air.intercept(c)
            elif state.active and cap.chances(setup, state, state.active, (state.active.hex,)):
                await cap.engage(c, HERE)
            return self._reported(told(c, e.AirCombat))

        outcomes = play_out(setup, state, play).outcomes
        share = 1 - outcomes.pop(_REVERSED, 0)
        return Odds({outcome: chance / share for outcome, chance in outcomes.items()})

    def _attackers(self, drill: Drill) -> Units:
        if self.radar == "airfield":
            drill.base("Home", ALLIED, HERE)
        else:
            drill.vessel(
                "Home", ALLIED, HERE, "CV", nations=("US" if self.radar == "us" else "UK",)
            )
        kind = "INT" if self.attack or self.kind == "interception" else "ATK"
        drill.aircraft("Fighter", ALLIED, "Home", kind, anti_air=(self.attack, 0))
        drill.aircraft("Jammer", ALLIED, "Home", "EW")
        drill.aircraft("Radar", ALLIED, "Home", "AEW")
        return "Fighter", *["Jammer"] * self.attacker_ew, *["Radar"] * (self.radar != "none")

    def _defenders(self, drill: Drill) -> Units:
        drill.vessel("Carrier", SOVIET, away(self.range), "CV")
        drill.aircraft("Raider", SOVIET, "Carrier", "ATK", anti_air=(self.defense, 0))
        drill.aircraft("Escort", SOVIET, "Carrier", "EW")
        return "Raider", *["Escort"] * self.defender_ew

    def _reported(self, fights: list[e.AirCombat]) -> Outcome:
        """An interception in which the die made the other side the attacker does not count."""
        if not fights:
            return "neither" if self.report == "returns" else 0
        (fight,) = fights
        if fight.seat != ALLIED:
            return _REVERSED
        if self.report == "attacker":
            return fight.steps[0]
        if not fight.dice:
            return "destroyed"
        if self.report == "defender":
            return fight.steps[1]
        return _RETURNS[fight.returns[0] + 2 * fight.returns[1]]


class Mines(Procedure, frozen=True):
    """A force leaves a mined hex: the units hit, or sunk."""

    markers: p.OneToFour = 1
    sweep: p.Value = 0
    rh53: bool = False
    fresh: p.Count = 1
    hurt: p.Count = 0
    immune: p.Count = 0
    report: Literal["hits", "sunk"] = "hits"

    def odds(self) -> Odds:
        drill = Drill("coastal")
        fresh = drill.vessels("Fresh", self.fresh, ALLIED, HERE)
        hurt = drill.vessels("Hurt", self.hurt, ALLIED, HERE)
        immune = drill.vessels("Big", self.immune, ALLIED, HERE, defence=mines.TOO_BIG)
        drill.vessel("Sweeper", ALLIED, HERE, "MS", sweep=(self.sweep, 0))
        drill.vessel("Tender", ALLIED, HERE if self.rh53 else AFAR, "AA")
        drill.aircraft("Helicopter", ALLIED, "Tender", "MSW")
        setup, state = drill.begin()
        state.mines = {HERE: self.markers}
        state.alter(hurt + immune, damaged=True)

        async def play(c: Umpire) -> Outcome:
            if units := fresh + hurt + immune:
                await mines.encounter(c, units, HERE)
            hits = sum([met.hits for met in told(c, e.MinesMet)])
            return hits if self.report == "hits" else len(c.state.lost)

        def policy(question: Question) -> object:
            return question.options[0 if question.seat == ALLIED else -1]

        return play_out(setup, state, play, policy)


class Close(Procedure, frozen=True):
    """Close combat between two lone ships: "none", "damaged" or "sunk", for the one reported."""

    cc: p.Value = 12
    cc_damaged: p.Value = 6
    aa: p.Value = 4
    defense: p.Defence = 4
    enemy_cc: p.Value = 8
    enemy_cc_damaged: p.Value = 4
    enemy_aa: p.Value = 3
    enemy_defense: p.Defence = 3
    report: Literal["enemy", "own"] = "enemy"

    def odds(self) -> Odds:
        drill = Drill("sea", "close_combat")
        own, enemy = (self.cc, self.cc_damaged), (self.enemy_cc, self.enemy_cc_damaged)
        for name, seat, place, guns, aa, defence in (
            ("own", SOVIET, BESIDE, own, self.aa, self.defense),
            ("enemy", ALLIED, HERE, enemy, self.enemy_aa, self.enemy_defense),
        ):
            drill.vessel(name, seat, place, close_combat=guns, close=(aa, aa), defence=defence)
        setup, state = drill.begin()
        state.active = sailing.muster(setup, state, ("own",))

        async def play(c: Umpire) -> Outcome:
            await combat.attack(c, e.Attack("close", SOVIET, BESIDE, HERE, HERE))
            return fate(c.state, self.report)

        return play_out(setup, state, play)
