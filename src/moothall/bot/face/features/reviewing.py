"""`/review`, and a finished board's Review and Replay buttons."""

import asyncio
from dataclasses import replace
from datetime import UTC, datetime

import discord
from cachetools import LRUCache
from discord import app_commands

from moothall.bot.face.finding import own_tables
from moothall.bot.face.routes import MOST_SUGGESTIONS, Routes
from moothall.bot.face.visit import Visit
from moothall.bot.faults import Refusal
from moothall.bot.hall import Hall
from moothall.bot.screens.replay import replay_screen
from moothall.bot.screens.review import Review, review_screen
from moothall.bot.screens.wording import ordinal
from moothall.bot.tables.model import Status, Table
from moothall.bot.tables.sitting import Sitting
from moothall.engine.catalogue import GAMES
from moothall.engine.history import History
from moothall.engine.review import Truth, is_solved, judge

CACHED_TURNS = 30_000
_IN_PROGRESS = "A game can be reviewed only once it is over."


def register(routes: Routes) -> None:
    reviewer = Reviewer()

    @routes.tree.command(description="Step through a finished game, and see where it was won and lost.")
    @app_commands.describe(game="Leave it out for your latest.")
    @app_commands.autocomplete(game=_suggest_games)
    async def review(interaction: discord.Interaction, game: str | None = None) -> None:
        await Visit(interaction).serve(reviewer.find, game)

    routes.clicks["review"] = reviewer.show
    routes.clicks["replay"] = _replay


class Reviewer:
    """A finished game's moves never change, so what has been worked out about them is kept while there is room."""

    def __init__(self) -> None:
        self._reviews: LRUCache[str, Review] = LRUCache(CACHED_TURNS, lambda it: min(it.history.turns, CACHED_TURNS))

    async def find(self, visit: Visit, named: str | None) -> None:
        playing = [table for table in await own_tables(visit) if table.status is Status.PLAYING]
        if not named and any(table.channel == visit.channel for table in playing):
            raise Refusal(f"{_IN_PROGRESS} For an earlier one, use the `game` option.")
        if not (finished := await _finished_games(visit, named or "")):
            if named:
                raise Refusal("That is not one of your finished games. Pick from the list that appears as you type.")
            raise Refusal(_IN_PROGRESS if playing else "You have no finished game here. Start one with `/play`.")
        await self.show(visit, finished[0].id)

    async def show(self, visit: Visit, table_id: str, position: str = "", *_tag: str) -> None:
        """With no position the review opens in a new message. With one, it turns to that position in place."""
        sitting = await finished_game(visit.hall, table_id)
        waiting = None
        if (review := self._reviews.get(table_id)) is None:
            history = await _history(sitting)
            truths = None
            if is_solved(sitting.game, len(sitting.table.seats)):
                waiting = None if position else await visit.whisper("Solving every position…")
                await visit.acknowledge()
                truths = await _solve(visit, history)
            review = self._reviews[table_id] = await asyncio.to_thread(Review.of, sitting.table, history, truths)
        at = int(next(iter(visit.values), position)) if position else review.opening
        words = (await visit.hall.people.get(visit.user)).preferences.words
        screen = review_screen(replace(review, table=sitting.table), visit.user, at, words)
        if waiting:
            await waiting.show(screen)
        else:
            await (visit.update(screen) if position else visit.whisper(screen))


async def _replay(visit: Visit, table_id: str) -> None:
    await visit.whisper(replay_screen(await finished_game(visit.hall, table_id)))


async def finished_game(hall: Hall, table_id: str) -> Sitting:
    sitting = await hall.tables.get(table_id)
    if sitting.table.is_open:
        raise Refusal(_IN_PROGRESS)
    if not sitting.moves:
        raise Refusal("That game ended before anyone had moved.")
    return sitting


async def _history(sitting: Sitting) -> History:
    assert sitting.header is not None
    return await asyncio.to_thread(History, sitting.game, sitting.header, sitting.moves)


async def _solve(visit: Visit, history: History) -> list[Truth]:
    """A job for each position, so that no table's computer waits behind a whole game."""
    game, truths = history.game, []
    for position in range(history.turns + 1):
        played = history.played_from(position) if position < history.turns else ()
        truths.append(await visit.hall.thinker.study(game.key, judge, game, history.view(position, None), played))
    return truths


async def _finished_games(visit: Visit, typed: str) -> list[Table]:
    """The user's latest that fit what was typed, newest first."""
    tables = await visit.hall.tables.store.finished_for(visit.user, visit.guild, MOST_SUGGESTIONS)
    wanted = typed.strip().lower()
    return [table for table in tables if wanted == table.id or wanted in _name(table, visit.user).lower()]


async def _suggest_games(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
    visit = Visit(interaction)
    tables = await _finished_games(visit, typed)
    return [app_commands.Choice(name=_name(table, visit.user), value=table.id) for table in tables]


def _name(table: Table, user: int) -> str:
    assert table.ending is not None
    places, ended = table.ending.places, datetime.fromtimestamp(table.ending.at, UTC)
    fate = f"{ordinal(places[table.seat_of(user) or 0])} of {len(places)}" if places else "no result"
    return f"{GAMES[table.game].title} · {fate} · {ended.day} {ended:%B, %H:%M} UTC"
