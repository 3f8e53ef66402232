"""How action cards and contact markers are drawn."""

from typing import Literal

from searoom import scene
from searoom.games.attack_sub.data.cards import Card
from searoom.games.attack_sub.events import Acted
from searoom.games.attack_sub.setup import Setup
from searoom.games.attack_sub.state import BEST_CONTACT, FORCE, Observer, ShipId
from searoom.games.attack_sub.words import names
from searoom.scene import Arrow, Marker, Side, words

_SUBTITLES = {
    "AS": "A louder search",
    "PS": "Search, or listen in",
    "APS": "Sonar of either kind",
    "EA": "Evasive action",
    "COR": "Range, or reinforce",
    "BS": "A second action",
    "DC": "Mend one box",
    "T": "Mend a malfunction",
    "HE": "Sensor 2, attack 2",
}
_COLOURS: dict[str, Literal["black", "red", "both"]] = {
    **dict.fromkeys(("AS", "WL", "DC", "T", "HE"), "black"),
    "EA": "red",
}
_BANDS = {"black": "Your turn", "red": "Their turn", "both": "Either turn"}
_SPECTATORS_BANDS = _BANDS | {"black": "Action", "red": "Reaction"}


def icon(card: Card) -> str:
    return "card-range" if card.type == "COR" else f"card-{card.name.replace('_', '-')}"


def face(card: Card, for_spectator: bool = False) -> scene.Card:
    colour = _COLOURS.get(card.type, "both")
    subtitle = _SUBTITLES.get(card.type, "")
    if card.type == "WL":
        subtitle = f"Fire {card.modifier} · contact {card.contact}"
    elif card.type == "CR":
        subtitle = f"Break contact on {card.need}+"
    if card.sub_only:
        subtitle = f"Subs: {subtitle.lower().replace('break contact', 'hide')}"
    value = words.signed(card.modifier) * bool(card.modifier)
    title, band = names.card(card), (_SPECTATORS_BANDS if for_spectator else _BANDS)[colour]
    return scene.Card(card.id, title, subtitle, card.name, icon(card), band, colour, value)


def marker(observer: Observer, ship: ShipId, level: int) -> Marker:
    return Marker(f"{observer} on {ship}", names.contact(level), max(0, level), BEST_CONTACT)


def arrow(setup: Setup, action: Acted, side: Side) -> Arrow:
    """The client leaves out the ships that are not on the table."""
    targets = setup.surface_ships if action.targets == (FORCE,) else action.targets
    enemies = [ship for ship in targets if setup.owner.get(ship, action.seat) != action.seat]
    return Arrow(action.unit, enemies, side)
