"""A whole screen."""

from collections.abc import Callable, Iterable, Sequence

from msgspec import Struct, field

from searoom.engine import Seat
from searoom.scene.basics import Act, Button, Chance, Pips, Side, Standpoint, Stepper
from searoom.scene.cards import CardTable
from searoom.scene.chart import Area, Token, Trail
from searoom.scene.panels import Airbase, Line, Outcome, Panel, Squad
from searoom.scene.tray import Tray
from searoom.scene.words import listing


class Clock(Struct):
    turn: str
    detail: str
    icon: str
    night: bool
    steps: Sequence[str]
    step: str


class Chit(Struct):
    name: str
    symbol: str
    text: str
    side: Side


class Cup(Struct):
    """The chits that decide who acts next."""

    drawn: Sequence[Chit]
    """In this turn, in order. The last is acting."""
    left: Sequence[Chit]
    icon: str = "ui-cup"


class Prompt(Struct):
    """The order bar."""

    text: str
    hint: str = ""
    die: int = 0
    pips: Pips | None = None
    verbs: Sequence[Button] = ()
    stepper: Stepper | None = None
    odds: Sequence[Chance] = ()
    confirm: Button | None = None


class Scene(Struct):
    game: str
    subtitle: str
    clock: Clock
    score: Sequence[tuple[Side, int]]
    prompt: Prompt
    areas: list[Area] = field(default_factory=list)
    trails: list[Trail] = field(default_factory=list)
    tokens: list[Token] = field(default_factory=list)
    roster: list[Squad] = field(default_factory=list)
    airbases: list[Airbase] = field(default_factory=list)
    air_first: bool = False
    """Whether the air board stands above the roster."""
    cup: Cup | None = None
    inspector: Panel | None = None
    contacts: list[Line] = field(default_factory=list)
    table: CardTable | None = None
    """Drawn in place of the chart, the roster and the contacts."""
    tray: Tray | None = None
    """A combat that is still going on."""
    outcome: Outcome | None = None

    def light(self, places: Iterable[str], act: Callable[[str], Act | None]) -> None:
        """Offers hexes to be clicked."""
        self.areas += [Area([h], "lit", name=f"Hex {h}", act=act(h)) for h in places]

    def conclude(self, outcome: Outcome) -> None:
        self.outcome, self.prompt = outcome, Prompt(outcome.title, outcome.text)

    def wait_for(self, waiting: Sequence[Seat], standpoint: Standpoint) -> None:
        """Where nobody is awaited, as in a review, the prompt gives the turn."""
        if sides := [standpoint.name(seat) for seat in standpoint.others if seat in waiting]:
            text = f"Waiting for the {listing(sides)} side{'s' * (len(sides) > 1)}"
            self.prompt = Prompt(text, "The game is saved.")
        else:
            self.prompt = Prompt(self.clock.turn)
