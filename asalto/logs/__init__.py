"""What the site logs, and how it is written."""
