"""The sea hexes as arrays, so that a whole map of chances can be worked on at once."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from searoom.games.task_force.rules import movement
from searoom.games.task_force.sea import Hex, hex_of
from searoom.games.task_force.setup import Setup
from searoom.hexes import steps_from

type Field = NDArray[np.float64]
type Mask = NDArray[np.bool_]
type Indices = NDArray[np.intp]
type Places = tuple[int | Hex, ...]
"""Megahexes and single hexes."""

UNREACHABLE = 99


class Waters:
    """The last axis of every array runs over `hexes`, or over `megahexes` where it says so."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        sea = self.sea = setup.sea
        self.hexes = tuple(sea.exits)
        self.index = {place: index for index, place in enumerate(self.hexes)}
        self.megahex: Indices = np.array([sea.megahex[place] for place in self.hexes])
        numbers, self._firsts = np.unique(self.megahex, return_index=True)
        self.megahexes: tuple[int, ...] = tuple(numbers.tolist())
        self.slot = {number: slot for slot, number in enumerate(self.megahexes)}
        """Each megahex's place in `megahexes`."""
        self.neighbours: Field = np.zeros((len(numbers), len(numbers)))
        """1 for each pair of `megahexes` that touch."""
        for slot, number in enumerate(self.megahexes):
            touching = [
                m for m in sea.megahexes_within(number, 1) if m in self.slot and m != number
            ]
            self.neighbours[slot, [self.slot[m] for m in touching]] = 1
        self.coast: Mask = np.array([sea.cells[place].coast for place in self.hexes])
        self._q, self._r = np.array([sea.axial[place] for place in self.hexes], np.int16).T
        self.ranges = cache(self._ranges)
        self.around = cache(self._around)
        self.steps = cache(self._steps)
        self.moves = cache(self._moves)

    def mask(self, hexes: Iterable[Hex]) -> Mask:
        """Land is left out."""
        mask = np.zeros(len(self.hexes), np.bool_)
        mask[[self.index[place] for place in hexes if place in self.index]] = True
        return mask

    def named(self, mask: Mask) -> frozenset[Hex]:
        return frozenset([self.hexes[index] for index in np.flatnonzero(mask)])

    def by_megahex(self, field: Field) -> Field:
        """The sum in each of `megahexes`."""
        return np.add.reduceat(field, self._firsts, axis=-1)

    def is_wide(self, area: tuple[int, ...]) -> bool:
        """Whether a force with this deployment area may start almost anywhere."""
        return 2 * len(area) > len(self.megahexes)

    def best(self, worths: Field, megahexes: Sequence[int]) -> tuple[float, int]:
        """The greatest of `worths` among these megahexes, and whose it is."""
        among = worths[[self.slot[number] for number in megahexes]]
        return float(among.max()), megahexes[int(among.argmax())]

    def spread(self, water: Mask, submarine: bool, squalls: int) -> Mask:
        """Everywhere that one move from this water can end."""
        origins, ends = self.moves(submarine, squalls)
        reached = np.zeros_like(water)
        reached[ends[water[origins]]] = True
        return reached

    def _ranges(self, place: Hex) -> NDArray[np.int16]:
        """In hexes, over land too."""
        q, r = self.sea.axial[place]
        across, down = self._q - q, self._r - r
        ranges: NDArray[np.int16] = (abs(across) + abs(down) + abs(across + down)) // 2
        return ranges

    def _around(self, megahex: int, radius: int) -> Mask:
        return self.mask(self.sea.hexes_in(self.sea.megahexes_within(megahex, radius)))

    def _steps(self, places: Places) -> Field:
        """Hexes to sail to the nearest of these places, from each hex's main coast."""
        ends = [end for p in places for end in (self.sea.waters[p] if isinstance(p, int) else (p,))]
        steps = steps_from(ends, self.sea.passages.__getitem__)
        return np.array([steps.get(place, UNREACHABLE) for place in self.hexes], np.float64)

    def _moves(self, submarine: bool, squalls: int) -> tuple[Indices, Indices]:
        """The origin and the end of every move that the fastest Group of its kind can make."""
        if submarine and squalls:
            return self.moves(submarine, 0)
        pace = "shallow" if submarine else ""
        uncached = movement.reach.__wrapped__  # Whole maps would crowd out the rules' own entries.
        reach: list[list[Hex]] = [[] for _ in self.hexes]
        for berth in self.sea.passages:  # No report says which coast a Group is on (7.12).
            if (origin := self.index.get(hex_of(berth))) is not None:
                found = [*reach[origin], *map(hex_of, uncached(self.setup, berth, pace, squalls))]
                reach[origin] = [end for end in dict.fromkeys(found) if end in self.index]
        origins = np.repeat(np.arange(len(reach)), [len(ends) for ends in reach])
        return origins, np.array([self.index[end] for ends in reach for end in ends])


waters = lru_cache(maxsize=32)(Waters)


class Reach:
    """The water where Groups of one kind can be, when each moves at most once a turn."""

    def __init__(self, chart: Waters, water: Mask, submarine: bool) -> None:
        self._chart = chart
        self.submarine = submarine
        self.layers: Mask = np.array([water, np.zeros_like(water)])
        """For a Group that has not yet moved this turn, and for one that has."""

    @property
    def water(self) -> Mask:
        water: Mask = self.layers[0] | self.layers[1]
        return water

    def begin_turn(self) -> None:
        self.layers[0] = self.water
        self.layers[1] = False

    def move(self, squalls: int) -> None:
        self.layers[1] |= self._chart.spread(self.layers[0], self.submarine, squalls)
