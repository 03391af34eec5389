import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from moothall.bot.store.database import UnusableDatabase, open_database
from moothall.bot.store.schema import metadata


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
