"""Limits on what one user or server can ask for, and on new tables when the bot is at capacity."""

from collections.abc import Iterator
from contextlib import contextmanager

from cachetools import TTLCache

from moothall.bot.clock import MINUTE
from moothall.bot.face.post import Post
from moothall.bot.faults import Refusal
from moothall.bot.hall import Hall
from moothall.bot.store.census import count_open

BURST_SECONDS = 15
"""How much of an allowance can be spent at once."""
BUSY_VISITS = 200
BUSY_BACKLOG = 10


class _Allowance:
    def __init__(self, per_minute: int) -> None:
        self._gap = MINUTE / per_minute
        self._spent_until: TTLCache[int, float] = TTLCache(10_000, BURST_SECONDS + self._gap)

    def spend(self, key: int, now: float) -> bool:
        spent_until = max(self._spent_until.get(key, now), now)
        if spent_until - now >= BURST_SECONDS:
            return False
        self._spent_until[key] = spent_until + self._gap
        return True


class Door:
    def __init__(self, hall: Hall, post: Post) -> None:
        self._hall = hall
        self._post = post
        self._users = _Allowance(hall.settings.user_clicks)
        self._servers = _Allowance(hall.settings.server_clicks)
        self._visits = 0

    @property
    def is_overloaded(self) -> bool:
        return self._visits > BUSY_VISITS or self._post.backlog > BUSY_BACKLOG or self._hall.thinker.is_swamped

    @contextmanager
    def admitting(self, user: int, guild: int | None) -> Iterator[None]:
        """Around one command or click. A user who is over their own limit spends nothing of the server's."""
        now = self._hall.clock.now()
        if not self._users.spend(user, now):
            raise Refusal("That is more clicks than I take from one person. Wait a few seconds, and try again.")
        if guild is not None and not self._servers.spend(guild, now):
            raise Refusal("This server is sending more clicks than I take from one. Try again in a few seconds.")
        self._visits += 1
        try:
            yield
        finally:
            self._visits -= 1

    async def admit_table(self, user: int, guild: int | None) -> None:
        if self.is_overloaded:
            raise Refusal("I am too busy to open a new table just now. Games in progress go on; try in a minute.")
        settings = self._hall.settings
        own, servers = await count_open(self._hall.database, user, guild)
        if own >= settings.user_tables:
            raise Refusal(f"You are at {own} tables, which is the most for one player. `/games` lists them.")
        if servers >= settings.server_tables:
            raise Refusal(f"This server has {servers} tables open, which is the most for one. Try again later.")
