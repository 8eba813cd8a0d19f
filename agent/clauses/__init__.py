"""Learned relations as clauses: their predicates, their file, and reading them in flight."""
