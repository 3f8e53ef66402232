"""Ship Damage: what a ship can still do after so many hits."""

from typing import Literal

from msgspec.structs import replace

from searoom.games.harpoon.data.cards import Ship

type Condition = Literal["full", "half", "crippled", "sunk"]


def condition(hull: int, hits: int) -> Condition:
    if hits >= hull:
        return "sunk"
    return "crippled" if 3 * hits >= 2 * hull else "half" if 2 * hits >= hull else "full"


def present(card: Ship, hits: int) -> Ship:
    """The card with the values that it has now."""
    match condition(card.hull, hits):
        case "full":
            return card
        case "half":
            speed = max(1, card.speed - 1)
            return replace(card, speed=speed, long_ssm=0, long_sam=0, asr=0, flights=0)
        case worse:
            gun = (card.gun + 1) // 2 * (worse == "crippled")
            return Ship(card.name, card.type, card.hull, speed=1, gun=gun, esm=False)
