import pytest
from sqlalchemy import text

from moothall.bot.operating.claims import claim_to_serve
from moothall.bot.store.database import UnusableDatabase, open_database, sqlite_url
from tests.fixtures.postgres import empty_postgres


async def test_one_sqlite_file_has_one_bot_under_any_name(tmp_path):
    (link := tmp_path / "link").symlink_to(path := tmp_path / "hall.sqlite3")
    async with claim_to_serve(sqlite_url(path)):
        with pytest.raises(UnusableDatabase, match="Another Moothall process"):
            async with claim_to_serve(sqlite_url(link)):
                pass


async def test_bots_share_postgresql_and_stop_quietly_after_it_has_hung_up_on_them(faults):
    hang_up = text(
        "SELECT pg_terminate_backend(pid, 20000) FROM pg_locks JOIN pg_database ON oid = database"
        " WHERE locktype = 'advisory' AND datname = current_database()"
    )
    async with (
        empty_postgres() as url,
        claim_to_serve(url),
        claim_to_serve(url),
        open_database(url) as database,
        database.read() as connection,
    ):
        assert list(await connection.scalars(hang_up)) == [True, True]
