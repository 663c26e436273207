"""GURPS Fourth Edition: damage, explosions, shaped charges and ambushes."""
