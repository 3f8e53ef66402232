"""What one force and one enemy counter could do to each other, at each range."""

from typing import Literal, NamedTuple

from searoom.games.harpoon.rules import contacts, detection
from searoom.games.harpoon.rules.eligibility import LONG_RANGE
from searoom.games.harpoon.staff import forecasts, magazines
from searoom.games.harpoon.staff.chances import finds
from searoom.games.harpoon.staff.forecasts import Body
from searoom.games.harpoon.staff.outlook import Outlook, Suspect
from searoom.games.harpoon.state import Label, Marker, ShipId

type Window = Literal["entering", "opening", "none"]
"""The one that a force has in a hex without spending a step there."""

RANGES = range(LONG_RANGE + 1)
CAUGHT = 0.7
"""The share of a gun action that a force gets, given that the other may slip away."""
AGAIN = 0.75
"""What each further attack in one move is worth, against the one before."""
HIS_SPEED = 2
"""At which an enemy is taken to close."""
HIS_WINDOWS = 1.5
REPLY = 0.5
"""The share of a force's own reply that is set against an attack on it."""
SHADOWED = {"surface": 0.7, "submarine": 0.0, "dummy": 0.0}
"""The chance that enemy patrols have a force in sight when he moves."""


class Odds(NamedTuple):
    """By range, for one speed and radar marker."""

    finds: list[float]
    seen: list[float]
    reaction: list[float]
    """The harm expected on entering a hex at that range."""
    menace: list[float]
    """That of his next move, if he can close to that range."""


class Encounter:
    def __init__(self, outlook: Outlook, force: Label, own: Body, suspect: Suspect) -> None:
        self._outlook, self._own, self.suspect = outlook, own, suspect
        setup, fleet, other = outlook.setup, outlook.fleet, suspect.body
        self._nature = detection.nature_of(setup, own.ships)
        self._speed = outlook.speed(other.ships)
        self._held = any(unit != force for unit in fleet.contacts.get(suspect.label, ()))
        price = magazines.price(outlook, force, own.ships, suspect.label)
        self.salvo = self._salvos(own, fleet.magazines, other, price)
        self.his_salvo = self._salvos(other, outlook.enemy_magazines, own, 0)
        self.close = forecasts.undersea(setup, own, other)
        self.his_close = outlook.caution * forecasts.undersea(setup, other, own)
        edge = forecasts.gunfire(setup, own, other)
        edge -= outlook.caution * forecasts.gunfire(setup, other, own)
        self.guns = CAUGHT * edge if edge > 0 and forecasts.wants_guns(setup, own, other) else 0.0
        self.his_guns = CAUGHT * max(0.0, -edge)

    def _salvos(
        self, firer: Body, held: dict[ShipId, tuple[int, int]], target: Body, price: float
    ) -> list[float]:
        """Only those that are worth their price."""
        setup, found = self._outlook.setup, []
        for distance in (0, LONG_RANGE):
            counters = self._outlook.counters(firer.ships, held, distance)
            fires = counters and setup.is_surface(target.ships)
            harm = forecasts.raid(setup, target, counters).harm if fires else 0.0
            found += [harm * (harm >= price * sum(counters))] * 2
        return found

    def prospect(self) -> tuple[float, int]:
        """The gain from seeking him out, and the range to close to."""
        caution = self._outlook.caution
        close = self.salvo[0] + self.guns + 2 * max(0.0, self.close - self.his_close / 2)
        gains = [
            (close - (self.his_guns + caution * self.his_salvo[0]) / 2, 0),
            (self.salvo[1] - caution * self.his_salvo[1] / 2, 1),
            (self.salvo[2] - caution * self.his_salvo[2] / 2, 2),
        ]
        return max(gains)

    def odds(self, marker: Marker, sensors: detection.Sensors) -> Odds:
        outlook, suspect, caution = self._outlook, self.suspect, self._outlook.caution
        setup, ships = outlook.setup, suspect.body.ships
        ours = seen = hunted = [1.0] * len(RANGES)
        if "detection" in setup.chapters:
            heard = contacts.was_detected(outlook.fleet, suspect.label, outlook.board.turn)
            if not self._held:
                ours = self._finds(sensors, suspect.marker, suspect.nature, heard)
            closing = Marker(min(self._speed, HIS_SPEED), suspect.nature == "surface")
            seen, hunted = (
                self._finds(
                    detection.of_force(setup, ships, suspect.body.hits, his), marker, self._nature
                )
                for his in (suspect.marker, closing)
            )
        reaction = [caution * seen[d] * self.his_salvo[d] for d in RANGES]
        reaction[0] += seen[0] * self.his_close
        least = SHADOWED[self._nature] if outlook.enemy_patrols else 0.0
        worst = [caution * max(least, hunted[d]) * self.his_salvo[d] for d in RANGES]
        worst = [max(0.0, worst[d] - REPLY * ours[d] * self.salvo[d]) for d in RANGES]
        exchange = hunted[0] * self.his_close - ours[0] * self.close * REPLY
        worst[0] += self.his_guns + HIS_WINDOWS * max(0.0, exchange)
        menace = [max(worst[d:]) for d in RANGES]
        return Odds(ours, seen, reaction, menace if outlook.moves_left(suspect.label) else [])

    def menace(self, odds: Odds, distance: int, refuge: int) -> float:
        """For a force left at this range, and `refuge` hexes outside the waters that he may use."""
        nearest = max(distance - self._speed, refuge)
        return odds.menace[nearest] * (1 - 0.06 * distance) if nearest < len(odds.menace) else 0.0

    def _finds(
        self, own: detection.Sensors, target: Marker, nature: detection.Nature, heard: bool = False
    ) -> list[float]:
        return [finds(own, d, target, nature, heard, self._outlook.night) for d in RANGES]

    def gain(self, odds: Odds, distance: int, first: Window, stays: int, held: bool) -> float:
        """From the window on entering a hex, or the opening one, and each step then spent there."""
        misses = 0.0 if held else 1 - odds.finds[distance]
        entering, steps = first == "entering", stays + (first == "entering")
        gain = self.salvo[distance] * (1 - misses ** (steps + (first == "opening" and held)))
        if distance == 0:
            exchange = max(0.0, self.close - odds.seen[0] * self.his_close)
            gain += self.guns * (1 - misses**steps) + entering * (1 - misses) * self.close
            for stay in range(1, stays + (first == "opening" and held) + 1):
                found = 1 - misses ** (entering + stay)
                gain += exchange * found * AGAIN ** (stay - 1 + entering)
        return gain
