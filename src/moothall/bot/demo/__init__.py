"""The same bot with no token, in simcord's browser page."""
