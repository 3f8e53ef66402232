"""One enemy Action Sequence: which contact is acting, and where it goes."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from searoom.games.task_force.staff.contacts import TRACE, Contact
from searoom.games.task_force.staff.waters import Field, Mask, Places, Waters

UNLIKELY = 0.01
NEGLIGIBLE = 1e-4


class Movers:
    """For each contact, the chance that it is the one acting and is in each hex."""

    def __init__(self, contacts: list[Contact]) -> None:
        self._odds = {contact: contact.odds[0] + UNLIKELY * contact.odds[1] for contact in contacts}
        self._moved = False
        self._announced = False

    def observe(
        self, region: Callable[[Contact], Mask | None], able: Callable[[Contact], bool]
    ) -> None:
        """The Group is in the region given for its contact; `None` rules the contact out."""
        for contact, odds in list(self._odds.items()):
            if (inside := region(contact)) is None:
                del self._odds[contact]
            else:
                weight = 1 if able(contact) else UNLIKELY
                self._odds[contact] = (odds + contact.reach.water * TRACE) * inside * weight
        self._rescale()

    def move(self, sail: Callable[[Contact, Field], Field]) -> None:
        self._odds = {contact: sail(contact, odds) for contact, odds in self._odds.items()}
        self._moved = True

    def announce(self, submarine: bool, region: Mask) -> None:
        """13.0: the Group that has just moved was tracked."""
        self._announced = True
        self.observe(
            lambda contact: region if contact.submarine == submarine else None, lambda _: True
        )

    def ranked(self) -> list[Contact]:
        """The likeliest first."""
        shares = self._shares()
        return sorted(shares, key=lambda contact: -shares[contact])

    def single_out(self, contact: Contact) -> None:
        self._odds = {contact: self._odds[contact]}

    def finish(self) -> None:
        """Write the Sequence onto the contacts."""
        for contact, share in self._shares().items():
            if share > NEGLIGIBLE:
                idle, acted = contact.odds
                waiting, over = idle.sum(), acted.sum()
                idle = idle * (max(0.0, waiting - share) / (waiting or 1))
                acted = acted * (min(over, 1 - share) / (over or 1))
                acting = self._odds[contact] * (share / self._odds[contact].sum())
                contact.believe(np.array([idle, acted + acting]))
                contact.tracked *= 1 - share * self._moved

    def _shares(self) -> dict[Contact, float]:
        weights = {}
        for contact, odds in self._odds.items():
            marker = contact.tracked if self._announced else 1 - contact.tracked * self._moved
            weights[contact] = float(odds.sum()) * (marker + UNLIKELY)
        total = sum(weights.values()) or 1
        return {contact: weight / total for contact, weight in weights.items()}

    def _rescale(self) -> None:
        total = sum([odds.sum() for odds in self._odds.values()]) or 1
        self._odds = {contact: odds / total for contact, odds in self._odds.items()}


class Aim(NamedTuple):
    """Where a Group is thought to be heading, how keenly, and how near it wants to get."""

    places: Places
    haste: float
    stand_off: int = 0


def sail(chart: Waters, odds: Field, submarine: bool, squalls: int, aim: Aim) -> Field:
    """The odds after one move, which is likelier the more it closes on the aim."""
    origins, ends = chart.moves(submarine, squalls)
    appeal, choice = _appeal(chart, submarine, squalls, aim)
    return appeal * np.bincount(ends, (odds / choice)[origins], len(odds))


@lru_cache(maxsize=1 << 10)
def _appeal(chart: Waters, submarine: bool, squalls: int, aim: Aim) -> tuple[Field, Field]:
    """Each hex's appeal, and the total appeal of the moves that start in it."""
    origins, ends = chart.moves(submarine, squalls)
    appeal = np.exp(-aim.haste * np.maximum(chart.steps(aim.places), aim.stand_off))
    return appeal, np.bincount(origins, appeal[ends]).astype(np.float64)
