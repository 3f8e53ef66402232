"""3.1 and 3.6: which unit may do what in its own turn, and the order that chooses one play."""

from msgspec.structs import replace

from searoom.engine import About, Record
from searoom.games.attack_sub.data.cards import Card
from searoom.games.attack_sub.events import Acted
from searoom.games.attack_sub.rules import (
    attacks,
    contact,
    deck,
    helicopters,
    malfunctions,
    range_plays,
    reduction,
    searching,
    ships,
)
from searoom.games.attack_sub.setup import Setup
from searoom.games.attack_sub.state import FORCE, NO_CONTACT, Board, CardId, System, Unit
from searoom.games.attack_sub.view import Known, Pen

END, REPAIR, WAKE, LIE_STILL = "end", "repair", "wake", "lie_still"
RANGE = "range"
KINDS = {
    "AS": "search",
    "PS": "search",
    "APS": "search",
    "CR": "reduce",
    "WL": "attack",
    "DC": "damage_control",
    "COR": RANGE,
    "T": REPAIR,
    "HE": "launch",
}
"""The kind of action that each type of black card gives."""


class ChoosePlay(About, frozen=True):
    """A card's id; "repair", "wake" or "lie_still", which need none; or "end"."""


_CHOOSE_PLAY = ChoosePlay()


class ChooseUnit(About, frozen=True):
    """Who makes the play. A range card is played by a submarine, a reinforcement or the Force."""

    play: CardId | str


class Discard(About, frozen=True):
    """A card to discard, the first lying on top, or "done"."""

    cards: tuple[CardId, ...]


class EndTurn(Record, frozen=True):
    discards: tuple[CardId, ...] = ()


class Choices:
    """What the side whose turn it is may do with its hand."""

    __slots__ = ("board", "ready", "setup", "stations")

    def __init__(self, known: Known) -> None:
        self.setup, self.board = setup, board = known.setup, known.board
        self.stations = deck.of_type(setup, known.hand, "BS")
        self.ready: dict[Unit, tuple[str, ...]] = {}
        """The units that can still act, by Battle Stations if need be, and what each has done."""
        for unit in ships.units(setup, board, board.seat):
            done, ship = board.acted.get(unit, ()), board.ships.get(unit)
            resting = ship.playing_dead if ship else board.helicopters[unit].launched == board.turn
            if not resting and len(done) <= bool(self.stations):
                self.ready[unit] = done

    def playable(self, hand: tuple[CardId, ...]) -> dict[CardId | str, list[Unit]]:
        """Each card that has a real function now (4.3), with who could play it."""
        plays: dict[CardId | str, list[Unit]] = {}
        by_kind: dict[str, list[Unit]] = {}
        for number in hand:
            card = self.setup.cards[number]
            if (kind := KINDS.get(card.type)) is None or not (self.ready or kind == RANGE):
                continue
            if kind not in by_kind or kind in ("attack", "reduce"):  # Those cards differ.
                by_kind[kind] = self._users(kind, card)
            if by_kind[kind]:
                plays[number] = by_kind[kind]
        return plays

    def _users(self, kind: str, card: Card) -> list[Unit]:
        if kind == RANGE:
            return [m for m in self._movers() if any(range_plays.ways(self.setup, self.board, m))]
        users = []
        for unit, done in self.ready.items():
            if kind not in done and self._has_use(unit, kind, card):
                users.append(unit)
        return users

    def _has_use(self, unit: Unit, kind: str, card: Card) -> bool:
        setup, board = self.setup, self.board
        if kind == "search":
            return bool(searching.targets(setup, board, unit))
        if kind == "attack":
            return bool(attacks.targets(setup, board, unit, card))
        if (ship := board.ships.get(unit)) is None:  # A helicopter only searches and attacks.
            return False
        if kind == "reduce":
            suits = setup.ships[unit].submarine or not card.sub_only
            return suits and contact.best_on(board, unit) > NO_CONTACT
        if kind == REPAIR:
            return bool(self.repairs(unit, technician=True))
        if kind == "launch":
            return helicopters.may_launch(setup, board, unit)
        return ship.sensor_hits + ship.attack_hits > 0

    def repairs(self, unit: Unit, technician: bool) -> list[System]:
        """3.6: a second repair must be to the other system, or by the other method."""
        ship = self.board.ships.get(unit)
        if ship is None or not ship.sensor_fault + ship.attack_fault:
            return []
        return [
            system
            for system in malfunctions.SYSTEMS
            if malfunctions.fault(ship, system)
            and _repair(system, technician) not in self.ready[unit]
        ]

    def _movers(self) -> list[Unit]:
        setup, board = self.setup, self.board
        observer = setup.observer
        movers = [u for u, done in self.ready.items() if observer[u] == u and RANGE not in done]
        if board.seat == setup.force_seat and FORCE in board.contacts and FORCE not in board.spent:
            busy = [len(board.acted[u]) for u in force_units(setup, board) if u in board.acted]
            if len(busy) <= len(self.stations) and 2 not in busy:
                movers.append(FORCE)
        for ship in board.waiting:  # 11.1: only the first, and once a turn.
            if setup.owner[ship] == board.seat:
                return movers if ship in board.acted else [*movers, ship]
        return movers

    def cardless(self) -> dict[CardId | str, list[Unit]]:
        """The plays that need no card, each with those who could make it."""
        plays: dict[CardId | str, list[Unit]] = {}
        for ship in self.board.ships.values():
            if ship.sensor_fault or ship.attack_fault or ship.playing_dead:
                plays[REPAIR] = [
                    unit for unit in self.ready if self.repairs(unit, technician=False)
                ]
                plays[WAKE] = reduction.may_wake(self.setup, self.board)
                plays[LIE_STILL] = reduction.may_lie_still(self.setup, self.board)
                return {play: units for play, units in plays.items() if units}
        return plays


def force_units(setup: Setup, board: Board) -> list[Unit]:
    """8.2: those whose action the Force's range play takes. This turn's newcomers are exempt."""
    fleet = [s for s in setup.escorts if s in board.ships and RANGE not in board.acted.get(s, ())]
    return fleet + [name for name, h in board.helicopters.items() if h.launched != board.turn]


def actors(setup: Setup, board: Board, action: Acted) -> list[Unit]:
    """The units whose action this play uses."""
    if action.deed in (WAKE, LIE_STILL):
        return []
    return force_units(setup, board) if action.unit == FORCE else [action.unit]


def kind_of(setup: Setup, action: Acted) -> str:
    """What `Board.acted` notes. Battle Stations never allows the same thing twice."""
    if action.deed == REPAIR:
        return _repair(action.targets[0], bool(action.cards))
    return KINDS[setup.cards[action.cards[0]].type]


def _repair(system: str, technician: bool) -> str:
    return f"repair {system} {'by technician' if technician else 'by draw'}"


async def plan(pen: Pen) -> Acted | EndTurn:
    """The turn ends only by "end", or an idle hand would show."""
    known = pen.known
    choices = Choices(known)
    plays = choices.playable(known.hand) | choices.cardless()
    play = await pen.ask(_CHOOSE_PLAY, (END, *plays))
    if play == END:
        return EndTurn() if known.board.acted else await _plan_discard(pen)
    unit = await pen.ask(ChooseUnit(play), plays[play], skip_forced=True)
    action = await _plan_play(pen, choices, play, unit)
    if choices.stations:
        again = [u for u in actors(known.setup, known.board, action) if u in known.board.acted]
        return replace(action, stations=choices.stations[: len(again)])
    return action


async def _plan_play(pen: Pen, choices: Choices, play: CardId | str, unit: Unit) -> Acted:
    if isinstance(play, str):
        if play != REPAIR:
            return Acted(pen.seat, "wake" if play == WAKE else "lie_still", unit)
        used: tuple[CardId, ...] = ()
    else:
        card, used = choices.setup.cards[play], (play,)
        kind = KINDS[card.type]
        if kind in _PLANS:
            return await _PLANS[kind](pen, unit, card)
        if kind != REPAIR:
            return Acted(pen.seat, "reduce" if kind == "reduce" else "launch", unit, used)
    systems = choices.repairs(unit, technician=bool(used))
    system = await pen.ask(malfunctions.RepairSystem(unit), systems, skip_forced=True)
    return Acted(pen.seat, "repair", unit, used, (system,))


_PLANS = {
    "search": searching.plan,
    "attack": attacks.plan,
    "damage_control": attacks.plan_damage_control,
    RANGE: range_plays.plan,
}


async def _plan_discard(pen: Pen) -> EndTurn:
    """3.4: a side that took no action discards at least one card."""
    left = list(pen.known.hand)
    cards: tuple[CardId, ...] = ()
    while left:
        options: tuple[CardId | str, ...] = ("done", *left) if cards else tuple(left)
        card = await pen.ask(Discard(cards), options)
        if isinstance(card, str):
            break
        cards += (card,)
        left.remove(card)
    return EndTurn(cards)
