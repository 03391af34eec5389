"""Who may use a database at once: one bot on SQLite, any number on PostgreSQL, and none during a restore.

The operating system, or PostgreSQL, drops a claim when its process dies.
"""

from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager

from filelock import FileLock, Timeout
from sqlalchemy import func, select

from moothall.bot.store.database import UnusableDatabase, explained, open_engine, read_url, sqlite_path

_POSTGRES_LOCK = 0x68616C6C


def claim_to_serve(url: str) -> AbstractAsyncContextManager[None]:
    sharing = ", or use PostgreSQL to run several" if sqlite_path(read_url(url)) else ""
    return _claim(url, alone=False, remedy=f"Stop that first{sharing}.")


def claim_to_restore(url: str) -> AbstractAsyncContextManager[None]:
    return _claim(url, alone=True, remedy="Stop the bot before restoring.")


@asynccontextmanager
async def _claim(url_text: str, alone: bool, remedy: str) -> AsyncIterator[None]:
    url = read_url(url_text)
    taken = UnusableDatabase(f"Another Moothall process is using the database {url.database}. {remedy}")
    async with AsyncExitStack() as held:
        with explained(f"Cannot use the database {url.database}"):
            if path := sqlite_path(url):
                path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                try:
                    held.enter_context(FileLock(f"{path}.lock", mode=0o600, timeout=0))
                except Timeout:
                    raise taken from None
            else:
                engine = await held.enter_async_context(open_engine(url))
                connection = await held.enter_async_context(engine.connect())
                lock = func.pg_try_advisory_lock if alone else func.pg_try_advisory_lock_shared
                if not await connection.scalar(select(lock(_POSTGRES_LOCK))):
                    raise taken
                await connection.commit()  # The lock lasts as long as the connection.
        yield
