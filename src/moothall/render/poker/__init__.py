"""Poker's felt table in a tavern, the slate beneath it, and both in words."""
