"""The stand-in itself: every request passes the token check, the faults, the rate limits and the payload guard."""

import asyncio
from collections import Counter, deque
from fnmatch import fnmatchcase
from functools import partial

import orjson
from aiohttp import web

from tests.limits import MIB, check_payload
from tests.wire import rest, webhooks
from tests.wire.calls import ROUTES, read_call
from tests.wire.errors import Refusal
from tests.wire.faults import Faults
from tests.wire.rates import Limited, Rates
from tests.wire.world import World

TOKEN = "stand-in.token"
GUARDED = {rest.send_message, rest.edit_message, webhooks.answer, webhooks.send_followup, webhooks.edit_response}


class StandIn:
    """Leaving the context fails if the bot broke a payload limit or called a route that is not served."""

    def __init__(self, shards=1, seed=0, calls_kept=None):
        self.world = World(TOKEN, shards)
        self.gateway = self.world.gateway
        self.until = self.world.until
        self.faults = Faults(seed)
        self.rates = Rates()
        self.calls = deque(maxlen=calls_kept)
        self.statuses = Counter()
        self.violations = []

    async def __aenter__(self):
        app = web.Application(client_max_size=30 * MIB)
        app.router.add_get("/gateway", self.gateway.serve)
        for method, path, handle in ROUTES:
            app.router.add_route(method, path, partial(self._serve, handle))
        app.router.add_route("*", "/{path:.*}", partial(self._serve, self._unserved))
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        port = self._runner.addresses[0][1]
        self.api_url = f"http://127.0.0.1:{port}/api/v10"
        self.gateway_url = self.gateway.url = f"ws://127.0.0.1:{port}/gateway"
        return self

    async def __aexit__(self, *_):
        await self.gateway.close()
        await self._runner.cleanup()
        assert not self.violations, "\n".join(self.violations)

    def called(self, pattern):
        """The recorded requests that match a pattern such as "PUT /applications/*"."""
        return [call for call in self.calls if fnmatchcase(call.line, pattern)]

    async def _serve(self, handle, request):
        try:
            call = await read_call(request, self.world.now())
        except ConnectionError:  # The bot was killed while sending.
            return web.Response(status=400)
        self.calls.append(call)
        fault = self.faults.strike(call.line)
        if fault.delay:
            await asyncio.sleep(fault.delay)
        call.status, body, headers = self._answer(handle, request, call, fault)
        self.statuses[call.status] += 1
        self.world.announce_change()
        if fault.slow_response:
            await asyncio.sleep(fault.slow_response)
        if fault.lose_response and request.transport:
            request.transport.abort()
        if body is None:
            return web.Response(status=call.status, headers=headers)
        # discord.py reads JSON only under exactly this type, with no charset.
        headers["Content-Type"] = "application/json"
        return web.Response(status=call.status, body=orjson.dumps(body), headers=headers)

    def _answer(self, handle, request, call, fault):
        parts, headers = request.match_info, {}
        by_bot_token = "token" not in parts
        try:
            if by_bot_token and request.headers.get("Authorization") != f"Bot {TOKEN}":
                raise Refusal(0, status=401)
            if fault.status:
                raise Limited(fault.retry_after) if fault.status == 429 else Refusal(fault.code, fault.status)
            headers = self.rates.admit(handle.__name__, parts.get("channel") or parts.get("token"), by_bot_token)
            if handle in GUARDED:
                self._guard(call)
            body = handle(self.world, call, **parts)
        except Limited as limited:
            return 429, limited.body, limited.headers
        except Refusal as refusal:
            return refusal.status, {"code": refusal.code, "message": refusal.message}, headers
        return 204 if body is None else 200, body, headers

    def _guard(self, call):
        try:
            check_payload(call.body, [len(data) for _, data in call.files])
        except AssertionError as broken:
            self.violations.append(f"{call.line}: {broken}")
            raise Refusal(50035) from broken

    def _unserved(self, world, call, path):
        self.violations.append(f"{call.line}: the stand-in does not serve this route")
        raise Refusal(0, status=404)
