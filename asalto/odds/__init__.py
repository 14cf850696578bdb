"""The odds of any dice expression, as a page and in the API."""
