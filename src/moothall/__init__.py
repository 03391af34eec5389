"""A Discord bot that hosts five tabletop games."""
