"""Wassail in pictures and words."""
