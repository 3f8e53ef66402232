"""Hex geometry, paths and ranges."""

from searoom.hexes.bitmap import Bitmap
from searoom.hexes.geometry import DIRECTIONS, Axial, centre, distance, line, within
from searoom.hexes.paths import steps_from

__all__ = ["DIRECTIONS", "Axial", "Bitmap", "centre", "distance", "line", "steps_from", "within"]
