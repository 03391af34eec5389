"""Checks the settings, the token, the database and the machine, and changes none of them."""

import asyncio
import os
import shutil
import time
from collections.abc import AsyncIterator, Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import Literal, NamedTuple

import discord
from PIL import features
from pydantic_settings import DotEnvSettingsSource

from moothall.bot.clock import DAY, HOUR
from moothall.bot.face.client import PERMISSIONS
from moothall.bot.operating.daily import SPARE_BYTES, DailyBackups, daily_backups
from moothall.bot.serving import CannotServe, explaining_discord, pin_gateway, prepare_library
from moothall.bot.settings import PREFIX, BadSettings, Settings, read_settings
from moothall.bot.store.database import (
    UnusableDatabase,
    explained,
    open_engine,
    read_url,
    schema_versions,
    sqlite_path,
    stored_version,
)

DISCORD_SECONDS = 15
FEW_SESSIONS = 100


class Finding(NamedTuple):
    check: str
    verdict: Literal["ok", "warning", "failed"]
    """`failed` means that the bot would not work."""
    detail: str


async def examine() -> AsyncIterator[Finding]:
    try:
        settings = read_settings()
    except BadSettings as error:
        yield Finding("settings", "failed", str(error))
        return
    for finding in list(_unknown_settings()) or [Finding("settings", "ok", "All are understood.")]:
        yield finding
    for check, findings in (("token", _discord(settings)), ("database", _database(settings))):
        try:
            async for finding in findings:
                yield finding
        except (CannotServe, UnusableDatabase) as error:
            yield Finding(check, "failed", str(error))
    yield _lettering()


def _unknown_settings() -> Iterator[Finding]:
    known = [name.upper() for name in Settings.model_fields]
    given = {name.upper() for name in (*os.environ, *DotEnvSettingsSource(Settings).env_vars)}
    for name in sorted(given):
        if name.startswith(PREFIX) and (short := name.removeprefix(PREFIX)) not in known:
            guess = "".join(f" Did you mean {PREFIX}{near}?" for near in get_close_matches(short, known, 1))
            yield Finding("settings", "warning", f"{name} is not a setting.{guess}")


async def _discord(settings: Settings) -> AsyncIterator[Finding]:
    """Logs in without opening a session, so a running bot is not disturbed."""
    if not settings.token:
        raise CannotServe("There is no bot token. Set DISCORD_TOKEN in the environment or a .env file.")
    token = settings.token.get_secret_value()
    gateway = prepare_library(settings, token)
    with explaining_discord():
        async with asyncio.timeout(DISCORD_SECONDS), discord.Client(intents=discord.Intents(guilds=True)) as client:
            await client.login(token)
            wanted, _, sessions = await client.http.get_bot_gateway()
            if gateway:
                await pin_gateway(client, gateway)
            name, application = client.user, client.application
    assert application is not None
    invitation = discord.utils.oauth_url(application.id, permissions=PERMISSIONS)
    yield Finding("token", "ok", f"It belongs to {name}. Invite it with {invitation}")
    if application.interactions_endpoint_url:
        yield Finding("token", "failed", "Clicks go elsewhere. Clear the developer portal's Interactions Endpoint URL.")
    if application.bot_require_code_grant:
        yield Finding("token", "warning", "Invitations fail while Requires OAuth2 Code Grant is on in the portal.")
    count, left = settings.shard_count or wanted, sessions["remaining"]
    yield Finding(
        "shards",
        "warning" if count < wanted or left < FEW_SESSIONS else "ok",
        f"This process holds {len(settings.shard_ids or range(count))} of {count}, and Discord advises {wanted}. "
        f"{left:,} of today's {sessions['total']:,} new sessions are left.",
    )


async def _database(settings: Settings) -> AsyncIterator[Finding]:
    url = read_url(settings.database_url)
    path, version = sqlite_path(url), None
    where = path or f"{url.database} on {url.host or 'this machine'}"
    with explained(f"Cannot use the database {where}"):
        cautions = list(_sqlite_file(path)) if path else []
        if path is None or path.exists():
            async with open_engine(url) as engine, engine.connect() as connection:
                version = await connection.run_sync(stored_version)
                if path and (await connection.exec_driver_sql("PRAGMA quick_check(1)")).scalar() != "ok":
                    raise ValueError("it is damaged. Move it aside, and restore a backup.")
        if version and (backups := daily_backups(settings)):
            cautions.append(_backups(backups))
    if version is None:
        yield Finding("database", "ok", f"{where} is new, and will be set up on the first start.")
    else:
        upgrade = "" if version == schema_versions()[0] else ", and will be upgraded on the next start"
        yield Finding("database", "ok", f"{where} is at schema {version}{upgrade}.")
    for caution in cautions:
        yield caution


def _sqlite_file(path: Path) -> Iterator[Finding]:
    if path.is_dir():
        raise IsADirectoryError("it is a folder, and MOOTHALL_DATABASE_URL must name a file.")
    folder = next(parent for parent in path.parents if parent.exists())
    if not folder.is_dir() or not all(os.access(each, os.W_OK) for each in (folder, path) if each.exists()):
        raise PermissionError(f"this user cannot write to it, or to the folder {folder}.")
    if os.name == "posix" and path.exists() and path.stat().st_mode & 0o077:
        yield Finding("database", "warning", f"Other users may read the hands in it. Run: chmod 600 {path}")
    if (free := shutil.disk_usage(folder).free) < SPARE_BYTES:
        yield Finding("database", "warning", f"Its disk has only {free // 1_000_000} MB free.")


def _backups(backups: DailyBackups) -> Finding:
    if not (newest := backups.newest_time()):
        return Finding("backups", "warning", f"None yet in {backups.folder}. The bot makes one soon after it starts.")
    age = time.time() - newest
    detail = f"The newest in {backups.folder} is {age / HOUR:,.0f} hours old."
    return Finding("backups", "warning" if age > 2 * DAY else "ok", detail)


def _lettering() -> Finding:
    if features.check_feature("raqm"):
        return Finding("pictures", "ok", "FriBiDi is installed.")
    return Finding("pictures", "warning", "Numerals on boards are harder to read without FriBiDi. Install libfribidi0.")
