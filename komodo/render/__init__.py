"""Pages for people. `explanation` and `reference` say what is on a page; the formats lay it out."""
