"""What an operator needs beside the games: backups, checks, logs and metrics."""
