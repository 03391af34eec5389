"""Faults, load and growth, with `moothall run` as its own process against the stand-in: `python -m tests.load`."""
