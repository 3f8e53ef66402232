"""Ties each contact on one side's plot to what was really there when it was reported."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import groupby

from searoom.scene import Scene, truth
from searoom.scene.truth import UNTOLD, Contact, Source
from searoom.table.chronicle import Dated

type Place = tuple[str, tuple[str, ...]]
"""A contact's id and cells."""


class Sources:
    """`plot` and `enemy` give the two sides' scenes at a moment, and `log` is the first's."""

    def __init__(
        self, log: Sequence[Dated], plot: Callable[[int], Scene], enemy: Callable[[int], Scene]
    ) -> None:
        self._log, self._plot, self._enemy = log, plot, enemy

    def trace(self, moment: int, contact: Contact) -> Source:
        found = self._found.get((contact.id, contact.cells), [])
        source = next((source for then, source in reversed(found) if then <= moment), None)
        return source or truth.force_at(contact, self._enemy(moment)) or UNTOLD

    @cached_property
    def _found(self) -> dict[Place, list[tuple[int, Source]]]:
        """One pass through the game, looking behind each contact as it appears or is renewed."""
        found = defaultdict[Place, list[tuple[int, Source]]](list)
        before = set[Contact]()
        heard = (dated for dated in self._log if dated.mark or dated.line.side != "own")
        for moment, told in groupby(heard, lambda dated: dated.moment):
            named = {cell for dated in told if dated.line.news for cell in dated.line.cells}
            plotted = list(truth.contacts(self._plot(moment)))
            for contact in plotted:
                place = contact.id, contact.cells
                if contact in before or (place in found and not contact.fresh):
                    continue
                if source := self._behind(moment, contact):
                    found[place].append((moment, source))
                elif contact.fresh and contact.doubtful and named.issuperset(contact.cells):
                    found[place].append((moment, Source()))
            before = set(plotted)
        return dict(found)

    def _behind(self, moment: int, contact: Contact) -> Source | None:
        """The force may have moved on, or sunk, before the step ended."""
        earlier, now = self._enemy(max(0, moment - 1)), self._enemy(moment)
        return (
            truth.force_at(contact, now)
            or truth.force_at(contact, earlier)
            or (None if contact.doubtful else truth.force_at(contact, now, passing=True))
        )
