"""Finished games made to order, for tests of what they count for."""

from dataclasses import replace
from datetime import UTC, datetime
from itertools import count

from moothall.bot.store.tables import TableStore
from moothall.bot.tables import lobby
from moothall.bot.tables.endings import close
from moothall.bot.tables.model import End, Seat, Status
from moothall.bot.tables.sitting import Sitting
from moothall.engine.contract import Header

GUILD = 1 << 22
NOON = datetime(2027, 1, 2, 12, tzinfo=UTC).timestamp()
_channels = count(1)


def person(user, turns=9, **more):
    return Seat(user, own_turns=turns, **more)


def leaver(user, turns, order=1):
    return person(user, turns, left=order, level="apprentice")


def playing(*seats, guild=GUILD, game="wassail", **changes):
    """A game under way. A number is a person who has been playing, and a name is a computer."""
    seats = [person(one) if isinstance(one, int) else Seat(level=one) if isinstance(one, str) else one for one in seats]
    host = next(seat for seat in seats if seat.user)
    table = lobby.open_lobby(game, guild, next(_channels), [host], NOON).table
    return Sitting(replace(table, seats=tuple(seats), status=Status.PLAYING, **changes), Header(game, len(seats)))


def ended(sitting, places=None, how=End.PLAYED, at=NOON):
    """Without places, they finish in the order of their seats."""
    closed = close(sitting, how, at, places or range(1, len(sitting.table.seats) + 1))
    return closed.but(revision=sitting.table.revision + 1)


async def finish(database, *seats, places=None, how=End.PLAYED, at=NOON, **changes):
    """Store such a game and its end, and return the ending that the store gave it."""
    store = TableStore(database)
    sitting = await store.insert(playing(*seats, waiting_since=at, **changes), at)
    return (await store.update(sitting, ended(sitting, places, how, at), at)).table.ending
