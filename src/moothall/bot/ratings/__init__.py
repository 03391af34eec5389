"""What a finished game counts for, and how it moves the boards. Pure: no database, Discord or clock."""
