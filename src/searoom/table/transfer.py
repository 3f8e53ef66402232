"""A game as one file, to carry to another server or to check."""

import json
from hashlib import sha256
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct
from msgspec.json import decode, encode
from msgspec.structs import replace

from searoom.engine import BadInput, Game, Seat
from searoom.engine.game import new_key
from searoom.table.history import History, Packed
from searoom.table.minutes import Minutes
from searoom.table.store import FORMAT
from searoom.table.stored import revive
from searoom.table.table import Table

LARGEST_FILE = 16 * 2**20


class _Label(Struct):
    searoom: str
    """What the file holds: a "game", or one seat's "view"."""
    format: int


class _Game(Struct, forbid_unknown_fields=True):
    scenario: str
    players: list[str]
    minutes: Minutes
    data: Any
    steps: list[tuple[Any, Any, bool, Any]]
    saved: Any
    events: Any


class _File(_Label, forbid_unknown_fields=True):
    checksum: str
    game: Any


class Carried(NamedTuple):
    game: Game
    history: History
    players: list[str]
    minutes: Minutes


def write(table: Table, seat: Seat) -> bytes:
    """While two people play, only the seat's view. The dice's key waits for the game's end."""
    with table.lock:
        stored, game = table.stored, table.stored.game
        if len(stored.people) > 1 and not stored.result:
            view = msgspec.Raw(table.view(seat).to_json())
            return encode({"searoom": "view", "format": FORMAT, "view": view})
        saved = game.save()
        steps = [
            (decode(step.tape), decode(step.events), step.whole, decode(step.state))
            for step in table.history().steps
        ]
        whole = _Game(
            game.setup.scenario_id,
            [chair.player for chair in stored.chairs.values()],
            stored.minutes,
            game.setup.data,
            steps,
            saved if stored.result else replace(saved, key=b"", rolled=0),
            game.truth().events[saved.told :],
        )
        return encode(_File("game", FORMAT, _checksum(whole), whole))


def read(file: bytes) -> Carried:
    if len(file) > LARGEST_FILE:
        raise BadInput(f"The file is larger than the limit of {LARGEST_FILE:,} bytes.")
    try:
        plain = json.loads(file)
        label = msgspec.convert(plain, _Label)
    except (ValueError, RecursionError, msgspec.ValidationError) as error:
        raise BadInput(f"This is not a searoom game, or it is damaged: {error}.") from None
    if label.format > FORMAT:
        raise BadInput("This file is from a newer searoom; upgrade to open it.")
    if label.searoom == "view":
        raise BadInput("This file holds only one seat's view. Export again when the game is over.")
    try:
        return _unpacked(msgspec.convert(plain, _File))
    except BadInput:
        raise
    except Exception as error:  # The rules assume sound data, and may fail anywhere on other.
        raise BadInput(f"This game file is damaged: {error!r}.") from None


def _unpacked(file: _File) -> Carried:
    if file.checksum != _checksum(file.game):
        raise BadInput("This game file is damaged: its checksum does not match.")
    whole = msgspec.convert(file.game, _Game)
    steps = [
        Packed(encode(tape), encode(told), full, encode(state))
        for tape, told, full, state in whole.steps
    ]
    events = [*(step.events for step in steps), encode(whole.events)]
    saved = whole.saved | {"key": whole.saved["key"] or new_key(None)}
    game, _ = revive(whole.scenario, encode(whole.data), encode(saved), events)
    history = History(game.rules, game.setup, steps)
    game.rules.check(game.setup, last := history.state(len(steps) - 1))
    if encode(last) != encode(game.checkpoint.state) or whole.minutes.resigned not in (
        None,
        *game.seats,
    ):
        raise BadInput("This game file is damaged: its history does not lead to its position.")
    return Carried(game, history, whole.players, whole.minutes)


def _checksum(game: object) -> str:
    return sha256(encode(game)).hexdigest()
