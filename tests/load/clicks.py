"""How many clicks the bot takes, and how quickly it answers them."""

import asyncio
import gc
import sys
import time
from collections import deque
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from itertools import cycle, islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from tests.bench.row import Row, at_least, at_most
from tests.limits import UPDATE_MESSAGE
from tests.load import usage
from tests.load.tables import seed_tables
from tests.wire.people import Person, Unanswered
from tests.wire.process import BotProcess
from tests.wire.server import StandIn

IN_FLIGHT = 32
IN_PLAY = 300
BOARD_GAMES = [("wassail", 2, ()), ("bailiwick", 2, ())]
CARD_GAMES = [("calendar", 4, ()), ("poker", 4, ())]
WITH_COMPUTERS = [
    ("wassail", 1, ("master",)),
    ("bailiwick", 1, ("master",)),
    ("calendar", 1, ("master", "journeyman", "apprentice")),
    ("poker", 1, ("master", "journeyman", "novice")),
    ("knights", 1, ("master",)),
]


@dataclass
class Tally:
    latencies: list[float] = field(default_factory=list)
    swapped: int = 0
    """Clicks answered with the new picture itself."""
    unanswered: int = 0

    async def click(self, person, message, custom_id):
        try:
            interaction = (await person.press(message, custom_id)).interaction
        except Unanswered:
            self.unanswered += 1
            return
        self.latencies.append(interaction.latency)
        self.swapped += interaction.callback["type"] == UPDATE_MESSAGE
        interaction.callback = {"type": interaction.callback["type"]}

    def percentile(self, share):
        return sorted(self.latencies)[int(share * (len(self.latencies) - 1))]


@asynccontextmanager
async def running(plans, slow=False, **settings):
    """The stand-in, a bot that has connected and finished starting, and its tables."""
    with TemporaryDirectory() as folder:
        async with StandIn(calls_kept=100) as stand_in, BotProcess(stand_in, Path(folder), **settings) as bot:
            tables = await seed_tables(stand_in, bot.settings["MOOTHALL_DATABASE_URL"], plans, slow)
            began = time.monotonic()
            await bot.start()
            await Person(stand_in, "Visitor").slash(tables[0].channel, "help")
            bot.ready_seconds = time.monotonic() - began
            # A full collection stops the stand-in for 0.2 s, and it would blame the requests that piled up on the bot.
            gc.collect()
            gc.freeze()
            try:
                yield stand_in, bot, tables
            finally:
                gc.unfreeze()
            assert "Fault" not in bot.output, bot.output


def repeated(plans, count):
    return list(islice(cycle(plans), count))


async def flat_out(tables, seconds, tally):
    """Click as fast as answers come, going round the tables."""
    queue, rng, end = deque(tables), Random(0), time.monotonic() + seconds

    async def clicker():
        while queue and time.monotonic() < end:
            table = queue.popleft()
            if click := table.next_click(rng):
                await tally.click(*click)
            elif table.is_over:
                continue
            else:
                await asyncio.sleep(0.02)
            queue.append(table)

    await asyncio.gather(*(clicker() for _ in range(IN_FLIGHT)))


async def at_rate(tables, rate, seconds, tally, in_play=None):
    """Click at random instants and tables, however slow the answers are. Those past `in_play` replace finished ones."""
    unfinished = (table for table in tables if not table.is_over)
    queue, rng, pending = deque(islice(unfinished, in_play)), Random(1), set()
    due, end = time.monotonic(), time.monotonic() + seconds

    async def click(table, chosen):
        await tally.click(*chosen)
        queue.append(table)

    while (due := due + rng.expovariate(rate)) < end:
        await asyncio.sleep(due - time.monotonic())
        queue.rotate(rng.randint(0, len(queue)))
        for _ in range(len(queue)):
            table = queue.popleft()
            if chosen := table.next_click(rng):
                pending.add(task := asyncio.create_task(click(table, chosen)))
                task.add_done_callback(pending.discard)
                break
            queue.extend(islice(unfinished, 1) if table.is_over else [table])
    await asyncio.gather(*pending)


async def _rate_and_cost(pid, work, tally):
    """Clicks a second, and CPU seconds a click over all its processes."""
    began, cpu = time.monotonic(), usage.cpu_seconds(*usage.family(pid))
    await work
    return tally.swapped / (time.monotonic() - began), (usage.cpu_seconds(*usage.family(pid)) - cpu) / tally.swapped


async def idle_capacity(seconds):
    with TemporaryDirectory() as folder:
        async with StandIn(calls_kept=100) as stand_in, BotProcess(stand_in, Path(folder)) as bot:
            bot.command = (sys.executable, Path(__file__).with_name("idle_bot.py"))
            channel, person = stand_in.world.add_channel(stand_in.world.add_guild()), Person(stand_in, "Player 1")
            await bot.start()
            tally, end = Tally(), time.monotonic() + seconds

            async def clicker():
                message = stand_in.world.post(channel, {"content": "Board"})
                while time.monotonic() < end:
                    await tally.click(person, message, "0")

            return await _rate_and_cost(bot.process.pid, asyncio.gather(*(clicker() for _ in range(IN_FLIGHT))), tally)


async def settle_down(bot):
    """Wait for the compiler that runs after a start, until only the painter is left. It needs two cores."""
    with suppress(TimeoutError):
        async with asyncio.timeout(180):
            while len(usage.workers(bot.process.pid)) > 1:  # noqa: ASYNC110  (its children send no event)
                await asyncio.sleep(0.2)


async def board_capacity(count, seconds):
    async with running(repeated(BOARD_GAMES, count)) as (_, bot, tables):
        await settle_down(bot)
        await flat_out(tables, seconds / 3, Tally())  # Fills the caches.
        tally = Tally()
        return await _rate_and_cost(bot.process.pid, flat_out(tables, seconds, tally), tally)


async def measure_capacity(quick):
    count, seconds = (200, 4) if quick else (1000, 20)
    peer_rate, peer_cost = await idle_capacity(seconds / 2)
    rate, cost = await board_capacity(count, seconds)
    name = f"Wassail and Bailiwick clicks, over {count:,} tables"
    return [
        Row(name, rate, peer_rate, rate / peer_rate, "≥ 190, and ≥ 0.25×", rate >= max(190, peer_rate / 4), "/s"),
        Row("A whole click, CPU", cost, peer_cost, peer_cost / cost, "≥ 0.1×", cost <= 10 * peer_cost, "s"),
    ]


async def measure_cards(seconds=20):
    """Card games by DM, which Discord's global limit caps at one board edit a move."""
    async with running(repeated(CARD_GAMES, 40)) as (stand_in, _, tables):
        await asyncio.sleep(10)  # The deal opens 160 DMs.
        await flat_out(tables, 10, Tally())
        tally, refused = Tally(), stand_in.statuses[429]
        await flat_out(tables, seconds, tally)
        return [
            at_least("Card moves by DM, against Discord's ceiling", tally.swapped / seconds, 50, "/s"),
            at_most("Requests refused with 429 meanwhile", stand_in.statuses[429] - refused, 0, ""),
        ]


async def measure_mixed(board_rate, card_rate, seconds=40):
    """Three tenths of the board games' capacity and two of the card games', with computers and the Knights on top."""
    groups = [
        (0.3 * board_rate, repeated(BOARD_GAMES, IN_PLAY + round(1.2 * board_rate))),
        (0.2 * card_rate, repeated(CARD_GAMES, 12)),
        (3, repeated(WITH_COMPUTERS, 15)),
        (2, repeated([("knights", 2, ())], 6)),
    ]
    async with running([plan for _, plans in groups for plan in plans]) as (_, _, tables):
        remaining = iter(tables)
        shares = [(list(islice(remaining, len(plans))), rate) for rate, plans in groups]
        for duration in (15, seconds):  # The first spell covers the deal.
            tally = Tally()
            await asyncio.gather(*(at_rate(some, rate, duration, tally, IN_PLAY) for some, rate in shares))
        rate = len(tally.latencies) / seconds
        return [
            at_most(f"Five games at {rate:.0f} clicks a second: median answer", tally.percentile(0.5), 0.25),
            at_most("The same: 99th percentile", tally.percentile(0.99), 0.25),
            at_most("The same: not answered in 3 s", tally.unanswered, 0, ""),
        ]
