"""SQLite's one writer, and the cursor through which every statement goes."""

import asyncio
import sqlite3
import time
from contextlib import closing, suppress

import pytest
from sqlalchemy import insert, select, update

from moothall.bot.store.database import open_database
from moothall.bot.store.schema import heartbeats

BEATS = [{"shard": shard, "beat_at": 0} for shard in range(500)]


@pytest.fixture
async def database(tmp_path):
    async with open_database(f"sqlite:///{tmp_path / 'hall.sqlite3'}") as opened:
        async with opened.write() as connection:
            await connection.execute(insert(heartbeats), BEATS)
        yield opened


def is_free(database):
    """A checkpoint cannot finish while anyone is still reading or writing."""
    with closing(sqlite3.connect(database.engine.url.database, timeout=0.5)) as other:
        with other:
            other.execute("UPDATE heartbeats SET beat_at = beat_at + 1")
        return other.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0] == 0


async def test_an_urgent_write_waits_for_one_other_at_most(database):
    order = []

    async def write(name, urgent=False):
        async with database.write(urgent):
            order.append(name)

    await asyncio.gather(write("first"), write("second"), write("third"), write("move", urgent=True))
    assert order == ["first", "move", "second", "third"]


async def test_a_read_holds_the_file_only_until_it_is_given_up(database):
    async with database.read() as connection:
        async with connection.stream(select(heartbeats).execution_options(yield_per=10)) as rows:
            assert [row.shard for row in await rows.fetchmany(10)] == list(range(10))
            assert not is_free(database)
        assert is_free(database)


@pytest.mark.parametrize("statement", [select(heartbeats), update(heartbeats).values(beat_at=1)], ids=["read", "write"])
async def test_a_statement_cancelled_at_any_step_leaves_no_lock(database, statement):
    async def run():
        async with database.write() as connection:
            begun.set()
            await connection.execute(statement)

    for steps in range(20):
        begun = asyncio.Event()
        task = asyncio.create_task(run())
        await begun.wait()
        for _ in range(steps):
            time.sleep(0.001)  # noqa: ASYNC251  (SQLite's thread finishes, so that each step is a different moment)
            await asyncio.sleep(0)
        task.cancel()
        with suppress(asyncio.CancelledError):
            await task
        assert is_free(database)
