"""Narakan poker: no-limit hold'em and five-card draw on the 49-card deck."""
