"""Finding words in a campaign, whatever their case and accents."""
