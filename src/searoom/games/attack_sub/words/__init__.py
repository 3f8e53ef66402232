"""Attack Sub in plain sentences."""
