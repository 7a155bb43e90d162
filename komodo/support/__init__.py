"""Machinery that the model is built from. It knows nothing of the game."""
