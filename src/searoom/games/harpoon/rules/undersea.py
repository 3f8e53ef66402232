"""Submarines in combat: torpedoes at the screen, then ASW, then torpedoes at screened ships."""

from msgspec import Struct, field
from msgspec.structs import replace

from searoom.engine import About, Record
from searoom.engine.odds import fight
from searoom.games.harpoon import events as e
from searoom.games.harpoon.rules import damage, formation
from searoom.games.harpoon.rules.eligibility import engaged_boats
from searoom.games.harpoon.state import Attack, Fleet, Groups, Hits, Label, ShipId
from searoom.games.harpoon.view import Pen, Umpire


class Run(Record, frozen=True):
    """One boat's torpedo attack."""

    boat: ShipId
    source: Label
    target: Label
    groups: Groups
    dice: int
    detected: bool
    aims: dict[ShipId, int] = field(default_factory=dict)


class Charge(Record, frozen=True):
    """ASW dice at a boat."""

    firer: str
    """As both sides may hear it named."""
    boat: ShipId
    dice: int


class Hunt(Struct):
    """It names boats that may be undetected, so no question shows it."""

    hits: Hits
    runs: tuple[Run, ...] = ()
    charges: tuple[Charge, ...] = ()
    hunters: tuple[str, ...] = ()
    """Those that have made their ASW attack."""
    hunted: tuple[ShipId, ...] = ()
    """The boats that a ship or a submarine has attacked."""


class AimTorpedoes(About, frozen=True):
    """How many of a boat's dice go at the next ship, in the formation's order."""

    boat: ShipId
    groups: Groups
    hits: Hits
    total: int
    given: tuple[int, ...] = ()


class AswReply(About, frozen=True):
    """One more ship with the boat that it answers, or "done"."""

    force: Label
    hits: Hits
    chosen: tuple[tuple[ShipId, ShipId], ...] = ()


async def _aims(pen: Pen, about: AimTorpedoes) -> dict[ShipId, int]:
    ships = [ship for group in about.groups for ship in group]
    given: tuple[int, ...] = ()
    for _ in ships[1:]:
        options = range(about.total - sum(given) + 1)
        given += (await pen.ask(replace(about, given=given), options, skip_forced=True),)
    given += (about.total - sum(given),)
    return {ship: dice for ship, dice in zip(ships, given, strict=True) if dice}


async def aim(c: Umpire, hunt: Hunt) -> None:
    runs = []
    for run in hunt.runs:
        about = AimTorpedoes(run.boat, run.groups, hunt.hits, run.dice)
        runs.append(replace(run, aims=await c.order(c.setup.owner[run.boat], _aims, about)))
        c.announce(e.TorpedoesAimed(run.source, runs[-1].aims))
    hunt.runs = tuple(runs)


def _fire(c: Umpire, hunt: Hunt, run: Run, at_screen: bool) -> None:
    tops = [group[0] for group in run.groups]
    for ship, dice in run.aims.items():
        if (ship in tops) == at_screen:
            hunt.hits = damage.shoot(c, hunt.hits, "torpedoes", run.source, ship, dice)


async def at_screen(c: Umpire, hunt: Hunt) -> None:
    for run in hunt.runs:
        _fire(c, hunt, run, at_screen=True)


async def _replies(
    pen: Pen, about: AswReply, pairs: tuple[tuple[ShipId, ShipId], ...]
) -> tuple[tuple[ShipId, ShipId], ...]:
    while True:
        options: list[str | tuple[ShipId, ShipId]] = ["done", *pairs]
        if isinstance(pair := await pen.ask(about, options), str):
            return about.chosen
        about = replace(about, chosen=(*about.chosen, pair))
        pairs = tuple([other for other in pairs if other[0] != pair[0] and other[1] != pair[1]])


def _may_reply(run: Run) -> list[ShipId]:
    tops = [group[0] for group in run.groups]
    if all(ship in tops for ship in run.aims):
        return list(run.aims)
    return [ship for group in run.groups for ship in group]


async def reply(c: Umpire, hunt: Hunt) -> None:
    """Each force attacked is asked, whether or not it has found a boat."""
    for force in dict.fromkeys(run.target for run in hunt.runs):
        pairs = tuple(
            (ship, run.boat)
            for run in hunt.runs
            if run.target == force and run.detected and run.boat not in hunt.hunted
            for ship in _may_reply(run)
            if c.setup.now(ship, hunt.hits).asw and ship not in hunt.hunters
        )
        for ship, boat in await c.order(
            c.setup.owner[force], _replies, AswReply(force, hunt.hits), pairs
        ):
            hunt.charges += (Charge(ship, boat, c.setup.now(ship, hunt.hits).asw),)


async def asw(c: Umpire, hunt: Hunt) -> bool:
    if hunt.charges:
        charge, hunt.charges = hunt.charges[0], hunt.charges[1:]
        hunt.hits = damage.shoot(c, hunt.hits, "asw", charge.firer, charge.boat, charge.dice)
    return bool(hunt.charges)


async def at_screened(c: Umpire, hunt: Hunt) -> None:
    """A boat that has just been crippled or sunk loses these shots."""
    for run in hunt.runs:
        if c.setup.now(run.boat, hunt.hits).torpedo:
            _fire(c, hunt, run, at_screen=False)


STAGES = (aim, at_screen, reply, asw, at_screened)


async def resolve(c: Umpire, attacks: list[Attack], formed: dict[Label, Groups]) -> None:
    setup, board = c.setup, c.state.board
    torpedoes = [
        a
        for a in attacks
        if a.weapon == "torpedoes"
        and setup.afloat(_fleet(c, a.target).forces[a.target], board.hits)
    ]
    hunt = Hunt(board.hits)
    if torpedoes:
        first = torpedoes[0]
        c.announce(
            e.CombatBegan(
                "torpedoes", setup.owner[first.source], first.target, board.hexes[first.target]
            )
        )
    targets = dict.fromkeys(attack.target for attack in torpedoes)
    groups = {target: await formation.form(c, formed, target, "torpedoes") for target in targets}
    for attack in torpedoes:
        detected = attack.source in _fleet(c, attack.target).contacts
        hunt.runs += tuple(
            Run(boat, attack.source, attack.target, groups[attack.target], dice, detected)
            for boat, dice in zip(attack.firers, attack.dice, strict=True)
        )
    for attack in attacks:
        answered = any((run.boat, run.target) == (attack.boat, attack.source) for run in hunt.runs)
        if attack.weapon == "asw" and not (answered and attack.source != board.mover):
            hunt.charges += (Charge(attack.source, attack.boat, attack.dice[0]),)
            hunt.hunters += attack.firers
            hunt.hunted += tuple(engaged_boats((attack,), _fleet(c, attack.source)))
    await fight(c, hunt, STAGES)
    board.hits = hunt.hits
    if torpedoes:
        c.announce(e.CombatEnded())


def _fleet(c: Umpire, unit: Label) -> Fleet:
    return c.state.fleets[c.setup.owner[unit]]
