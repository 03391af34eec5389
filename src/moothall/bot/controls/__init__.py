"""The buttons of each game, and what pressing them means."""
