"""Discord's error codes, grouped by what the bot does about them."""

import aiohttp
import discord

REQUEST_FAILED = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, TimeoutError, ConnectionError)

CHANNEL_GONE = {10003, 10004}
MESSAGE_GONE = 10008
MEMBER_GONE = 10007
DM_REFUSED = {50007, 50278, 40003}
EDIT_REFUSED = {MESSAGE_GONE, 50083, 30046}
"""Deleted, in an archived thread, or too old to edit again. A new message solves each."""
THREAD_EXISTS = 160004


def code_of(error: BaseException) -> int:
    return error.code if isinstance(error, discord.HTTPException) else 0


def is_permanent(error: BaseException) -> bool:
    """Whether the same request would only be refused again."""
    return isinstance(error, discord.HTTPException) and 400 <= error.status < 500 and error.status != 429
