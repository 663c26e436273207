"""Fields, working and pictures that more than one calculator uses."""
