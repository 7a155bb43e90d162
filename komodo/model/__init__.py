"""The immutable values that make up a position."""
