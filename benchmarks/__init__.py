"""Measurements. `python run.py bench` runs those of speed."""
