"""17.0: replacements, command failures and commando raids."""

from searoom.engine import About, Seat
from searoom.games.third_fleet import events as e
from searoom.games.third_fleet.rules import damage, dice, values, weather
from searoom.games.third_fleet.view import Umpire


class ReplaceAircraft(About, frozen=True):
    """The damaged unit that is made whole."""


class RaidAirfield(About, frozen=True):
    """Where the commandos go."""


async def roll(c: Umpire) -> None:
    c.leave_checkpoint()
    die, happening = dice.roll(c, c.setup.charts.events)
    if happening in ("raid", "failure"):
        second, seat = dice.side(c)
        if happening == "raid":
            c.announce(e.EventRolled((die, second), happening, seat))
            await _raid(c, seat)
        else:
            third, zones = weather.roll_zones(c)
            c.state.failures = {seat: zones}
            c.announce(e.EventRolled((die, second, third), happening, seat, zones))
        return
    c.announce(e.EventRolled((die,), happening))
    for seat in reversed(c.setup.seats):
        if happening in ("replacement", seat):
            await _replace(c, seat)


async def _replace(c: Umpire, seat: Seat) -> None:
    setup, units = c.setup, c.state.squadrons.items()
    hurt = [
        n for n, u in units if u.side and setup.owner[n] == seat and setup.aircraft[n].type != "BMB"
    ]
    if hurt:
        name = await c.ask(seat, ReplaceAircraft(), hurt) if hurt[1:] else hurt[0]
        c.state.assign([name], side=0)
        c.announce(e.Replaced(name))


async def _raid(c: Umpire, seat: Seat) -> None:
    fields = c.setup.airfields[c.setup.enemy[seat]].items()
    if open_fields := [n for n, site in fields if not site.distance and values.stands(c.state, n)]:
        site = await c.ask(seat, RaidAirfield(), open_fields)
        die, levels = dice.roll(c, c.setup.charts.raid)
        c.announce(e.Raided(site, die, levels))
        if levels:
            damage.hit_site(c, site, levels)
