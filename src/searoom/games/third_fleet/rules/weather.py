"""15.2: squalls, storms and williwaws."""

from searoom.engine import About
from searoom.games.third_fleet import events as e
from searoom.games.third_fleet.rules import damage, detection, dice, values
from searoom.games.third_fleet.view import Umpire

STURDY = 5
ALL = 99
_GUSTS = (ALL, *(1, 2) * 4, 1)


class GustVictim(About, frozen=True):
    place: str


def roll_zones(c: Umpire) -> tuple[int, tuple[str, ...]]:
    return dice.roll(c, c.setup.charts.zones[c.setup.scenario.map])


async def roll(c: Umpire) -> None:
    setup, state = c.setup, c.state
    c.leave_checkpoint()
    state.weather, state.weather_zones = "clear", ()
    die, weather = dice.roll(c, setup.charts.weather[setup.scenario.map])
    if weather == "clear":
        c.announce(e.WeatherRolled((die,), weather, ()))
        return
    second, zones = roll_zones(c)
    c.announce(
        e.WeatherRolled((die, second), weather, zones[: 1 if weather == "williwaw" else None])
    )
    if weather == "williwaw":
        await _williwaw(c, zones[0])
        return
    state.weather, state.weather_zones = weather, zones
    ships = [(name, vessel.hex) for name, vessel in state.vessels.items() if not vessel.boat]
    detection.unmark(c, [n for n, place in ships if values.weather(setup, state, place) == "storm"])


async def _williwaw(c: Umpire, zone: str) -> None:
    """A unit that is alone takes both of two hits."""
    setup, state = c.setup, c.state
    bases = {site.place: site for site in setup.sites.values() if site.kind != "battery"}
    for place, site in bases.items():
        if site.zone != zone or site.distance or not site.seat:
            continue
        exposed = [
            n for n in state.ships_at(site.hex, site.seat) if setup.vessels[n].defence < STURDY
        ]
        exposed += [n for n, unit in state.squadrons.items() if unit.base == f"{place} airfield"]
        if not exposed:
            continue
        die, hits = dice.roll(c, _GUSTS)
        c.announce(e.Gusted(place, site.hex, die))
        fatal = hits > len(exposed)
        for left in range(min(hits, len(exposed)), 0, -1):
            free = left < len(exposed)
            victim = (
                await c.ask(site.seat, GustVictim(place), tuple(exposed)) if free else exposed[0]
            )
            exposed.remove(victim)
            (damage.lose if fatal else damage.harm)(c, victim, "williwaw")
