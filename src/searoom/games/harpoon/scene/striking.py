"""Making up a strike: how many aircraft carry each load, and the launch hex."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from searoom.engine import Option, Question
from searoom.games.harpoon.rules import strikes
from searoom.games.harpoon.scene import chart
from searoom.games.harpoon.scene.screen import Screen
from searoom.games.harpoon.state import Load
from searoom.games.harpoon.words import names
from searoom.scene import Act, Area, Block, Button, Choices, Fact, Stepper, words

DONE = "done"
ALL = 999
type Package = Counter[tuple[str, Load]]
"""Aircraft, by type and load."""


class _Planner:
    """The strike whose answers begin at `start`. Any change plots its path afresh."""

    def __init__(self, screen: Screen, start: int) -> None:
        self._screen, desk = screen, screen.desk
        self.closed = desk.answers.index(DONE, start)
        self._head = desk.answers[: start + 1]
        about = desk.answered[self.closed].about
        assert isinstance(about, strikes.AddFlight)
        self.base, self.sorties = about.base, about.sorties
        self.package: Package = Counter()
        for sortie in self.sorties:
            self.package[sortie.type, sortie.load] += sortie.count
        asked = desk.answered[start + 1 : self.closed + 1 : 2]
        self._offered = dict.fromkeys(option for each in asked for option in each.options[1:])
        self.types = list(dict.fromkeys(kind for kind, _ in self._offered))
        self.fullest = max(screen.setup.aircraft[kind].flight for kind in self.types)
        short = [
            one.count
            for one, following in pairwise(self.sorties)
            if (one.type, one.load) == (following.type, following.load)
            and one.count < screen.setup.aircraft[one.type].flight
        ]
        self.size = max(short, default=self.fullest)

    def _flights(self, head: Sequence[Option], package: Package, size: int) -> list[Any]:
        """The further answers that send as much of the package as can go. Escorts come last."""
        left = dict(sorted(package.items(), key=lambda item: item[0][1] == "escort"))
        answers: list[Any] = []

        def decide(question: Question) -> object:
            if isinstance(question.about, strikes.FlightSize):
                answers.append(min(left[answers[-1]], size, question.options[0]))
                left[answers[-2]] -= answers[-1]
            elif flight := next((f for f in left if left[f] > 0 and f in question.options), None):
                answers.append(flight)
            else:
                return None
            return answers[-1]

        self._screen.view.rehearse(head, decide=decide)
        return answers

    def act(self, package: Package, size: int = 0) -> Act | None:
        flights = self._flights(self._head, package, size or self.size)
        return self._screen.desk.pick(*self._head, *flights, DONE)

    def loads(self, kind: str) -> list[Button]:
        """Each gives a load to the type's idle aircraft, or to all of them if none is idle."""
        idle = self._screen.desk.answered[self.closed].options
        others: Package = Counter({f: n for f, n in self.package.items() if f[0] != kind})
        buttons = []
        for flight in filter(lambda flight: flight[0] == kind, self._offered):
            if carried := flight in self.package:
                package = self.package - Counter({flight: ALL})
            else:
                package = (self.package if flight in idle else others) + Counter({flight: ALL})
            label = words.capital(names.ROLES[flight[1]])
            buttons.append(Button(label, self.act(package), on=carried))
        return buttons

    def stepper(self, flight: tuple[str, Load]) -> Stepper:
        one, number = Counter([flight]), self.package[flight]
        planned = self._screen.desk.answers[: self.closed]
        most = number + sum(self._flights(planned, Counter({flight: ALL}), ALL)[1::2])
        more = self.act(self.package + one) if number < most else None
        label = f"{flight[0]}, {names.ROLES[flight[1]]}"
        return Stepper(label, number, most, self.act(self.package - one), more)


def controls(screen: Screen, start: int) -> list[Block]:
    desk, planner = screen.desk, _Planner(screen, start)
    blocks: list[Block] = []
    for kind in planner.types:
        blocks.append(Choices(loads := planner.loads(kind), kind))
        blocks += [planner.stepper(flight) for flight in planner.package if flight[0] == kind]
        screen.flights[planner.base, kind] = next((b.act for b in loads if b.on), loads[0].act)
    if planner.sorties:
        sizes = [
            Button(str(size), planner.act(planner.package, size), on=size == planner.size)
            for size in range(1, planner.fullest + 1)
        ]
        blocks.append(Choices(sizes, "Flights of", inline=True))
        planned, launch = desk.answers[: planner.closed + 1], desk.answers[planner.closed + 1]
        places = desk.answered[planner.closed + 1].options
        screen.scene.light(places, lambda place: desk.pick(*planned, place))
        screen.scene.areas += [Area([launch], "picked"), chart.neutral_air(screen.setup)]
        screen.scene.prompt.hint = "Click a lit hex to launch from it." * (len(places) > 1)
        radius = strikes.radius(screen.setup, planner.sorties)
        blocks += [Fact("Launch hex", launch), Fact("Radius", str(radius), "Tactical aircraft")]
    return blocks
