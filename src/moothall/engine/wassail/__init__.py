"""Wassail: hang apples, and take the trees in which you have the most."""
