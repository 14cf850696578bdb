"""What the GM does to a webhook, and what sending writes down."""
