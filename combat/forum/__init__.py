"""A round as text to paste in a forum."""
