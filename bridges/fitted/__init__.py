"""Headless flight in a model fitted to traces."""
