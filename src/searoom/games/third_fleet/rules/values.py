"""10.2: what a unit's printed values come to now."""

from typing import NamedTuple

from searoom.games.third_fleet.data.charts import Weather
from searoom.games.third_fleet.rules import ammunition
from searoom.games.third_fleet.sea import Hex
from searoom.games.third_fleet.setup import Setup
from searoom.games.third_fleet.state import DESTROYED, Load, SiteId, State, UnitId

FIGHTER = Load("fighter")


def weather(setup: Setup, state: State, place: Hex) -> Weather:
    return state.weather if setup.sea.zone[place] in state.weather_zones else "clear"


def movement(setup: Setup, state: State, name: UnitId) -> int:
    """Of a vessel, before full speed and fjords."""
    vessel, card = state.vessels[name], setup.vessels[name]
    speed = card.move[vessel.side]
    if vessel.crippled is not None:
        speed = vessel.crippled
    elif vessel.high_speed:
        speed += 1 if card.type in ("CO", "FF") else 2
    return min(speed, 1) if vessel.deep or ammunition.is_dry(setup, state, name) else speed


def defence(setup: Setup, state: State, name: UnitId) -> int:
    weakened = state.replenishing.get(name) == "" or ammunition.is_dry(setup, state, name)
    return max(1, setup.vessels[name].defence - weakened)


def asw(setup: Setup, state: State, name: UnitId) -> int:
    """For detection, which needs no ammunition."""
    return setup.vessels[name].asw[state.vessels[name].side]


def asw_row(state: State, name: UnitId) -> str:
    return "torpedo" if state.vessels[name].boat else "asw"


def area(setup: Setup, state: State, name: UnitId) -> int:
    vessel, card = state.vessels[name], setup.vessels[name]
    value = card.area[vessel.side]
    if card.guided_area[0] and _is_guided(setup, state, name):
        value = card.guided_area[vessel.side]
    return value if value and ammunition.left(setup, state, name, "area") else 0


def _is_guided(setup: Setup, state: State, name: UnitId) -> bool:
    """20.7."""
    vessel = state.vessels[name]
    return "foster" in setup.options and any(
        (other.seat, other.group) == (vessel.seat, vessel.group or None)
        and setup.nation[mate] == "US"
        and setup.vessels[mate].type in ("CG", "DD", "FF")
        and setup.vessels[mate].area[other.side]
        for mate, other in state.vessels.items()
    )


def site_guns(setup: Setup, state: State, site: SiteId) -> int:
    """11.2: the close anti-air of a port, an airfield or a coastal defence."""
    printed = setup.sites[site].close
    return min(printed, (printed, max(printed // 2, 3), 3, 0, 0)[state.damage.get(site, 0)])


def stands(state: State, site: SiteId) -> bool:
    return state.damage.get(site, 0) < DESTROYED


class Armament(NamedTuple):
    """An aircraft's values for one sortie, in the order: side, night, role, range."""

    load: Load

    def anti_air(self, printed: int, penalty: int) -> int:
        if not printed:
            return 0
        value = max(1, printed - penalty)
        value = {"bomber": 1, "fighter-bomber": max(1, value // 2)}.get(self.load.role, value)
        return self._extended(value)

    def missiles(self, printed: int) -> int:
        role = self.load.role
        return self._extended({"fighter": 0, "fighter-bomber": printed // 2}.get(role, printed))

    def bombs(self, printed: int) -> int:
        value = self.missiles(printed)
        if value and "reduced" in self.load.profile:
            value += 30 if value >= 20 else 15
        return value

    def _extended(self, value: int) -> int:
        return max(1, value // 2) if value and "extended" in self.load.profile else value


def anti_air(setup: Setup, state: State, name: UnitId, load: Load = FIGHTER) -> int:
    card = setup.aircraft[name]
    blind = setup.is_dark(state.turn) and setup.nation[name] not in card.night_fighter
    return Armament(load).anti_air(card.anti_air[state.squadrons[name].side], 2 * blind)
