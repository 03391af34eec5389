"""Opens SQLite or PostgreSQL, brings it up to date, and lends out connections."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Insert, Table, event, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

_DRIVERS = {"sqlite": "sqlite+aiosqlite", "postgresql": "postgresql+asyncpg", "postgres": "postgresql+asyncpg"}
_MIGRATION_LOCK = 0x6D6F6F74


class UnusableDatabase(Exception):
    """The message is one line for the operator."""


class Database:
    def __init__(self, engine: AsyncEngine) -> None:
        self.engine = engine
        self.is_sqlite = engine.dialect.name == "sqlite"
        # SQLite has one writer. Queueing here is fair and quick, where its own busy handler sleeps and polls.
        self._writer: AbstractAsyncContextManager[Any] = asyncio.Lock() if self.is_sqlite else nullcontext()

    def read(self) -> AsyncConnection:
        return self.engine.connect()

    @asynccontextmanager
    async def write(self) -> AsyncIterator[AsyncConnection]:
        """A transaction, on disk by the time that the block ends."""
        async with self._writer, self.engine.begin() as connection:
            yield connection

    def upsert(self, table: Table, row: Mapping[str, Any]) -> Insert:
        statement = (sqlite if self.is_sqlite else postgresql).insert(table).values(row)
        changes = {name: value for name, value in row.items() if name not in table.primary_key.columns}
        upsert: Insert = statement.on_conflict_do_update(index_elements=list(table.primary_key), set_=changes)
        return upsert


def read_url(text: str) -> URL:
    try:
        url = make_url(text)
        return url.set(drivername=_DRIVERS[url.get_backend_name()])
    except (ArgumentError, KeyError, ValueError):
        raise UnusableDatabase("MOOTHALL_DATABASE_URL must be sqlite:///PATH or postgresql://USER@HOST/NAME.") from None


@asynccontextmanager
async def open_database(url_text: str) -> AsyncIterator[Database]:
    url = read_url(url_text)
    try:
        # Parameters hold seeds and hands, which must stay out of error messages.
        engine = create_async_engine(url, hide_parameters=True)
    except ImportError:
        raise UnusableDatabase("PostgreSQL needs the `postgres` extra: install moothall[postgres].") from None
    database = Database(engine)
    try:
        try:
            if database.is_sqlite:
                _prepare_sqlite(engine)
            async with database.write() as connection:
                await connection.run_sync(_migrate)
        except UnusableDatabase:
            raise
        except Exception as error:  # Each driver has its own errors for a refused connection.
            cause = str(error.orig if isinstance(error, DBAPIError) else error).partition("\n")[0]
            raise UnusableDatabase(f"Cannot use the database {url.database}: {cause}") from None
        yield database
    finally:
        await engine.dispose()


def _prepare_sqlite(engine: AsyncEngine) -> None:
    if engine.url.database in (None, "", ":memory:"):
        raise UnusableDatabase("MOOTHALL_DATABASE_URL must name a file: games in memory would not survive a restart.")
    path = Path(engine.url.database or "")
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        path.touch(mode=0o600)

    @event.listens_for(engine.sync_engine, "connect")
    def set_pragmas(connection: Any, _: object) -> None:
        cursor = connection.cursor()
        cursor.execute("PRAGMA journal_mode = WAL")
        cursor.execute("PRAGMA synchronous = FULL")  # An answered move survives a power cut.
        cursor.close()


def migration_config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "moothall.bot.store:migrations")
    return config


def _migrate(connection: Connection) -> None:
    """All in one transaction, and one process at a time."""
    is_sqlite = connection.dialect.name == "sqlite"
    connection.exec_driver_sql("BEGIN IMMEDIATE" if is_sqlite else f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
    config = migration_config(connection)
    version = MigrationContext.configure(connection).get_current_revision()
    known = [script.revision for script in ScriptDirectory.from_config(config).walk_revisions()]
    if version is not None and version not in known:
        raise UnusableDatabase(f"The database is from a newer Moothall (schema {version}). Upgrade to open it.")
    if version != known[0]:
        command.upgrade(config, "head")
