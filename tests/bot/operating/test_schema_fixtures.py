import sqlite3
from contextlib import closing
from random import Random

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from moothall.bot.operating.backups import back_up, restore
from moothall.bot.screens.board import main_screen
from moothall.bot.store.database import schema_versions, sqlite_url
from moothall.bot.store.puzzles import PuzzleStore, Try
from moothall.bot.store.schema import metadata
from tests.fixtures.schema import DAY, FOLDER, GUILD, HOST, PERSON, SERVER, hall_on, play, summary, unpack

VERSIONS = sorted(file.stem for file in FOLDER.glob("*.sql"))


def rows_in(path):
    with closing(sqlite3.connect(path)) as connection:
        names = [name for (name,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        return {name: connection.execute(f"SELECT count(*) FROM {name}").fetchone()[0] for name in names}


async def assert_whole_and_playable(url, stored):
    async with hall_on(url) as hall:
        async with hall.database.read() as connection:
            assert not await connection.run_sync(lambda it: compare_metadata(MigrationContext.configure(it), metadata))
        assert (await hall.people.get(HOST), await hall.servers.get(GUILD)) == (PERSON, SERVER)
        assert list((await PuzzleStore(hall.database).tries(HOST)).values()) == [Try(DAY)]
        for table_id, expected in stored.items():
            sitting = await hall.tables.get(table_id)
            assert summary(sitting) == expected
            if sitting.turn is not None:
                played = await play(hall, sitting, Random(2))
                assert played.moves[:-1] == sitting.moves
                assert await hall.easel.draw(main_screen(played))


def test_the_newest_schema_has_a_fixture():
    assert schema_versions()[0] in VERSIONS, "run `python -m tests.fixtures.schema`"


@pytest.mark.parametrize("version", VERSIONS)
async def test_a_stored_database_opens_whole_with_its_games_playable(version, tmp_path):
    stored = unpack(version, path := tmp_path / "hall.sqlite3")
    before = rows_in(path)
    async with hall_on(sqlite_url(path)):
        pass
    assert rows_in(path).items() >= before.items()
    await assert_whole_and_playable(sqlite_url(path), stored)


@pytest.mark.parametrize("version", VERSIONS)
async def test_its_backup_is_of_that_version_and_restores_into_todays(version, tmp_path, target):
    stored = unpack(version, path := tmp_path / "hall.sqlite3")
    assert (await back_up(sqlite_url(path), tmp_path / "backup.gz")).schema == version
    await restore(tmp_path / "backup.gz", target)
    await assert_whole_and_playable(target, stored)
