"""16.5, 16.6 and 20.4: burning fuel, and replenishment in port and at sea."""

from collections.abc import Iterator

from searoom.engine import About, Seat
from searoom.games.third_fleet import events as e
from searoom.games.third_fleet.data.counters import SUPPLY_SHIPS, WEAPON_ROWS
from searoom.games.third_fleet.rules import ammunition, damage, values
from searoom.games.third_fleet.setup import Setup
from searoom.games.third_fleet.state import SiteId, State, UnitId, without
from searoom.games.third_fleet.view import Pen, Umpire

type Transfer = tuple[e.Service, UnitId, str]
"""What a unit gets, and from which port or ship."""

DONE = "done"
BERTHS = 4
MOST_GIVEN = 6
PATROL = 6
"""The turns that a PC can stay away from home."""
_REFIT = (*WEAPON_ROWS, "fuel", "fp")
_AT_SEA: dict[e.Service, str] = {
    "weapons": "ap",
    "bomb": "ap",
    "ap": "ap",
    "fuel": "fp",
    "fp": "fp",
}
"""The giver's row for each service."""


class Replenish(About, frozen=True):
    """One more transfer, or "done"."""

    transfers: tuple[Transfer, ...]


def rows(setup: Setup, state: State, service: e.Service, name: UnitId) -> list[str]:
    """Those of a unit that a service would refill."""
    card = setup.vessels[name]
    if service == "weapons":
        missiles = ("ssm", card.ssm), ("second_ssm", card.second_ssm)
        reloaded = [row for row, missile in missiles if missile and not missile.port_only]
        return ammunition.checked(state, name, (*reloaded, "asw", "area", "air_ssm"))
    return ammunition.checked(state, name, _REFIT if service == "refit" else [service])


def _is_large(setup: Setup, name: UnitId) -> bool:
    return setup.vessels[name].type in (*SUPPLY_SHIPS, "CV")


def _in_port(setup: Setup, state: State, name: UnitId, port: SiteId) -> Iterator[Transfer]:
    berthed = [other for other, at in state.replenishing.items() if at == port]
    crowded = _is_large(setup, name) and any(_is_large(setup, other) for other in berthed)
    if len(berthed) < BERTHS and not (
        crowded or state.damage.get(port) or name in state.replenishing
    ):
        supplies = setup.vessels[name].type in SUPPLY_SHIPS
        services: tuple[e.Service, ...] = ("ap", "fp") if supplies else ("refit",)
        yield from ((each, name, port) for each in services if rows(setup, state, each, name))


def _at_sea(setup: Setup, state: State, name: UnitId, givers: list[UnitId]) -> Iterator[Transfer]:
    for giver in givers:
        if giver != name and state.vessels[giver].hex == state.vessels[name].hex:
            for service, row in _AT_SEA.items():
                stocked = (
                    row in setup.boxes[giver] and ammunition.left(setup, state, giver, row) > 0
                )
                if stocked and rows(setup, state, service, name):
                    yield service, name, giver


def choices(setup: Setup, state: State, seat: Seat) -> list[Transfer]:
    own = {
        n: v for n, v in state.vessels.items() if v.seat == seat and not state.replenishing.get(n)
    }
    givers = [n for n in own if "fp" in setup.boxes[n] or "ap" in setup.boxes[n]]
    givers = [name for name in givers if state.given.get(name, 0) < MOST_GIVEN]
    found: list[Transfer] = []
    for name in filter(own.__contains__, state.used):
        vessel = own[name]
        sky = values.weather(setup, state, vessel.hex)
        if vessel.docked and sky != "storm":
            found += _in_port(setup, state, name, setup.ports[seat][vessel.hex])
        if not vessel.boat and sky == "clear":
            found += _at_sea(setup, state, name, givers)
    return found


def transfer(setup: Setup, state: State, service: e.Service, name: UnitId, giver: str) -> None:
    used, refilled = state.used[name], rows(setup, state, service, name)
    if giver in setup.sites:
        state.replenishing = state.replenishing | {name: giver}
    else:
        state.replenishing = state.replenishing | {name: "", giver: ""}
        state.given = state.given | {giver: state.given.get(giver, 0) + 1}
        ammunition.spend(setup, state, giver, _AT_SEA[service])
    if giver not in setup.sites and service in ("bomb", "ap", "fp"):
        ammunition.spend(setup, state, name, service, -1)
    else:
        state.used = state.used | {name: without(used, *refilled)}


async def _plan(pen: Pen) -> tuple[Transfer, ...]:
    setup, state, made = pen.known.setup, pen.known.board.copy(), tuple[Transfer, ...]()
    while offered := choices(setup, state, pen.seat):
        options: list[str | Transfer] = [DONE, *offered]
        if isinstance(chosen := await pen.ask(Replenish(made), options), str):
            break
        transfer(setup, state, *chosen)
        made += (chosen,)
    return made


async def replenish(c: Umpire, seat: Seat) -> bool:
    for each in await c.order(seat, _plan):
        transfer(c.setup, c.state, *each)
        c.announce(e.Replenished(*each))
    return False


def burn_fuel(c: Umpire) -> None:
    setup, state, dry = c.setup, c.state, []
    for name, ship in state.vessels.items():
        thrifty = ship.crippled in (0, 1) or (
            "economical_fuel" in setup.options and not ship.steamed
        )
        if (
            "fuel" in setup.boxes[name]
            and not thrifty
            and not ammunition.is_dry(setup, state, name)
        ):
            ammunition.spend(setup, state, name, "fuel")
            dry += [name] * ammunition.is_dry(setup, state, name)
        if setup.vessels[name].type == "PC" and state.turn % PATROL == 0:
            port = setup.ports[ship.seat].get(ship.hex)
            if not port or setup.sites[port].nation != setup.nation[name]:
                damage.lose(c, name, "fuel")
    if dry:
        c.announce(e.RanDry(tuple(dry)))
