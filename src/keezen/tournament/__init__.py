"""A tournament evening. Pure: time and randomness are passed in."""
