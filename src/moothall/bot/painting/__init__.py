"""Pictures being drawn, away from the event loop."""
