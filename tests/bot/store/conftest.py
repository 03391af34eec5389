import pytest

from moothall.bot.store.database import open_database


@pytest.fixture
def database_url(tmp_path):
    return f"sqlite:///{tmp_path}/hall.sqlite3"


@pytest.fixture
async def database(database_url):
    async with open_database(database_url) as opened:
        yield opened
