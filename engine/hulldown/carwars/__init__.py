"""Car Wars: Michael Garrity's tank guns and artillery, over the base game."""
