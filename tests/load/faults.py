"""Plays every game while everything that can go wrong does, then checks that nothing was lost."""

import asyncio
import math
import os
import resource
import signal
import sqlite3
from collections import Counter
from contextlib import closing, suppress
from random import Random

from moothall.bot.controls.catalogue import CONTROLS
from tests.load import usage
from tests.load.ledger import Attempt, Ledger
from tests.load.tables import seed_tables
from tests.wire.people import Unanswered
from tests.wire.process import BotProcess
from tests.wire.server import StandIn

BAD_WEATHER = (
    {"status": 429},
    {"status": 500},
    {"status": 502},
    {"status": 503},
    {"delay": 1.0},
    {"slow_response": 2.0},
    {"lose_response": True},
)
ROUTES_IN_PLAY = ("* /interactions/*", "* /webhooks/*", "* /channels/*")


def plans():
    """For each game, a table of people and one with computers at it."""
    for key, controls in CONTROLS.items():
        fewest = controls.game.seats[0]
        yield key, fewest, ()
        yield key, 1, ("novice", "apprentice")[: fewest - 1]


class Storm:
    def __init__(self, stand_in, bot, seed):
        self.stand_in = stand_in
        self.bot = bot
        self.rng = Random(seed)
        self.ledger = Ledger(bot.database)
        self.tables = []
        self.struck = Counter()

    async def play(self, table):
        while not table.is_over:
            await asyncio.sleep(self.rng.uniform(0.1, 0.5))
            if self.stand_in.gateway.connected(0) and (click := table.next_click(self.rng)):
                await self._click(table, *click)

    async def _click(self, table, person, message, custom_id):
        acts = [person.press(message, custom_id)]
        if self.rng.random() < 0.15:
            self.struck["repeated clicks"] += 1
            acts.append(person.press(message, custom_id))
        if self.rng.random() < 0.15 and message is table.board and (others := set(table.people.values()) - {person}):
            self.struck["crossed clicks"] += 1
            others.pop().press(message, custom_id)
        # Nothing has been sent yet, so the database still stands as the click finds it.
        position, played = self.ledger.progress(table.id)
        if custom_id.startswith(("move:", "own:")) and int(custom_id.split(":")[2]) == position:
            move = custom_id.partition(":play ")[2] or None
            self.ledger.attempts[table.id].append(Attempt(played, move, [act.interaction for act in acts]))
        with suppress(Unanswered):
            await acts[0]

    async def _until_more(self, count, more):
        """However busy the machine, play goes on between blows, and each blow is felt."""
        wanted = count() + more
        async with asyncio.timeout(90):
            while count() < wanted:  # noqa: ASYNC110  (counting on every request would cost more)
                await asyncio.sleep(0.1)

    async def kill(self):
        await self.bot.kill()
        await self.bot.start()

    async def drop_gateway(self):
        await self.stand_in.gateway.drop(resumable=self.rng.random() < 0.5)
        await self.stand_in.until(lambda: self.stand_in.gateway.connected(0), seconds=60)

    async def kill_workers(self):
        for worker in usage.workers(self.bot.process.pid):
            with suppress(ProcessLookupError):
                os.kill(worker, signal.SIGKILL)

    async def lock_database(self, seconds=6):
        with closing(sqlite3.connect(self.bot.database, isolation_level=None, check_same_thread=False)) as connection:
            await asyncio.to_thread(connection.execute, "BEGIN IMMEDIATE")
            await asyncio.sleep(seconds)

    async def fill_disk(self):
        """No file may grow past a byte, so every write fails as on a full disk."""
        unlimited = resource.RLIM_INFINITY
        resource.prlimit(self.bot.process.pid, resource.RLIMIT_FSIZE, (1, unlimited))
        await self._until_more(self.ledger.apologies, 2)
        resource.prlimit(self.bot.process.pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))

    async def rage(self, blows):
        players = []
        for blow in blows:
            # Finished games are replaced, so that every game is always in play.
            playing = Counter((table.game, len(table.people)) for table in self.tables if not table.is_over)
            missing = [plan for plan in plans() if not playing[plan[:2]]]
            fresh = await seed_tables(
                self.stand_in, f"sqlite:///{self.bot.database}", missing, slow=True, settled=False
            )
            self.tables += fresh
            players += [asyncio.create_task(self.play(table)) for table in fresh]
            await self._until_more(self.ledger.acknowledged, 4)
            await asyncio.sleep(self.rng.random())
            await getattr(self, blow)()
            self.struck[blow] += 1
        await asyncio.sleep(1)
        for player in players:
            player.cancel()
        for outcome in await asyncio.gather(*players, return_exceptions=True):
            assert not isinstance(outcome, Exception), outcome

    async def check(self, seconds=60):
        """With no click to help it, the bot must bring every table back to a person's turn, truly shown."""
        waiting, end = self.tables, asyncio.get_running_loop().time() + seconds
        while waiting := {table: owed for table in waiting if (owed := self.ledger.what_is_owed(table))}:
            assert asyncio.get_running_loop().time() < end, [(each.game, owed) for each, owed in waiting.items()]
            await asyncio.sleep(0.5)
        sent = self.bot.output + "".join(str(call.body) for call in self.stand_in.calls)
        for table in self.tables:
            self.ledger.check_moves(table)
            self.ledger.check_shown(table, sent)
        self.ledger.check_results()
        faults = {line for line in self.bot.output.splitlines() if "Fault while" in line}
        assert all("OperationalError" in line for line in faults), faults


async def weather(folder, blows, seed=0, chance=0.01):
    """Run the storm, check everything, and return what happened."""
    async with StandIn(seed=seed) as stand_in, BotProcess(stand_in, folder, MOOTHALL_COMPUTER_PAUSE=0.1) as bot:
        storm = Storm(stand_in, bot, seed)
        storm.ledger.watch(stand_in.world)
        await bot.start()
        faults = [
            stand_in.faults.inject(route, times=math.inf, chance=chance, **effect)
            for route in ROUTES_IN_PLAY
            for effect in BAD_WEATHER
        ]
        await storm.rage(blows)
        stand_in.faults.clear()
        await storm.check()
        return {
            **storm.struck,
            "bad responses": sum(fault.struck for fault in faults),
            "tables": len(storm.tables),
            "games finished": sum(table.is_over for table in storm.tables),
            "moves acknowledged and found stored": storm.ledger.acknowledged(),
            "moves reported as not played": storm.ledger.apologies(),
        }


def blows(kills, others, seed=0):
    chosen = ["kill"] * kills + ["drop_gateway", "kill_workers", "lock_database", "fill_disk"] * others
    Random(seed).shuffle(chosen)
    return chosen
