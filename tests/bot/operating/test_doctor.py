import os
import sqlite3
from contextlib import closing

import pytest

from moothall.bot.operating.daily import DailyBackups
from moothall.bot.operating.doctor import examine
from moothall.bot.store.database import open_database, schema_versions, sqlite_url
from tests.wire.server import TOKEN, StandIn


@pytest.fixture(autouse=True)
async def discord(configure, monkeypatch):
    async with StandIn(shards=2) as stand_in:
        monkeypatch.setattr("discord.http.Route.BASE", stand_in.api_url)  # The doctor changes it for the process.
        configure(DISCORD_TOKEN=TOKEN, MOOTHALL_API_URL=stand_in.api_url)
        yield stand_in


@pytest.fixture
async def path(tmp_path):
    async with open_database(sqlite_url(path := tmp_path / "hall.sqlite3")):
        pass
    await DailyBackups(path, None).catch_up(0)
    return path


async def findings(*verdicts):
    """Apart from the pictures, which depend on the machine."""
    return [each.detail async for each in examine() if each.verdict in verdicts and each.check != "pictures"]


async def test_a_sound_installation_passes_and_opens_no_session(discord, path):
    assert await findings("warning", "failed") == []
    said = "\n".join(await findings("ok"))
    assert f"client_id={discord.world.bot.id}" in said and f"schema {schema_versions()[0]}." in said
    assert TOKEN not in said
    assert discord.gateway.identifies == 0 and {call.method for call in discord.calls} == {"GET"}


async def test_a_new_database_is_left_for_the_bot_to_make(source, configure, tmp_path):
    configure(MOOTHALL_DATABASE_URL=source)
    for _ in range(2):
        assert any("is new" in detail for detail in await findings("ok"))
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("variables", "verdict", "complaint"),
    [
        ({"DISCORD_TOKEN": ""}, "failed", "There is no bot token"),
        ({"DISCORD_TOKEN": "revoked"}, "failed", "Discord rejected the token"),
        ({"MOOTHALL_WORKERS": "-1"}, "failed", "MOOTHALL_WORKERS"),
        ({"MOOTHALL_DATABASE_URL": "hall.db"}, "failed", "must be sqlite:///PATH"),
        ({"MOOTHALL_DATABASE_URL": "sqlite:///."}, "failed", "it is a folder"),
        ({"MOOTHALL_SHARD_COUNT": "1"}, "warning", "holds 1 of 1, and Discord advises 2"),
        ({"MOOTHALL_DATABSE_URL": "x"}, "warning", "Did you mean MOOTHALL_DATABASE_URL?"),
    ],
)
async def test_a_wrong_setting_is_found(configure, variables, verdict, complaint):
    configure(**variables)
    (detail,) = await findings(verdict)
    assert complaint in detail


async def test_an_application_that_sends_its_clicks_elsewhere_fails(monkeypatch):
    import discord

    monkeypatch.setattr(discord.AppInfo, "interactions_endpoint_url", property(lambda _: "set", lambda *_: None))
    (detail,) = await findings("failed")
    assert "Interactions Endpoint URL" in detail


async def test_an_exposed_file_and_stale_backups_are_warned_of(path):
    path.chmod(0o644)
    os.utime(DailyBackups(path, None).files()[0], (1, 1))
    exposed, stale = await findings("warning")
    assert "chmod 600" in exposed and "hours old" in stale


async def test_a_newer_database_fails_and_is_left_untouched(path):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    before = path.read_bytes()
    (detail,) = await findings("failed")
    assert "newer" in detail and path.read_bytes() == before


async def test_a_damaged_database_fails(path):
    path.write_bytes(path.read_bytes()[:-4096] + b"\xff" * 4096)
    (detail,) = await findings("failed")
    assert "damaged" in detail or "malformed" in detail
