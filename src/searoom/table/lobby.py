"""All the games in one data folder."""

from collections import OrderedDict
from collections.abc import Mapping, Sequence
from pathlib import Path
from secrets import randbits, token_hex
from threading import Lock

from searoom.catalog import new_game
from searoom.engine import BadInput, Seat, unknown
from searoom.players import player_names
from searoom.table.chair import HUMAN, Chair
from searoom.table.store import Store, Stored, Summary
from searoom.table.table import Table

TABLES_KEPT = 256
GAMES_LISTED = 100


class Lobby:
    def __init__(self, folder: Path) -> None:
        self.store = Store(folder)
        self._tables: OrderedDict[str, Table] = OrderedDict()
        self._lock = Lock()

    def create(
        self,
        scenario: str,
        players: Sequence[str],
        seed: int | None = None,
        options: Mapping[str, object] | None = None,
    ) -> tuple[str, dict[Seat, str]]:
        """Start a game. Gives its id, and a token for each person. A seed makes it repeatable."""
        game = new_game(scenario, seed, options)
        if len(players) != len(game.seats):
            raise BadInput(f"Give one player for each seat: {', '.join(game.seats)}.")
        for name in players:
            if name not in (names := [HUMAN, *player_names()]):
                raise unknown("player", name, names)
        if HUMAN not in players:
            raise BadInput(f"At least one player must be {HUMAN!r}.")
        chairs = {
            seat: Chair(name, randbits(63) if seed is None else seed + index)
            for index, (seat, name) in enumerate(zip(game.seats, players, strict=True))
        }
        tokens = {seat: c.issue_token() for seat, c in chairs.items() if c.player == HUMAN}
        stored = Stored(token_hex(8), game, chairs)
        table = Table(self.store, stored)
        table.open()
        with self._lock:
            self._keep(stored.id, table)
        return stored.id, tokens

    def table(self, game_id: str) -> Table:
        with self._lock:
            table = self._tables.pop(game_id, None)
            if table is None:
                table = Table(self.store, self.store.read(game_id))
                table.resume()
            self._keep(game_id, table)
            return table

    def summaries(self) -> list[Summary]:
        return self.store.summaries(GAMES_LISTED)

    def _keep(self, game_id: str, table: Table) -> None:
        self._tables[game_id] = table
        if len(self._tables) > TABLES_KEPT:
            self._tables.popitem(last=False)
