from datetime import date

import pytest

from moothall.bot.clock import Clock
from moothall.bot.controls.contract import Step
from moothall.bot.store.tables import Occupied, Settled, TableStore
from moothall.bot.tables import lobby, turns
from moothall.bot.tables.endings import close
from moothall.bot.tables.model import End, Seat
from moothall.bot.tables.registry import Registry


def started(channel=5, guild=1 << 22):
    return lobby.start(lobby.open_lobby("wassail", guild, channel, [Seat(1), Seat(2)], 0), 1, date.min, 0)


def playing(move):
    return lambda sitting: turns.take(sitting, sitting.turn, Step([move]), 0)


def registry(database):
    return Registry(TableStore(database), Clock())


async def test_a_table_comes_back_as_it_was_stored(database):
    tables = registry(database)
    table_id = (await tables.create(started())).table.id
    for move in "1213":
        stored = await tables.change(table_id, playing(move))
    assert await registry(database).get(table_id) == stored
    assert stored.moves == ("1", "2", "1", "3")


async def test_a_change_from_an_old_revision_is_worked_out_again(database):
    ours, theirs = registry(database), registry(database)
    table_id = (await ours.create(started())).table.id
    await theirs.change(table_id, playing("1"))
    assert (await ours.change(table_id, playing("2"))).moves == ("1", "2")


async def test_a_channel_holds_one_open_table(database):
    tables = registry(database)
    first = await tables.create(started())
    with pytest.raises(Occupied):
        await tables.create(started())
    await tables.change(first.table.id, lambda sitting: close(sitting, End.MODERATOR, 0))
    second = await tables.create(started())
    assert await tables.store.open_for(2) == await tables.store.open_in_channel(5) == [second.table]


async def test_only_a_shards_own_tables_fall_due_and_a_late_settlement_is_ignored(database):
    store, odd, even = TableStore(database), started(5, 1 << 22), started(6, 2 << 22)
    await store.insert(odd, due_at=10)
    await store.insert(even, due_at=10)
    assert await store.due(9, [0, 1], 2, 10) == []
    assert await store.due(10, [1], 2, 10) == [odd.table.id]
    await store.settle([Settled(odd.table.id, 0, 1, None), Settled(even.table.id, -1, 1, None)])
    assert await store.due(10, [0, 1], 2, 10) == [even.table.id]
    assert [await store.delivered(each.table.id) for each in (odd, even)] == [1, 0]
