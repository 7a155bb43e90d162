"""Holding a host against the rules: random games, vectors, and the comparison."""
