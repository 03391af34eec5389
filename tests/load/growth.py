"""Memory and start-up with many tables, over time, and on a small server."""

import asyncio
import os
import time
from random import Random
from tempfile import TemporaryDirectory

from moothall.engine.catalogue import GAMES
from tests.bench.row import at_most
from tests.load import usage
from tests.load.clicks import (
    BOARD_GAMES,
    CARD_GAMES,
    WITH_COMPUTERS,
    Tally,
    at_rate,
    flat_out,
    repeated,
    running,
    settle_down,
)
from tests.load.tables import seed_tables

EVERY_GAME = [(key, game.seats[0], ()) for key, game in GAMES.items()]


def _all_megabytes(bot, measure="Pss"):
    return sum(usage.megabytes(pid, measure) for pid in usage.family(bot.process.pid))


async def measure_many_tables(count=10_000, seconds=60):
    async with running(repeated(EVERY_GAME, count), slow=True) as (_, bot, tables):
        await settle_down(bot)
        tally, resting = Tally(), usage.megabytes(bot.process.pid)
        await flat_out(Random(0).sample(tables, count), seconds, tally)
        clicked = f"{len(tally.latencies):,} clicks, of {_all_megabytes(bot):.0f} MB in all"
        return [
            at_most(f"Ready, with {count:,} open tables", bot.ready_seconds, 5),
            at_most("Main process at rest", resting, 200, "MB"),
            at_most(f"Main process after {clicked}", usage.megabytes(bot.process.pid), 200, "MB"),
        ]


async def measure_endurance(minutes=60):
    """Finished games give way to new ones each minute. Growth is judged once the caches have filled."""
    plans = [*repeated(BOARD_GAMES, 150), *CARD_GAMES, *WITH_COMPUTERS, ("knights", 2, ())]
    async with running(plans) as (stand_in, bot, tables):
        sizes, totals, clicks = [], [], 0
        for _ in range(minutes):
            tally = Tally()
            await at_rate(tables, 30, 60, tally)
            clicks += len(tally.latencies)
            sizes.append(usage.megabytes(bot.process.pid))
            totals.append(_all_megabytes(bot, "Rss"))  # Pss would shift with whatever else shares the libraries.
            print(f"Minute {len(sizes)}, {clicks:,} clicks: {sizes[-1]:.1f} MB, {totals[-1]:.1f} in all", flush=True)
            finished = [index for index, table in enumerate(tables) if table.is_over]
            url = bot.settings["MOOTHALL_DATABASE_URL"]
            for index, fresh in zip(
                finished, await seed_tables(stand_in, url, [plans[i] for i in finished]), strict=True
            ):
                stand_in.world.delete_channel(tables[index].channel)
                tables[index] = fresh
        return [
            at_most(f"Growth over the second half of {minutes} minutes: {name}", each[-1] - each[minutes // 2], 2, "MB")
            for name, each in (("main process", sizes), ("all processes", totals))
        ]


async def measure_small_server(seconds=120):
    """One core and an empty compiler cache, as after an install."""
    cores = os.sched_getaffinity(0)
    with TemporaryDirectory() as cache:
        plans = [*WITH_COMPUTERS, ("wassail", 1, ("master", "journeyman"))]
        os.sched_setaffinity(0, {min(cores)})
        try:
            async with running(plans, NUMBA_CACHE_DIR=cache, MOOTHALL_WORKERS=1) as (_, bot, tables):
                playing, peak = asyncio.create_task(at_rate(tables, 3, seconds, Tally())), 0
                end = time.monotonic() + seconds
                while time.monotonic() < end:
                    peak = max(peak, _all_megabytes(bot))
                    await asyncio.sleep(0.25)
                await playing
        finally:
            os.sched_setaffinity(0, cores)
    return [at_most("Six tables with computers on one core: peak of all processes", peak, 500, "MB")]
