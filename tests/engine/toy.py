"""A tiny game for testing the kernel: seal a bid, then draw a card that the other may cancel."""

from operator import attrgetter
from typing import ClassVar

from msgspec import Struct

from searoom.engine import About, Event, Game, Result, Rules


class Setup:
    scenario_id = "toy/1"
    seats = ("north", "south")
    data = None


class State(Struct):
    bids: dict[str, int]
    pile: list[str]
    notes: int = 0
    result: Result | None = None


class Bid(About, frozen=True):
    pass


class Play(About, frozen=True):
    pass


class Drew(Event, frozen=True):
    rule: ClassVar = "1"
    card: str


async def plan_bid(pen):
    return await pen.ask(Bid(), (0, 1, 2)) + await pen.ask(Bid(), (10, 20))


async def step(c):
    state = c.state
    if not state.bids:
        state.bids = await c.sealed(plan_bid)
        return
    play = await c.ask("north", Play(), ("note", "peek", "draw", (1, "a"), 1, "stop"))
    if play == "note":
        state.notes += 1
    elif play == "peek":
        c.disclose(Drew(str(state.bids["south"])))
    elif play == "draw":
        card = c.dice.draw(state.pile)
        c.tell("north", Drew(card))
        if not await c.ask("south", Play(), (False, True)):
            c.announce(Drew(str(c.dice.roll())))
            await c.ask("south", Play(), ("done",))
    elif play == "stop":
        state.result = Result(max(state.bids, key=state.bids.get), state.bids)


RULES = Rules(
    data_type=type(None),
    state_type=State,
    event_types=(Drew,),
    prepare=lambda _: Setup(),
    start=lambda _: State({}, list("abcdefghijklmnopqrstuvwxyz")),
    step=step,
    result=attrgetter("result"),
    turn=lambda _: 1,
    copy=lambda s: State(dict(s.bids), list(s.pile), s.notes, s.result),
    know=lambda _, state, seat: (state.bids.get(seat), state.notes),
    check=lambda *_: None,
)


def new(*answers, rules=RULES, seed=1):
    game = Game.begin(rules, Setup(), seed)
    for option in answers:
        game.answer(option)
    return game


BIDS = (1, 10, 2, 20)
