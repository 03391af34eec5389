"""Runs the areas, each of which is a module with a `measure(quick)`."""

import multiprocessing
import os
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from enum import StrEnum
from importlib import import_module

from tests.bench.row import Row

Area = StrEnum(
    "Area",
    "peers clicks wassail bailiwick bailiwick_probes knights calendar poker learning ratings commands verbs starts",
)
LANES = min(2, os.cpu_count() or 1)


def measure_area(area: str, quick: bool) -> list[Row] | None:
    """`None` if a peer is missing."""
    began, cpu = time.monotonic(), sum(os.times()[:4])
    try:
        rows = import_module(f"tests.bench.{area}").measure(quick)
    except ModuleNotFoundError as error:
        print(f"{area}: not measured. {error}. The peers come with `uv run --group bench`.", file=sys.stderr)
        return None
    took, cpu = time.monotonic() - began, sum(os.times()[:4]) - cpu
    print(f"{area}: measured in {took:.0f} s, with {cpu:.0f} s of CPU", file=sys.stderr)
    return rows


def measure_areas(areas: list[Area], quick: bool) -> list[list[Row] | None]:
    """Two at a time, on a core each. Clicks go last and alone: the bot needs one core, and its players the other."""
    with ProcessPoolExecutor(LANES, multiprocessing.get_context("spawn")) as lanes:
        futures = {area: lanes.submit(measure_area, area, quick) for area in areas if area is not Area.clicks}
    return [futures[area].result() if area in futures else measure_area(area, quick) for area in areas]
