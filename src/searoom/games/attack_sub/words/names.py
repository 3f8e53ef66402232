"""What things are called on the screen."""

from searoom.games.attack_sub.data.cards import Card, Hit
from searoom.games.attack_sub.events import Acted
from searoom.games.attack_sub.setup import Setup
from searoom.games.attack_sub.state import DOWN, FORCE, NO_ATTACK, NO_CONTACT, CardId
from searoom.scene import words

_TITLES = {
    "active_passive": "Active/Passive",
    "weapon_lockon": "Lock-on",
    "close_open_range": "Close/Open",
}
BARS = {
    "3.2": "No more red cards",
    "3.6": "Needs Battle Stations",
    "4.2": "Not against a helicopter",
    "4.3": "Contact is already 4",
    "5.3": "Already has one",
    "5.4": "Submarines only",
    "5.5": "Not while playing dead",
    "6.8": "Only the target may",
    "7.2": "Submarines only",
    "8.5": "Cannot cancel this",
    "9.3": "Sensors are Down",
    "12.3": "Not for a transport",
    "13.1": "She has no sensors",
    "13.3": "This attack is silent",
}
"""Why a red card cannot be played, by the case that forbids it."""
CASES = {
    "listen": "4.22",
    "ping": "4.21",
    "reduce": "5.2",
    "attack": "6.1",
    "damage_control": "6.7",
    "close": "8.4",
    "open": "8.3",
    "run": "13.5",
    "exit": "13.5",
    "reinforce": "11.1",
    "repair": "9.4",
    "launch": "10.1",
    "wake": "5.5",
    "lie_still": "5.5",
}
"""The case for each deed."""


def card(each: Card) -> str:
    return _TITLES.get(each.name) or each.name.replace("_", " ").title()


def cards(setup: Setup, numbers: tuple[CardId, ...]) -> str:
    return words.listing(card(setup.cards[number]) for number in numbers)


def contact(level: int) -> str:
    return {NO_CONTACT: "none", NO_ATTACK: "no attack"}.get(level, str(level))


def fault(level: int) -> str:
    return "Down" if level == DOWN else words.signed(-level) * bool(level)


def hit(result: Hit) -> str:
    if result in ("dud", "sunk"):
        return "a dud" if result == "dud" else "sunk"
    boxes = ((result.count("S"), "sensor"), (result.count("A"), "attack"))
    return words.listing(f"{number} {track}" for number, track in boxes if number) + " damage"


def subject(name: str) -> str:
    return "the Surface Force" if name == FORCE else name


def deed(setup: Setup, action: Acted) -> str:
    """A sentence without its full stop."""
    targets, unit = words.listing(map(subject, action.targets)), subject(action.unit)
    text = {
        "listen": f"{unit} listens for {targets}",
        "ping": f"{unit} pings {targets}",
        "reduce": f"{unit} tries {cards(setup, action.cards)}",
        "attack": f"{unit} attacks {targets}",
        "damage_control": f"{unit} mends her {targets} track",
        "close": f"{unit} closes on {targets}",
        "open": f"{unit} opens the range from {targets}",
        "run": f"{unit} runs for it unseen",
        "exit": f"{targets} slips away for good",
        "reinforce": f"{unit} tries to join the fight",
        "repair": f"{unit} works on her {targets} malfunction",
        "launch": f"{unit} launches a helicopter",
        "wake": f"{unit} stops playing dead",
        "lie_still": f"{unit} lies still",
    }[action.deed]
    return text[0].upper() + text[1:]
