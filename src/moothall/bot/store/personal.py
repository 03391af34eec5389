"""Everything that is stored about one person: copying it out, and cutting it loose from them."""

import asyncio
import json
import secrets
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, replace
from datetime import UTC, date, datetime
from typing import Any

from sqlalchemy import ColumnElement, RowMapping, delete, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from moothall.bot.ratings.skill import Skill
from moothall.bot.store.database import Database
from moothall.bot.store.puzzles import export_puzzles, forget_puzzles
from moothall.bot.store.results import NO_SERVER, hold_boards
from moothall.bot.store.schema import people, placings, results, rivals, seats, standings, tables
from moothall.bot.store.tables import TABLE_JSON, delete_tables
from moothall.bot.tables.model import Pings, Preferences, Table

TABLES_A_STEP = 50
_ID_FIELDS = {"guild", "channel", "message", "user", "user_id", "rival"}


class PersonalData:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def export(self, user: int) -> bytes:
        """JSON. It is built from the person's own rows and seats, so no seed, move or other hand can be in it."""
        async with self._database.read() as connection:
            guilds = await _guilds(connection, user)
            played = (
                select(placings, results.c.table_id, results.c.verdict, results.c.level)
                .join(results, (results.c.guild == placings.c.guild) & (results.c.number == placings.c.number))
                .where(placings.c.user_id == user)
                .order_by(placings.c.ended_at)
            )
            queries = {
                "results": played,
                "standings": select(standings).where(standings.c.guild.in_(guilds), standings.c.user_id == user),
                "head_to_head": select(rivals).where(rivals.c.guild.in_(guilds), rivals.c.user_id == user),
            }
            rows = {name: (await connection.execute(query)).mappings().all() for name, query in queries.items()}
            bodies = list(await connection.scalars(select(tables.c.body).where(_seated(user))))
            settings = await connection.scalar(select(people.c.body).filter_by(id=user))
            known = {"settings": json.loads(settings or "{}"), "puzzles": await export_puzzles(connection, user)}
        return await asyncio.to_thread(_write_export, user, known, bodies, rows)

    async def forget(self, user: int, changed: Callable[[str], object]) -> None:
        """Put one meaningless id in place of the person's. `changed` hears of each table, once that is committed.

        Cut short, it can simply be run again.
        """
        alias = -1 - secrets.randbits(62)
        # Open tables go with the results, so that a game which ends now is recorded under one id or the other.
        async with self._database.write() as connection:
            table_ids = await _forget_at_tables(connection, user, alias, _seated(user, seats.c.ended_at.is_(None)))
            guilds = await _guilds(connection, user)
            for guild in guilds:
                await hold_boards(self._database, connection, guild)
            await _forget_in_results(connection, user, alias, guilds)
            await connection.execute(delete(people).filter_by(id=user))
            await forget_puzzles(connection, user)
        while True:
            for table_id in table_ids:
                changed(table_id)
            async with self._database.write() as connection:
                some = select(seats.c.table_id).filter_by(user_id=user).limit(TABLES_A_STEP)
                if not (table_ids := await _forget_at_tables(connection, user, alias, tables.c.id.in_(some))):
                    return


def _seated(user: int, *conditions: ColumnElement[bool]) -> ColumnElement[bool]:
    return tables.c.id.in_(select(seats.c.table_id).where(seats.c.user_id == user, *conditions))


async def _guilds(connection: AsyncConnection, user: int) -> list[int]:
    return sorted(await connection.scalars(select(placings.c.guild).filter_by(user_id=user).distinct()))


async def _forget_at_tables(
    connection: AsyncConnection, user: int, alias: int, which: ColumnElement[bool]
) -> list[str]:
    bodies = await connection.scalars(select(tables.c.body).where(which).order_by(tables.c.id).with_for_update())
    found = [TABLE_JSON.validate_json(body) for body in bodies]
    # A DM's own id would name them, and nobody else played there.
    await delete_tables(connection, [table.id for table in found if table.guild is None])
    kept = [_without(table, user, alias) for table in found if table.guild is not None]
    for table in kept:
        columns = {"body": TABLE_JSON.dump_json(table).decode(), "revision": table.revision, "claim": table.claim}
        await connection.execute(update(tables).filter_by(id=table.id), columns)
    own_seats = update(seats).where(seats.c.user_id == user, seats.c.table_id.in_([table.id for table in kept]))
    await connection.execute(own_seats.values(user_id=alias))
    return [table.id for table in found]


def _without(table: Table, user: int, alias: int) -> Table:
    if (index := table.seat_of(user)) is None:
        return table
    hand = table.seats[index].hand
    silent = Preferences(hands_by_dm=False, pings=Pings.NEVER)
    return replace(
        table.with_seat(index, user=alias, preferences=silent, note=None, hand=None, dm_closed=False),
        host=alias if table.host == user else table.host,
        litter=tuple(address for address in table.litter if not hand or address.channel != hand.channel),
        revision=table.revision + 1,
    )


async def _forget_in_results(connection: AsyncConnection, user: int, alias: int, guilds: list[int]) -> None:
    in_dms = select(placings.c.number).filter_by(user_id=user, guild=NO_SERVER)
    await connection.execute(delete(results).where(results.c.guild == NO_SERVER, results.c.number.in_(in_dms)))
    for table in (placings, standings):
        await connection.execute(delete(table).filter_by(guild=NO_SERVER, user_id=user))
    for table in (placings, standings, rivals):
        own = update(table).where(table.c.guild.in_(guilds), table.c.user_id == user)
        await connection.execute(own.values(user_id=alias))
    await connection.execute(update(rivals).filter_by(rival=user).values(rival=alias))


def _write_export(
    user: int, known: Mapping[str, Any], bodies: Sequence[str], rows: Mapping[str, Sequence[RowMapping]]
) -> bytes:
    own_seats = []
    for table in map(TABLE_JSON.validate_json, bodies):
        where = {"table_id": table.id, "game": table.game, "guild": table.guild, "channel": table.channel}
        seat = table.seat_of(user) or 0
        own_seats.append({**where, "status": table.status, "seat": seat, **asdict(table.seats[seat])})
    lists = {"tables": own_seats, **{name: [dict(row) for row in each] for name, each in rows.items()}}
    return json.dumps(_readable({"user": user, **known, **lists}), indent=1, ensure_ascii=False).encode()


def _readable(value: Any, name: str = "") -> Any:
    """Ids become text, which no reader rounds, and times become dates."""
    match name, value:
        case _, dict():
            rating = {} if value.get("mu") is None else {"rating": Skill(value["mu"], value["sigma"]).rating}
            return {key: _readable(inner, key) for key, inner in value.items()} | rating
        case _, list():
            return [_readable(inner, "guild" if name == "servers" else "") for inner in value]
        case "ended_at", float():
            return datetime.fromtimestamp(value, UTC).isoformat(timespec="seconds")
        case "night", int():
            return date.fromordinal(value).isoformat() if value else None
        case "counts", str():
            return json.loads(value)
        case _, int() if name in _ID_FIELDS:
            return str(value) if value else None
    return value
