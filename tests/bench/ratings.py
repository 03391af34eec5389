"""Leaderboards in a server with a million results, and how truly they order a league of known strength."""

import asyncio
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import correlation, mean, median
from tempfile import TemporaryDirectory

from moothall.bot.face.housekeeping import BREATH
from moothall.bot.painting.easel import Easel, Threads
from moothall.bot.ratings.boards import Board
from moothall.bot.ratings.results import Fate, Placing
from moothall.bot.ratings.skill import Skill, rate
from moothall.bot.screens.leaderboard import Request, leaderboard_screen
from moothall.bot.screens.profile import profile_screen
from moothall.bot.store.database import open_database
from moothall.bot.store.documents import Server
from moothall.bot.store.rankings import Listing, Rankings
from moothall.bot.store.tables import TableStore
from moothall.bot.store.voiding import Rebuild, Voiding
from moothall.engine.contract import places_by
from tests.bench.row import Row, at_least, at_most
from tests.bot.ratings.finishing import GUILD, NOON, ended, playing

LEAGUE, GAMES_EACH = 40, 20
REGULAR = 1
"""Someone who is in one game in fifty."""
# Made in SQL, since a million real games would take an hour. The rows have the real shape, but arbitrary figures.
_FILL = """
PRAGMA synchronous = OFF; PRAGMA journal_mode = OFF; PRAGMA cache_size = -400000;
WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {results})
INSERT INTO results SELECT {guild}, i, printf('%016x', i * 2654435761 % 4294967311), 'wassail', 1,
    {night} - ({results} - i) / 3000, {noon} - ({results} - i) * 28.8, 'rated', NULL FROM n;
INSERT INTO placings SELECT number, guild,
    CASE WHEN place = 2 THEN 2 + (number * 7919 + 1 + number / {players}) % {players}
        WHEN number % 50 = 0 THEN {regular} ELSE 2 + number * 7919 % {players} END,
    game, season, ended_at, 1, place, fate, 1, 0, 20 + number % 997 / 100.0, 4
    FROM results CROSS JOIN (SELECT 1 AS place, 'win' AS fate UNION ALL SELECT 2, 'loss');
CREATE TEMP TABLE totals AS SELECT user_id, sum(place = 1) AS wins, sum(place = 2) AS losses, max(number) AS latest
    FROM placings GROUP BY user_id;
INSERT INTO standings SELECT {guild}, user_id, night, 1, board,
    CASE board WHEN 'people/' THEN wins ELSE 1000001300 + user_id * 31 % 400 END,
    json_object('win', wins, 'loss', losses, 'points', wins), 20 + user_id * 31 % 400 / 40.0, 4, latest
    FROM totals CROSS JOIN (SELECT 0 AS night UNION ALL SELECT {night})
    CROSS JOIN (SELECT 'people/' AS board UNION ALL SELECT 'people/wassail');
INSERT INTO rivals SELECT {guild}, own.user_id, other.user_id, sum(own.place = 1), 0, sum(own.place = 2)
    FROM placings AS own JOIN placings AS other USING (guild, number) WHERE own.user_id != other.user_id GROUP BY 2, 3;
"""
_NIGHT = Server().night(NOON)


def league(seats: int, seed: int) -> float:
    """Spearman's correlation of rating with strength. A game goes by strength plus luck, which vary equally."""
    rng = Random(seed)
    strengths = [rng.gauss(0, 1) for _ in range(LEAGUE)]
    skills = dict.fromkeys(range(LEAGUE), Skill())
    for _ in range(GAMES_EACH):
        drawn = rng.sample(range(LEAGUE), LEAGUE)
        for table in (drawn[start : start + seats] for start in range(0, LEAGUE, seats)):
            places = places_by([strengths[user] + rng.gauss(0, 1) for user in table])
            skills |= rate([Placing(*each, Fate.LOSS, True) for each in zip(table, places, strict=True)], skills)
    return correlation(places_by(strengths), places_by([skill.rating for skill in skills.values()]))


def measure(quick: bool) -> list[Row]:
    leagues = range(3 if quick else 30)
    rows = [
        at_least(f"League order after 20 games of {seats}", mean(league(seats, seed) for seed in leagues), 0.8, "ρ")
        for seats in (2, 4, 8)
    ]
    results, players = (20_000, 1_000) if quick else (1_000_000, 50_000)
    with TemporaryDirectory() as folder:
        return [*rows, *asyncio.run(_at_scale(Path(folder), results, players, rounds=30 if quick else 200))]


async def _at_scale(folder: Path, results: int, players: int, rounds: int) -> list[Row]:
    url, size = f"sqlite:///{folder}/full", f"{results:,} results"
    async with open_database(url):
        pass
    with closing(sqlite3.connect(folder / "full")) as connection:
        figures = {"results": results, "players": players, "regular": REGULAR}
        connection.executescript(_FILL.format(guild=GUILD, night=_NIGHT, noon=NOON, **figures))
    async with open_database(url) as full, open_database(f"sqlite:///{folder}/empty") as empty:
        rankings, rng, easel = Rankings(full), Random(0), Easel(Threads())

        async def leaderboard(board, night, page):
            asker = rng.randrange(2, players)
            found = await rankings.page(Listing(GUILD, 1, night, board), page, asker)
            assert found.players > players and found.own
            await easel.draw(leaderboard_screen(Request(asker, board, "1"), found, 1))

        async def profile(user):
            await easel.draw(profile_screen(await rankings.profile(GUILD, 1, user, 2, None), in_server=True))

        answers = {
            "/leaderboard, first page": lambda: leaderboard(Board("wassail"), 0, 0),
            "/leaderboard, last page": lambda: leaderboard(Board(), 0, players),
            "/leaderboard, own page tonight": lambda: leaderboard(Board("wassail"), _NIGHT, None),
            "/profile with its plot": lambda: profile(rng.randrange(2, players)),
            f"/profile of {results // 50:,} games": lambda: profile(REGULAR),
        }
        rows = [
            at_most(f"{name}, {size} (CPU)", median([await _cpu_seconds(answer()) for _ in range(15)]), 0.05)
            for name, answer in answers.items()
        ]
        pairs = [rng.sample(range(2, players), 2) for _ in range(2 * rounds)]
        times = [(await _finish(full, pair), await _finish(empty, pair)) for pair in pairs[:rounds]]
        ours, bare = map(median, zip(*times, strict=True))
        # The two do the same work, so a tenth is allowed for noise.
        rows.append(
            Row(f"Finishing a game, {size} against none", ours, bare, bare / ours, "≥ 0.9×", bare > 0.9 * ours, "s")
        )
        return [*rows, *await _while_voiding(full, pairs[rounds:], size)]


async def _while_voiding(database, pairs, size: str) -> list[Row]:
    """Void the very first result, which leaves every later one to be rated again."""
    voiding, rebuild = Voiding(database), Rebuild(GUILD, "wassail", 1)

    async def keep_rebuilding():
        while await voiding.step(rebuild):  # noqa: ASYNC110  (a pause, not a poll)
            await asyncio.sleep(BREATH)

    answered = await _seconds(voiding.void(GUILD, 1))
    task = asyncio.create_task(keep_rebuilding())
    waits = sorted([await _finish(database, pair) for pair in pairs])
    assert not task.done()
    task.cancel()
    await asyncio.wait([task])
    step = median([await _seconds(voiding.step(rebuild)) for _ in range(15)])
    return [
        at_most(f"Voiding the first of {size}", answered, 0.05),
        at_most("Finishing a game during that rebuild, 99th percentile", waits[len(waits) * 99 // 100], 0.1),
        at_most("A step of that rebuild, which rates 50 games", step, 0.05),
    ]


async def _finish(database, users) -> float:
    store = TableStore(database)
    sitting = await store.insert(playing(*users), NOON)
    return await _seconds(store.update(sitting, ended(sitting), NOON))


async def _seconds(work, clock=time.perf_counter) -> float:
    start = clock()
    await work
    return clock() - start


async def _cpu_seconds(work) -> float:
    """For reads, which wait for no disk, so that other processes do not disturb the figure."""
    return await _seconds(work, time.process_time)
