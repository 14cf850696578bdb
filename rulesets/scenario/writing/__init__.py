"""Writes a fight that was really played as a scenario."""
