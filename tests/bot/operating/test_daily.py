import asyncio
import os
from datetime import UTC, datetime
from types import SimpleNamespace

import pytest

from moothall.bot.clock import DAY, HOUR, Clock
from moothall.bot.operating.backups import PARTIAL, restore
from moothall.bot.operating.daily import DailyBackups, back_up_daily, daily_backups
from moothall.bot.settings import Settings
from moothall.bot.store.database import UnusableDatabase, open_database, sqlite_url

NEW_YEAR = datetime(2027, 1, 1, 12, tzinfo=UTC).timestamp()


@pytest.fixture
async def path(tmp_path):
    async with open_database(sqlite_url(tmp_path / "hall.sqlite3")):
        yield tmp_path / "hall.sqlite3"


class Hurried(Clock):
    """Sleeps take no time, and the bot is stopped at the end."""

    def __init__(self, end):
        self.time, self.end = NEW_YEAR, end

    def now(self):
        return self.time

    async def sleep(self, seconds):
        self.time += seconds
        if self.time > self.end:
            raise asyncio.CancelledError


async def run_until(end, path, **settings):
    with pytest.raises(asyncio.CancelledError):
        await back_up_daily(Settings(database_url=sqlite_url(path), _env_file=None, **settings), Hurried(end))


async def test_a_week_of_days_is_kept_and_other_files_are_left_alone(path, tmp_path):
    (folder := tmp_path / "elsewhere").mkdir()
    (by_hand := folder / "hall-2020-01-01.sqlite3.gz").touch()
    (interrupted := folder / f"{PARTIAL}x").mkdir()
    os.utime(interrupted, (0, 0))
    await run_until(NEW_YEAR + 8 * DAY, path, backup_folder=folder)
    week = [folder / f"hall-daily-2027-01-0{day}.sqlite3.gz" for day in range(3, 10)]
    assert sorted(folder.iterdir()) == [by_hand, *week]
    assert (await restore(week[-1], sqlite_url(tmp_path / "new.sqlite3"))).rows["tables"] == 0


async def test_a_full_disk_keeps_its_last_room_and_its_old_backups(path, monkeypatch):
    backups = DailyBackups(path, None)
    await backups.catch_up(NEW_YEAR)
    monkeypatch.setattr("shutil.disk_usage", lambda _: SimpleNamespace(free=1_000_000))
    with pytest.raises(UnusableDatabase, match="nearly full"):
        await backups.catch_up(NEW_YEAR + 30 * DAY)
    assert backups.files() == [path.parent / "backups" / "hall-daily-2027-01-01.sqlite3.gz"]


async def test_a_failure_is_logged_and_tried_again_each_hour(path, faults):
    (path.parent / "backups").write_text("in the way")
    await run_until(NEW_YEAR + 3 * HOUR, path)
    assert [line.startswith("Cannot keep daily backups") for line in faults] == [True] * 3
    faults.clear()


def test_postgresql_has_none():
    assert daily_backups(Settings(database_url="postgresql://hall@127.0.0.1/hall", _env_file=None)) is None
