"""The after-action review: any moment of a finished game, as each side saw it and as it was."""

from functools import cached_property, lru_cache, partial
from itertools import permutations
from threading import RLock

from msgspec import Struct
from msgspec.structs import replace

from searoom.engine import BadInput, Seat, unknown
from searoom.scene import Chart, Outcome, Scene, Tray, truth
from searoom.scene.truth import Picture
from searoom.table.chronicle import Dated, chronicle
from searoom.table.errors import Forbidden
from searoom.table.sources import Sources
from searoom.table.table import Table

REVIEWS_KEPT = 4
SCENES_KEPT = 64
MOST_SAMPLED = 48


class Outline(Struct):
    """What holds for the whole review."""

    game: str
    scenario: str
    seat: Seat | None
    sides: dict[Seat, str]
    """Their names. The one that is drawn as own in the true picture comes first."""
    chart: Chart | None
    last: int
    """The number of the final moment."""
    resigned: bool
    turns: list[tuple[int, int]]
    """Each turn, with its first moment."""
    logs: dict[Seat, list[Dated]]
    outcome: Outcome | None


class Moment(Struct):
    number: int
    scenes: dict[Seat, Scene]
    overlays: dict[Seat, Picture]
    truth: Picture


def review_of(table: Table) -> Review:
    with table.lock:
        if not table.stored.result:
            raise Forbidden("The review shows both sides' secrets, so it opens when the game ends.")
        return _kept(table, table.stored.steps, table.stored.game.dice_key)


@lru_cache(REVIEWS_KEPT)
def _kept(table: Table, *_ending: object) -> Review:
    return Review(table)


class Review:
    """It holds every secret. Where a method takes an `onlooker`, a spectator's is `None`."""

    def __init__(self, table: Table) -> None:
        self._table, self._history = table, table.history()
        self._presenter = table.title.presenter()
        self._seats = list(table.chairs)
        self._last = len(self._history.steps) - 1
        self._lock = RLock()  # The folds over the history's logs serve one reader at a time.
        self._scene = lru_cache(SCENES_KEPT)(self._draw)

    def outline(self, onlooker: Seat | None) -> Outline:
        table, setup = self._table, self._history.setup
        with table.lock:
            outcome, resigned = table.scene(onlooker).outcome, bool(table.stored.minutes.resigned)
        with self._lock:
            return Outline(
                table.title.name,
                setup.scenario_id,
                onlooker,
                {seat: table.side(seat) for seat in self._order(onlooker)},
                self._presenter.chart(setup),
                self._last,
                resigned,
                list(self._history.turns.items()),
                self._logs,
                outcome,
            )

    def moment(self, number: int, onlooker: Seat | None) -> Moment:
        self._history.check(number)
        own, other = self._order(onlooker)
        with self._lock:
            scenes = {seat: self._scene(seat, number) for seat in (own, other)}
            overlays = {
                seat: truth.overlay(
                    scenes[seat], scenes[enemy], partial(self._sources[seat].trace, number)
                )
                for seat, enemy in permutations(scenes)
            }
        return Moment(number, scenes, overlays, truth.as_it_was(scenes[own], scenes[other]))

    def sample(self, onlooker: Seat | None) -> list[Moment]:
        """The start of each turn, or of evenly spaced turns in a long game, and the end."""
        starts = sorted(self._history.turns.values())
        stride = -(-len(starts) // MOST_SAMPLED)
        return [self.moment(n, onlooker) for n in sorted({*starts[::stride], self._last})]

    def tray(self, seat: Seat, number: int) -> Tray:
        """A combat as that seat saw it."""
        if seat not in self._seats:
            raise unknown("seat", seat, self._seats)
        if self._presenter.tray is None:
            raise BadInput("This game has no trays.")
        with self._lock:
            return self._presenter.tray(self._history.view(self._last, seat), number)

    def _order(self, onlooker: Seat | None) -> list[Seat]:
        return sorted(self._seats, key=lambda seat: seat != onlooker)

    def _draw(self, seat: Seat, number: int) -> Scene:
        """With nothing to click."""
        scene = self._presenter.scene(self._history.view(number, seat), (), "", {})
        return replace(
            scene,
            tokens=[replace(token, act=None) for token in scene.tokens],
            areas=[replace(area, act=None) for area in scene.areas],
            inspector=None,
        )

    @cached_property
    def _logs(self) -> dict[Seat, list[Dated]]:
        return {seat: list(chronicle(self._history, self._presenter, seat)) for seat in self._seats}

    @cached_property
    def _sources(self) -> dict[Seat, Sources]:
        return {
            seat: Sources(self._logs[seat], partial(self._scene, seat), partial(self._scene, enemy))
            for seat, enemy in permutations(self._seats)
        }
