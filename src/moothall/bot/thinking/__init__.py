"""Computer players at work, away from the event loop."""
