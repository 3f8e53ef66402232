"""3rd Fleet (Victory Games, 1990)."""
