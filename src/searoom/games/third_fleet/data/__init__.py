"""The components of 3rd Fleet."""
