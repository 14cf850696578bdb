"""Runs a fight many times on the real engine, and says how it tends to go."""
