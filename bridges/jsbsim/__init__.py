"""Headless flight in JSBSim."""
