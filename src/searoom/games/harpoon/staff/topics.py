"""The minor choices, which a player may keep or leave to doctrine."""

from searoom.catalog import Topic
from searoom.engine import Option
from searoom.games.harpoon.rules.task_forces import Organise
from searoom.games.harpoon.view import View

TOPICS = (
    Topic(
        "reactions",
        "Firing in the enemy's move, and firing back",
        "Always uses SAMs, torpedoes and ASW. Fires missiles and flies strikes when enough would "
        "get through.",
        "Combat",
        ("react", "counterattack"),
        asked=True,
        interrupts=True,
    ),
    Topic(
        "formation",
        "Formation",
        "Screens the most valuable ships with the best short-range SAMs. In a gun action the "
        "best guns go on top, and against torpedoes the stoutest ships.",
        "Formation",
        ("pair_ships", "odd_ship"),
        asked=True,
        interrupts=True,
    ),
    Topic(
        "aim",
        "Aiming missiles, bombs and torpedoes",
        "Puts enough on one ship to swamp its defences, where that does the most toward victory, "
        "and then turns to the next.",
        "SSMs",
        ("aim_raid", "aim_torpedoes"),
        asked=True,
    ),
    Topic(
        "en_route",
        "Shots along a flight path",
        "Always fires SAMs. Sends in CAP unless the escorts outnumber it.",
        "Flight paths",
        ("intercept",),
    ),
    Topic(
        "defence",
        "Directing SAMs",
        "Gives closing aircraft two dice each, wipes out the smallest counters first, and turns "
        "short-range SAMs on the worst threat that no other ship has taken.",
        "Missile defence",
        ("kill_missiles", "assign_hits", "divide_sams", "short_sam_target"),
    ),
    Topic(
        "fighters",
        "Directing fighters",
        "Scrambles unless the SAMs will do. Attacks loaded aircraft before missiles, and lets "
        "the escorts tie up the weakest fighters.",
        "Air combat",
        ("scramble", "fighter_targets", "tie_up"),
    ),
    Topic(
        "asw_reply",
        "Answering torpedoes",
        "The ship with the best ASW answers the boat with the fewest hull boxes left.",
        "ASW",
        ("asw_reply",),
    ),
    Topic(
        "guns",
        "Gun targets",
        "Fires where it expects to do the most harm, and to silence the most guns. The best gun "
        "takes a sunk ship's place.",
        "Gunfire",
        ("gun_target", "step_up"),
    ),
    Topic(
        "break_off",
        "Accepting and leaving a gun action",
        "Fights while it has the better of the exchange and no ship vital to the mission is there.",
        "Breaking off",
        ("accept_guns", "break_off"),
        asked=True,
        unit="force",
        interrupts=True,
    ),
)

_PASSABLE = ("engage", "react", "counterattack", "intercept", "asw_reply", "helm")


def is_idle(view: View) -> bool:
    question = view.question
    if question is None or view.draft:
        return False
    return question.kind in _PASSABLE and len(question.options) == 1


def is_suggested(view: View, option: Option) -> bool:
    """The whole deployment, short of confirming it."""
    if view.question is None or view.known.board.turn:
        return False
    return not (isinstance(view.question.about, Organise) and option == "done")
