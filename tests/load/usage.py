"""What a process and its children use, read from Linux's /proc."""

import os
from contextlib import suppress
from pathlib import Path


def cpu_seconds(*pids):
    stats = (Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split() for pid in pids)
    return sum(int(fields[11]) + int(fields[12]) for fields in stats) / os.sysconf("SC_CLK_TCK")


def megabytes(pid, measure="Rss"):
    """`Pss` divides shared pages among their users, and so adds up over processes."""
    with suppress(OSError, StopIteration):
        lines = Path(f"/proc/{pid}/smaps_rollup").read_text().splitlines()
        return int(next(line for line in lines if line.startswith(f"{measure}:")).split()[1]) / 1024
    return 0


def children(pid):
    found = []
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            if int(stat.read_text().rpartition(")")[2].split()[1]) == pid:
                found.append(int(stat.parent.name))
    return found


def family(pid):
    return [pid, *children(pid)]


def workers(pid):
    found = []
    for child in children(pid):
        with suppress(OSError):
            found += [child] * (b"spawn_main" in Path(f"/proc/{child}/cmdline").read_bytes())
    return found
