"""Task Force in plain sentences."""
