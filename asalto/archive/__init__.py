"""A whole campaign in one file, and back. docs/export.md describes the format."""
