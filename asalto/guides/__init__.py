"""The player's and the GM's guides, as pages. Their text is in docs/guides."""
