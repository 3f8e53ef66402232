"""The `random` player."""

from typing import Any

from searoom.catalog import titles
from searoom.engine import Option, View

_MASK = (1 << 64) - 1


class RandomPlayer:
    """Picks evenly among the options, except that it never throws the game away on purpose."""

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._self_harm = [title.self_harm for title in titles().values()]

    def choose(self, view: View[Any]) -> Option:
        question = view.question
        if question is None:
            raise no_question(view)
        options: Any = question.options
        count = len(options) - (options[-1] in self._self_harm) or 1
        # SplitMix64's finaliser, so that a choice depends only on the seed and the question id.
        bits = (self._seed + question.id * 0x9E3779B97F4A7C15) & _MASK
        bits = ((bits ^ bits >> 30) * 0xBF58476D1CE4E5B9) & _MASK
        bits = ((bits ^ bits >> 27) * 0x94D049BB133111EB) & _MASK
        option: Option = options[(bits >> 24) % count]
        return option


def no_question(view: View[Any]) -> ValueError:
    return ValueError(f"The view of seat {view.seat!r} has no question to answer.")
