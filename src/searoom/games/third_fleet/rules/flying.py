"""5.4, 8.4 and 20.5: a stack's flight, and its landing."""

from functools import cached_property

from msgspec.structs import replace

from searoom.engine import Seat
from searoom.games.third_fleet import events as e
from searoom.games.third_fleet.rules import airfields, cap, damage
from searoom.games.third_fleet.sea import Hex, Path
from searoom.games.third_fleet.setup import Setup
from searoom.games.third_fleet.state import Base, Force, State, Units, without
from searoom.games.third_fleet.view import Umpire

type Ends = tuple[tuple[Hex, int], ...]
"""Each is a first place to land, and what must still be flown from there."""
type Landing = tuple[str, Base]
"""With "land", all come down that may. With "drop", only those whose base it is."""

REFUELLING = 10
"""The hexes for which a refuelled stack must keep away from enemy INT."""


def under_fighters(setup: Setup, state: State, seat: Seat) -> set[Hex]:
    """20.1: the hexes near the INT of the enemy of `seat`."""
    bases = airfields.fighter_bases(setup, state, setup.enemy[seat])
    rings = (setup.sea.around(airfields.hex_of(setup, state, base)).items() for base in bases)
    return {place for ring in rings for place, far in ring if far <= cap.RANGE}


def parted(force: Force, down: Units) -> Force:
    units = tuple([name for name in force.units if name not in down])
    return replace(force, units=units, loads=without(force.loads, *down))


class Pilot:
    """Where one stack may go. It never enters a hex from which it could not land."""

    def __init__(self, setup: Setup, state: State, force: Force) -> None:
        self._setup, self._state, self._force = setup, state, force
        self._landings = airfields.Landings(setup, state, force.seat)
        self._tours = "coordinated_strikes" in setup.options

    @cached_property
    def ends(self) -> Ends:
        return self._ends(self._force.units)

    @cached_property
    def _discs(self) -> list[int]:
        return self._setup.sea.discs(self.ends)

    @cached_property
    def _shunned(self) -> set[Hex]:
        refuelled = any("refuelled" in load.profile for load in self._force.loads.values())
        return under_fighters(self._setup, self._state, self._force.seat) if refuelled else set()

    def _ends(self, units: Units) -> Ends:
        setup, state, found = self._setup, self._state, []
        for base in self._landings.bases(units):
            place, down = airfields.hex_of(setup, state, base), self._landings.landers(units, base)
            if len(down) == len(units):
                found.append((place, airfields.distance_of(setup, base)))
            elif down and (home := self._at_home(down, base)):
                found.append((place, self._rest(place, base, units, home)))
        return tuple([end for end in found if end[1] < 999])

    def _at_home(self, down: Units, base: Base) -> Units:
        squadrons, aboard = self._state.squadrons, base not in self._setup.sites
        return tuple([name for name in down if aboard or squadrons[name].base == base])

    def _rest(self, place: Hex, base: Base, units: Units, down: Units) -> int:
        """How far the others must fly once these have landed."""
        if airfields.distance_of(self._setup, base):
            return 999
        pilot = self
        if down != self._at_home(down, base):  # Strangers take up room.
            after = self._state.copy()
            after.assign(down, base=base)
            pilot = Pilot(self._setup, after, self._force)
        ends = pilot._ends(tuple([name for name in units if name not in down]))
        usable = [end for end in ends if self._tours or end == (place, 0)]
        return self._setup.sea.flight(place, tuple(usable))

    def way_home(self, place: Hex) -> int:
        return self._setup.sea.flight(place, self.ends)

    def can_return(self, force: Force) -> bool:
        return self.way_home(force.hex) <= force.left

    def onward(self, here: Hex, left: int, flown: int) -> list[Hex]:
        """`flown` is the length of its track."""
        if left <= 0:
            return []
        sea, discs = self._setup.sea, self._discs
        disc, bit = discs[left - 1] if left <= len(discs) else discs[-1], sea.bits.bit
        places = [place for place in sea.neighbours[here] if bit[place] & disc]
        if flown < self._force.refuelling and self._shunned:
            return [place for place in places if place not in self._shunned] or places
        return places

    def landings(self, force: Force) -> dict[Landing, Units]:
        """Each way to land in the stack's hex, with the units that come down."""
        setup, state, units, found = self._setup, self._state, force.units, {}
        for base in self._landings.bases(units):
            if airfields.hex_of(setup, state, base) != force.hex:
                continue
            down = self._landings.landers(units, base)
            for verb, part in (("land", down), ("drop", self._at_home(down, base))):
                if part == units:
                    need = airfields.distance_of(setup, base)
                else:
                    need = self._rest(force.hex, base, units, part) if part else 999
                if need <= force.left and (verb == "land" or part != down):
                    found[verb, base] = part
        return found


def flown(force: Force, path: Path) -> Force:
    if not path:
        return force
    left, spent = force.left - len(path), force.spent + len(path)
    return replace(
        force, hex=path[-1], left=left, spent=spent, track=force.track + path, under_way=True
    )


async def fly(c: Umpire, path: Path) -> bool:
    """Gives whether the stack went all the way as it was."""
    state = c.state
    while True:
        force = state.active
        assert force
        start = (force.hex,) * (not force.challenged)
        meeting = await cap.challenge(c, force, start + path)
        gone = len(path) if meeting is None else meeting[1] + 1 - len(start)
        if gone:
            c.announce(e.Flew(force.units, force.hex, path[:gone]))
        state.active, path = replace(flown(force, path[:gone]), challenged=True), path[gone:]
        if meeting is None:
            return True
        before = [state.squadrons[name] for name in force.units]
        if await cap.engage(c, meeting[0]):
            await _turn_back(c)
        if not state.active.units or before != [state.squadrons.get(n) for n in force.units]:
            return False


async def _turn_back(c: Umpire) -> None:
    """8.4."""
    setup, state, force = c.setup, c.state, c.state.active
    assert force
    for name in force.units:
        bases = [state.squadrons[name].base]
        if 2 * force.spent > force.allowance:
            fields = airfields.Landings(setup, state, force.seat).open_to(name)
            ends = [
                (airfields.hex_of(setup, state, b), airfields.distance_of(setup, b)) for b in fields
            ]
            flights = {
                base: setup.sea.flight(force.hex, (end,))
                for base, end in zip(fields, ends, strict=True)
            }
            bases = [base for base, far in flights.items() if far <= force.left]
        if not bases:
            damage.lose(c, name, "fuel")
        else:
            about = airfields.LandingField(name)
            land(c, (name,), await c.ask(force.seat, about, bases) if bases[1:] else bases[0])


def land(c: Umpire, units: Units, base: Base) -> None:
    """Only a coordinated strike can leave units behind and go on."""
    assert c.state.active
    airfields.land(c, units, base)
    c.state.active = rest = parted(c.state.active, units)
    if rest.units and "coordinated_strikes" not in c.setup.options:
        c.state.active = replace(rest, left=0, halted=True)
