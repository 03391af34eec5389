"""What each message looks like, as plain data."""
