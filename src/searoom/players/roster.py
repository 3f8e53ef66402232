"""Computer players by name."""

from collections.abc import Iterator
from secrets import randbits
from typing import Any

from searoom.catalog import Player, title_of, titles
from searoom.engine import Option, View, unknown
from searoom.engine.dice import key_from
from searoom.players.chance import RandomPlayer, no_question


def player(name: str, seed: int | None = None) -> Player:
    """A computer player for any game. With no seed, its choices cannot be foreseen."""
    if name not in player_names():
        raise unknown("player", name, player_names())
    secret = randbits(64) if seed is None else int.from_bytes(key_from("player", seed)[:8])
    return RandomPlayer(secret) if name == "random" else _Officer(name, secret)


def player_names() -> Iterator[str]:
    yield "random"
    yield from dict.fromkeys(name for title in titles().values() for name in title.computers)


class _Officer:
    """Passes each view to the player of this name that its game provides."""

    def __init__(self, name: str, seed: int) -> None:
        self._name = name
        self._seed = seed
        self._by_scenario: dict[str, Player] = {}

    def choose(self, view: View[Any]) -> Option:
        if view.question is None:
            raise no_question(view)
        if view.scenario not in self._by_scenario:
            players = title_of(view.scenario).staff().players
            self._by_scenario[view.scenario] = players[self._name](self._seed)
        return self._by_scenario[view.scenario].choose(view)
