"""Cobnuts, a tiny game that the bot's source knows nothing of. docs/adding-a-game.md walks through it."""
