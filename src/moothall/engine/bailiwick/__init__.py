"""Bailiwick: place cubes in seven wards round a keep, and hold the richest chain of them."""
