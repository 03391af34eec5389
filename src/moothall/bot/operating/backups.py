"""Backups of either kind of database, in one format: a gzipped SQLite file, at the schema version that it had."""

import asyncio
import gzip
import os
import shutil
import zlib
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from sqlalchemy import Integer, MetaData, Table, delete, func, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from moothall.bot.operating.claims import claim_to_restore
from moothall.bot.store import schema
from moothall.bot.store.database import (
    UnusableDatabase,
    explained,
    migrate,
    open_database,
    open_engine,
    read_url,
    sqlite_path,
    sqlite_url,
    stored_version,
)

SUFFIX = ".sqlite3.gz"
PARTIAL = ".moothall-partial-"
BATCH_ROWS = 500
_SQLITE_HEADER = b"SQLite format 3\0"
_HOUSEKEEPING = {schema.heartbeats.name, schema.outages.name, schema.installation.name}
"""What a bot writes before anyone has used it."""


class Contents(NamedTuple):
    schema: str
    rows: dict[str, int]
    """By the database's table."""


async def back_up(url_text: str, file: Path) -> Contents:
    """The database at one instant, while bots go on writing to it. The file appears whole or not at all."""
    url = read_url(url_text)
    with explained(f"Cannot back up the database {url.database} to {file}"):
        _check_paths(sqlite_path(url), file)
        with TemporaryDirectory(prefix=PARTIAL, dir=file.parent) as folder:
            snapshot = Path(folder, "snapshot")
            async with open_engine(url) as engine, engine.connect() as source:
                await (_snapshot_sqlite if sqlite_path(url) else _snapshot_postgres)(source, snapshot)
            async with open_engine(read_url(sqlite_url(snapshot))) as engine, engine.connect() as copy:
                contents = await _contents(copy)
            await asyncio.to_thread(_pack, snapshot, file)
    return contents


async def restore(file: Path, url_text: str, replace: bool = False) -> Contents:
    """Fill the database from a backup of this release or an earlier one, in one transaction."""
    url = read_url(url_text)
    path = sqlite_path(url)
    async with claim_to_restore(url_text):
        with (
            explained(f"Nothing was restored from {file}"),
            # Beside the database where there is one, since /tmp is often in memory.
            TemporaryDirectory(prefix=PARTIAL, dir=path and path.parent) as folder,
        ):
            snapshot = Path(folder, "snapshot")
            await asyncio.to_thread(_unpack, file, snapshot)
            await _check_snapshot(snapshot)
            async with (
                open_database(sqlite_url(snapshot)) as backup,
                backup.read() as source,
                open_database(url_text) as database,
                database.write() as target,
            ):
                tables = await _tables_of(source)
                if missing := schema.metadata.tables.keys() - {table.name for table in tables}:
                    raise ValueError(f"the database inside it is damaged, and has no {min(missing)}.")
                await _clear(target, tables, replace)
                await _copy(source, target, tables)
                # Discord still shows the boards of a later moment, so each open table is due to be drawn again.
                await target.execute(update(schema.tables).where(schema.tables.c.open).values(due_at=0))
                return await _contents(source)


def _check_paths(database: Path | None, file: Path) -> None:
    if database and not database.is_file():
        raise FileNotFoundError("there is no such database. Check MOOTHALL_DATABASE_URL.")
    if not file.parent.is_dir():
        raise FileNotFoundError("there is no such folder.")
    if file.exists():
        raise FileExistsError("that file exists. Choose another name.")


async def _snapshot_sqlite(source: AsyncConnection, snapshot: Path) -> None:
    await source.exec_driver_sql("VACUUM INTO ?", (str(snapshot),))


async def _snapshot_postgres(source: AsyncConnection, snapshot: Path) -> None:
    await source.execution_options(isolation_level="REPEATABLE READ", postgresql_readonly=True)
    version = await _version(source)
    async with open_engine(read_url(sqlite_url(snapshot))) as engine, engine.begin() as target:
        await target.run_sync(migrate, version)
        await _copy(source, target, await _tables_of(target))


async def _check_snapshot(snapshot: Path) -> None:
    async with open_engine(read_url(sqlite_url(snapshot))) as engine, engine.connect() as connection:
        if (await connection.exec_driver_sql("PRAGMA integrity_check(1)")).scalar() != "ok":
            raise ValueError("the database inside it is damaged.")
        await _version(connection)


async def _version(connection: AsyncConnection) -> str:
    if (version := await connection.run_sync(stored_version)) is None:
        raise ValueError("Moothall has never used that database.")
    return version


async def _tables_of(connection: AsyncConnection) -> list[Table]:
    """Read from the database itself, which may be older than the code. Those that others refer to come first."""
    found = MetaData()
    await connection.run_sync(found.reflect)
    return [table for table in found.sorted_tables if table.name != "alembic_version"]


async def _contents(connection: AsyncConnection) -> Contents:
    rows = {
        table.name: await connection.scalar(select(func.count()).select_from(table)) or 0
        for table in await _tables_of(connection)
    }
    return Contents(await _version(connection), rows)


async def _clear(target: AsyncConnection, tables: list[Table], replace: bool) -> None:
    for table in reversed(tables):
        if not replace and table.name not in _HOUSEKEEPING and await target.scalar(select(select(table).exists())):
            raise UnusableDatabase(
                "The database already holds games or settings, so nothing was restored. --replace overwrites them."
            )
        await target.execute(delete(table))


async def _copy(source: AsyncConnection, target: AsyncConnection, tables: Iterable[Table]) -> None:
    for table in tables:
        async with source.stream(select(table).execution_options(yield_per=BATCH_ROWS)) as rows:
            async for batch in rows.mappings().partitions():
                await target.execute(insert(table), [dict(row) for row in batch])
        key = table.autoincrement_column
        if target.dialect.name == "postgresql" and key is not None and isinstance(key.type, Integer):
            # Numbering goes on after the copied rows. With no sequence or no rows, this does nothing.
            sequence = func.pg_get_serial_sequence(table.name, key.name)
            await target.execute(select(func.setval(sequence, func.max(key))))


def _pack(snapshot: Path, file: Path) -> None:
    packed = snapshot.with_suffix(".gz")
    packed.touch(mode=0o600)
    with packed.open("wb") as raw:
        with snapshot.open("rb") as plain, gzip.GzipFile("", "wb", compresslevel=3, fileobj=raw) as packing:
            shutil.copyfileobj(plain, packing)
        raw.flush()
        os.fsync(raw.fileno())
    packed.replace(file)


def _unpack(file: Path, snapshot: Path) -> None:
    try:
        with gzip.open(file) as packed, snapshot.open("wb") as plain:
            if packed.read(len(_SQLITE_HEADER)) != _SQLITE_HEADER:
                raise gzip.BadGzipFile
            plain.write(_SQLITE_HEADER)
            shutil.copyfileobj(packed, plain)
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise ValueError("it is damaged, or is not a file that `moothall backup` made.") from None
