import asyncio
import gzip
import sqlite3
import tracemalloc
from contextlib import closing
from datetime import date, timedelta

import pytest
from sqlalchemy import Column, Integer, MetaData, Table, insert, select, text

from moothall.bot.operating.backups import back_up, restore
from moothall.bot.operating.claims import claim_to_serve
from moothall.bot.store import schema
from moothall.bot.store.database import UnusableDatabase, open_database, sqlite_url
from tests.fixtures.postgres import empty_postgres
from tests.fixtures.schema import furnish, hall_on, summary

SAMPLES = {
    bool: lambda number: number % 2 == 0,
    int: lambda number: number,
    float: lambda number: 1_798_883_528.123456 + number,
    str: lambda number: f"é'\n%🂡{number}",
    date: lambda number: date(2027, 1, 1) + timedelta(number),
}


async def fill(url, numbers):
    """Rows for every table in the schema, whatever its columns are."""
    async with open_database(url) as database, database.write() as connection:
        for table in schema.metadata.sorted_tables:
            rows = [{column.name: SAMPLES[column.type.python_type](n) for column in table.columns} for n in numbers]
            await connection.execute(insert(table), rows)


async def everything(url):
    """But for due times, which a restore brings forward."""
    async with open_database(url) as database, database.read() as connection:
        return {
            table.name: set(await connection.execute(select(*(c for c in table.c if c is not schema.tables.c.due_at))))
            for table in schema.metadata.sorted_tables
        }


@pytest.fixture
def file(tmp_path):
    return tmp_path / "backup.gz"


@pytest.fixture
async def backup(tmp_path, file):
    await fill(url := sqlite_url(tmp_path / "backed-up.sqlite3"), [1, 2, 3])
    await back_up(url, file)
    return file


async def test_every_row_comes_back_in_either_database(source, target, file):
    await fill(source, range(1, 30))
    made = await back_up(source, file)
    assert made.rows == dict.fromkeys(schema.metadata.tables, 29)
    assert await restore(file, target) == made
    assert await everything(target) == await everything(source)
    assert file.stat().st_mode & 0o077 == 0
    assert not list(file.parent.glob(".*"))


async def test_restored_games_are_the_same_games_and_are_due_to_be_drawn_again(tmp_path, target, file):
    async with hall_on(source := sqlite_url(tmp_path / "source.sqlite3")) as hall:
        stored = await furnish(hall)
        await back_up(source, file)
    await restore(file, target)
    async with hall_on(target) as hall:
        assert {table_id: summary(await hall.tables.get(table_id)) for table_id in stored} == stored
        still_open = {table_id for table_id, each in stored.items() if each["status"] != "closed"}
        assert set(await hall.tables.store.due(1, [0], 1, 100)) == still_open


async def test_a_backup_is_of_one_instant_while_writes_go_on(source, file):
    await fill(source, [0])
    async with open_database(source) as database:
        backing_up, written = asyncio.create_task(back_up(source, file)), 0
        while not backing_up.done():
            written += 1
            async with database.write() as connection:
                for table in (schema.people, schema.servers):
                    await connection.execute(insert(table).values(id=written, body=""))
                await connection.execute(insert(schema.heartbeats).values(shard=written, beat_at=0))
    rows = backing_up.result().rows
    assert rows["heartbeats"] == rows["people"] == rows["servers"] <= written


async def test_data_is_overwritten_only_when_asked(backup, target):
    await fill(target, [7])
    before = await everything(target)
    with pytest.raises(UnusableDatabase, match="--replace"):
        await restore(backup, target)
    assert await everything(target) == before
    await restore(backup, target, replace=True)
    assert {row.id for row in (await everything(target))["people"]} == {1, 2, 3}


async def test_a_database_that_a_bot_has_only_started_on_counts_as_empty(backup, target):
    async with hall_on(target) as hall:
        await hall.heartbeat.beat([1], 0)
        await hall.installation.change("commands", lambda _: "digest")
    assert (await restore(backup, target)).rows["people"] == 3


async def test_a_running_bot_is_not_restored_over(backup, target):
    async with claim_to_serve(target):
        with pytest.raises(UnusableDatabase, match="Stop the bot"):
            await restore(backup, target, replace=True)
    await restore(backup, target)


def edited(statement):
    def edit(packed, folder):
        (path := folder / "edited").write_bytes(gzip.decompress(packed))
        with closing(sqlite3.connect(path)) as connection:
            connection.executescript(statement)
        return gzip.compress(path.read_bytes())

    return edit


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        (lambda packed, _: b"", "damaged"),
        (lambda packed, _: packed[:-1], "damaged"),
        # In the checksum: a bit flipped in the stream can still unpack to the very same bytes.
        (lambda packed, _: packed[:-8] + bytes([packed[-8] ^ 1]) + packed[-7:], "damaged"),
        (lambda packed, _: gzip.decompress(packed), "is not a file that `moothall backup` made"),
        (lambda packed, _: gzip.compress(gzip.decompress(packed)[:-5000]), "malformed|damaged"),
        (edited("UPDATE alembic_version SET version_num = '9999'"), "newer Moothall"),
        (edited("DROP TABLE alembic_version"), "never used"),
        (edited("DROP TABLE moves"), "damaged"),
        (edited("ALTER TABLE servers ADD COLUMN surplus INTEGER"), "surplus"),  # Fails after other tables are copied.
    ],
)
async def test_a_damaged_backup_is_refused_whole(backup, tmp_path, damage, complaint):
    await fill(target := sqlite_url(tmp_path / "target.sqlite3"), [7])
    before = await everything(target)
    backup.write_bytes(damage(backup.read_bytes(), tmp_path))
    with pytest.raises(UnusableDatabase, match=complaint):
        await restore(backup, target, replace=True)
    assert await everything(target) == before


async def test_a_backup_never_overwrites_a_file_or_makes_a_database(backup, tmp_path):
    packed = backup.read_bytes()
    with pytest.raises(UnusableDatabase, match="that file exists"):
        await back_up(sqlite_url(tmp_path / "backed-up.sqlite3"), backup)
    with pytest.raises(UnusableDatabase, match="no such database"):
        await back_up(sqlite_url(tmp_path / "mistyped.sqlite3"), tmp_path / "other.gz")
    assert backup.read_bytes() == packed
    assert not list(tmp_path.glob("[mo]*"))


async def test_postgresql_numbers_new_rows_after_the_restored_ones(tmp_path, file):
    tickets = Table("tickets", MetaData(), Column("id", Integer, primary_key=True))
    async with empty_postgres() as target:
        for url in (target, source := sqlite_url(tmp_path / "source.sqlite3")):
            async with open_database(url) as database, database.write() as connection:
                await connection.run_sync(tickets.create)
                if url == source:
                    await connection.execute(insert(tickets).values(id=41))
        await back_up(source, file)
        await restore(file, target)
        async with open_database(target) as database, database.write() as connection:
            assert await connection.scalar(insert(tickets).returning(tickets.c.id)) == 42


async def test_memory_does_not_grow_with_the_database(source, tmp_path, file, monkeypatch):
    monkeypatch.setattr("moothall.bot.operating.backups.BATCH_ROWS", 10)
    async with open_database(source) as database, database.write() as connection:
        await connection.execute(insert(schema.people), [{"id": n, "body": "x" * 40_000} for n in range(500)])
    tracemalloc.start()
    try:
        await back_up(source, file)
        await restore(file, target := sqlite_url(tmp_path / "target.sqlite3"))
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    async with open_database(target) as database, database.read() as connection:
        size = await connection.scalar(text("SELECT sum(length(body)) FROM people"))
    assert size == 20_000_000 > 3 * peak
