"""Makes simcord's page, which shows snapshots, behave like a Discord client. This reaches into the pinned simcord."""

import asyncio
import itertools
import time
from io import BytesIO
from typing import Any

import simcord
from cachetools import LRUCache
from PIL import Image
from simcord.components import walk_components
from simcord.enums import SELECT_TYPES
from simcord.preview import Preview

WATCH_SECONDS = 0.05
FIRST_FRESH_ID = 1000
PICTURE_BYTES = 64 * 2**20


def catch_up(env: simcord.Env) -> None:
    """Bring simcord's clock to the present, so that deadlines read truly and tokens expire on time."""
    env.backend.advance_clock(max(0, time.time() - env.now().timestamp()))


def reset_selects_on_edit(env: simcord.Env) -> None:
    """The page keeps a select's last choice, and will not send it twice, until the select's number changes."""
    edit_message, fresh_ids = env.backend.edit_message, itertools.count(FIRST_FRESH_ID)

    def edit_and_renumber(channel_id: int, message_id: int, fields: dict[str, Any]) -> Any:
        message = edit_message(channel_id, message_id, fields)
        for component in walk_components(message.components):
            if component["type"] in SELECT_TYPES:
                component["id"] = next(fresh_ids)
        return message

    env.backend.edit_message = edit_and_renumber  # type: ignore[method-assign]


def keep_pictures(preview: Preview) -> None:
    """Serve a picture that a tab was told of, even once an edit has replaced it.

    simcord would refuse it, and the tab would show a hole until its next snapshot. The bot drew these pictures, so
    they also skip simcord's slow check of untrusted media.
    """
    publish, prepare = preview._publish, preview._prepare_asset
    pictures: LRUCache[tuple[str | None, str], tuple[str, bytes, str]]
    pictures = LRUCache(PICTURE_BYTES, lambda picture: len(picture[1]))

    def publish_and_keep(page: Any, *, reason: Any = "action") -> None:
        publish(page, reason=reason)
        for asset in page.assets.values():
            if asset.digest and asset.contentType.startswith("image/"):
                data = preview._blobs[asset.digest].data
                pictures[page.id, asset.id] = asset.contentType, data, asset.filename
                if not asset.validated:  # Without its size, the channel would jump whenever a picture loads.
                    asset.validated, (asset.width, asset.height) = True, Image.open(BytesIO(data)).size

    async def prepare_unless_kept(page_id: str | None, asset_id: str, **options: Any) -> tuple[str, bytes, str]:
        kept = None if options.get("capture") else pictures.get((page_id, asset_id))
        return kept or await prepare(page_id, asset_id, **options)

    preview._publish = publish_and_keep  # type: ignore[method-assign]
    # This check would strike a replaced picture from a snapshot that still shows it.
    preview._authorize_attachment_source = lambda *_: None  # type: ignore[method-assign]
    preview._prepare_asset = prepare_unless_kept  # type: ignore[method-assign, assignment]


async def keep_current(env: simcord.Env, preview: Preview) -> None:
    """Show each open tab what the bot has done since that tab's last snapshot.

    A needless snapshot makes the page refuse the next click as stale, so each is noted. The public `refresh` is
    of no use here: it awaits, and a click that arrives meanwhile is answered with an error.
    """
    publish = preview._publish
    requests_shown: dict[str, int] = {}

    def publish_and_note(page: Any, *, reason: Any = "action") -> None:
        requests_shown[page.id] = len(env.http_requests)
        publish(page, reason=reason)

    preview._publish = publish_and_note  # type: ignore[method-assign]
    while True:
        await asyncio.sleep(WATCH_SECONDS)
        if preview._active_action:
            continue
        catch_up(env)
        preview.capture_time = env.now()
        for page in tuple(preview._pages.values()):
            # Publishing one tab can retire another that has expired.
            if page.id in preview._pages and requests_shown.get(page.id) != len(env.http_requests):
                publish_and_note(page, reason="refresh")
