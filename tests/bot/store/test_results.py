import asyncio
import json
import re

import pytest
from sqlalchemy import event, select, update

from moothall.bot.clock import DAY, HOUR
from moothall.bot.faults import Refusal
from moothall.bot.ratings.boards import Board
from moothall.bot.store import schema, standings, voiding
from moothall.bot.store.database import open_database
from moothall.bot.store.documents import Documents, Server
from moothall.bot.store.memberships import Memberships
from moothall.bot.store.personal import PersonalData
from moothall.bot.store.rankings import Listing, Rankings
from moothall.bot.store.tables import TableStore
from moothall.bot.store.voiding import Rebuild, Voiding
from moothall.bot.tables.model import End, Verdict
from tests.bot.ratings.finishing import GUILD, NOON, ended, finish, leaver, playing

WASSAIL = Rebuild(GUILD, "wassail", 1)
OTHER = 2 << 22


@pytest.fixture(autouse=True)
def short_steps(monkeypatch):
    monkeypatch.setattr(voiding, "PLACINGS_A_STEP", 7)


async def rows(database, table, *conditions):
    async with database.read() as connection:
        return (await connection.execute(select(table).where(*conditions).order_by(*table.primary_key))).all()


async def boards(database, guild=GUILD):
    """All that the boards of a server show."""
    lines = await rows(database, schema.standings, schema.standings.c.guild == guild)
    met = await rows(database, schema.rivals, schema.rivals.c.guild == guild)
    totals = [(*line[1:6], json.loads(line.counts), line.mu, line.sigma) for line in lines]
    return totals, [row[1:] for row in met if any(row[3:])]


async def rebuild(database):
    while await Voiding(database).step(WASSAIL):
        pass


async def assert_a_rebuild_changes_nothing(database):
    before = await boards(database), await rows(database, schema.placings)
    async with database.write() as connection:
        for table, rated in ((schema.placings, "rated"), (schema.standings, None)):
            scope = table.c.rated if rated else table.c.board == Board("wassail").key
            await connection.execute(update(table).where(table.c.guild == GUILD, scope).values(mu=1, sigma=1))
    await Voiding(database).rebuild(WASSAIL)
    await rebuild(database)
    assert (await boards(database), await rows(database, schema.placings)) == before


def season(rng, length):
    """Games of two to five among six people, with ties and leavers, over several nights."""
    games = []
    for number in range(length):
        seats = rng.sample(range(1, 7), rng.randint(2, 5))
        if len(seats) > 2 and rng.random() < 0.4:
            seats[0] = leaver(seats[0], rng.choice((0, 5)))
        games.append((seats, {"places": [rng.randint(1, 3) for _ in seats], "at": NOON + number * 5 * HOUR}))
    return games


async def test_ratings_rebuilt_from_the_results_are_the_same_to_the_last_bit(database, rng):
    for seats, how in season(rng, 16):
        await finish(database, *seats, **how)
    await assert_a_rebuild_changes_nothing(database)


async def test_voiding_leaves_the_boards_as_if_the_game_had_never_been_though_play_goes_on(database, rng):
    games = season(rng, 14)
    for index, (seats, how) in enumerate(games):
        if index not in (0, 4):
            await finish(database, *seats, guild=OTHER, **how)
    for seats, how in games[:11]:
        await finish(database, *seats, **how)
    await Voiding(database).void(GUILD, 5)
    assert await Voiding(database).step(WASSAIL)
    await Voiding(database).void(GUILD, 1)
    for seats, how in games[11:]:
        assert await Voiding(database).step(WASSAIL)
        await finish(database, *seats, **how)
    assert await Voiding(database).pending() == [WASSAIL]
    await rebuild(database)
    assert await boards(database) == await boards(database, OTHER)
    assert await Voiding(database).pending() == []
    with pytest.raises(Refusal, match="already"):
        await Voiding(database).void(GUILD, 5)


async def test_games_of_one_player_ending_at_once_and_a_void_among_them_lose_nothing(database, database_url):
    await finish(database, 1, 2)
    async with open_database(database_url) as second:
        # Only PostgreSQL is ever shared between processes.
        processes = [database, database if database.is_sqlite else second]

        async def void():
            await Voiding(processes[1]).void(GUILD, 1)
            await rebuild(processes[1])

        await asyncio.gather(void(), *(finish(processes[rival % 2], 1, rival) for rival in range(2, 10)))
    profile = await Rankings(database).profile(GUILD, 1, 1, 1, None)
    assert (profile.record.counts, profile.streak.length) == ({"win": 8, "points": 8}, 8)
    assert profile.course == sorted(set(profile.course)) and len(profile.course) == 9
    await assert_a_rebuild_changes_nothing(database)


async def test_a_result_is_recorded_once_however_often_its_table_is_closed_or_changed(database):
    store = TableStore(database)
    sitting = await store.insert(playing(1, 2), NOON)
    stored = await asyncio.gather(*(store.update(sitting, ended(sitting), NOON) for _ in range(3)))
    [closed] = filter(None, stored)
    await store.update(closed, closed.but(board=7, revision=2), NOON)
    assert len(await rows(database, schema.results)) == 1
    assert (await store.load(sitting.table.id))[0].ending == closed.table.ending
    assert [table.id for table in await store.finished_for(2, GUILD, 5)] == [sitting.table.id]
    assert await store.finished_for(2, OTHER, 5) == []


async def test_a_result_that_cannot_be_recorded_leaves_its_table_open(database, monkeypatch):
    async def fail(*_):
        raise OSError("disk full")

    monkeypatch.setattr(standings, "count_meetings", fail)
    with pytest.raises(OSError):
        await finish(database, 1, 2)
    assert len(await TableStore(database).open_for(1)) == 1
    assert await boards(database) == ([], [])


async def test_a_group_has_five_rated_games_from_one_dawn_to_the_next_in_the_servers_time_zone(database):
    await Documents(database, schema.servers, Server()).change(GUILD, lambda _: Server("Asia/Tokyo"))
    dawn = NOON + 9 * HOUR

    async def verdict(*seats, at=dawn - 1, **changes):
        return (await finish(database, *seats, at=at, **changes)).verdict

    store = TableStore(database)
    begun_in_time = await store.insert(playing(1, 2), NOON)
    assert await verdict(1, 2, friendly=True) is Verdict.FRIENDLY
    for seats in ((1, 2), (2, 1), (1, 2, "novice"), (1, 2, leaver(3, 0)), (1, 2)):
        assert await verdict(*seats, at=NOON) is Verdict.RATED
    assert await verdict(2, 1) is await verdict(1, 2, leaver(4, 0)) is Verdict.OVER_LIMIT
    assert (await store.update(begun_in_time, ended(begun_in_time), NOON)).table.ending.verdict is Verdict.OVER_LIMIT
    assert await verdict(1, 2, 3) is await verdict(1, 2, guild=OTHER) is await verdict(1, 2, at=dawn) is Verdict.RATED


async def test_the_third_quit_in_a_week_is_a_loss(database):
    endings = [
        await finish(database, 1, leaver(2, 0), how=End.FORFEIT, at=NOON + day * DAY) for day in (0, 1, 2, 3, 10.5)
    ]
    assert [ending.verdict for ending in endings] == ["too short", "too short", "penalty", "penalty", "too short"]
    assert [(change.seat, change.before, change.after) for change in endings[2].changes] == [(1, 1500, 1395)]
    page = await Rankings(database).page(Listing(GUILD, 1, 0, Board("wassail")), 0, 1)
    assert [line.user for line in page.lines] == [2]
    await assert_a_rebuild_changes_nothing(database)


async def test_pages_share_places_across_their_edges_and_find_the_asker(database):
    for first in range(1, 25, 3):
        await finish(database, first, first + 1, first + 2)
    rankings, overall = Rankings(database), Listing(GUILD, 1, 0, Board())
    pages = [await rankings.page(overall, number, asker=3) for number in (-1, 1, 99)]
    assert [line.place for page in pages for line in page.lines] == [1] * 8 + [9] * 8 + [17] * 8
    assert {page.own.place for page in pages} == {17}
    for user in (1, 2, 3, 20, 24):
        assert user in [line.user for line in (await rankings.page(overall, None, user)).lines]


async def test_a_provisional_player_is_listed_below_the_established(database):
    for rival in range(2, 7):
        await finish(database, rival, 1)
    page = await Rankings(database).page(Listing(GUILD, 1, 0, Board("wassail")), 0, 1)
    assert [(line.user, line.provisional) for line in page.lines[:2]] == [(1, False), (2, True)]


async def test_forgetting_during_a_game_keeps_one_line_for_them_and_everyone_elses_figures(database):
    user, store = 987654321987654321, TableStore(database)
    await finish(database, user, 2)
    await finish(database, user, "novice", guild=None)
    unfinished = await store.insert(playing(2, 3, leaver(user, 5)), NOON)
    before = await Rankings(database).profile(GUILD, 1, 2, 2, None)
    assert len(json.loads(await PersonalData(database).export(user))["results"]) == 2
    changed = []
    await PersonalData(database).forget(user, changed.append)
    assert len(set(changed)) == 3
    assert str(user) not in repr([await rows(database, table) for table in schema.metadata.sorted_tables])
    assert await rows(database, schema.results, schema.results.c.guild == 0) == []
    assert (await Rankings(database).profile(GUILD, 1, 2, 2, None)).ratings == before.ratings
    assert await store.update(unfinished, ended(unfinished), NOON) is None
    latest = unfinished.at((await store.load(unfinished.table.id))[0])
    await store.update(latest, ended(latest), NOON)
    page = await Rankings(database).page(Listing(GUILD, 1, 0, Board()), 0, 2)
    assert [line.standing.games for line in page.lines if line.user < 0] == [2]
    await assert_a_rebuild_changes_nothing(database)


async def test_a_purge_takes_one_servers_rows_and_only_once_it_is_due(database):
    memberships = Memberships(database)
    await memberships.reconcile(0, 1, [OTHER], NOON)
    await finish(database, 1, 2, guild=OTHER)
    others = [await rows(database, table) for table in schema.metadata.sorted_tables]
    await memberships.reconcile(0, 1, [GUILD, OTHER], NOON)
    await Documents(database, schema.servers, Server()).change(GUILD, lambda _: Server("Asia/Tokyo"))
    for _ in range(2):
        await finish(database, 1, 2)
    await Voiding(database).void(GUILD, 1)
    await memberships.reconcile(0, 2, [OTHER], NOON)  # The first is another shard's.
    assert await memberships.removed_before(NOON) == []
    for now in (NOON, NOON + DAY):
        await memberships.reconcile(0, 1, [OTHER], now)
    assert await memberships.purge_step(GUILD, NOON - 1) is None
    while await memberships.purge_step(GUILD, NOON) is not None:
        pass
    assert [await rows(database, table) for table in schema.metadata.sorted_tables] == others


async def test_no_look_up_reads_through_a_whole_servers_rows(tmp_path):
    async with open_database(f"sqlite:///{tmp_path}/hall.sqlite3") as database:
        asked = {}

        @event.listens_for(database.engine.sync_engine, "before_cursor_execute")
        def note(connection, cursor, statement, parameters, context, many):
            asked[statement] = parameters[0] if many else parameters

        await finish(database, 1, 2, leaver(3, 0))
        await Rankings(database).page(Listing(GUILD, 1, Server().night(NOON), Board("wassail")), None, 1)
        await Rankings(database).profile(GUILD, 1, 1, 1, None)
        await Voiding(database).void(GUILD, 1)
        await rebuild(database)
        await PersonalData(database).export(1)
        await PersonalData(database).forget(1, [].append)
        async with database.read() as connection:
            plans = [
                await connection.exec_driver_sql(f"EXPLAIN QUERY PLAN {sql}", given) for sql, given in [*asked.items()]
            ]
    steps = [row.detail for plan in plans for row in plan if re.search("placings|standings|rivals|seats", row.detail)]
    assert len(steps) > 20
    assert [step for step in steps if step.startswith("SCAN") or re.search(r"\(guild=\?( AND rated=\?)?\)", step)] == []
