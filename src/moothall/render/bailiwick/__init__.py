"""Bailiwick as a surveyor's map."""
