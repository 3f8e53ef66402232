"""The odds procedures. Each sets up a small situation and runs the real rule code on it."""

from collections.abc import Callable, Hashable
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from searoom.catalog.procedures import Procedure
from searoom.engine import BadInput, Question
from searoom.engine.odds import Odds, odds
from searoom.games.task_force.data.aircraft import Aircraft
from searoom.games.task_force.data.counters import Counter, Missile
from searoom.games.task_force.data.scenario import Surveillance
from searoom.games.task_force.events import Claim
from searoom.games.task_force.rules import (
    air_attacks,
    asw,
    dogfights,
    gunnery,
    long_range_patrol,
    searches,
    squadrons,
    torpedoes,
    waves,
)
from searoom.games.task_force.rules.abilities import asw_strength, sonar_value
from searoom.games.task_force.rules.actions import roll_actions
from searoom.games.task_force.rules.combat import HOLD
from searoom.games.task_force.rules.damage import is_crippled, is_sunk
from searoom.games.task_force.rules.display import CENTRE, INWARD, RING, RINGS
from searoom.games.task_force.state import Ship, ShipId, Squadron
from searoom.games.task_force.view import Umpire

Value = Annotated[int, Meta(ge=0, le=9)]
Flotation = Annotated[int, Meta(ge=1, le=5)]
Strength = Annotated[int, Meta(ge=1, le=9)]
Ring = Annotated[int, Meta(ge=1, le=4)]
GunRange = Literal["a", "b", "c", "d"]

ATTACKER, DEFENDER = "attacker", "defender"
"""The two seats of a drill, and the name of each one's ship."""


class _Drill:
    """As much of a set-up as the combat rules read."""

    def __init__(self, counters: dict[ShipId, Counter], missile: Missile | None = None) -> None:
        self.seats = (ATTACKER, DEFENDER)
        self.enemy = {ATTACKER: DEFENDER, DEFENDER: ATTACKER}
        self.counters = counters
        self.owner = dict.fromkeys(counters, DEFENDER)
        self.missiles = {"A": missile}
        self.aircraft: dict[str, Aircraft] = {}


class _Outcome(Struct):
    value: int | str = 0


def single_roll(roll: Callable[[Umpire], int | str]) -> Odds:
    async def stage(c: Umpire, outcome: _Outcome) -> None:
        outcome.value = roll(c)

    return odds(None, _Outcome(), [stage], lambda outcome: outcome.value)


def _first_option(question: Question, _: object) -> object:
    """Always fires, and always fights on."""
    return question.options[0]


def _hits(ship: Ship) -> int:
    return ship.flotation_hits + ship.systems_hits


def _afloat(counter: Counter, ship: Ship, parameter: str) -> Ship:
    if is_sunk(counter, ship):
        raise BadInput(f"{parameter}={_hits(ship)} would already have sunk it; use fewer.")
    return ship


def _harm(result: str, counter: Counter, before: Ship, ship: Ship) -> int | str:
    """The new hits, or the ship's fate."""
    if result == "hits":
        return _hits(ship) - _hits(before)
    if is_sunk(counter, ship):
        return "sunk"
    if is_crippled(counter, ship):
        return "crippled"
    return "unharmed" if ship == before else "damaged"


class Actions(Procedure, frozen=True):
    """The number of actions in a Sequence."""

    command: Annotated[int, Meta(ge=-1, le=2)] = 0
    control_loss: bool = False

    def odds(self) -> Odds:
        return single_roll(lambda c: roll_actions(c.dice, self.command, self.control_loss))


class Search(Procedure, frozen=True):
    """The grade of the report on one Group."""

    kind: Literal["active", "active_asw", "helicopter", "helicopter_asw"] = "active"
    searcher: Literal["task_force", "subron"] = "task_force"
    sonar_ships: Annotated[int, Meta(ge=1, le=22)] = 2
    intensive: bool = False
    surveillance: Surveillance = "average"
    target_ships: Annotated[int, Meta(ge=0, le=22)] = 1
    normal_mode: bool = False
    coastal: bool = False
    deep: bool = False
    dpews: bool = False

    def odds(self) -> Odds:
        by_submarine, sonar = self.searcher == "subron", sonar_value(self.sonar_ships)
        value = searches.search_value(self.kind, self.intensive, by_submarine, sonar)
        if self.kind in searches.SONAR:
            mode = "deep" if self.deep else "shallow"
        else:
            mode = "normal" if self.normal_mode else "emcon"
        added = searches.SURVEILLANCE[self.surveillance]
        if self.target_ships:
            added += searches.modifier(self.kind, mode, self.target_ships, self.coastal, self.dpews)
        return single_roll(lambda c: searches.grade(value, c.dice.roll() + added))


class Ssm(Procedure, frozen=True):
    """Equal waves of missiles against a lone ship: the hits, or its fate."""

    missiles: Annotated[int, Meta(ge=1, le=10)] = 4
    waves: Annotated[int, Meta(ge=1, le=3)] = 1
    accuracy: Annotated[int, Meta(ge=1, le=6)] = 4
    warhead: Literal["normal", "systems", "flotation"] = "normal"
    flotation: Flotation = 2
    aa: Value = 0
    area: bool = False
    jamming: Value = 0
    systems_hits: Value = 0
    coordinated: bool = False
    cap_squadrons: Annotated[int, Meta(ge=0, le=9)] = 0
    cap_aa: Value = 4
    cap_damage: Value = 0
    cap_all_weather: bool = True
    night: bool = False
    result: Literal["hits", "fate"] = "hits"

    def odds(self) -> Odds:
        counter = Counter(
            flotation=self.flotation, aa=self.aa, area_aa=self.area, jamming=self.jamming
        )
        before = _afloat(counter, Ship(systems_hits=self.systems_hits), "systems_hits")

        def outcome(raid: waves.Raid) -> Hashable:
            return _harm(self.result, counter, before, raid.ships[DEFENDER])

        drill = _Drill({DEFENDER: counter}, Missile("", 1, self.accuracy, self.warhead))
        fighter = Aircraft(aa=self.cap_aa, all_weather=self.cap_all_weather)
        value = squadrons.air_to_air(fighter, Squadron("", temporary=self.cap_damage), self.night)
        cap = {str(number): value for number in range(self.cap_squadrons)}
        drill.aircraft = dict.fromkeys(cap, fighter)
        plan = (("A", self.missiles),) * self.waves
        raid = waves.Raid(
            ATTACKER, {CENTRE: DEFENDER}, {DEFENDER: before}, plan, cap, self.coordinated
        )
        return odds(drill, raid, waves.STAGES * self.waves, outcome, _first_option)


class Asw(Procedure, frozen=True):
    """One ASW action: the hits rolled, or the boats sunk."""

    best_asw: Value = 2
    asw_ships: Annotated[int, Meta(ge=0, le=22)] = 1
    subs: Annotated[int, Meta(ge=1, le=22)] = 1
    sub_flotation: Flotation = 2
    first_hits: Value = 0
    result: Literal["hits", "sunk"] = "hits"

    def odds(self) -> Odds:
        counter = Counter(submarine=True, flotation=self.sub_flotation)
        boats = {str(box): Ship() for box in range(self.subs)}
        boats["0"] = _afloat(counter, Ship(flotation_hits=self.first_hits), "first_hits")

        def outcome(hunt: asw.Hunt) -> int:
            sunk = sum(is_sunk(counter, boat) for boat in hunt.ships.values())
            return hunt.hits if self.result == "hits" else sunk

        hunt = asw.Hunt(asw_strength(self.best_asw, self.asw_ships), tuple(boats), boats)
        return odds(_Drill(dict.fromkeys(boats, counter)), hunt, [asw.prosecute], outcome)


class Torpedo(Procedure, frozen=True):
    """One submarine closes on a lone ship and fires from a ring: the hits, or "lost"."""

    value: Value = 4
    ring: Ring = 4
    sub_flotation: Flotation = 2
    asw: Value = 0
    area: bool = False
    systems_hits: Value = 0

    def odds(self) -> Odds:
        boat = Counter(submarine=True, flotation=self.sub_flotation, torpedo=self.value)
        ship = Counter(flotation=5, asw=self.asw, area_asw=self.area)

        def policy(question: Question, ambush: torpedoes.Ambush) -> Any:
            arc = ambush.boats[ATTACKER]
            if isinstance(question.about, torpedoes.BoatArc) and arc:
                return INWARD[arc]
            if isinstance(question.about, torpedoes.TorpedoTarget) and RING[arc] > self.ring:
                return HOLD
            return question.options[0]

        def outcome(ambush: torpedoes.Ambush) -> Hashable:
            lost = is_sunk(boat, ambush.crews[ATTACKER])
            return "lost" if lost else ambush.ships[DEFENDER].flotation_hits

        ambush = torpedoes.Ambush(
            ATTACKER,
            {CENTRE: DEFENDER},
            {DEFENDER: Ship(systems_hits=self.systems_hits)},
            {ATTACKER: ""},
            {ATTACKER: Ship(torpedoes=1)},
        )
        drill = _Drill({ATTACKER: boat, DEFENDER: ship})
        return odds(drill, ambush, torpedoes.STAGES, outcome, policy)


class Gunnery(Procedure, frozen=True):
    """One ship a side, "a_" starting the action: the hits on the defender, or who wins."""

    a_strength: Value = 2
    a_range: GunRange = "b"
    a_torpedoes: bool = False
    a_flotation: Flotation = 2
    a_ring: Ring = 4
    d_strength: Value = 2
    d_range: GunRange = "b"
    d_torpedoes: bool = False
    d_flotation: Flotation = 2
    d_ring: Ring = 4
    rounds: Annotated[int, Meta(ge=1, le=4)] = 1
    result: Literal["hits", "fate"] = "hits"

    def odds(self) -> Odds:
        counters, layouts = {}, {}
        for seat in (ATTACKER, DEFENDER):
            strength, reach, tubes, flotation, ring = (
                getattr(self, f"{seat[0]}_{name}")
                for name in ("strength", "range", "torpedoes", "flotation", "ring")
            )
            counters[seat] = Counter(
                flotation=flotation, gun=strength, gun_range=reach.upper(), surface_torpedoes=tubes
            )
            layouts[seat] = {RINGS[ring][0]: seat}

        def outcome(duel: gunnery.Duel) -> Hashable:
            if self.result == "hits":
                return _hits(duel.ships[DEFENDER][DEFENDER])
            if all(duel.layouts.values()):
                return "undecided"
            return "win" if duel.layouts[ATTACKER] else "loss"

        duel = gunnery.Duel(layouts, {seat: {seat: Ship()} for seat in layouts}, {})
        return odds(_Drill(counters), duel, gunnery.stages(self.rounds), outcome, _first_option)


class AirCombat(Procedure, frozen=True):
    """Escort against CAP: the winner, or the damage that one side rolls."""

    escort_aa: Annotated[int, Meta(ge=0, le=99)] = 4
    cap_aa: Annotated[int, Meta(ge=0, le=99)] = 4
    ew: bool = False
    aew: bool = False
    result: Literal["winner", "escort_damage", "cap_damage"] = "winner"

    def odds(self) -> Odds:
        def roll(c: Umpire) -> int | str:
            fought = dogfights.roll(c, (self.escort_aa, self.cap_aa), (self.ew, self.aew))
            side = self.result == "cap_damage"
            return fought.winner if self.result == "winner" else fought.damage[side]

        return single_roll(roll)


def _strike(squadron: Squadron, ship: Ship, night: bool = False) -> air_attacks.Strike:
    """One squadron over a lone ship."""
    return air_attacks.Strike(
        ATTACKER,
        {CENTRE: DEFENDER},
        {DEFENDER: ship},
        {ATTACKER: squadron},
        {ATTACKER: CENTRE},
        {},
        0,
        night,
    )


class Flak(Procedure, frozen=True):
    """AA shots at one fresh squadron in one phase: its Air Damage Points, or "lost"."""

    shots: Annotated[int, Meta(ge=1, le=22)] = 1
    aa: Value = 3
    strength: Strength = 4
    ew: Value = 0
    result: Literal["total", "permanent"] = "total"

    def odds(self) -> Odds:
        async def shot(c: Umpire, strike: air_attacks.Strike) -> None:
            if strike.arcs:
                air_attacks.flak(c, strike, DEFENDER, ATTACKER, self.aa)

        def outcome(strike: air_attacks.Strike) -> Hashable:
            if (squadron := strike.squadrons.get(ATTACKER)) is None:
                return "lost"
            return squadron.permanent + squadron.temporary * (self.result == "total")

        drill, strike = _Drill({}), _strike(Squadron(""), Ship())
        drill.aircraft, strike.jamming = {ATTACKER: Aircraft(strength=self.strength)}, self.ew
        return odds(drill, strike, [shot] * self.shots, outcome)


class AirAttack(Procedure, frozen=True):
    """One squadron's attack on a ship: the hits or its fate, or "lost" to close defence."""

    attack: Literal["bomb", "diffusion", "asm"] = "bomb"
    strike: Literal["l", "m", "h"] = "m"
    strength: Strength = 4
    temporary: Value = 0
    permanent: Value = 0
    night: bool = False
    all_weather: bool = False
    pathfinder: bool = False
    combined: bool = False
    flotation: Flotation = 2
    aa: Value = 0
    jamming: Value = 0
    systems_hits: Value = 0
    result: Literal["hits", "fate"] = "hits"

    def odds(self) -> Odds:
        if self.permanent >= self.strength:
            raise BadInput(
                f"permanent={self.permanent} would already have eliminated it; use fewer."
            )
        counter = Counter(flotation=self.flotation, aa=self.aa, jamming=self.jamming)
        before = _afloat(counter, Ship(systems_hits=self.systems_hits), "systems_hits")
        drill = _Drill({DEFENDER: counter})
        drill.aircraft = {
            ATTACKER: Aircraft(
                strength=self.strength, strike=self.strike.upper(), all_weather=self.all_weather
            ),
            "friend": Aircraft(all_weather=self.pathfinder),
        }
        strike = _strike(
            Squadron("", "landing", self.temporary, self.permanent), before, self.night
        )
        strike.arcs["friend"] = CENTRE
        strike.runs = ((ATTACKER, self.attack, DEFENDER, self.combined),)

        def outcome(strike: air_attacks.Strike) -> Hashable:
            if ATTACKER not in strike.squadrons:
                return "lost"
            return _harm(self.result, counter, before, strike.ships[DEFENDER])

        return odds(drill, strike, [air_attacks.close_defence, air_attacks.attack], outcome)


class PatrolAttack(Procedure, frozen=True):
    """A long-range patrol's attack: the systems hits, or "lost" if the CAP shoots it down."""

    jamming: Value = 0
    cap: bool = False
    intercept: bool = False

    def odds(self) -> Odds:
        def roll(c: Umpire) -> int | str:
            attack = long_range_patrol.roll_attack(
                c, ATTACKER, Claim(False, 0), self.jamming, self.cap, self.intercept
            )
            return "lost" if attack.interception == 1 else attack.hits

        return single_roll(roll)


PROCEDURES: dict[str, type[Procedure]] = {
    "actions": Actions,
    "search": Search,
    "ssm": Ssm,
    "asw": Asw,
    "torpedo": Torpedo,
    "gunnery": Gunnery,
    "air_combat": AirCombat,
    "flak": Flak,
    "air_attack": AirAttack,
    "patrol_attack": PatrolAttack,
}
