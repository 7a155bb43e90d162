"""JSON: the format that lasts across releases."""
