import asyncio
import json
from datetime import date, timedelta

import pytest

from moothall.bot.store.puzzles import Fate, PuzzleStore, Try, export_puzzles, forget_puzzles, purge_puzzles

GUILD, OTHER_GUILD = 1 << 60, 2
FIRST = date(2027, 1, 2)


def day(number):
    return FIRST + timedelta(number)


async def play(store, user, number, fate, guild=GUILD):
    begun = await store.begin(user, "wassail", day(number), guild)
    assert await store.advance(user, "wassail", begun, begun.moved("0", fate))


async def test_whoever_races_there_is_one_secret_one_puzzle_and_one_try(database):
    store = PuzzleStore(database)
    assert len(set(await asyncio.gather(*(store.secret() for _ in range(3))))) == 1
    assert len(set(await asyncio.gather(*(store.set_daily("wassail", FIRST, code) for code in "abc")))) == 1
    for number in range(2):
        [begun] = set(await asyncio.gather(*(store.begin(7, "wassail", day(number), GUILD) for _ in range(3))))
        moves = (store.advance(7, "wassail", begun, begun.moved(line, Fate.SOLVED)) for line in "012")
        assert sum(await asyncio.gather(*moves)) == 1
    latest = await store.begin(7, "wassail", day(1), GUILD)
    assert (latest.fate, latest.streak, latest.solved, latest.tried) == (Fate.SOLVED, 2, 2, 2)


@pytest.mark.parametrize(
    ("days", "streak", "best"),
    [("sss", 3, 3), ("ssm", 0, 2), ("ssms", 1, 2), ("ss-s", 1, 2), ("ssos", 1, 2), ("ss-", 2, 2), ("ss--", 0, 2)],
)
def test_a_streak_is_days_solved_in_a_row(days, streak, best):
    latest = Try(day(-9))
    for number, what in enumerate(days):
        if what != "-":
            latest = latest.followed_by(day(number)).moved(
                "0", {"s": Fate.SOLVED, "m": Fate.MISSED, "o": Fate.OPEN}[what]
            )
    assert (latest.streak_on(day(len(days) - 1)), latest.best) == (streak, best)


async def test_a_board_ranks_its_own_server_and_can_be_exported_forgotten_and_purged(database):
    store = PuzzleStore(database)
    for user, numbers in {1: (0, 1, 2), 2: (4, 5), 3: (3, 4), 4: (5,)}.items():
        for number in numbers:
            await play(store, user, number, Fate.SOLVED)
    await play(store, 5, 5, Fate.SOLVED, OTHER_GUILD)
    await play(store, 6, 5, Fate.MISSED)
    board = await store.board(GUILD, "wassail", day(5), asker=1, length=2)
    assert board == [(1, 2, 2, 2, True), (1, 3, 2, 2, False), (4, 1, 0, 3, False)]

    async with database.write() as connection:
        exported = json.loads(json.dumps(await export_puzzles(connection, 2)))
        assert (exported["servers"], exported["tries"]["wassail"]["streak"]) == ([GUILD], 2)
        await forget_puzzles(connection, 2)
        assert await export_puzzles(connection, 2) == {"tries": {}, "servers": []}
        await purge_puzzles(connection, OTHER_GUILD)
    assert [placing.user for placing in await store.board(GUILD, "wassail", day(5), 0, 9)] == [3, 4, 1]
    assert await store.board(OTHER_GUILD, "wassail", day(5), 5, 9) == []
