"""`/preferences`."""

from contextlib import AsyncExitStack
from dataclasses import replace
from typing import Any

import discord

from moothall.bot.face.acting import changing
from moothall.bot.face.routes import Routes
from moothall.bot.face.visit import Visit
from moothall.bot.screens.personal import BY_DM, WITH_WORDS, preferences_screen
from moothall.bot.tables.model import Pings
from moothall.bot.tables.sitting import Sitting


def register(routes: Routes) -> None:
    @routes.tree.command(description="Choose where your cards go, your pings, and boards in words.")
    async def preferences(interaction: discord.Interaction) -> None:
        await Visit(interaction).serve(_show)

    routes.clicks["preferences"] = _choose


async def _show(visit: Visit) -> None:
    person, tables = await visit.hall.people.get(visit.user), await visit.hall.tables.store.open_for(visit.user)
    dms_failed = any(seat.user == visit.user and seat.dm_closed for table in tables for seat in table.seats)
    await visit.whisper(preferences_screen(person.preferences, saved=False, dms_failed=dms_failed))


async def _choose(visit: Visit, menu: str) -> None:
    value = next(iter(visit.values), BY_DM)
    change: dict[str, Any]
    match menu:
        case "hands" | "retry":
            change = {"hands_by_dm": value == BY_DM}
        case "pings":
            change = {"pings": Pings(value)}
        case _:
            change = {"words": value == WITH_WORDS}
    person = await visit.hall.people.change(
        visit.user, lambda old: replace(old, preferences=replace(old.preferences, **change))
    )
    # Asking for DMs says that they are open again, so they are worth another try.
    reopened = {"dm_closed": False} if change.get("hands_by_dm") else {}

    def copy_to_seat(sitting: Sitting) -> Sitting:
        if (seat := sitting.table.seat_of(visit.user)) is None:
            return sitting
        return sitting.at(sitting.table.with_seat(seat, preferences=person.preferences, **reopened))

    async with AsyncExitStack() as changes:
        for table in await visit.hall.tables.store.open_for(visit.user):
            await changes.enter_async_context(changing(visit, table.id, copy_to_seat))
        await visit.update(preferences_screen(person.preferences, saved=True))
