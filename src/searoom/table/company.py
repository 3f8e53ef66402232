"""What people do at a table besides answering: talk, invite, step away, go back and resign."""

import time

from searoom.engine import BadInput, Seat, unknown
from searoom.table.errors import Forbidden, Stale
from searoom.table.history import History
from searoom.table.minutes import Remark, Rewind, Throw
from searoom.table.standing import Lasting
from searoom.table.table import Table


def say(table: Table, seat: Seat, text: str) -> None:
    if not text.strip():
        raise BadInput("The message is empty.")
    with table.changing(seat):
        table.stored.minutes.add(Remark(seat, table.stored.game.turn, text.strip()))


def reissue(table: Table, seat: Seat, by_host: bool = False) -> str:
    """A new token for the seat, which ends the old one."""
    if seat not in table.stored.people:
        raise unknown("person's seat", seat, table.stored.people)
    with table.changing(seat) as chair:
        if by_host and len(table.stored.people) > 1:
            table.minute(f"The host issued a new link to the {table.side(seat)} seat.")
        return chair.issue_token()


def invite_spectators(table: Table, seat: Seat) -> str:
    """A token for watching, which ends the last that this seat gave out."""
    with table.changing(seat) as chair:
        return chair.issue_gallery_token()


def delegate(table: Table, seat: Seat, lasting: Lasting | None) -> None:
    """Hand the seat to the computer, or with no `lasting` take it back."""
    with table.changing(seat) as chair:
        _check_running(table)
        if lasting == "always":
            table.minute(f"The computer has taken over the {table.side(seat)} side.")
        elif chair.delegated and chair.delegated.lasting == "always":
            table.minute(f"The {table.side(seat)} player is back.")
        chair.delegated = lasting and table.deputy.span(seat, lasting)
        chair.start_afresh("")


def hurry(table: Table, seat: Seat) -> None:
    """Once the opponent's time is up, their standing orders and staff play out the phase."""
    with table.changing(seat):
        due = table.stored.minutes.due
        late = next((other for other in due if other != seat and due[other] <= time.time()), None)
        if late is None:
            raise Stale("Your opponent's time is not up.")
        del due[late]
        table.chairs[late].delegated = table.deputy.span(late, "phase")
        table.chairs[late].start_afresh("Your time ran out, so your staff played for a phase.")
        table.minute(f"The {table.side(late)} side's time ran out, and its staff took the phase.")


def resign(table: Table, seat: Seat) -> None:
    with table.changing(seat):
        _check_running(table)
        table.stored.minutes.resigned, table.stored.minutes.rewind = seat, None
        table.minute(f"The {table.side(seat)} side resigned.")


def checkpoint(table: Table, history: History, wish: Rewind) -> int:
    """The one that a rewind goes back to."""
    if wish.turn is None and table.chairs[wish.seat].returns:
        return table.chairs[wish.seat].returns[-1]
    if wish.turn is None:
        raise Stale("You have given no order that could be taken back.")
    if wish.turn not in history.turns:
        known = f"{min(history.turns)} to {max(history.turns)}"
        raise BadInput(f"Turn {wish.turn} has no start to go back to. Choose from {known}.")
    return history.turns[wish.turn]


def whither(wish: Rewind) -> str:
    return (
        "the checkpoint before their last order"
        if wish.turn is None
        else f"the start of turn {wish.turn}"
    )


def ask_to_rewind(table: Table, seat: Seat, turn: int | None) -> None:
    """The request stands until it is answered or withdrawn."""
    with table.changing(seat) as chair:
        _check_running(table)
        minutes = table.stored.minutes
        if len(table.stored.people) < 2:
            raise BadInput("Against the computer, going back makes a branch. Ask for one.")
        if minutes.rewind:
            raise Stale("A request to go back is already waiting for its answer.")
        chair.wished = checkpoint(table, table.history(), wish := Rewind(seat, turn))
        minutes.rewind = wish
        table.minute(f"The {table.side(seat)} side asks to go back to {whither(wish)}.")


def consent(table: Table, seat: Seat, agreed: bool) -> None:
    """Answer the other seat's request to go back, or withdraw one's own."""
    with table.changing(seat):
        _check_running(table)
        minutes = table.stored.minutes
        wish, minutes.rewind = minutes.rewind, None
        if wish is None:
            raise Stale("Nobody is asking to go back.")
        if agreed and wish.seat == seat:
            raise Forbidden("Only your opponent can agree to your request.")
        verb = "agreed" if agreed else "withdrew its request" if wish.seat == seat else "refused"
        table.minute(f"The {table.side(seat)} side {verb}.")
        if agreed:
            _rewind(table, wish)


def _rewind(table: Table, wish: Rewind) -> None:
    """The dice go on from where they were, so what was seen foretells nothing."""
    stored, history = table.stored, table.history()
    number, saved = stored.chairs[wish.seat].wished, stored.game.save()
    ids = {seat: last + 1 for seat, last in saved.ids.items()}
    stored.game, stored.steps = history.game(number, ids, saved.key, saved.rolled), number + 1
    throws = [throw for throw in stored.minutes.throws if throw.step <= number]
    stored.minutes.throws = [*throws, Throw(number + 1, 0, saved.rolled)]
    stored.minutes.due = {}
    stored.minutes.rewinds += 1
    for seat, chair in stored.chairs.items():
        table.deputy.suggest(seat)
        chair.start_afresh(f"By agreement, the game has gone back to turn {stored.game.turn}.")
        if seat == wish.seat and chair.orders:  # Or they would give the same answers again.
            chair.orders, chair.notice = {}, f"{chair.notice} Your standing orders are revoked."
        chair.returns = [earlier for earlier in chair.returns if earlier < number]


def _check_running(table: Table) -> None:
    if table.stored.result:
        raise Stale("The game is over.")
