"""The referee: a page for a phone, served from here or exported to a static host."""
