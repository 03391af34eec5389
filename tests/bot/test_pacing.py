import asyncio
import time
from types import SimpleNamespace

import aiohttp

from moothall.bot.face.pacing import Pacer

LIMIT = 50


async def test_requests_held_up_by_a_pause_do_not_then_leave_together(monkeypatch):
    departures = []

    async def depart(*_):
        departures.append(time.monotonic())

    monkeypatch.setattr(aiohttp.TCPConnector, "connect", depart)
    request = SimpleNamespace(headers={"Authorization": "Bot token"})
    async with Pacer(LIMIT) as pacer:
        asyncio.get_running_loop().call_later(0.02, time.sleep, 0.3)
        await asyncio.gather(*(pacer.connect(request) for _ in range(LIMIT + 10)))
    assert min(later - earlier for earlier, later in zip(departures, departures[LIMIT:], strict=False)) > 1
