"""21.0: squalls and command-control loss."""

from msgspec.structs import replace

from searoom.games.task_force.events import TurnBegan
from searoom.games.task_force.view import Umpire

EVERY_MEGAHEX = 1


def roll(c: Umpire) -> None:
    turn = c.state.turn
    dice = [c.dice.roll()]
    natural, control_loss = False, None
    if dice[0] % 2:
        dice.append(c.dice.roll())
        natural = dice[1] <= 2
        if not natural:
            control_loss = c.setup.seats[dice[1] >= 5]
    stormy = any(turn.number % every == 0 for every in c.setup.storm_periods)
    squalls = 0
    if natural and stormy:
        squalls = EVERY_MEGAHEX
    elif natural or stormy:
        dice += c.dice.roll(), c.dice.roll()
        squalls = dice[-2] + dice[-1]
    c.state.turn = replace(turn, squalls=squalls, control_loss=control_loss)
    c.announce(TurnBegan(turn.number, tuple(dice), squalls, control_loss))
