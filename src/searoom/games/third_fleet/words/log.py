"""The log, in sentences. The dice of an attack are in its tray instead."""

from collections.abc import Sequence
from typing import Any

from searoom.engine import Fold, Seat
from searoom.games.third_fleet import events as e
from searoom.games.third_fleet.view import View
from searoom.games.third_fleet.words import names
from searoom.scene import Line, words
from searoom.scene.narrator import Narrator

MOVES, AIR, SEARCHES, COMBAT = "Moves", "Air", "Detection", "Combat"
FIGHTS: dict[e.AirFight, str] = {
    "interception": "Interception",
    "bounce": "Bounce",
    "cap": "CAP attack",
    "stealth": "CAP attack",
}
OCCASIONS: dict[e.Occasion, str] = {
    "air": "from the air",
    "zone": "in an enemy zone",
    "move": "moving through an enemy zone",
    "attack": "after attacking",
    "full_speed": "running at full speed",
    "coast": "from the shore",
    "baltic": "in the Baltic's shallows",
    "company": "in company",
}
CAUSES = {
    "flak": " by flak",
    "mine": " by a mine",
    "williwaw": " by the wind",
    "fuel": " for lack of fuel",
    "base": " with its base",
}


class _Log(Narrator):
    def __init__(self, view: View) -> None:
        super().__init__(view)
        self._setup = view.known.setup
        self._turn = self._heading
        self._tray: int | None = None
        self._lines_before = 0
        self._found = -1
        """The event of the last search, which has told of its marker already."""
        self._course: tuple[int, e.Moved, list[str]] | None = None
        """The move that a line tells of, with the number of lines at the time."""

    def _tell(self, unit: str, strong: str, text: str = "", at: str = "", **more: Any) -> None:
        """A line about a unit or a seat, in its colour."""
        more.setdefault("cells", [at] * bool(at))
        self._say(strong, text, side=self._side(self._setup.owner.get(unit, unit)), **more)

    def _name(self, seat: Seat) -> str:
        return self._setup.sides[seat].name

    # The day

    def _turn_began(self, event: e.TurnBegan) -> None:
        self._turn = self._heading = f"Turn {event.turn} · {names.TIMES[event.turn % 3]}"
        if self._setup.is_dark(event.turn) and not self._setup.is_dark(event.turn - 1):
            self._say("Darkness falls.", icon="ui-night", rule="15.1")

    def _event_rolled(self, event: e.EventRolled) -> None:
        rolled = f"Rolled {words.listing(event.dice)}."
        if event.seat and event.happening == "failure":
            text = f"in {names.zones(self._setup, event.zones)}. {rolled}"
            self._tell(event.seat, f"{self._name(event.seat)} command fails", text, news=True)
        elif event.seat:
            self._tell(event.seat, f"{self._name(event.seat)} commandos land.", rolled)
        else:
            whose = (
                "both sides" if event.happening == "replacement" else self._name(event.happening)
            )
            self._say(f"Replacement aircraft for {whose}.", rolled)

    def _replaced(self, event: e.Replaced) -> None:
        self._tell(event.unit, event.unit, "is back to full strength.", topic=AIR)

    def _raided(self, event: e.Raided) -> None:
        text = f"rolled {event.die}{', and failed' * (not event.levels)}."
        cells = [self._setup.sites[event.site].hex]
        self._say(f"The raid on {event.site}", text, cells=cells, topic=COMBAT, news=True)

    def _weather_rolled(self, event: e.WeatherRolled) -> None:
        where = f" in {names.zones(self._setup, event.zones)}" * bool(event.zones)
        rolled = f"Rolled {words.listing(event.dice)}."
        self._say(f"Weather: {event.weather}{where}.", rolled, news=bool(event.zones))

    def _gusted(self, event: e.Gusted) -> None:
        self._say(f"A williwaw strikes {event.place}.", f"Rolled {event.die}.", cells=[event.hex])

    def _depth_changed(self, event: e.DepthChanged) -> None:
        text = "goes deep." if event.deep else "comes up."
        self._tell(event.boat, event.boat, text, icon="badge-deep", topic=MOVES)

    def _speed_raised(self, event: e.SpeedRaised) -> None:
        self._tell(event.ships[0], "High speed:", f"{words.listing(event.ships)}.", topic=MOVES)

    def _replenished(self, event: e.Replenished) -> None:
        text = f"takes on {names.SERVICES[event.service]} from {event.giver}."
        self._tell(event.unit, event.unit, text, topic=MOVES)

    def _ran_dry(self, event: e.RanDry) -> None:
        for seat in self._setup.seats:
            if ships := [ship for ship in event.ships if self._setup.owner[ship] == seat]:
                self._tell(seat, "Out of fuel:", f"{words.listing(ships)}.", news=True)

    def _repaired(self, event: e.Repaired) -> None:
        mended = (f"{site} is now {names.level(n)}" for site, n in event.levels.items())
        self._say("Repairs:", f"{words.listing(mended)}.")

    # Aircraft

    def _missions_limited(self, event: e.MissionsLimited) -> None:
        text = (
            f"may fly {words.count(event.most, 'mission')}{', in their own zones' * event.at_home}."
        )
        self._tell(
            event.seat, self._name(event.seat), f"{text} Rolled {words.listing(event.dice)}."
        )

    def _allocated(self, event: e.Allocated) -> None:
        flights: dict[tuple[str, str], list[str]] = {}
        for unit, task in event.missions.items():
            flights.setdefault(task, []).append(unit)
        for (mission, zone), units in flights.items():
            strong = f"{words.capital(mission)} in {self._setup.zones[zone].name}:"
            at, text = self._setup.zones[zone].label, f"{names.types(self._setup, units)}."
            self._tell(event.seat, strong, text, at, icon="own-air", topic=AIR)

    def _coordinated(self, event: e.Coordinated) -> None:
        text = f"coordinates attacks on {names.target(self._setup, event.target)}."
        self._tell(event.unit, event.unit, text, event.hex, icon="own-air", topic=AIR)

    def _cap_flown(self, event: e.CapFlown) -> None:
        text = f"{names.types(self._setup, event.units)}."
        self._tell(event.seat, f"{self._name(event.seat)} CAP:", text, icon="own-air", topic=AIR)

    def _flew(self, event: e.Flew) -> None:
        strong, text = (
            names.party(self._setup, event.units),
            f"from {event.origin} to {event.path[-1]}.",
        )
        self._tell(event.units[0], strong, text, icon="own-air", cells=event.path, topic=AIR)

    def _landed(self, event: e.Landed) -> None:
        if event.ready_in:
            text = f"to {event.base}, idle until turn {event.ready_in}."
            self._tell(event.units[0], names.party(self._setup, event.units), text, topic=AIR)

    def _air_combat(self, event: e.AirCombat) -> None:
        setup, zone = self._setup, self._setup.zones.get(event.place)
        text = (
            f"{names.types(setup, event.attackers)} against {names.types(setup, event.defenders)}"
        )
        if event.dice:
            odds = f", {event.values[0]} to {event.values[1]}" * (
                event.fight in ("cap", "interception")
            )
            edge = f" ({names.modifiers(event.modifiers)})" * bool(event.modifiers)
            text += f"{odds}. Rolled {event.dice[-1]}{edge} on {event.column}"
        home = [
            who for who, goes in zip(("attacker", "defender"), event.returns, strict=True) if goes
        ]
        text += (
            f": {'both sides turn' if home[1:] else f'the {home[0]} turns'} back." if home else "."
        )
        strong = f"{FIGHTS[event.fight]} {f'in {zone.name}' if zone else f'at {event.place}'}:"
        at = zone.label if zone else event.place
        self._tell(event.seat, strong, text, at, icon="hostile-air", topic=COMBAT, news=True)

    # Vessels

    def _segment_began(self, event: e.SegmentBegan) -> None:
        self._heading = f"{self._turn} · {self._name(event.seat)} {event.arm}"

    def _regrouped(self, event: e.Regrouped) -> None:
        strong = names.group(self._setup, event.ships, event.group) if event.group else "Ungrouped"
        self._tell(
            event.ships[0], f"{strong}:", f"{words.listing(event.ships)}.", event.hex, topic=MOVES
        )

    def _moved(self, event: e.Moved) -> None:
        first, cells = event, [event.hex]
        if (
            self._course
            and self._course[0] == len(self.lines)
            and self._course[1].units == event.units
        ):
            first, cells = self._course[1], [*self._course[2], event.hex]
            self.lines.pop()
        strong, text = names.party(self._setup, event.units), f"from {first.origin} to {event.hex}."
        self._tell(event.units[0], strong, text, icon="ui-move", cells=cells, topic=MOVES)
        self._course = len(self.lines), first, cells

    def _docked(self, event: e.Docked) -> None:
        strong, site = names.party(self._setup, event.units), self._setup.sites[event.port]
        self._tell(event.units[0], strong, f"docked at {site.place}.", site.hex, topic=MOVES)

    def _unloaded(self, event: e.Unloaded) -> None:
        text = f"{words.count(event.points, 'point')}."
        self._tell(event.ship, f"{event.ship} unloads:", text, event.hex, news=True)

    def _mine_laid(self, event: e.MineLaid) -> None:
        self._tell(
            event.unit, event.unit, f"mines {event.hex}.", event.hex, icon="mine", topic=COMBAT
        )

    def _mines_met(self, event: e.MinesMet) -> None:
        sweep = f", {words.signed(event.sweep)} for sweeping" * bool(event.sweep)
        text = f"{names.party(self._setup, event.units)} rolled {event.dice[0]}{sweep}"
        text += f", for {words.count(event.hits, 'hit')}."
        self._tell(
            event.units[0], f"Mines at {event.hex}:", text, event.hex, icon="mine", topic=COMBAT
        )

    def _searched(self, event: e.Searched) -> None:
        edge = f" ({names.modifiers(event.modifiers)})" * bool(event.modifiers)
        strong = f"{event.boat} {'is found' if event.found else 'is not found'}"
        text = (
            f"{OCCASIONS[event.occasion]}. Rolled {event.die}{edge}, needing {event.needs} or less."
        )
        icon = "ui-search" if event.found else "search-empty"
        self._tell(event.boat, strong, text, event.hex, icon=icon, topic=SEARCHES, news=event.found)
        self._found = self._number

    def _marked(self, event: e.Marked) -> None:
        if self._found != self._number - 1:
            strong = f"{names.party(self._setup, event.units)}:"
            text = f"{names.MARKERS[event.marker]}, {OCCASIONS[event.occasion]}."
            self._tell(event.units[0], strong, text, event.hex, icon="ui-search", topic=SEARCHES)

    def _unmarked(self, event: e.Unmarked) -> None:
        for seat in self._setup.seats:
            if units := tuple([name for name in event.units if self._setup.owner[name] == seat]):
                strong = f"{names.party(self._setup, units)}:"
                self._tell(seat, strong, "no longer detected.", icon="search-empty", topic=SEARCHES)

    # Combat

    def _close_combat_rolled(self, event: e.CloseCombatRolled) -> None:
        order = " and then ".join(map(self._name, event.order))
        self._say(
            "Close combat:",
            f"rolled {event.die}, so {order} may fire.",
            cells=[event.hex],
            topic=COMBAT,
        )

    def _attack_began(self, event: e.AttackBegan) -> None:
        attack, self._tray, self._lines_before = event.attack, self._number, len(self.lines)
        name, icon, rule = names.ATTACKS[attack.kind]
        firers = names.party(self._setup, tuple([shot.unit for shot in attack.shots]))
        text = f"{sum(shot.value for shot in attack.shots)} points from {firers}."
        strong = f"{name} at {names.target(self._setup, attack.target)}:"
        self._tell(
            attack.seat,
            strong,
            text,
            attack.hex,
            icon=icon,
            rule=rule,
            topic=COMBAT,
            tray=self._tray,
        )

    def _attack_ended(self, _: e.AttackEnded) -> None:
        if len(self.lines) == self._lines_before + 1:
            self._say("No effect.", rule="", topic=COMBAT)
        self._tray = None

    def _harm(self, unit: str, strong: str, text: str, at: str) -> None:
        self._tell(
            unit, strong, text, at, icon="badge-damaged", topic=COMBAT, news=self._tray is None
        )

    def _damaged(self, event: e.Damaged) -> None:
        self._harm(
            event.unit, f"{event.unit} is damaged{CAUSES.get(event.cause, '')}.", "", event.hex
        )

    def _crippled(self, event: e.Crippled) -> None:
        text = f"rolled {event.die}, and has a movement of {event.movement}."
        self._tell(event.ship, event.ship, text, topic=COMBAT)

    def _lost(self, event: e.Lost) -> None:
        fate = "sunk" if event.unit in self._setup.vessels else "lost"
        text = f"{words.count(event.points, 'point')}." * bool(event.points)
        self._harm(
            event.unit, f"{event.unit} is {fate}{CAUSES.get(event.cause, '')}.", text, event.hex
        )

    def _site_hit(self, event: e.SiteHit) -> None:
        site, text = self._setup.sites[event.site], f"{words.count(event.points, 'point')}."
        strong = f"{event.site} is {names.level(event.level)}."
        self._harm(site.seat or "", strong, text * bool(event.points), site.hex)

    def _went_nuclear(self, event: e.WentNuclear) -> None:
        strong = f"{self._name(event.seat)} is the first to use nuclear weapons."
        self._tell(event.seat, strong, topic=COMBAT, news=True)

    def _infiltrated(self, event: e.Infiltrated) -> None:
        text = f"{words.count(event.points, 'point')}."
        self._tell(event.boat, f"{event.boat} reaches {event.place} undetected:", text, news=True)


_narrator = Fold(_Log)


def lines(view: View) -> Sequence[Line]:
    return tuple(_narrator(view).lines)
