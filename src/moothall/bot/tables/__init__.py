"""Lobbies, turns, clocks and leaving, with no Discord types."""
