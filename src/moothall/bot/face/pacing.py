"""Keeps under Discord's global limit, which discord.py only notices by being refused."""

import asyncio
import time
from typing import Any

import aiohttp
from aiohttp.connector import Connection

HEADROOM = 0.92
"""The share of the limit that is used. Requests do not arrive as evenly as they leave."""
BURST_SECONDS = 0.04


class Pacer(aiohttp.TCPConnector):
    """Spaces out the requests that count."""

    def __init__(self, requests_per_second: float) -> None:
        super().__init__(limit=0)
        self._gap = 1 / (HEADROOM * requests_per_second)
        self._free_at = 0.0
        # One waits at a time. With a timer each, all that fell due during a pause would leave together.
        self._turn = asyncio.Lock()

    async def connect(self, req: aiohttp.ClientRequest, *arguments: Any, **options: Any) -> Connection:
        if "Authorization" in req.headers:  # An interaction's token travels in the URL instead, and is exempt.
            async with self._turn:
                await asyncio.sleep(self._free_at - time.monotonic())
                self._free_at = max(self._free_at, time.monotonic() - BURST_SECONDS) + self._gap
        return await super().connect(req, *arguments, **options)
