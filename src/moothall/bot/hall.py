"""Everything that the bot is apart from Discord, put together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import date

from moothall.bot.clock import Clock
from moothall.bot.painting.easel import Easel, Painter
from moothall.bot.settings import Settings
from moothall.bot.store import schema
from moothall.bot.store.database import Database, open_database
from moothall.bot.store.documents import Documents, Person, Server
from moothall.bot.store.heartbeats import HeartbeatStore
from moothall.bot.store.memberships import Memberships
from moothall.bot.store.personal import PersonalData
from moothall.bot.store.rankings import Rankings
from moothall.bot.store.tables import TableStore
from moothall.bot.store.voiding import Voiding
from moothall.bot.tables.heartbeat import Heartbeat
from moothall.bot.tables.registry import Registry
from moothall.bot.thinking.pool import Thinker


class Hall:
    def __init__(self, settings: Settings, clock: Clock, database: Database, painter: Painter) -> None:
        self.settings = settings
        self.clock = clock
        self.database = database
        self.tables = Registry(TableStore(database), clock)
        self.heartbeat = Heartbeat(HeartbeatStore(database))
        self.thinker = Thinker(settings.workers, clock)
        self.easel = Easel(painter)
        self.people: Documents[int, Person] = Documents(database, schema.people, Person())
        self.servers: Documents[int, Server] = Documents(database, schema.servers, Server())
        self.installation: Documents[str, str] = Documents(database, schema.installation, "")
        self.rankings = Rankings(database)
        self.voiding = Voiding(database)
        self.personal = PersonalData(database)
        self.memberships = Memberships(database)

    async def today(self, guild: int | None) -> date:
        return (await self.servers.get(guild)).today(self.clock.now())


@asynccontextmanager
async def open_hall(settings: Settings, clock: Clock, painter: Painter) -> AsyncIterator[Hall]:
    async with open_database(settings.database_url) as database:
        hall = Hall(settings, clock, database, painter)
        try:
            yield hall
        finally:
            painter.close()
            await hall.thinker.close()
