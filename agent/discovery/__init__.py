"""Learning from traces what a person would otherwise supply: relations, and the variables."""
