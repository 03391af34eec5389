import os

import pytest

from tests.fixtures.postgres import KINDS, empty_database


@pytest.fixture(params=KINDS)
async def source(request, tmp_path):
    async with empty_database(request.param, tmp_path / "source.sqlite3") as url:
        yield url


@pytest.fixture(params=KINDS)
async def target(request, tmp_path):
    async with empty_database(request.param, tmp_path / "target.sqlite3") as url:
        yield url


@pytest.fixture
def configure(tmp_path, monkeypatch):
    """Sets variables, in a folder and an environment that have no settings of their own."""
    monkeypatch.chdir(tmp_path)
    for name in os.environ.copy():
        if name.startswith(("MOOTHALL_", "DISCORD_")):
            monkeypatch.delenv(name)

    def set_variables(**variables):
        for name, value in variables.items():
            monkeypatch.setenv(name, str(value))

    set_variables(MOOTHALL_DATABASE_URL=f"sqlite:///{tmp_path}/hall.sqlite3")
    return set_variables
