import asyncio
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import func, insert, select, text

from moothall.bot.store.database import UnusableDatabase, open_database
from moothall.bot.store.schema import heartbeats, metadata
from tests.fixtures.postgres import empty_postgres


async def refusal(url):
    with pytest.raises(UnusableDatabase) as refused:
        async with open_database(url):
            pass
    assert "\n" not in str(refused.value)
    return str(refused.value)


async def test_the_migrations_build_todays_schema(database):
    async with database.read() as connection:
        assert await connection.run_sync(lambda it: compare_metadata(MigrationContext.configure(it), metadata)) == []


async def test_a_new_file_is_made_with_its_folder_for_its_owner_alone(tmp_path):
    path = tmp_path / "new" / "hall.sqlite3"
    async with open_database(f"sqlite:///{path}"):
        assert {file.stat().st_mode & 0o077 for file in path.parent.iterdir()} == {0}


async def test_a_database_from_a_newer_release_is_refused_untouched(tmp_path):
    path = tmp_path / "hall.sqlite3"
    async with open_database(f"sqlite:///{path}"):
        pass
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    before = path.read_bytes()
    assert "newer" in await refusal(f"sqlite:///{path}")
    assert path.read_bytes() == before


async def test_unusable_databases_are_named_in_one_line(tmp_path):
    (tmp_path / "notes.txt").write_text("not a database, " * 100)
    assert "not a database" in await refusal(f"sqlite:///{tmp_path}/notes.txt")
    assert str(tmp_path) in await refusal(f"sqlite:///{tmp_path}")
    assert "must name a file" in await refusal("sqlite://")
    assert "must be" in await refusal("mysql://localhost/hall")
    assert "must be" in await refusal("hall.db")


async def test_a_newer_schema_is_refused_on_either_database(database, database_url):
    async with database.write() as connection:
        await connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    assert "newer Moothall (schema 9999)" in await refusal(database_url)


async def test_two_processes_can_set_up_one_postgresql_at_once():
    async def start():
        async with open_database(url) as database, database.read() as connection:
            return await connection.scalar(select(func.count()).select_from(heartbeats))

    async with empty_postgres() as url:
        assert await asyncio.gather(start(), start()) == [0, 0]


async def test_writers_that_hold_one_key_see_each_others_work(database):
    async def add_the_next():
        async with database.write() as connection:
            await database.hold(connection, "count")
            count = await connection.scalar(select(func.count()).select_from(heartbeats))
            await connection.execute(insert(heartbeats).values(shard=count, beat_at=0))
            return count

    assert sorted(await asyncio.gather(*(add_the_next() for _ in range(4)))) == [0, 1, 2, 3]


async def test_an_empty_file_made_beforehand_becomes_private(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    (path := tmp_path / "hall.sqlite3").touch(0o644)
    async with open_database("sqlite:///~/hall.sqlite3"):
        assert path.stat().st_mode & 0o777 == 0o600


async def test_postgresql_addresses_work_as_hosts_hand_them_out():
    async with (
        empty_postgres() as url,
        open_database(url.replace("postgresql:", "postgres:") + "?sslmode=disable") as it,
    ):
        assert not it.is_sqlite


async def test_a_password_stays_out_of_a_refusal(unused_tcp_port):
    said = await refusal(f"postgresql://hall:hunter2@127.0.0.1:{unused_tcp_port}/games")
    assert said.startswith("Cannot use the database games: ") and "hunter2" not in said
