"""The enemy's squadrons and SOSUS sites, as far as the log shows them."""

from msgspec.structs import replace

from searoom.engine import Event, Seat
from searoom.games.task_force import events
from searoom.games.task_force.rules import patrols, squadrons, strikes
from searoom.games.task_force.setup import Setup
from searoom.games.task_force.state import Fleet, ShipId, Squadron, SquadronId


class AirPicture:
    def __init__(self, setup: Setup, enemy: Seat) -> None:
        self._setup, self._enemy = setup, enemy
        bases = setup.sides[enemy].bases
        self.squadrons = {name: Squadron(base.name) for base in bases for name in base.squadrons}
        """Those not known to be lost. One that was not seen to fly counts as ready."""
        self.cap: dict[ShipId, tuple[SquadronId, ...]] = {}
        """For each ship that has been attacked, the CAP last seen over it."""
        self.sosus: list[int] = []
        self._target: list[ShipId] = []
        if setup.drill and enemy == setup.seats[1]:
            self._cover(setup.ships_of(enemy), tuple(self.squadrons))

    def read(self, event: Event) -> None:
        if not self.squadrons and not self._setup.sides[self._enemy].sosus:
            return
        match event:
            case events.TurnBegan():
                squadrons.advance_status(Fleet({}, {}, squadrons=self.squadrons))
            case events.Attacked(combat="air" | "missiles") if event.seat != self._enemy:
                self._target = [""]
            case events.LaidOut() if self._target and event.seat == self._enemy:
                self._target = [ship for _, ship in event.arcs]
                self._cover(self._target, ())
            case events.AircraftShown() if self._target:
                self._cover(self._target, event.cap)
            case events.AircraftShown():
                self._set(event.strikers + event.escorts + event.support, "landing")
            case events.CombatEnded() | events.Attacked():
                self._target = []
            case events.SquadronHit() if event.squadron in self.squadrons:
                self._damage(event)
            case events.AirAttacked(ordnance="long_range_asm") if event.ship in self.squadrons:
                spent = replace(self.squadrons[event.ship], long_range_spent=True)
                self.squadrons[event.ship] = spent
            case events.Sunk():
                for name in [n for n, s in self.squadrons.items() if s.base == event.ship]:
                    del self.squadrons[name]
            case events.Scouted(mission="sosus") if event.seat == self._enemy:
                self.sosus += [site for site in event.megahexes if site not in self.sosus]

    def sources(self, scouted: events.Scouted) -> tuple[list[ShipId], int]:
        """The carriers that may have flown this mission, and its range in megahexes.

        There are none if it may have come from land.
        """
        setup, sea = self._setup, self._setup.sea
        role = "combat" if scouted.mission == "strike" else "asw" if scouted.submarine else "recon"
        radius = patrols.RANGES.get(role, strikes.RANGE)
        bases = [s.base for n, s in self.squadrons.items() if setup.aircraft[n].role == role]
        airfields = [field for base in bases for field in setup.bases[base].airfields]
        for field in dict.fromkeys(airfields):
            there = sea.megahex[setup.data.map.airfields[field]]
            if all(sea.megahex_distance(there, called) <= radius for called in scouted.megahexes):
                return [], radius
        return bases, radius

    def over(self, ships: tuple[ShipId, ...]) -> list[SquadronId] | None:
        """The CAP thought to be over these ships; `None` if they have never been attacked."""
        seen = next((self.cap[ship] for ship in ships if ship in self.cap), None)
        if seen is None:
            return None
        return [n for n in seen if n in self.squadrons and self.squadrons[n].status == "cap"]

    def _cover(self, ships: list[ShipId], cap: tuple[SquadronId, ...]) -> None:
        self._set(tuple(self.over(tuple(ships)) or ()), "ready")
        for ship, names in self.cap.items():
            self.cap[ship] = tuple([name for name in names if name not in cap])
        self.cap |= dict.fromkeys(ships, cap)
        self._set(cap, "cap")

    def _set(self, names: tuple[SquadronId, ...], status: str) -> None:
        for name in names:
            if name in self.squadrons:
                self.squadrons[name] = replace(self.squadrons[name], status=status)

    def _damage(self, hit: events.SquadronHit) -> None:
        squadron = self.squadrons[hit.squadron]
        self.squadrons[hit.squadron] = replace(
            squadron,
            temporary=squadron.temporary + hit.temporary,
            permanent=squadron.permanent + hit.permanent,
        )
        if hit.eliminated:
            del self.squadrons[hit.squadron]
