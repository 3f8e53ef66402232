"""Aircraft: patrol stations, strike packages, fighter cover and flight paths."""
