"""Declaring attacks. This spends the ammunition and locks the dice."""

from collections import Counter

from searoom.engine import About, Seat
from searoom.games.harpoon.rules import air_search, flight_paths, patrols, strikes
from searoom.games.harpoon.rules.eligibility import Choice, Eligibility, Opening
from searoom.games.harpoon.state import Attack, Declaration, Fleet, Label, ShipId, Ships
from searoom.games.harpoon.view import Pen

DONE = "done"


class Declare(About, frozen=True):
    """One more attack, as its weapon, its source and its target; or "done"."""

    opening: Opening
    attacks: tuple[Attack, ...]
    """Those of this order so far."""


class Engage(Declare, frozen=True):
    """The mover's attacks."""


class React(Declare, frozen=True):
    """The other side's attacks on the mover."""


class Counterattack(Declare, frozen=True):
    """The mover's answer to those."""


class Salvo(About, frozen=True):
    """How many of its short or long missile factors a ship fires."""

    declaring: Declare
    source: Label
    target: Label
    ship: ShipId
    long: bool


class FireTorpedoes(About, frozen=True):
    declaring: Declare
    target: Label
    boat: ShipId


class AswAttack(About, frozen=True):
    """The attacker, and the boat that it picks."""

    declaring: Declare
    target: Label


_KINDS = {"engage": Engage, "react": React, "counterattack": Counterattack}


async def plan(pen: Pen, opening: Opening) -> tuple[Attack, ...]:
    known = pen.known
    attacks: tuple[Attack, ...] = ()
    rules = Eligibility(known.setup, known.board, known.fleet, pen.seat, opening)
    while True:
        about = _KINDS[opening.stage](opening, attacks)
        options: list[str | Choice] = [DONE, *rules.choices()]
        if isinstance(choice := await pen.ask(about, options), str):
            return attacks
        if attack := await _details(pen, rules, about, choice):
            attacks += (attack,)
            rules.fleet = rules.fleet.copy()
            commit(rules.fleet, attack)


async def _details(pen: Pen, rules: Eligibility, about: Declare, choice: Choice) -> Attack | None:
    setup, board, fleet = rules.setup, rules.board, rules.fleet
    weapon, source, target = choice
    match weapon:
        case "missiles":
            return await _salvo(pen, rules, about, source, target)
        case "strike":
            return await strikes.plan(pen, fleet, source, target)
        case "sam" | "cap":
            watcher = air_search.picket(setup, board, fleet, source)
            assert watcher is not None
            return patrols.shot(watcher, weapon, target, rules.distance(source, target))
        case "torpedoes":
            boats: Ships = rules.boats(source, target)
            if len(boats) > 1:
                boats = tuple(
                    [
                        b
                        for b in boats
                        if await pen.ask(FireTorpedoes(about, target, b), (True, False))
                    ]
                )
            tubes = {boat: setup.now(boat, board.hits).torpedo for boat in boats}
            boats = _strongest_first(tubes)
            dice = tuple([tubes[boat] for boat in boats])
            return Attack(weapon, source, target, boats, dice) if boats else None
        case "asw":
            firer, boat = await pen.ask(
                AswAttack(about, target), rules.asw(source, target), skip_forced=True
            )
            return Attack(weapon, source, target, (firer,), (rules.asw_dice(firer),), boat=boat)
    return Attack(*choice)


def _strongest_first(dice: dict[str, int]) -> tuple[str, ...]:
    """So that the order of the declared dice names no ship."""
    return tuple(sorted(dice, key=lambda firer: -dice[firer]))


async def _salvo(
    pen: Pen, rules: Eligibility, about: Declare, source: Label, target: Label
) -> Attack | None:
    fired = {}
    for firer, (short, long) in rules.missiles(source, target).items():
        if firer != source:  # A patrol fires all that it has.
            short = short and await pen.ask(
                Salvo(about, source, target, firer, False), range(short + 1)
            )
            long = long and await pen.ask(
                Salvo(about, source, target, firer, True), range(long + 1)
            )
        if short + long:
            fired[firer] = short + long, long
    if not fired:
        return None
    firers = _strongest_first({firer: factors for firer, (factors, _) in fired.items()})
    dice, long_ones = zip(*(fired[firer] for firer in firers), strict=True)
    path = await flight_paths.plot_missiles(
        pen, rules.board.hexes[source], rules.board.hexes[target]
    )
    return Attack("missiles", source, target, firers, dice, long_ones, path=path)


def commit(fleet: Fleet, attack: Attack) -> None:
    fleet.attacks += (attack,)
    if attack.source in fleet.patrols:
        fleet.struck += (attack.source,)
    elif attack.weapon in ("sam", "cap"):
        fleet.shots += ((attack.weapon, attack.source, attack.target),)
    elif attack.weapon == "missiles":
        for ship, factors, long in zip(attack.firers, attack.dice, attack.long, strict=True):
            short_left, long_left = fleet.magazines[ship]
            fleet.magazines = fleet.magazines | {
                ship: (short_left - factors + long, long_left - long)
            }
    for sortie in attack.sorties:
        strikes.send(fleet, attack.source, sortie)


def declaration(seat: Seat, attack: Attack) -> Declaration:
    """It names no ship, no air base and no load."""
    loaded: Counter[str] = Counter(attack.firers if attack.weapon == "cap" else ())
    escorts: Counter[str] = Counter()
    for sortie in attack.sorties:
        (escorts if sortie.load == "escort" else loaded)[sortie.type] += sortie.count
    source = "" if attack.weapon == "strike" else attack.source
    return Declaration(
        seat,
        attack.weapon,
        source,
        attack.target,
        attack.dice,
        tuple(loaded.items()),
        tuple(escorts.items()),
    )
