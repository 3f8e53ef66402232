"""3rd Fleet in words."""
