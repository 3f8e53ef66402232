"""Doctrine: the answer to each question within a combat, from the question and the set-up."""

from searoom.engine import Option, Question
from searoom.engine.odds import Policy
from searoom.games.harpoon.rules.formation import OddShip, PairShips
from searoom.games.harpoon.rules.gunfire import BreakOff, GunTarget, StepUp
from searoom.games.harpoon.rules.missile_defence import AimRaid, ShortSamTarget
from searoom.games.harpoon.rules.raiding import Scramble
from searoom.games.harpoon.rules.raids import Share
from searoom.games.harpoon.rules.undersea import AimTorpedoes, AswReply
from searoom.games.harpoon.setup import Setup
from searoom.games.harpoon.staff.doctrine import aiming, defence, guns, screening
from searoom.games.harpoon.staff.doctrine.screening import formation
from searoom.games.harpoon.state import Hits

__all__ = ["answer", "formation", "policy"]


def policy(setup: Setup) -> Policy:
    """For exact odds. It answers for either side."""
    return lambda question, record: answer(setup, question, getattr(record, "hits", {}))


def answer(setup: Setup, question: Question, hits: Hits) -> Option:
    """`hits` serves only for a formation. It gives `None` if the question is not doctrine's."""
    about, options = question.about, question.options
    match about:
        case PairShips():
            return screening.next_ship(setup, about, hits)
        case OddShip():
            return screening.odd_ship(setup, about, hits)
        case Share():
            return defence.share(setup, about, options)
        case ShortSamTarget():
            return defence.short_sam_target(setup, about, options)
        case Scramble():
            return defence.scrambles(setup, about.raid)
        case AimRaid():
            return aiming.next_aim(setup, about)
        case AimTorpedoes():
            return aiming.next_torpedoes(setup, about)
        case AswReply():
            return aiming.best_asw(setup, about.hits, options[1:]) if options[1:] else "done"
        case GunTarget():
            return guns.target(setup, about.duel, about.ship)
        case StepUp():
            return guns.steps_up(setup, about.duel, options)
        case BreakOff():
            own, enemy = (about.duel.groups[s] for s in (question.seat, setup.enemy[question.seat]))
            return not guns.fights(setup, own, enemy, about.duel.hits)
    return None
