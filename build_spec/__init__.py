"""How the game is run from a checkout. None of this goes into the wheel."""
