"""The campaign between fights, for every game."""
