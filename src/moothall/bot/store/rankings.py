"""Reads leaderboards and profiles. Each query is one range of an index, however many results there are."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Any, NamedTuple

from sqlalchemy import Row, bindparam, func, select, true
from sqlalchemy.ext.asyncio import AsyncConnection

from moothall.bot.ratings.boards import Board, Standing
from moothall.bot.ratings.results import Fate
from moothall.bot.ratings.skill import Skill
from moothall.bot.store import history
from moothall.bot.store.database import Database
from moothall.bot.store.history import Entry
from moothall.bot.store.schema import placings, rebuilds, rivals, standings
from moothall.bot.store.standings import WHOLE_SEASON, read_standing

PAGE = 10
LONGEST_STREAK = 500
PLOTTED_GAMES = 100
RIVALS = 3
RECENT_GAMES = 5


class Listing(NamedTuple):
    """One board over one period."""

    guild: int
    season: int
    night: int
    board: Board

    @property
    def parameters(self) -> dict[str, object]:
        return {**self._asdict(), "board": self.board.key}


class Ranked(NamedTuple):
    place: int
    user: int
    standing: Standing
    provisional: bool
    """Judged by the season's games, on a night's board too."""


@dataclass(frozen=True, slots=True)
class Page:
    listing: Listing
    number: int
    """From 0."""
    players: int
    lines: list[Ranked]
    own: Ranked | None
    rebuilding: bool

    @property
    def pages(self) -> int:
        return _pages(self.players)


class Rival(NamedTuple):
    user: int
    wins: int
    draws: int
    losses: int


class Streak(NamedTuple):
    fate: Fate
    length: int


@dataclass(frozen=True, slots=True)
class Profile:
    user: int
    season: int
    ratings: dict[str, Ranked]
    """This season's, by game, the latest played first."""
    plotted: str | None
    course: list[int]
    """The rating in that game, before and after each of the latest games."""
    record: Standing
    """Over all seasons, like the rest."""
    against_computers: Standing
    streak: Streak | None
    rivals: list[Rival]
    recent: list[Entry]


_LISTED = [standings.c[name] == bindparam(name) for name in Listing._fields]
_PLAYERS = select(func.count()).where(*_LISTED)
_ABOVE = _PLAYERS.where(standings.c.score > bindparam("score"))
_LEVEL_BUT_EARLIER = _PLAYERS.where(standings.c.score == bindparam("score"), standings.c.user_id > bindparam("user"))
_ORDER = (standings.c.score.desc(), standings.c.user_id.desc())
# Ids first, from the index alone, so that the rows before a late page are never read.
_PAGE_USERS = select(standings.c.user_id).where(*_LISTED).order_by(*_ORDER).limit(PAGE).offset(bindparam("skip"))
_LINES = select(standings).where(*_LISTED, standings.c.user_id.in_(bindparam("users")))

_OWN_SEASONS = select(standings).where(
    standings.c.guild == bindparam("guild"), standings.c.user_id == bindparam("user"), standings.c.night == WHOLE_SEASON
)
_OWN_RATED = (
    placings.c.user_id == bindparam("user"),
    placings.c.guild == bindparam("guild"),
    placings.c.rated == true(),
    placings.c.counted,
)
_FATES = (
    select(placings.c.fate)
    .where(*_OWN_RATED)
    .order_by(placings.c.ended_at.desc(), placings.c.number.desc())
    .limit(LONGEST_STREAK)
)
_SKILLS = (
    select(placings.c.mu, placings.c.sigma)
    .where(*_OWN_RATED, placings.c.game == bindparam("game"), placings.c.season == bindparam("season"))
    .order_by(placings.c.number.desc())
    .limit(PLOTTED_GAMES + 1)
)
_MET = rivals.c.wins + rivals.c.draws + rivals.c.losses
_OWN_RIVALS = select(rivals.c.rival, rivals.c.wins, rivals.c.draws, rivals.c.losses).where(
    rivals.c.guild == bindparam("guild"), rivals.c.user_id == bindparam("user"), _MET > 0
)
_RIVALS = _OWN_RIVALS.order_by((rivals.c.rival == bindparam("asker")).desc(), _MET.desc(), rivals.c.rival).limit(RIVALS)


class Rankings:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def page(self, listing: Listing, number: int | None, asker: int) -> Page:
        """The nearest page that exists. With no number, the one that the asker is on."""
        listed = listing.parameters
        async with self._database.read() as connection:
            players = await connection.scalar(_PLAYERS, listed) or 0
            own = None
            if row := (await connection.execute(_LINES, {**listed, "users": [asker]})).first():
                [own] = await _ranked(connection, listing, [row], 0)
                if number is None:
                    ties = await connection.scalar(_LEVEL_BUT_EARLIER, {**listed, "score": row.score, "user": asker})
                    number = (own.place - 1 + (ties or 0)) // PAGE
            number = max(0, min(number or 0, _pages(players) - 1))
            lines = await _lines(connection, listing, number * PAGE)
            wanted = (rebuilds.c.guild == listing.guild, rebuilds.c.season == listing.season)
            rebuilding = list(await connection.scalars(select(rebuilds.c.game).where(*wanted)))
        return Page(listing, number, players, lines, own, listing.board in map(Board, rebuilding))

    async def profile(self, guild: int, season: int, user: int, asker: int, plotted: str | None) -> Profile:
        own = {"guild": guild, "user": user}
        totals: dict[Board, Counter[str]] = {Board(): Counter(), Board(computers=True): Counter()}
        ratings = {}
        async with self._database.read() as connection:
            for row in sorted(await connection.execute(_OWN_SEASONS, own), key=lambda row: -row.latest):
                board, standing = Board.read(row.board), read_standing(row)
                if board.game is None:
                    totals[board] += standing.counts
                elif board.has_ratings and row.season == season:
                    place = await _place(connection, Listing(guild, season, WHOLE_SEASON, board), row.score)
                    ratings[board.game] = Ranked(place, user, standing, standing.is_provisional)
            plotted = plotted if plotted in ratings else next(iter(ratings), None)
            skills = await connection.execute(_SKILLS, {**own, "game": plotted or "", "season": season})
            course = [*(Skill(*row).rating for row in skills), Skill().rating][PLOTTED_GAMES::-1]
            fates = list(await connection.scalars(_FATES, own))
            met = [Rival(*row) for row in await connection.execute(_RIVALS, {**own, "asker": asker})]
            recent = await history.recent(connection, guild, user, RECENT_GAMES)
        streak = Streak(Fate(fates[0]), len(list(takewhile(fates[0].__eq__, fates)))) if fates else None
        record, against_computers = map(Standing, totals.values())
        return Profile(user, season, ratings, plotted, course, record, against_computers, streak, met, recent)

    async def recent(self, guild: int, user: int | None, count: int, skip: int) -> list[Entry]:
        async with self._database.read() as connection:
            return await history.recent(connection, guild, user, count, skip)

    async def entry(self, guild: int, number: int) -> Entry | None:
        async with self._database.read() as connection:
            return next(iter(await history.entries(connection, guild, [number])), None)


def _pages(players: int) -> int:
    return max(1, -(-players // PAGE))


async def _place(connection: AsyncConnection, listing: Listing, score: int) -> int:
    return 1 + (await connection.scalar(_ABOVE, {**listing.parameters, "score": score}) or 0)


async def _lines(connection: AsyncConnection, listing: Listing, skip: int) -> list[Ranked]:
    users = list(await connection.scalars(_PAGE_USERS, {**listing.parameters, "skip": skip}))
    found = await connection.execute(_LINES, {**listing.parameters, "users": users})
    rows = sorted(found, key=lambda row: (row.score, row.user_id), reverse=True)
    return await _ranked(connection, listing, rows, skip)


async def _ranked(
    connection: AsyncConnection, listing: Listing, rows: Sequence[Row[*tuple[Any, ...]]], skip: int
) -> list[Ranked]:
    seasonal = rows
    if listing.night != WHOLE_SEASON:
        wanted = {**listing._replace(night=WHOLE_SEASON).parameters, "users": [row.user_id for row in rows]}
        seasonal = (await connection.execute(_LINES, wanted)).all()
    provisional = {row.user_id for row in seasonal if read_standing(row).is_provisional}
    # Equal scores share a place, which for the first may have begun on an earlier page.
    places = {rows[0].score: await _place(connection, listing, rows[0].score)} if rows else {}
    return [
        Ranked(places.setdefault(row.score, place), row.user_id, read_standing(row), row.user_id in provisional)
        for place, row in enumerate(rows, skip + 1)
    ]
