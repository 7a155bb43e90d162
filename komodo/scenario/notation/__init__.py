"""The notation of scenarios and tile lists: text in and out."""
