"""All the games in one data folder."""

from collections import OrderedDict
from collections.abc import Mapping, Sequence
from pathlib import Path
from secrets import randbits, token_hex
from threading import Lock

from searoom.catalog import new_game
from searoom.engine import BadInput, Game, Seat, unknown
from searoom.engine.game import new_key
from searoom.players import player_names
from searoom.table import company, transfer
from searoom.table.chair import HUMAN, Chair
from searoom.table.computer import DOCTRINE
from searoom.table.errors import Forbidden, Full
from searoom.table.history import History, Packed
from searoom.table.minutes import Minutes, Rewind, Throw
from searoom.table.store import Store
from searoom.table.stored import Stored, Summary
from searoom.table.table import Herald, Table

TABLES_KEPT = 256
GAMES_LISTED = 100
MOST_UNFINISHED = 5000

type Seated = tuple[str, dict[Seat, str]]
"""A new game's id, and a token for each person."""


class Lobby:
    def __init__(self, folder: Path, herald: Herald = lambda *_: None) -> None:
        self.store, self._herald = Store(folder), herald
        self._tables: OrderedDict[str, Table] = OrderedDict()
        self._lock = Lock()

    def create(
        self,
        scenario: str,
        players: Sequence[str],
        seed: int | None = None,
        options: Mapping[str, object] | None = None,
        hours: int | None = None,
    ) -> Seated:
        """Start a game. A seed makes it repeatable, and `hours` sets a deadline for each move."""
        if hours and any(name != HUMAN for name in players):
            raise BadInput("Only a game between two people can have a deadline.")
        return self._seat(
            new_game(scenario, seed, options), players, Minutes(hours=hours), seed=seed
        )

    def branch(self, table: Table, seat: Seat, turn: int | None) -> Seated:
        """Go back in a game against the computer. The game itself is left as it is."""
        with table.lock:
            if len(table.stored.people) > 1:
                raise Forbidden("Between two people, going back needs the other's consent.")
            history = table.history()
            number = company.checkpoint(table, history, Rewind(seat, turn))
            old, players = table.chairs[seat], [chair.player for chair in table.chairs.values()]
            seated = self._fork(history, number, players, list(old.asks))
            with self.table(seated[0]).changing(seat) as chair:
                chair.notes, chair.returns = dict(old.notes), [n for n in old.returns if n < number]
            return seated

    def play_on(self, table: Table, number: int, seat: Seat) -> Seated:
        """Take either side against the computer, from any checkpoint of a finished game."""
        with table.lock:
            if not table.stored.result:
                raise Forbidden("Playing on from another moment opens when the game ends.")
            if seat not in table.chairs:
                raise unknown("seat", seat, table.chairs)
            history = table.history()
            history.check(number)
            players = [HUMAN if each == seat else DOCTRINE for each in table.chairs]
            return self._fork(history, number, players)

    def adopt(self, file: bytes) -> Seated:
        """Import an exported game, as a new one."""
        game, history, players, minutes = transfer.read(file)
        if not (game.result or minutes.resigned):
            game = game.fork()
            given = Throw(len(history.steps), len(game.save().tape), 0)
            minutes = Minutes(minutes.remarks, branch=f"Imported on turn {game.turn}")
            minutes.throws = [given]
        return self._seat(game, players, minutes, history.steps)

    def table(self, game_id: str) -> Table:
        with self._lock:
            table = self._tables.pop(game_id, None)
            if table is None:
                table = Table(self.store, self.store.read(game_id), self._herald)
                table.resume()
            self._keep(game_id, table)
            return table

    def summaries(self) -> list[Summary]:
        return self.store.summaries(GAMES_LISTED)

    def _fork(
        self, history: History, number: int, players: Sequence[str], asks: list[str] | None = None
    ) -> Seated:
        game = history.game(number, dict.fromkeys(history.setup.seats, 1), new_key(None), 0)
        minutes = Minutes(branch=f"Branch from turn {game.turn}", throws=[Throw(number + 1, 0, 0)])
        return self._seat(game, players, minutes, history.steps[: number + 1], asks)

    def _seat(
        self,
        game: Game,
        players: Sequence[str],
        minutes: Minutes,
        past: Sequence[Packed] = (),
        asks: list[str] | None = None,
        seed: int | None = None,
    ) -> Seated:
        if len(players) != len(game.seats):
            raise BadInput(f"Give one player for each seat: {', '.join(game.seats)}.")
        for name in players:
            if name not in (names := [HUMAN, *player_names()]):
                raise unknown("player", name, names)
        if HUMAN not in players:
            raise BadInput(f"At least one player must be {HUMAN!r}.")
        if self.store.unfinished() >= MOST_UNFINISHED:
            raise Full(f"This server holds its limit of {MOST_UNFINISHED:,} unfinished games.")
        chairs = {
            seat: Chair(name, randbits(63) if seed is None else seed + index)
            for index, (seat, name) in enumerate(zip(game.seats, players, strict=True))
        }
        tokens = {seat: c.issue_token() for seat, c in chairs.items() if c.player == HUMAN}
        stored = Stored(token_hex(8), game, chairs, minutes)
        table = Table(self.store, stored, self._herald)
        table.open(past, asks)
        with self._lock:
            self._keep(stored.id, table)
        return stored.id, tokens

    def _keep(self, game_id: str, table: Table) -> None:
        self._tables[game_id] = table
        if len(self._tables) > TABLES_KEPT:
            self._tables.popitem(last=False)
