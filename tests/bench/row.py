"""A line of the benchmark's table, and the means of timing one."""

import time
from collections.abc import Callable
from dataclasses import dataclass

from tests.bench.report import figure


@dataclass(frozen=True)
class Row:
    name: str
    ours: float
    peer: float | None
    """The same figure for the peer, measured in the same run."""
    ratio: float | None
    """How many times better than the peer ours is."""
    goal: str
    met: bool
    unit: str


def versus(name: str, ours: float, peer: float, times: float, unit: str = "s") -> Row:
    """Two costs, where ours should be at least `times` smaller."""
    return Row(name, ours, peer, peer / ours, f"≥ {times:g}×", peer / ours >= times, unit)


def faster(name: str, ours: float, peer: float, times: float, unit: str) -> Row:
    """Two rates, where ours should be at least `times` greater."""
    return Row(name, ours, peer, ours / peer, f"≥ {times:g}×", ours >= times * peer, unit)


def at_most(name: str, ours: float, limit: float, unit: str = "s") -> Row:
    return Row(name, ours, None, None, f"≤ {figure(limit, unit)}", ours <= limit, unit)


def at_least(name: str, ours: float, floor: float, unit: str) -> Row:
    return Row(name, ours, None, None, f"≥ {figure(floor, unit)}", ours >= floor, unit)


def cpu_seconds(work: Callable[[], object], repeats: int = 5) -> float:
    """The least CPU time of several runs, which is the one that other processes disturbed least."""
    return min(_elapsed(work, time.process_time) for _ in range(repeats))


def wall_seconds(work: Callable[[], object], repeats: int = 5) -> float:
    return min(_elapsed(work, time.perf_counter) for _ in range(repeats))


def _elapsed(work: Callable[[], object], clock: Callable[[], float]) -> float:
    start = clock()
    work()
    return clock() - start
