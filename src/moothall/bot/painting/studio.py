"""The painter as a process of its own, so that pictures take another core and never hold up a click."""

import asyncio
import multiprocessing
import pickle
import socket
from collections import deque

from moothall.bot.faults import log
from moothall.bot.painting.painter import LENGTH, serve
from moothall.bot.screens.parts import Figure
from moothall.render.contract import Picture

ATTEMPTS = 3
_PROCESSES = multiprocessing.get_context("spawn")


class PainterDied(Exception):
    pass


class Studio:
    """Started when first needed, and replaced when it dies.

    A process pool would pass each picture through two threads of this process, and they would wait for the GIL.
    """

    def __init__(self) -> None:
        self._lanes: list[_Lane] = []
        self._starting = asyncio.Lock()

    async def paint(self, figure: Figure) -> Picture:
        for _ in range(ATTEMPTS - 1):
            try:
                return await self._attempt(figure)
            except PainterDied:
                continue
        return await self._attempt(figure)

    async def _attempt(self, figure: Figure) -> Picture:
        async with self._starting:
            if not (self._lanes and all(lane.is_open for lane in self._lanes)):
                await self._start()
        return await self._lanes[figure.lengthy].ask(figure)

    async def _start(self) -> None:
        if self._lanes:
            log.warning("The painting process died, and is being replaced.")
            self.close()
        ours, theirs = zip(socket.socketpair(), socket.socketpair(), strict=True)
        _PROCESSES.Process(target=serve, args=theirs, daemon=True).start()
        for end in theirs:
            end.close()
        loop = asyncio.get_running_loop()
        self._lanes = [(await loop.create_connection(_Lane, sock=end))[1] for end in ours]

    def close(self) -> None:
        """The process ends when its sockets close."""
        for lane in self._lanes:
            lane.transport.abort()
        self._lanes = []


class _Lane(asyncio.Protocol):
    """One socket, on which pictures come back in the order that they were asked for."""

    transport: asyncio.WriteTransport

    def __init__(self) -> None:
        self._received = bytearray()
        self._waiting: deque[asyncio.Future[Picture]] = deque()

    @property
    def is_open(self) -> bool:
        return not self.transport.is_closing()

    def ask(self, figure: Figure) -> asyncio.Future[Picture]:
        request = pickle.dumps((figure.draw, figure.subject))
        self._waiting.append(answer := asyncio.get_running_loop().create_future())
        self.transport.write(LENGTH.pack(len(request)) + request)
        return answer

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        assert isinstance(transport, asyncio.WriteTransport)
        self.transport = transport

    def data_received(self, data: bytes) -> None:
        received = self._received
        received += data
        while len(received) >= LENGTH.size and len(received) >= (end := LENGTH.size + LENGTH.unpack_from(received)[0]):
            self._settle(pickle.loads(received[LENGTH.size : end]))
            del received[:end]

    def connection_lost(self, exc: Exception | None) -> None:
        while self._waiting:
            self._settle(PainterDied())

    def _settle(self, outcome: Picture | Exception) -> None:
        if (answer := self._waiting.popleft()).cancelled():
            return
        if isinstance(outcome, Exception):
            answer.set_exception(outcome)
        else:
            answer.set_result(outcome)
