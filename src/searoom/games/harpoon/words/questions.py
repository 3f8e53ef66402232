"""The wording of the minor questions, and of their options."""

from collections.abc import Callable
from typing import Any

from searoom.games.harpoon.rules import air_combat, gunfire, missile_defence, raids, undersea
from searoom.games.harpoon.rules.interception import Chance, Intercept
from searoom.games.harpoon.rules.raiding import Scramble
from searoom.games.harpoon.words import names

type Labeller = Callable[[Any], str]


def wording(about: object) -> tuple[str, Labeller]:
    """The question, and what each answer does."""
    match about:
        case raids.Share():
            return _share(about)
        case missile_defence.ShortSamTarget():
            ship, elements = about.ships[len(about.targets)], about.raid.elements
            return f"{ship}'s short SAMs", lambda n: f"Fire at {names.element(elements[n])}"
        case Scramble():
            (flight,) = names.alerts([about.alert])
            return flight, _either("Scramble", "Keep them back")
        case Intercept():
            subject = f"the raid on {about.subject}" if about.raid else about.subject
            return f"Fire at {subject} on its way?", lambda chance: _shot(about, chance)
        case undersea.AswReply():
            return f"{about.force} may answer the torpedoes", _reply
        case gunfire.AcceptGuns():
            return f"{about.attacker} closes on {about.force} with guns", _either("Fight", "Run")
        case gunfire.GunTarget():
            return (
                f"{about.ship}'s guns",
                lambda ship: "Hold fire" if ship == gunfire.HOLD_FIRE else f"Fire at {ship}",
            )
        case gunfire.StepUp():
            return "Their screen is sunk", lambda ship: f"Put {ship} on top"
    assert isinstance(about, gunfire.BreakOff)
    return "The round is over", _either("Break off", "Fight on")


def _either(yes: str, no: str) -> Labeller:
    return lambda answer: yes if answer else no


def _reply(pair: Any) -> str:
    return "No more ASW" if isinstance(pair, str) else f"{pair[0]} attacks {pair[1]}"


def _shot(about: Intercept, chance: str | Chance) -> str:
    if isinstance(chance, str):
        return "No more shots" if about.chosen else "Hold fire"
    picket, means, number = chance
    text = f"{picket}'s {names.WEAPONS[means][0]}"
    if not about.raid:
        return text
    return f"{text} at {'missiles' if number < 0 else names.attack(about.raid[number])}"


def _share(about: raids.Share) -> tuple[str, Labeller]:
    elements, number = about.raid.elements, about.targets[len(about.given)]
    groups = {raids.MISSILES: "the missiles", raids.AIRCRAFT: "the aircraft"}
    target = groups.get(number) or names.element(elements[number])
    left = about.total - sum(about.given)
    match about:
        case raids.KillMissiles():
            text, verb = f"Missiles shot down: {left}", "Take {} off"
        case raids.AssignHits():
            text, verb = f"SAM hits to place: {left}", "Put {} on"
        case missile_defence.DivideSams():
            text, verb = f"Long SAM dice: {left}", "Fire {} at"
        case air_combat.TieUp():
            text, verb = f"Interceptors that the escorts tie up: {left}", "Tie up {} of"
        case _:
            text, verb = f"{elements[about.firer or 0].type} to direct: {left}", "Send {} at"
    return text, lambda share: f"{verb.format(share)} {target}"
