"""The database's tables for puzzles."""
