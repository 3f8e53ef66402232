"""One raid, from its declarations to its losses: all that a side fires at one force."""

from copy import copy

from msgspec.structs import replace

from searoom.engine import About
from searoom.engine.odds import fight
from searoom.games.harpoon import events as e
from searoom.games.harpoon.events import Element
from searoom.games.harpoon.rules import (
    air_combat,
    air_search,
    aircraft,
    formation,
    interception,
    missile_defence,
    raids,
)
from searoom.games.harpoon.rules.air_search import Picket
from searoom.games.harpoon.rules.declaring import declaration
from searoom.games.harpoon.rules.interception import Chance
from searoom.games.harpoon.rules.raids import AIRCRAFT, LOADED, MISSILES, Raid, Shot
from searoom.games.harpoon.rules.strikes import REACH
from searoom.games.harpoon.sea import Path
from searoom.games.harpoon.setup import Setup
from searoom.games.harpoon.state import Alert, Attack, Base, Board, Fleet, Groups, Hits, Label
from searoom.games.harpoon.view import Pen, Umpire


class Scramble(About, frozen=True):
    """Whether a flight of DLI takes this raid as its one fight of the turn."""

    raid: Raid
    alert: Alert


def elements_of(attacks: list[Attack], secret: bool = False) -> tuple[Element, ...]:
    """What one ship fires at one force is one counter. With `secret`, loads are not shown."""
    counters: dict[str, Element] = {}
    flights = []
    for origin, attack in enumerate(attacks):
        for firer, factors in zip(attack.firers, attack.dice, strict=True):
            earlier = counters.get(firer, Element("missiles", 0, origin=origin))
            counters[firer] = Element("missiles", earlier.count + factors, origin=earlier.origin)
        for sortie in attack.sorties:
            role: e.Role = "loaded" if secret and sortie.load != "escort" else sortie.load
            flights.append(Element(role, sortie.count, sortie.type, origin))
    return (*flights, *counters.values())


def guards(setup: Setup, board: Board, bases: tuple[Base, ...], target: Label) -> list[Alert]:
    """The CAP and DLI of a force's own carriers, and of its side's base in that hex."""
    ashore = aircraft.land_bases(setup, setup.owner[target])
    bases += tuple([base for base in ashore if setup.bases[base] == board.hexes[target]])
    return [alert for alert in board.alerts if alert.base in bases]


def interceptor(alert: Alert, origin: int) -> Element:
    return (
        Element("cap", 1, alert.type, origin)
        if alert.cap
        else Element("dli", alert.count, alert.type, origin)
    )


async def _scramble(pen: Pen, raid: Raid, alerts: tuple[Alert, ...]) -> list[Alert]:
    return [a for a in alerts if a.cap or await pen.ask(Scramble(raid, a), (True, False))]


class Raiding:
    """Holds what the raid's own record may not: bases, paths and loads."""

    def __init__(self, c: Umpire, attacks: list[Attack], at_declaration: Hits) -> None:
        self._c, self._attacks, self._target = c, attacks, attacks[0].target
        self._defender = c.setup.owner[self._target]
        self._fleet: Fleet = c.state.fleets[self._defender]
        self._board = c.state.board.copy()
        self._board.hits = at_declaration
        self._guards = guards(c.setup, self._board, self._fleet.forces[self._target], self._target)
        self._alerts: list[Alert] = []
        attacker = c.setup.enemy[self._defender]
        self._raid = Raid(attacker, self._defender, (), {}, elements_of(attacks, secret=True))

    async def play(self, formed: dict[Label, Groups]) -> list[tuple[Base, str, int]]:
        """Gives the aircraft that are still aloft, other than CAP."""
        c, raid, board = self._c, self._raid, self._c.state.board
        c.announce(e.CombatBegan("raid", raid.attacker, self._target, board.hexes[self._target]))
        raids.show(c, raid)
        raid.groups = await formation.form(c, formed, self._target, "raid")
        raid.hits = {s: board.hits[s] for group in raid.groups for s in group if s in board.hits}
        at_missiles = await self._third_parties() if "patrols" in c.setup.chapters else []
        self._show_loads()
        if self._guards and raid.present("missiles", *LOADED):
            self._join(await c.order(raid.defender, _scramble, copy(raid), tuple(self._guards)))
        await fight(c, raid, missile_defence.APPROACH)
        for watcher, means in at_missiles:
            await self._at_missiles(watcher, means)
        await fight(c, raid, missile_defence.DEFENCE)
        board.hits = board.hits | raid.hits
        c.announce(e.CombatEnded())
        return self._count_losses()

    def _join(self, alerts: list[Alert]) -> None:
        for alert in alerts:
            self._raid.elements += (interceptor(alert, len(self._alerts)),)
            self._alerts.append(alert)
        raids.show(self._c, self._raid)

    def _show_loads(self) -> None:
        """Only of the flights that have got as far as their launch hex."""
        raid, shown = self._raid, elements_of(self._attacks)
        for number in raid.present("loaded"):
            raid.change(number, role=shown[number].role)
        origins = {raid.elements[number].origin for number in raid.present(*LOADED)}
        if hexes := [attack.launch for n, attack in enumerate(self._attacks) if n in origins]:
            self._c.disclose(e.Launched(tuple(dict.fromkeys(hexes))))
            raids.show(self._c, raid)

    async def _third_parties(self) -> list[tuple[Picket, str]]:
        """Takes the shots at aircraft. Gives those at missiles, which wait for the ASMs."""
        c, setup, seat = self._c, self._c.setup, self._defender
        paths = [self._feared(a) if a.weapon == "strike" else a.path for a in self._attacks]
        flown = [place for path in (*paths, *(a.path for a in self._attacks)) for place in path]
        watchers = air_search.pickets(setup, self._board, self._fleet, seat, flown)
        others = {w.label: self._third_party(w) for w in watchers if w.label != self._target}
        places: dict[Chance, tuple[int, int]] = {}
        for number, attack in enumerate(self._attacks):
            air_search.track(c, seat, watchers, attack.weapon, attack.path)
            if attack.weapon == "strike":
                places |= interception.at_aircraft(
                    setup, list(others.values()), attack.path, number
                )
        for watcher in others.values():
            for means in interception.MEANS:
                if self._covered(watcher, means, paths):
                    covered = self._missiles_under(watcher, means).values()
                    places[watcher.label, means, MISSILES] = min(covered, default=(0, 0))
        declared = tuple([declaration(self._raid.attacker, attack) for attack in self._attacks])
        chosen = await interception.choose(c, seat, self._target, declared, list(places))
        later = []
        for chance in sorted(chosen, key=places.__getitem__):
            label, means, number = chance
            if number == MISSILES:
                later.append((others[label], str(means)))
            else:
                await self._at_aircraft(others[label], means, number, places[chance][1])
        return later

    def _third_party(self, watcher: Picket) -> Picket:
        """CAP that guards the target fights there instead."""
        cap = tuple([flight for flight in watcher.cap if flight[0] not in self._guards])
        return replace(watcher, cap=cap)

    def _feared(self, strike: Attack) -> Path:
        """Every hex that its ASMs might enter. Its load and launch hex are not yet known."""
        return tuple(self._c.setup.sea.within(self._board.hexes[strike.target], REACH["long"] - 1))

    def _missiles_under(self, watcher: Picket, means: str) -> dict[int, tuple[int, int]]:
        """By origin: where a picket could fire at missiles, if there prove to be any."""
        paths = [a.onward if a.weapon == "strike" else a.path for a in self._attacks]
        return self._covered(watcher, means, paths)

    def _covered(
        self, watcher: Picket, means: str, paths: list[Path]
    ) -> dict[int, tuple[int, int]]:
        dice = watcher.long_sams if means == "sam" else lambda far: len(watcher.fighters(far))
        places = [interception.best_place(self._c.setup, watcher, path, dice) for path in paths]
        return {origin: place for origin, place in enumerate(places) if place}

    async def _at_aircraft(self, watcher: Picket, means: str, origin: int, distance: int) -> None:
        c, raid = self._c, self._raid
        raid.only = (origin,)
        if raid.present(*LOADED) and means == "sam":
            raid.shots = (
                Shot(raid.defender, "long_sam", watcher.label, AIRCRAFT, watcher.battery(distance)),
            )
            await fight(c, raid, raids.VOLLEY)
        elif raid.present(*LOADED):
            self._join(list(watcher.fighters(distance)))
            await fight(c, raid, air_combat.INTERCEPTION)
            for number in raid.present("cap"):
                raid.change(number, done=True)
        raid.only = ()

    async def _at_missiles(self, watcher: Picket, means: str) -> None:
        raid = self._raid
        flying = {raid.elements[number].origin for number in raid.present("missiles")}
        covered = {n: at for n, at in self._missiles_under(watcher, means).items() if n in flying}
        if not covered:
            return
        distance = min(far for _, far in covered.values())
        cards, seat = self._c.setup.aircraft, raid.defender
        shots = [Shot(seat, "long_sam", watcher.label, MISSILES, watcher.long_sams(distance))]
        if means == "cap":
            flights = watcher.fighters(distance)
            shots = [
                Shot(seat, "fighters", a.type, MISSILES, 1, cards[a.type].attack) for a in flights
            ]
        raid.only, raid.shots = tuple(covered), tuple(shots)
        await fight(self._c, raid, [raids.fire])
        raid.only = ()

    def _count_losses(self) -> list[tuple[Base, str, int]]:
        board, aloft = self._c.state.board, []
        sorties = [sortie.count for attack in self._attacks for sortie in attack.sorties]
        for number, flight in enumerate(self._raid.elements):
            if flight.role in ("cap", "dli"):
                alert = self._alerts[flight.origin]
                base, flew = alert.base, 1 if alert.cap else alert.count
                if not (alert.cap and flight.count):
                    place = board.alerts.index(alert)
                    board.alerts = board.alerts[:place] + board.alerts[place + 1 :]
                    aloft.append((base, flight.type, flew - flight.lost))
            elif flight.role != "missiles":
                base = self._attacks[flight.origin].source
                aloft.append((base, flight.type, sorties[number] - flight.lost))
            if flight.lost:
                aircraft.lose(self._c, base, flight.type, flight.lost)
        return aloft
