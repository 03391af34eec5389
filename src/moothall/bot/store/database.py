"""Opens SQLite or PostgreSQL, brings it up to date, and lends out connections."""

import asyncio
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import AbstractAsyncContextManager, asynccontextmanager, contextmanager, nullcontext
from functools import cache
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Insert, Table, event, func, inspect, make_url, select
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from moothall.bot.store.cursors import reuse_cursors

_DRIVERS = {"sqlite": "sqlite+aiosqlite", "postgresql": "postgresql+asyncpg", "postgres": "postgresql+asyncpg"}
_MIGRATION_LOCK = 0x6D6F6F74
_CONNECT_SECONDS = 10
_QUERY_SECONDS = 120
"""Far above any query's need. It ends the wait for a server that has silently gone."""
# Overflow connections are closed after each use, so a burst would open hundreds.
_POOL: dict[str, Any] = {"pool_size": 12, "max_overflow": 0, "pool_use_lifo": True}


class UnusableDatabase(Exception):
    """The message is one line for the operator."""


class Database:
    def __init__(self, engine: AsyncEngine) -> None:
        self.engine = engine
        self.is_sqlite = engine.dialect.name == "sqlite"
        # SQLite has one writer. Queueing here is fair and quick, where its own busy handler sleeps and polls.
        self._writer: AbstractAsyncContextManager[Any] = asyncio.Lock() if self.is_sqlite else nullcontext()
        self._next_writer: AbstractAsyncContextManager[Any] = asyncio.Lock() if self.is_sqlite else nullcontext()

    def read(self) -> AsyncConnection:
        return self.engine.connect()

    @asynccontextmanager
    async def write(self, urgent: bool = False) -> AsyncIterator[AsyncConnection]:
        """A transaction, on disk by the time that the block ends. An `urgent` one takes turns with all the rest."""
        async with nullcontext() if urgent else self._next_writer, self._writer, self.engine.begin() as connection:
            yield connection

    async def hold(self, connection: AsyncConnection, key: str) -> None:
        """Make others who ask for this key wait until this transaction ends. SQLite's writers always wait."""
        if not self.is_sqlite:
            await connection.execute(select(func.pg_advisory_xact_lock(func.hashtextextended(key, 0))))

    def upsert(self, table: Table, row: Mapping[str, Any]) -> Insert:
        statement = (sqlite if self.is_sqlite else postgresql).insert(table).values(row)
        changes = {name: value for name, value in row.items() if name not in table.primary_key.columns}
        upsert: Insert = statement.on_conflict_do_update(index_elements=list(table.primary_key), set_=changes)
        return upsert


def read_url(text: str) -> URL:
    try:
        url = make_url(text)
        url = url.set(drivername=_DRIVERS[url.get_backend_name().lower()])
    except (ArgumentError, KeyError, ValueError):
        raise UnusableDatabase("MOOTHALL_DATABASE_URL must be sqlite:///PATH or postgresql://USER@HOST/NAME.") from None
    if url.get_backend_name() == "sqlite" and url.database in (None, "", ":memory:"):
        raise UnusableDatabase("MOOTHALL_DATABASE_URL must name a file: games in memory would not survive a restart.")
    if path := sqlite_path(url):
        return url.set(database=str(path))
    # Hosts hand out addresses with libpq's name for this option.
    return url.set(query={"ssl" if name == "sslmode" else name: value for name, value in url.query.items()})


def sqlite_path(url: URL) -> Path | None:
    """`None` for PostgreSQL."""
    return Path(url.database or "").expanduser().resolve() if url.get_backend_name() == "sqlite" else None


def sqlite_url(path: Path) -> str:
    return URL.create("sqlite", database=str(path)).render_as_string()


@contextmanager
def explained(what: str) -> Iterator[None]:
    """Turn any failure into one line. Each driver has its own errors, for a refused connection above all."""
    try:
        yield
    except UnusableDatabase:
        raise
    except Exception as error:
        cause = str(error.orig if isinstance(error, DBAPIError) else error).partition("\n")[0]
        raise UnusableDatabase(f"{what}: {cause or 'no answer in time'}") from None


@asynccontextmanager
async def open_engine(url: URL) -> AsyncIterator[AsyncEngine]:
    """A way to the database as it is, for those who must not change it."""
    patience = {} if sqlite_path(url) else {"timeout": _CONNECT_SECONDS, "command_timeout": _QUERY_SECONDS}
    try:
        # Parameters hold seeds and hands, which must stay out of error messages.
        engine = create_async_engine(url, hide_parameters=True, connect_args=patience, **_POOL)
    except ImportError:
        raise UnusableDatabase("PostgreSQL needs the `postgres` extra: install moothall[postgres].") from None
    try:
        yield engine
    finally:
        await engine.dispose()


@asynccontextmanager
async def open_database(url_text: str) -> AsyncIterator[Database]:
    """Made if it is missing, and brought up to date."""
    url = read_url(url_text)
    async with open_engine(url) as engine:
        database = Database(engine)
        with explained(f"Cannot use the database {url.database}"):
            if path := sqlite_path(url):
                _prepare_sqlite(engine, path)
            async with database.write() as connection:
                await connection.run_sync(migrate)
        yield database


def _prepare_sqlite(engine: AsyncEngine, path: Path) -> None:
    if path.is_dir():
        raise IsADirectoryError("it is a folder, and MOOTHALL_DATABASE_URL must name a file")
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    if not path.exists() or not path.stat().st_size:
        path.touch(mode=0o600)
        path.chmod(0o600)  # SQLite gives its other files the same mode.

    @event.listens_for(engine.sync_engine, "connect")
    def set_up(connection: Any, _: object) -> None:
        reuse_cursors(connection.driver_connection)
        cursor = connection.cursor()
        cursor.execute("PRAGMA journal_mode = WAL")
        cursor.execute("PRAGMA synchronous = FULL")  # An answered move survives a power cut.
        cursor.execute("PRAGMA secure_delete = ON")  # What a person has had deleted leaves the file too.
        cursor.execute("PRAGMA cache_size = -500")  # In KB. Each commit empties the other connections' caches anyway.
        cursor.close()


@cache
def schema_versions() -> tuple[str, ...]:
    """Those that this release knows, the newest first. A migration's file is named for its version."""
    scripts = (Path(__file__).parent / "migrations" / "versions").glob("[0-9]*.py")
    return tuple(sorted((script.name.partition("_")[0] for script in scripts), reverse=True))


def stored_version(connection: Connection) -> str | None:
    """`None` for a database that Moothall has never opened. One from a newer release is refused."""
    if not inspect(connection).has_table("alembic_version"):
        return None
    version: str | None = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
    if version is not None and version not in schema_versions():
        raise UnusableDatabase(f"The database is from a newer Moothall (schema {version}). Upgrade to open it.")
    return version


def migrate(connection: Connection, version: str | None = None) -> None:
    """To the given version or the newest: all in one transaction, and one process at a time."""
    is_sqlite = connection.dialect.name == "sqlite"
    connection.exec_driver_sql("BEGIN IMMEDIATE" if is_sqlite else f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
    version = version or schema_versions()[0]
    if stored_version(connection) != version:
        # Alembic costs 12 MB and a third of a second, which an ordinary start is spared.
        from alembic import command
        from alembic.config import Config

        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", "moothall.bot.store:migrations")
        command.upgrade(config, version)
