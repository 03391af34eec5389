"""Tables, the store, the Discord face and the command line."""
