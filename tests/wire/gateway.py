"""Discord's gateway: shards, heartbeats, and sessions that can be resumed."""

import asyncio
import secrets
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field

import orjson
from aiohttp import WSMsgType, web

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, RECONNECT, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 7, 9, 10, 11
UNKNOWN_ERROR, AUTHENTICATION_FAILED, INVALID_SHARD = 4000, 4004, 4010
REPLAY_LENGTH = 2000


class Connection:
    """One socket. Frames are queued, so that events keep their order and can be sent without awaiting."""

    def __init__(self, socket):
        self.socket = socket
        self.outbox = asyncio.Queue()

    def send(self, op, data=None):
        self.outbox.put_nowait(orjson.dumps({"op": op, "d": data}))

    async def write(self):
        with suppress(ConnectionError):
            while True:
                await self.socket.send_frame(await self.outbox.get(), WSMsgType.TEXT)


@dataclass
class Session:
    intents: int
    connection: Connection | None
    id: str = field(default_factory=secrets.token_hex)
    sequence: int = 0
    replay: deque = field(default_factory=lambda: deque(maxlen=REPLAY_LENGTH))

    def dispatch(self, event, data):
        self.sequence += 1
        frame = orjson.dumps({"op": DISPATCH, "t": event, "s": self.sequence, "d": data})
        self.replay.append((self.sequence, frame))
        if self.connection:
            self.connection.outbox.put_nowait(frame)


class Gateway:
    def __init__(self, world, token, shards):
        self.world = world
        self.token = token
        self.shards = shards
        self.url = None  # What the bot is told to connect to, and to resume at.
        self.heartbeat_seconds = 41.25
        self.sessions = {}
        self.connections = set()
        self.identifies = self.resumes = self.heartbeats = 0

    def shard_of(self, guild):
        return (guild.id >> 22) % self.shards if guild else 0

    def connected(self, shard):
        return shard in self.sessions and self.sessions[shard].connection is not None

    def wants(self, intent, guild):
        session = self.sessions.get(self.shard_of(guild))
        return session and session.intents & intent

    def dispatch(self, event, data, guild):
        """Send an event to its shard. With no session there it is lost, as on Discord."""
        if session := self.sessions.get(self.shard_of(guild)):
            session.dispatch(event, data)

    async def drop(self, shard=0, code=UNKNOWN_ERROR, resumable=True):
        """Hang up on a shard. Its events are kept for a resume, if the session is to allow one."""
        session = self.sessions[shard] if resumable else self.sessions.pop(shard)
        connection, session.connection = session.connection, None
        await connection.socket.close(code=code)

    def ask_to_reconnect(self, shard=0):
        self.sessions[shard].connection.send(RECONNECT)

    async def close(self):
        await asyncio.gather(*(connection.socket.close() for connection in self.connections))

    async def serve(self, request):
        socket = web.WebSocketResponse(compress=False, timeout=1)
        await socket.prepare(request)
        connection = Connection(socket)
        self.connections.add(connection)
        writer = asyncio.create_task(connection.write())
        connection.send(HELLO, {"heartbeat_interval": self.heartbeat_seconds * 1000})
        try:
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    await self._receive(connection, orjson.loads(frame.data))
                    self.world.announce_change()
        finally:
            writer.cancel()
            self.connections.remove(connection)
            for session in self.sessions.values():
                if session.connection is connection:
                    session.connection = None
            self.world.announce_change()
        return socket

    async def _receive(self, connection, frame):
        op, data = frame["op"], frame["d"]
        if op == HEARTBEAT:
            self.heartbeats += 1
            connection.send(HEARTBEAT_ACK)
        elif op in (IDENTIFY, RESUME) and data["token"] != self.token:
            await connection.socket.close(code=AUTHENTICATION_FAILED)
        elif op == IDENTIFY:
            await self._identify(connection, data)
        elif op == RESUME:
            self._resume(connection, data)

    async def _identify(self, connection, data):
        shard, count = data.get("shard", (0, 1))
        if count != self.shards or not 0 <= shard < count:
            await connection.socket.close(code=INVALID_SHARD)
            return
        self.identifies += 1
        session = self.sessions[shard] = Session(data["intents"], connection)
        bot = self.world.bot
        guilds = [guild for guild in self.world.guilds.values() if self.shard_of(guild) == shard]
        ready = {
            "user": bot.json(),
            "application": {"id": str(bot.id), "flags": 0},
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "session_id": session.id,
            "resume_gateway_url": self.url,
            "shard": [shard, count],
        }
        session.dispatch("READY", ready)
        for guild in guilds:
            session.dispatch("GUILD_CREATE", guild.json(bot))

    def _resume(self, connection, data):
        session = next((each for each in self.sessions.values() if each.id == data["session_id"]), None)
        if session is None or session.sequence - data["seq"] > REPLAY_LENGTH:
            connection.send(INVALID_SESSION, False)
            return
        self.resumes += 1
        session.connection = connection
        for sequence, frame in session.replay:
            if sequence > data["seq"]:
                connection.outbox.put_nowait(frame)
        session.dispatch("RESUMED", {})
