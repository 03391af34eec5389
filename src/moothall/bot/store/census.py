"""Counts open tables without loading them."""

from sqlalchemy import func, select

from moothall.bot.store.database import Database
from moothall.bot.store.schema import seats, tables


async def count_open(database: Database, user: int, guild: int | None) -> tuple[int, int]:
    """How many the user sits at, and how many the server has."""
    own = select(func.count()).where(seats.c.user_id == user, seats.c.open)
    servers = select(func.count()).where(tables.c.guild == (guild or 0), tables.c.open)
    async with database.read() as connection:
        row = (await connection.execute(select(own.scalar_subquery(), servers.scalar_subquery()))).one()
    return row[0], row[1]
