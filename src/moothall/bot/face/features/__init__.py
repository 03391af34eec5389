"""The commands and clicks, a file for each thing that a user comes to do."""
