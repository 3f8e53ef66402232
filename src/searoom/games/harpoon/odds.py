"""The odds procedures. Each sets up a small position and runs the real rule code on it."""

from collections.abc import Callable, Hashable
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from searoom.catalog.procedures import Procedure
from searoom.engine import BadInput, Question
from searoom.engine.odds import Odds, odds
from searoom.games.harpoon.data.cards import Aircraft, Ship
from searoom.games.harpoon.data.load import Cell, Data
from searoom.games.harpoon.data.scenario import Group, Navy, Scenario, Side
from searoom.games.harpoon.events import Element
from searoom.games.harpoon.rules import (
    air_combat,
    detection,
    gunfire,
    missile_defence,
    patrols,
    raids,
    undersea,
)
from searoom.games.harpoon.rules.air_search import Picket
from searoom.games.harpoon.setup import Setup
from searoom.games.harpoon.state import Hits, Marker
from searoom.games.harpoon.view import Umpire

Dice = Annotated[int, Meta(ge=0, le=60)]
Factors = Annotated[int, Meta(ge=0, le=100)]
Value = Annotated[int, Meta(ge=0, le=20)]
Hull = Annotated[int, Meta(ge=1, le=60)]
Flight = Annotated[int, Meta(ge=1, le=4)]
FlightOrNone = Annotated[int, Meta(ge=0, le=4)]

US: Navy = "nato"
THEM: Navy = "soviet"
HEX = "0101"


def _setup(ours: dict[str, Ship], theirs: dict[str, Ship], **aircraft: Aircraft) -> Setup:
    def side(seat: Navy, ships: dict[str, Ship]) -> Side:
        return Side(seat, seat, groups=(Group(tuple(ships), HEX),) * bool(ships))

    scenario = Scenario("Drill", 1, (side(US, ours), side(THEM, theirs)))
    cells = (Cell(HEX, "sea", "none", False, ""),)
    return Setup(Data("drill", scenario, ours | theirs, aircraft, {}, cells))


def _ship(hull: int = 1, **values: Any) -> Ship:
    return Ship("Ship", "DD", hull, **values)


def _boat(hull: int, **values: Any) -> Ship:
    return Ship("Boat", "SSN", hull, **values)


def _plane(**values: Any) -> Aircraft:
    return Aircraft("Aircraft", "fighter", 1, **values)


def _marked(ship: str, damage: int, hull: int, name: str = "damage") -> Hits:
    if damage >= hull:
        raise BadInput(f"{name} must be less than {name.replace('damage', 'hull')}.")
    return {ship: damage} if damage else {}


class _Answer(Struct):
    value: str = "none"


def one_stage(setup: Setup | None, play: Callable[[Umpire], str]) -> Odds:
    async def stage(c: Umpire, answer: _Answer) -> None:
        answer.value = play(c)

    return odds(setup, _Answer(), [stage], lambda answer: answer.value)


def _first(question: Question, record: object) -> object:
    return question.options[0]


def _raid_policy(question: Question, raid: raids.Raid) -> object:
    """Kills come off the later counter, and the ships fire at the larger and then the other."""
    about = question.about
    if isinstance(about, missile_defence.ShortSamTarget):
        by_size = sorted(question.options, key=lambda number: -raid.elements[number].count)
        return by_size[about.ships[len(about.targets)] == "Mate"]
    if isinstance(about, raids.KillMissiles):
        return question.options[-1]
    return question.options[0]


class _Defended(Procedure, frozen=True):
    long_sam: Dice = 0
    short_sam: Dice = 0
    escort_sam: Dice = 0
    pd: Dice = 0
    hull: Hull = 6

    def against(
        self, elements: list[Element], card: Aircraft, outcome: Callable[[raids.Raid], Hashable]
    ) -> Odds:
        target = _ship(
            self.hull, long_sam=self.long_sam, short_sam=self.short_sam, point_defence=self.pd
        )
        setup = _setup({}, {"Target": target, "Mate": _ship(short_sam=self.escort_sam)}, Plane=card)
        raid = raids.Raid(US, THEM, (("Target", "Mate"),), {}, tuple(elements))
        return odds(setup, raid, missile_defence.STAGES, outcome, _raid_policy)


class Raid(_Defended, frozen=True):
    """Two missile counters at one ship, through every defence: its hull hits."""

    missiles: Factors = 4
    second: Factors = 0
    fighters: Dice = 0
    attack: Value = 0

    def odds(self) -> Odds:
        counters = [Element("missiles", self.second), Element("missiles", self.missiles)]
        fighters = Element("cap", self.fighters, "Plane")
        return self.against([*counters, fighters], _plane(attack=self.attack), _hull_hits)


def _hull_hits(raid: raids.Raid) -> int:
    return raid.hits.get("Target", 0)


class Strike(_Defended, frozen=True):
    """One flight at one ship: its hull hits, or the aircraft shot down."""

    weapon: Literal["bomb", "short", "long"] = "bomb"
    aircraft: Flight = 4
    factor: Value = 3
    report: Literal["hits", "down"] = "hits"

    def odds(self) -> Odds:
        card = _plane(bomb=self.factor, short_asm=self.factor, long_asm=self.factor)
        outcome = _hull_hits if self.report == "hits" else lambda raid: raid.elements[0].lost
        return self.against([Element(self.weapon, self.aircraft, "Plane")], card, outcome)


class Intercept(Procedure, frozen=True):
    """Interceptors against escorted bombers: the bombers that get through, or are shot down."""

    fighters: Flight = 4
    cap: bool = False
    attack: Value = 3
    defense: Value = 3
    escorts: FlightOrNone = 0
    escort_attack: Value = 3
    escort_defense: Value = 3
    bombers: Flight = 4
    bomber_defense: Value = 1
    report: Literal["through", "down"] = "through"

    def odds(self) -> Odds:
        setup = _setup(
            {},
            {},
            Bomber=_plane(defence=self.bomber_defense),
            Escort=_plane(attack=self.escort_attack, defence=self.escort_defense),
            Fighter=_plane(attack=self.attack, defence=self.defense),
        )
        elements = (
            Element("bomb", self.bombers, "Bomber"),
            Element("escort", self.escorts, "Escort"),
            Element("cap", 1, "Fighter") if self.cap else Element("dli", self.fighters, "Fighter"),
        )
        return odds(
            setup,
            raids.Raid(US, THEM, (), {}, elements),
            (*air_combat.INTERCEPTION, air_combat.dli, *raids.VOLLEY),
            lambda raid: (
                raid.elements[0].count if self.report == "through" else raid.elements[0].lost
            ),
            lambda question, _: question.options[-1],
        )


class Guns(Procedure, frozen=True):
    """One ship's shot: the target's state."""

    gun: Dice = 2
    firer_crippled: bool = False
    screened: bool = False
    hull: Hull = 2
    damage: Dice = 0

    def odds(self) -> Odds:
        setup = _setup(
            {"Firer": _ship(3, gun=self.gun)}, {"Screen": _ship(), "Target": _ship(self.hull)}
        )
        hits = _marked("Target", self.damage, self.hull) | _marked(
            "Firer", 2 * self.firer_crippled, 3
        )
        duel = gunfire.Duel(
            {US: (("Firer",),), THEM: (("Screen",) * self.screened + ("Target",),)}, hits
        )
        return odds(
            setup,
            duel,
            [lambda c, duel: gunfire.shoot(c, duel, "Firer", "Target")],
            lambda duel: setup.condition("Target", duel.hits),
        )


class Duel(Procedure, frozen=True):
    """One gun round between two lone ships: "won", "lost" or "neither"."""

    gun: Dice = 2
    hull: Hull = 2
    damage: Dice = 0
    enemy_gun: Dice = 2
    enemy_hull: Hull = 2
    enemy_damage: Dice = 0

    def odds(self) -> Odds:
        setup = _setup(
            {"Own": _ship(self.hull, gun=self.gun)},
            {"Enemy": _ship(self.enemy_hull, gun=self.enemy_gun)},
        )
        hits = _marked("Own", self.damage, self.hull)
        hits |= _marked("Enemy", self.enemy_damage, self.enemy_hull, "enemy_damage")

        def outcome(duel: gunfire.Duel) -> str:
            return "lost" if not duel.groups[US] else "neither" if duel.groups[THEM] else "won"

        duel = gunfire.Duel({US: (("Own",),), THEM: (("Enemy",),)}, hits)
        return odds(setup, duel, gunfire.ROUND, outcome, _first)


class Detect(Procedure, frozen=True):
    """One search with every sensor: "detected", "exposed", "empty" or "none"."""

    searcher: Literal["ship", "aircraft"] = "ship"
    target: Literal["surface", "submarine", "dummy"] = "surface"
    range: Dice = 0
    sonar: Value = 0
    sonars: Value = 1
    own_speed: Value = 0
    target_speed: Value = 0
    previous: bool = False
    radar: bool = False
    ssr: Value = 0
    esm: bool = True
    target_radar: bool = False
    night: bool = False

    def odds(self) -> Odds:
        if self.searcher == "aircraft":
            own = detection.of_patrol(_plane(ssr=self.ssr, sonar=self.sonar), over_shelf=False)
            own = replace(own, esm=self.esm)
        else:
            ships = dict.fromkeys(
                "AB"[: 1 + (self.sonars > 1)], _ship(sonar=self.sonar, esm=self.esm)
            )
            own = detection.of_force(
                _setup(ships, {}), tuple(ships), {}, Marker(self.own_speed, self.radar)
            )
        facts = (
            own,
            self.range,
            Marker(self.target_speed, self.target_radar),
            self.previous,
            self.night,
        )
        return one_stage(
            None, lambda c: detection.finding(detection.sweep(c.dice, *facts), self.target)
        )


class Torpedo(Procedure, frozen=True):
    """One boat's attack on a pair of ships, with the reply: new hull hits on the one reported."""

    screen: Dice = 0
    screened: Dice = 4
    screen_hull: Hull = 2
    screened_hull: Hull = 3
    screen_asw: Dice = 0
    other_asw: Dice = 0
    detected: bool = True
    sub_hull: Hull = 3
    sub_damage: Dice = 0
    report: Literal["screened", "screen", "sub"] = "screened"

    def odds(self) -> Odds:
        if not (dice := self.screen + self.screened):
            raise BadInput("screen and screened must make at least one die between them.")
        ships = {
            "screen": _ship(self.screen_hull, asw=self.screen_asw),
            "screened": _ship(self.screened_hull, asw=self.other_asw),
        }
        setup = _setup({"sub": _boat(self.sub_hull, torpedo=dice)}, ships)
        hits = _marked("sub", self.sub_damage, self.sub_hull, "sub_damage")
        if setup.condition("sub", hits) == "crippled":
            raise BadInput(
                "sub_damage must be under two-thirds of sub_hull: a cripple cannot fire."
            )

        def policy(question: Question, hunt: undersea.Hunt) -> object:
            if isinstance(question.about, undersea.AimTorpedoes):
                return self.screen
            return max(question.options[1:], key=lambda pair: ships[pair[0]].asw, default="done")

        run = undersea.Run(
            "sub", "", setup.labels[THEM][0], (("screen", "screened"),), dice, self.detected
        )
        return odds(
            setup,
            undersea.Hunt(hits, (run,)),
            undersea.STAGES,
            lambda hunt: hunt.hits.get(self.report, 0) - hits.get(self.report, 0),
            policy,
        )


class Asw(Procedure, frozen=True):
    """The better of two ships and both patrols attack one boat: its state."""

    ship: Dice = 4
    other_ship: Dice = 0
    aircraft: Dice = 0
    other_aircraft: Dice = 0
    hull: Hull = 3
    damage: Dice = 0

    def odds(self) -> Odds:
        setup = _setup({}, {"Boat": _boat(self.hull)})
        attackers = max(self.ship, self.other_ship), self.aircraft, self.other_aircraft
        charges = tuple(undersea.Charge("", "Boat", dice) for dice in attackers)
        hunt = undersea.Hunt(_marked("Boat", self.damage, self.hull), charges=charges)
        return odds(setup, hunt, undersea.STAGES, lambda hunt: setup.condition("Boat", hunt.hits))


class Sam(Procedure, frozen=True):
    """A force fires at a patrol, if it can: "none", "abort" or "down"."""

    long_sam: Dice = 4
    short_sam: Dice = 0
    range: Dice = 1
    asr: Value = 2
    radar: bool = True

    def odds(self) -> Odds:
        ships = _ship(long_sam=self.long_sam), _ship(short_sam=self.short_sam)
        setup = _setup({}, {"Target": _ship()})
        shot = patrols.shot(
            Picket("", HEX, self.asr * self.radar, ships), "sam", "Target", self.range
        )
        return one_stage(setup, lambda c: patrols.fire_at(c, shot, 0) if shot else "none")


PROCEDURES: dict[str, type[Procedure]] = {
    "raid": Raid,
    "guns": Guns,
    "duel": Duel,
    "detect": Detect,
    "torpedo": Torpedo,
    "asw": Asw,
    "sam": Sam,
    "strike": Strike,
    "intercept": Intercept,
}
