"""The first computer move after a restart, and the compiling that follows an install. Figures are a worker's CPU."""

import asyncio
import os
import time
from tempfile import TemporaryDirectory
from unittest.mock import patch

from moothall.bot.clock import Clock
from moothall.bot.thinking.pool import Thinker
from moothall.engine.catalogue import GAMES
from moothall.engine.contract import Header
from tests.bench.row import Row, at_most

LOBBY = 10
"""Seconds that a person might take between adding a computer and that computer's first turn."""


async def _first_moves() -> dict[str, tuple[float, float]]:
    """By game: getting one new worker ready, and then `master`'s first move."""
    thinker, spent, costs = Thinker(1, Clock()), 0.0, {}
    try:
        for key, game in GAMES.items():
            await thinker.expect(key, "master").wait()
            ready = await thinker.run(time.process_time)
            state = game.start(Header(key, game.seats[0], game.sample_options()))
            await thinker.choose(key, "master", game.view(state, game.turn(state)))
            moved = await thinker.run(time.process_time)
            costs[game.title], spent = (ready - spent, moved - ready), moved
    finally:
        await thinker.close()
    return costs


def measure(quick: bool) -> list[Row]:
    for game in GAMES.values():
        game.mind().warm()
    readying, moving = zip(*asyncio.run(_first_moves()).values(), strict=True)
    rows = [
        at_most("After a restart: get a worker ready for all five games", sum(readying), LOBBY / 4),
        at_most("After a restart: master's first move, slowest of the five", max(moving), 0.1),
    ]
    if not quick:
        with TemporaryDirectory() as empty, patch.dict(os.environ, NUMBA_CACHE_DIR=empty):
            costs = asyncio.run(_first_moves())
        rows += [at_most(f"After an install, {title}: compile", cost, LOBBY) for title, (cost, _) in costs.items()]
        slowest = max(move for _, move in costs.values())
        rows.append(at_most("After an install: master's first move, slowest of the five", slowest, 0.1))
    return rows
