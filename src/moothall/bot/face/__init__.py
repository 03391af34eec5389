"""The Discord face: commands and clicks in, messages out."""
