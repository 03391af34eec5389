"""The games: pure rules and computer players, with no Discord, Pillow, I/O or clock."""
