import pytest

from moothall.bot.store.database import open_database
from tests.fixtures.postgres import KINDS, empty_database


@pytest.fixture(params=KINDS)
async def database_url(request, tmp_path):
    async with empty_database(request.param, tmp_path / "hall.sqlite3") as url:
        yield url


@pytest.fixture
async def database(database_url):
    async with open_database(database_url) as opened:
        yield opened
