"""3.2: the one window in which the defender commits all his red cards to an action."""

from collections.abc import Sequence

from searoom.engine import About
from searoom.games.attack_sub.data.cards import Card
from searoom.games.attack_sub.events import Acted, Reacted
from searoom.games.attack_sub.rules import contact, deck, range_plays, ships
from searoom.games.attack_sub.setup import Setup
from searoom.games.attack_sub.state import BEST_CONTACT, FORCE, NO_ATTACK, Board, CardId, Unit
from searoom.games.attack_sub.view import Pen, Umpire

type Play = tuple[Unit, CardId]

SONARS = ("PS", "APS")
ANSWERS = {
    "listen": ("CR",),
    "ping": ("CR", *SONARS),
    "attack": ("EA", *SONARS),
    "close": ("COR",),
    "open": ("COR",),
}
"""The types of card that can answer each deed."""
WHILE_PLAYING_DEAD = ("surface_noise", "thermal_layer", "passive_sonar", "active_passive")


class Window(About, frozen=True):
    """Answer "done", or (unit, card) to add a red card to those chosen so far."""

    action: Acted
    plays: tuple[Play, ...]


class ReactToSearch(Window, frozen=True):
    pass


class ReactToAttack(Window, frozen=True):
    pass


class ReactToRange(Window, frozen=True):
    pass


_WINDOWS: dict[str, type[Window]] = {
    "listen": ReactToSearch,
    "ping": ReactToSearch,
    "attack": ReactToAttack,
    "close": ReactToRange,
    "open": ReactToRange,
}


async def offer(c: Umpire, action: Acted) -> tuple[Play, ...]:
    """The window opens if some card could answer, whatever the hand really holds."""
    setup, board = c.setup, c.state.board
    seat = setup.enemy[action.seat]
    if not c.state.hands[seat] or not _could_be_answered(setup, board, action):
        return ()
    plays = await c.order(seat, _plan, action)
    c.announce(Reacted(seat, plays))
    if plays:
        deck.play(c, seat, tuple([card for _, card in plays]))
    for unit, card in plays:
        kind = setup.cards[card].type
        if kind in SONARS:  # 4.22, 6.8
            contact.move(c, setup.observer[unit], action.unit, 1)
        elif kind == "CR":
            board.shields[unit] = card
            deck.keep_out(board, card)
        elif kind == "BS":
            board.spent += (unit,)
    return plays


def _could_be_answered(setup: Setup, board: Board, action: Acted) -> bool:
    for kind in ANSWERS[action.deed]:
        for card in setup.faces[kind]:
            for unit in responders(setup, board, action, card):
                if not bar(setup, board, action, (), unit, card):
                    return True
    return False


async def _plan(pen: Pen, action: Acted) -> tuple[Play, ...]:
    setup, board, kinds = pen.known.setup, pen.known.board, ANSWERS[action.deed]
    hand = [setup.cards[card] for card in pen.known.hand]
    plays: tuple[Play, ...] = ()
    while True:
        options: list[Play] = []
        for card in hand:
            if card.type in kinds:
                for unit in responders(setup, board, action, card):
                    case = bar(setup, board, action, plays, unit, card)
                    if not case or (case == "3.6" and _stations(hand)):
                        options.append((unit, card.id))
        about = _WINDOWS[action.deed](action, plays)
        choice: str | Play = await pen.ask(about, ("done", *options), skip_forced=bool(plays))
        if isinstance(choice, str):
            return plays
        unit, card = choice[0], setup.cards[choice[1]]
        extra = bar(setup, board, action, plays, unit, card)
        for used in (_stations(hand)[0], card) if extra else (card,):
            plays += ((unit, used.id),)
            hand.remove(used)


def _stations(hand: list[Card]) -> list[Card]:
    return [card for card in hand if card.type == "BS"]


def responders(setup: Setup, board: Board, action: Acted, card: Card) -> Sequence[Unit]:
    """6.8: only passive sonar may come from a unit that is not a target."""
    if card.type in SONARS:
        return ships.units(setup, board, setup.enemy[action.seat])
    return action.targets


def bar(
    setup: Setup, board: Board, action: Acted, plays: tuple[Play, ...], unit: Unit, card: Card
) -> str:
    """The case that forbids a unit this card after `plays`, or "" if none does.

    "3.6" means that Battle Stations would allow it.
    """
    ship = board.ships.get(unit)
    if ship is not None:
        if setup.ships[unit].transport:
            return "12.3"
        if ship.playing_dead and card.name not in WHILE_PLAYING_DEAD:
            return "5.5"
        if card.sub_only and not setup.ships[unit].submarine:
            return "5.4" if card.type == "CR" else "7.2"
    if card.type == "COR":
        return "8.5" if plays or not _may_cancel(setup, board, action, unit) else ""
    if card.type in SONARS and (case := _sonar_bar(setup, board, action, plays, unit)):
        return case
    own = [setup.cards[played] for who, played in plays if who == unit]
    if card.type == "CR" and (unit in board.shields or any(each.type == "CR" for each in own)):
        return "5.3"
    targeted = unit in action.targets
    allowance = len(action.cards) if targeted else 1
    if len(own) < allowance:
        return ""
    names = ["sonar" if each.type in SONARS else each.name for each in (*own, card)]
    fresh = ship is not None and not ship.playing_dead and unit not in board.spent
    extra = targeted and fresh and len(own) == allowance and 1 in map(names.count, names)
    return "3.6" if extra else "3.2"


def _sonar_bar(
    setup: Setup, board: Board, action: Acted, plays: tuple[Play, ...], unit: Unit
) -> str:
    if action.unit in board.helicopters:
        return "4.2"
    if action.deed == "attack":
        attacker = setup.ships[action.unit]
        if attacker.entry.silent_weapons:
            return "13.3"
        if not attacker.submarine and unit not in action.targets:
            return "6.8"
    if ships.sensor_value(setup, board, unit) is None:
        return "9.3" if board.ships[unit].sensor_fault else "13.1"
    observer = setup.observer[unit]
    gained = [
        p for p in plays if setup.observer[p[0]] == observer and setup.cards[p[1]].type in SONARS
    ]
    return "4.3" if board.contacts[observer][action.unit] + len(gained) >= BEST_CONTACT else ""


def _may_cancel(setup: Setup, board: Board, action: Acted, target: Unit) -> bool:
    """8.5: it needs contact on a moving warship. The Force cancels once a turn."""
    if target not in board.contacts or (target == FORCE and FORCE in board.spent):
        return False
    pairs = range_plays.markers(setup, board, action.unit, target)
    return any(board.contacts[target][ship] >= NO_ATTACK for who, ship in pairs if who == target)
