"""Computer players that work in any game, and the way to every game's own."""

from searoom.players.imagined import imagine
from searoom.players.roster import player, player_names

__all__ = ["imagine", "player", "player_names"]
