"""The cards, the map and the scenarios."""
