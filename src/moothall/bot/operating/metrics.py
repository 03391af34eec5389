"""The figures that the bot records as it goes. `monitor` serves them."""

from prometheus_client import Counter, Gauge, Histogram

ANSWER_SECONDS = Histogram(
    "moothall_answer_seconds",
    "Time from receiving a command or click until its answer was sent.",
    buckets=(0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 1.5, 3),
)
FAULTS = Counter("moothall_faults", "Errors written to the log.")
WARNINGS = Counter("moothall_warnings", "Warnings written to the log, such as a request that Discord refused.")
LAST_BACKUP = Gauge("moothall_last_backup_timestamp_seconds", "When the newest daily backup was made, or 0.")

OPEN_TABLES = Gauge("moothall_open_tables", "Lobbies and games in progress, over all processes.")
SHARDS_CONNECTED = Gauge("moothall_shards_connected", "This process's shards that are connected to Discord.")
THINKING_JOBS = Gauge("moothall_thinking_jobs", "Jobs for the thinking processes, running or waiting.")
THINKING_EFFORT = Gauge("moothall_thinking_effort", "The share of their full effort at which computers now think.")
HEALTHY = Gauge("moothall_healthy", "1 while /healthz answers 200.")
