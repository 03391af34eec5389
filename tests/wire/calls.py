"""One REST request, read into the form that routes handle and tests inspect."""

import re
from dataclasses import dataclass, field

import orjson

API = "/api/v10"
ROUTES = []


def route(method, path):
    """Register `handle(world, call, **parts of the path)`, which returns JSON, or None for a 204."""

    def register(handle):
        ROUTES.append((method, API + path, handle))
        return handle

    return register


@dataclass(slots=True)
class Call:
    method: str
    path: str
    query: dict
    time: float
    body: dict | list = field(default_factory=dict)
    files: list[tuple[str, bytes]] = field(default_factory=list, repr=False)
    status: int | None = None

    @property
    def line(self):
        return f"{self.method} {self.path}"


async def read_call(request, now):
    call = Call(request.method, request.path.removeprefix(API), dict(request.query), now)
    content = await request.read()
    # `request.content_type` goes through the email package, for a third of the stand-in's time.
    if boundary := request.headers.get("Content-Type", "").partition("boundary=")[2]:
        _read_parts(call, content, boundary.strip('"'))
    elif content:
        call.body = orjson.loads(content)
    return call


def _read_parts(call, content, boundary):
    # aiohttp's streaming reader would cost the stand-in more than the rest of a click.
    for part in content.split(b"--" + boundary.encode())[1:-1]:
        head, _, data = part.partition(b"\r\n\r\n")
        if name := re.search(rb'filename="([^"]*)"', head):
            call.files.append((name[1].decode(), data[:-2]))
        elif b'name="payload_json"' in head:
            call.body = orjson.loads(data)
