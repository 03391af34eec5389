"""A whole click in a real process, beside a bot that does nothing."""

import asyncio

from tests.bench.row import Row
from tests.load.clicks import measure_capacity


def measure(quick: bool) -> list[Row]:
    return asyncio.run(measure_capacity(quick))
