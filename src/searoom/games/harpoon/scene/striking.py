"""Making up a strike: its flights, their loads and the launch hex."""

from searoom.games.harpoon.rules import strikes
from searoom.games.harpoon.scene import chart
from searoom.games.harpoon.scene.screen import Screen
from searoom.games.harpoon.words import names
from searoom.scene import Act, Area, Block, Button, Choices, Fact, Stepper

DONE = "done"


def controls(screen: Screen, start: int) -> list[Block]:
    """The strike's answers begin at `start`. A change of flights plots its path afresh."""
    desk = screen.desk
    closed = desk.answers.index(DONE, start)
    flights, closing = desk.answers[:closed], desk.answered[closed]
    assert isinstance(closing.about, strikes.AddFlight)
    blocks: list[Block] = []

    def with_flights(*answers: object) -> Act | None:
        return desk.pick(*answers, DONE) if desk.allows((*answers, DONE)) else None

    for place in range(start + 1, closed, 2):
        (kind, load), size = flights[place : place + 2]
        head, tail, most = (
            flights[:place],
            flights[place + 2 :],
            desk.answered[place + 1].options[0],
        )
        fewer = (flights[place], size - 1) * (size > 1)
        less = with_flights(*head, *fewer, *tail)
        more = with_flights(*head, flights[place], size + 1, *tail) if size < most else None
        blocks.append(Stepper(f"{kind}, {names.ROLES[load]}", size, most, less, more))
    additions = []
    for kind, load in closing.options[1:]:
        most = screen.view.rehearse((*flights, (kind, load))).options[0]
        act = desk.pick(*flights, (kind, load), most, DONE)
        additions.append(Button(f"{kind}, {names.ROLES[load]}", act))
        screen.flights.setdefault((closing.about.base, kind), act)
    if additions:
        blocks.append(Choices(additions, "Add a flight"))
    if closing.about.sorties:
        launch, places = desk.answers[closed + 1], desk.answered[closed + 1].options
        screen.light(places, lambda place: desk.pick(*flights, DONE, place))
        screen.scene.areas += [Area([launch], "picked"), chart.neutral_air(screen.setup)]
        screen.scene.prompt.hint = "Click a lit hex to launch from it."
        radius = strikes.radius(screen.setup, closing.about.sorties)
        blocks.append(Fact(f"Launch at {launch}", f"radius {radius}", "Tactical aircraft"))
    return blocks
