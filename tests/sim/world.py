"""A server, its people, and the bot among them."""

import pickle
from contextlib import AsyncExitStack, asynccontextmanager

import discord
import simcord
from simcord.builders import ChannelHandle
from sqlalchemy import func, select

from moothall.bot.face.client import Client
from moothall.bot.hall import open_hall
from moothall.bot.painting.easel import Threads
from moothall.bot.settings import Settings
from moothall.bot.store import schema
from tests.limits import check_payload
from tests.sim.clock import ManualClock
from tests.sim.people import Person, Shown


class Pickling(Threads):
    """Holds every figure to what the painting process needs of it."""

    async def paint(self, figure):
        return await super().paint(pickle.loads(pickle.dumps(figure)))


class Game:
    """One table, as its players see it, with a way behind the scenes for checking."""

    def __init__(self, world, table_id):
        self.world = world
        self.id = table_id

    @property
    def sitting(self):
        return self.world.hall.tables._cache[self.id]

    @property
    def table(self):
        return self.sitting.table

    @property
    def channel(self):
        return self.world.channel_by_id(self.table.channel)

    @property
    def board(self):
        return Shown(self.world.env, self.table.channel, self.table.board)

    def at(self, seat):
        return next(person for person in self.world.people if person.id == self.table.seats[seat].user)

    @property
    def mover(self):
        return self.at(self.sitting.turn)

    @property
    def waiter(self):
        """Someone seated whose turn it is not."""
        return next(self.at(seat) for seat in self.sitting.people if seat != self.sitting.turn)

    def hand(self, person):
        """The person's DM for this table."""
        address = self.table.seats[self.table.seat_of(person.id)].hand
        return Shown(self.world.env, address.channel, address.message)

    async def type_move(self, rng):
        """The mover types some legal move."""
        move = self.sitting.game.random_move(self.sitting.state, rng)
        return await self.mover.slash("move", self.channel, move=move)

    async def play_out(self, rng):
        while self.table.is_open:
            position = self.table.position
            answer = await self.type_move(rng)
            assert self.table.position > position, answer


class World:
    def __init__(self, settings):
        self.settings = settings
        self.clock = ManualClock()
        self.games = []
        self._running = AsyncExitStack()

    async def _boot(self):
        self.hall = await self._running.enter_async_context(open_hall(self.settings, self.clock, Pickling()))
        # The clock jumps, where a real one would have beaten all the way.
        self.hall.heartbeat.tolerance = float("inf")
        self.client = Client(self.hall)
        return self.client

    async def restart(self, down=0):
        """Stop the bot without warning, and start another after some seconds."""
        await self.client.keeper._background.close()
        await self._running.aclose()
        self.clock.time += down
        await self.env.restart_bot(await self._boot())
        await self.env.advance_time(down)
        await self.clock.tick()
        for game in self.games:
            await self.hall.tables.get(game.id)

    async def advance(self, seconds):
        """Let time pass, stopping wherever a table falls due."""
        end = self.clock.time + seconds
        await self.clock.tick()
        while self.clock.time < end:
            await self.client.keeper._flush()
            due_at = schema.tables.c.due_at
            async with self.hall.database.read() as connection:
                due = await connection.scalar(select(func.min(due_at)))
            step = min(end, max(due or end, self.clock.time + 1)) - self.clock.time
            self.clock.time += step
            await self.env.advance_time(step)
            await self.clock.tick()

    def add_person(self, name=None, moderator=False, guild=None):
        guild = guild or self.guild
        roles = [guild.create_role("Moderator", permissions=discord.Permissions(manage_guild=True))] * moderator
        user = self.env.create_user(name or f"player{len(self.people)}")
        self.people.append(Person(self, guild.add_member(user, roles=roles)))
        return self.people[-1]

    def channel_by_id(self, channel_id):
        channel = self.env.backend.get_channel(channel_id)
        guild = next((guild for guild in self.env._guilds if guild.id == channel.guild_id), None)
        return ChannelHandle(self.env, guild, channel)

    def messages(self, channel=None):
        """What everyone in a channel can see."""
        channel_id = (channel or self.channel).id
        shown = [Shown(self.env, channel_id, each) for each in self.env.backend.messages.get(channel_id, {})]
        return [message for message in shown if not message.private]

    async def newest_game(self, person):
        known = {game.id for game in self.games}
        [table] = [table for table in await self.hall.tables.store.open_for(person.id) if table.id not in known]
        self.games.append(Game(self, table.id))
        return self.games[-1]

    async def lobby(self, game="wassail", people=2, computers=(), choices=(), channel=None):
        """`people` is a number or a list. `choices` are values from the lobby's menus, such as a pace."""
        while isinstance(people, int) and len(self.people) < people:
            self.add_person()
        host, *guests = self.people[:people] if isinstance(people, int) else people
        await host.slash("play", channel, game=game)
        opened = await self.newest_game(host)
        for value in choices:
            await host.choose(opened.board, value)
        for guest in guests:
            await guest.press(opened.board, "Join")
        for level in computers:
            await host.choose(opened.board, level)
        return opened

    async def start(self, game="wassail", people=2, computers=(), choices=(), channel=None, friendly=False):
        opened = await self.lobby(game, people, computers, choices, channel)
        host = next(person for person in self.people if person.id == opened.table.host)
        if friendly:
            await host.press(opened.board, custom_id=f"lobby:{opened.id}:friendly")
        refusal = await host.press(opened.board, "Start")
        assert opened.sitting.header, refusal
        return opened


@asynccontextmanager
async def open_world(database_url):
    # The clock stands still, so a whole game is played in no time at all.
    unlimited = {"user_clicks": 10**6, "server_clicks": 10**6}
    world = World(Settings(database_url=database_url, workers=0, computer_pause=0, _env_file=None, **unlimited))
    env = world.env = world.clock.env = simcord.Env(await world._boot(), shard_count=1, settle_timeout=120)
    try:
        await env.start()
        world.guild = env.create_guild("Hall")
        world.channel = world.guild.create_text_channel("games")
        world.people = []
        for _ in range(4):
            world.add_person()
        world.moderator = world.add_person("moderator", moderator=True)
        await world.clock.tick()
        yield world
        for request in env.http_requests:
            if isinstance(request.json, dict) and request.path.split("/")[-1] not in ("threads", "channels"):
                check_payload(request.json)
        env.raise_errors()
    finally:
        await env.shutdown()
        await world._running.aclose()
