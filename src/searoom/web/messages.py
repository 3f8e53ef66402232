"""The bodies of requests and replies."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal

from litestar import MediaType, Response
from msgspec import UNSET, Meta, Struct

from searoom.catalog import ScenarioInfo
from searoom.engine import BadInput, Seat
from searoom.engine.view import encode
from searoom.table import Table
from searoom.table.chair import Chair
from searoom.table.standing import Lasting

Text = Annotated[str, Meta(max_length=100)]
MOST_OPTIONS = 200
Settings = Annotated[
    dict[Text, bool | Text | Annotated[list[Text], Meta(max_length=50)]], Meta(max_length=50)
]


class Request(Struct, forbid_unknown_fields=True):
    pass


class NewGame(Request):
    scenario: Text
    players: Annotated[list[Text], Meta(max_length=8)]
    options: Settings | None = None
    hours: Annotated[int, Meta(ge=1, le=720)] | None = None
    """The time allowed for each move, between two people."""


class Briefed(Request):
    scenario: Text
    seat: Text
    options: Settings | None = None


class Answers(Request):
    """Either one `option`, or `options` for this question and those that follow it."""

    question: int
    option: Any = UNSET
    options: Annotated[list[Any], Meta(max_length=MOST_OPTIONS)] | None = None

    def given(self) -> list[Any]:
        if (self.option is UNSET) == (not self.options):
            raise BadInput('Give either "option" or a list of "options".')
        return self.options or [self.option]


class Orders(Answers):
    standing: Literal["turn", "always"] | None = None
    """Makes the answers a standing order too, for this turn or until it is changed."""
    for_unit: bool = False


class Preview(Answers):
    """With no options it needs no question, and only changes what is selected."""

    question: int = 0
    focus: Text = ""

    def given(self) -> list[Any]:
        return super().given() if self.options or self.option is not UNSET else []


class Undo(Request):
    question: int | None = None
    """If given, the undo is refused unless this is the seat's open question."""


class StandingOrders(Request):
    ask: Annotated[list[Text], Meta(max_length=50)]


class Jotting(Request):
    key: Text
    text: Annotated[str, Meta(max_length=40)]


class Policy(Request):
    topic: Text
    policy: Text


class Revocation(Request):
    kind: Text


class Message(Request):
    text: str


class Delegation(Request):
    lasting: Lasting | None


class GoingBack(Request):
    turn: int | None = None
    """To the start of this turn, or else to before the seat's last order."""


class PlayOn(Request):
    moment: int
    seat: str


class Consent(Request):
    agreed: bool


class LostLink(Request):
    seat: Text | None = None


class Held(Request):
    tokens: Annotated[dict[Text, Text], Meta(max_length=500)]
    """By game id."""


class Seats(Struct):
    id: str
    tokens: dict[Seat, str]
    links: dict[Seat, str]


class GameInfo(Struct):
    name: str
    label: str
    blurb: str
    length: str
    difficulty: str
    first_scenario: str
    scenarios: Sequence[ScenarioInfo]
    drills: Sequence[ScenarioInfo]
    computers: list[str]


def status(table: Table, seat: Seat | None) -> dict[str, object]:
    """Where one seat stands: from its view, its chair and the minutes, and nothing else."""
    with table.lock:
        view, chair = table.view(seat), table.chairs[seat] if seat else Chair("", 0)
        asked, minutes = table.recurring(seat), table.stored.minutes
        return {
            "seat": seat,
            "scenario": view.scenario,
            "players": {other: sitting.player for other, sitting in table.chairs.items()},
            "turn": table.stored.game.turn,
            "question": view.question,
            "draft": view.draft,
            "waiting": view.waiting,
            "result": view.result,
            "can_undo": seat is not None and table.can_undo(seat),
            "asks": chair.asks,
            "recurring": asked and {"topic": asked.topic.name, "unit": asked.unit},
            "standing": {kind: order.wording for kind, order in chair.orders.items()},
            "applied": tuple(chair.applied),
            "delegated": chair.delegated and chair.delegated.lasting,
            "rewind": minutes.rewind,
            "due": minutes.due,
            "interruptions": minutes.rewinds + bool(minutes.resigned),
            "notice": chair.notice,
        }


def reply(content: object) -> Response[Any]:
    return Response(encode(content), media_type=MediaType.JSON)
