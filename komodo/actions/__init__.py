"""The rules at work: pure functions from one position to the next."""
