"""The staff work for aircraft."""
