import pytest

from moothall.bot.store.database import open_database
from tests.fixtures.postgres import empty_postgres


@pytest.fixture(params=["sqlite", "postgresql"])
async def database_url(request, tmp_path):
    if request.param == "sqlite":
        yield f"sqlite:///{tmp_path}/hall.sqlite3"
    else:
        async with empty_postgres() as url:
            yield url


@pytest.fixture
async def database(database_url):
    async with open_database(database_url) as opened:
        yield opened
