"""Routes from other programs: one reader per format, and the rules that make them missions."""
