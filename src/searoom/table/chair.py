"""Who sits in a seat, and what the table remembers for them."""

from hashlib import sha256
from hmac import compare_digest
from secrets import token_urlsafe
from typing import Any

from msgspec import Struct, field

from searoom.table.standing import Span, StandingOrder

HUMAN = "human"


class Chair(Struct, forbid_unknown_fields=True):
    player: str
    """`HUMAN`, or a computer player's name."""
    seed: int
    """The secret behind the computer's choices for this seat."""
    token_hash: str = ""
    asks: list[str] = field(default_factory=list)
    """The topics that this person answers. Doctrine answers the others."""
    given: int = 0
    """How many answers the seat has given and not taken back."""
    marks: list[int] = field(default_factory=list)
    """`given` before each request that can still be undone."""
    queue: list[Any] = field(default_factory=list)
    """Answers that wait for their questions."""
    heard: int = 0
    """How long the seat's log was when the queue was last checked for news."""
    notice: str = ""
    notes: dict[str, str] = field(default_factory=dict)
    """What this person has written on the chart. The game's scenes give the keys their meaning."""
    gallery_hash: str = ""
    """Of the token that this person has given to spectators."""
    orders: dict[str, StandingOrder] = field(default_factory=dict)
    """By the kind of question that opens the order which each one answers, and any unit."""
    applied: list[tuple[int, str]] = field(default_factory=list)
    """The turn and the wording of the latest standing orders to be carried out."""
    delegated: Span | None = None
    """For how long the computer plays in this person's place."""
    returns: list[int] = field(default_factory=list)
    """The checkpoints before this person's latest requests."""
    wished: int = 0
    """The checkpoint that this person last asked to go back to."""

    def issue_token(self) -> str:
        """Make a new token, ending any earlier one. Only its hash is kept."""
        token, self.token_hash = _new_token()
        return token

    def issue_gallery_token(self) -> str:
        token, self.gallery_hash = _new_token()
        return token

    def accepts(self, token: str) -> bool:
        return compare_digest(self.token_hash, _digest(token))

    def admits(self, token: str) -> bool:
        """As a spectator."""
        return compare_digest(self.gallery_hash, _digest(token))

    def start_afresh(self, notice: str) -> None:
        """Forget what hung on a tape that is gone."""
        self.notice, self.marks, self.queue = notice, [], []


def _new_token() -> tuple[str, str]:
    token = token_urlsafe(24)
    return token, _digest(token)


def _digest(token: str) -> str:
    return sha256(token.encode()).hexdigest()
