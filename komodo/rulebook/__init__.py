"""The numbered rules, and the errors that cite them."""
