"""The guides and the rules references, as pages. Their text is in docs/guides and docs/rules."""
