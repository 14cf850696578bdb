"""Carries live signals between processes, through Redis."""
