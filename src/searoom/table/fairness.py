"""Whether the dice were honest, and how kind they were."""

from collections.abc import Iterable
from itertools import pairwise
from math import sqrt
from statistics import NormalDist

from msgspec.json import encode

from searoom.catalog import Roll
from searoom.engine import BadInput, IllegalAnswer, Record, SearoomError, Seat
from searoom.engine.dice import TapeMismatch
from searoom.engine.records import DICE
from searoom.table.minutes import Throw
from searoom.table.transfer import Carried


class Unsound(SearoomError):
    """A game's record is not what its dice and its players' answers give."""


class Luck(Record, frozen=True):
    seat: Seat
    rolls: int
    pips: float
    """By how much the faces favoured the seat, beyond what was to be expected."""
    percentile: int
    """The share of fair runs of these rolls that would have been less kind."""


def luck(seat: Seat, rolls: Iterable[Roll]) -> Luck:
    own = [roll for roll in rolls if roll.seat == seat]
    pips = sum((roll.face - (roll.sides + 1) / 2) * (1 if roll.high else -1) for roll in own)
    spread = sqrt(sum((roll.sides**2 - 1) / 12 for roll in own))
    return Luck(seat, len(own), pips, round(100 * NormalDist(0, spread or 1).cdf(pips)))


def verify(carried: Carried) -> int:
    """Play a finished game's answers again with its key. Gives the number of dice checked."""
    game, history, _, minutes = carried
    if not (game.result or minutes.resigned):
        raise BadInput("The game is not over, so its dice are still secret.")
    began = minutes.throws[0].step, minutes.throws[0].given, encode(history.state(0))
    if not minutes.branch and began != (1, 0, encode(game.rules.start(game.setup))):
        raise Unsound("The game did not begin at its scenario's start.")
    if any(throw.given for throw in minutes.throws[1:]):
        raise Unsound("Some of the game's dice are not accounted for.")
    dice = used = 0
    for throw, following in pairwise([*minutes.throws, Throw(len(history.steps) + 1, 0, 0)]):
        try:
            count = _retrace(carried, throw, following.step)
        except IllegalAnswer, TapeMismatch, IndexError:
            count = None
        if count is None or throw.rolled < used:
            raise Unsound(
                "The record is not what the game's key and its answers give. It has been altered, "
                "or was played under a version of searoom with other rules."
            )
        dice, used = dice + count, throw.rolled + count
    return dice


def _retrace(carried: Carried, throw: Throw, end: int) -> int | None:
    """How many dice one run used before step `end`, if it comes out as it was recorded."""
    game, history, *_ = carried
    saved, finished = game.save(), range(throw.step, min(end, len(history.steps)))
    tape = [entry for number in finished for entry in history.tape(number)]
    record = history.record(end - 1)
    if end > len(history.steps):
        tape, record = tape + saved.tape, game.truth().events
    given, rest, ids = tape[: throw.given], tape[throw.given :], dict.fromkeys(game.seats, 1)
    again = history.game(throw.step - 1, ids, saved.key, throw.rolled, given)
    for seat, _, option in rest:
        if seat != DICE:
            again.answer(option, seat)
    steps = again.settle()
    retaped = [entry for step in steps for entry in step.tape] + again.save().tape
    if encode(retaped[: len(tape)]) != encode(tape):
        return None
    if again.truth().events[: len(record)] != record:
        return None
    if finished and len(steps) >= len(finished):
        reached = steps[len(finished) - 1].state
        if encode(reached) != encode(history.state(finished[-1])):
            return None
    return sum(seat == DICE for seat, _, _ in rest)
