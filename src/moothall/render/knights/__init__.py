"""The Knights of Tékazara, drawn as an island county on an old chart."""
