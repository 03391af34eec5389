"""A backup of a SQLite database each day, kept for a week. PostgreSQL's hosts have their own."""

import shutil
from datetime import UTC, datetime
from glob import escape
from pathlib import Path

from moothall.bot.clock import DAY, HOUR, MINUTE, Clock
from moothall.bot.faults import log
from moothall.bot.operating.backups import PARTIAL, SUFFIX, back_up
from moothall.bot.operating.metrics import LAST_BACKUP
from moothall.bot.settings import Settings
from moothall.bot.store.database import UnusableDatabase, explained, read_url, sqlite_path, sqlite_url

DAYS_KEPT = 7
SETTLING = 5 * MINUTE
"""A starting bot has tables to catch up on first."""
SPARE_BYTES = 50_000_000


class DailyBackups:
    def __init__(self, database: Path, folder: Path | None) -> None:
        self._database = database
        self.folder = folder.expanduser() if folder else database.parent / "backups"

    def files(self) -> list[Path]:
        """The oldest first. Backups made by hand have other names, and are left alone."""
        return sorted(self.folder.glob(f"{escape(self._database.stem)}-daily-????-??-??{SUFFIX}"))

    def newest_time(self) -> float:
        return max((file.stat().st_mtime for file in self.files()), default=0)

    async def catch_up(self, now: float) -> None:
        """Make today's if it is missing. Only then do old ones go, so a failing disk keeps its last good copies."""
        with explained(f"Cannot keep daily backups in {self.folder}"):
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            for leftover in self.folder.glob(f"{PARTIAL}*"):
                if leftover.stat().st_mtime < now - HOUR:
                    shutil.rmtree(leftover)
            if not (today := self._file(now)).exists():
                self._require_room()
                await back_up(sqlite_url(self._database), today)
                log.info("Backed up the database to %s.", today)
            for file in self.files():
                if file <= self._file(now - DAYS_KEPT * DAY):
                    file.unlink()
            LAST_BACKUP.set(self.newest_time())

    def _file(self, moment: float) -> Path:
        day = datetime.fromtimestamp(moment, UTC).date()
        return self.folder / f"{self._database.stem}-daily-{day}{SUFFIX}"

    def _require_room(self) -> None:
        """A backup must never take the last of the disk from the games."""
        if shutil.disk_usage(self.folder).free < 2 * self._database.stat().st_size + SPARE_BYTES:
            raise OSError("the disk is nearly full.")


def daily_backups(settings: Settings) -> DailyBackups | None:
    database = sqlite_path(read_url(settings.database_url))
    return DailyBackups(database, settings.backup_folder) if database else None


async def back_up_daily(settings: Settings, clock: Clock) -> None:
    if (backups := daily_backups(settings)) is None:
        return
    LAST_BACKUP.set(backups.newest_time())
    await clock.sleep(SETTLING)
    while True:
        try:
            await backups.catch_up(clock.now())
        except UnusableDatabase as error:
            log.error("%s", error)
        await clock.sleep(HOUR)
