"""The GM's panel: what awaits them, and the bookkeeping that they do by hand."""
