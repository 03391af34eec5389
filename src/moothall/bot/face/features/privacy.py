"""`/privacy`: what is stored, a copy of it, and being forgotten."""

import asyncio
import gzip

import discord

from moothall.bot.face.routes import Routes
from moothall.bot.face.visit import Visit
from moothall.bot.faults import Refusal
from moothall.bot.screens.parts import Download, Screen, Text
from moothall.bot.screens.personal import confirm_forgetting, privacy_screen
from moothall.bot.tables import absence, lobby
from moothall.bot.tables.model import Status
from moothall.bot.tables.sitting import Sitting

UPLOAD_LIMIT = 10 * 1024 * 1024


def register(routes: Routes) -> None:
    @routes.tree.command(description="See what is stored about you, export it, or be forgotten.")
    async def privacy(interaction: discord.Interaction) -> None:
        await Visit(interaction).serve(_click, "show")

    routes.clicks["privacy"] = _click


async def _click(visit: Visit, action: str) -> None:
    match action:
        case "export":
            await _export(visit)
        case "ask-forget":
            await visit.show(confirm_forgetting(len(await visit.hall.tables.store.open_for(visit.user))))
        case "forget":
            await _forget(visit)
        case _:
            await visit.show(privacy_screen())


async def _export(visit: Visit) -> None:
    file = Download("moothall.json", await visit.hall.personal.export(visit.user))
    if len(file.data) > UPLOAD_LIMIT:
        file = Download(f"{file.name}.gz", await visit.hall.clock.wait(asyncio.to_thread(gzip.compress, file.data)))
    if len(file.data) > UPLOAD_LIMIT:
        raise Refusal("Your data is too large for Discord to carry. Ask whoever runs this bot for a copy.")
    await visit.whisper(Screen([Text("Here is your data, from every server."), file]))


async def _forget(visit: Visit) -> None:
    tables, user = visit.hall.tables, visit.user

    def give_up(sitting: Sitting) -> Sitting:
        if (seat := sitting.table.seat_of(user)) is None:
            return sitting
        if sitting.table.status is Status.LOBBY:
            return lobby.leave(sitting, user, visit.now)
        return absence.forfeit(sitting, seat, "has left", visit.now)

    given_up = [table.id for table in await tables.store.open_for(user)]
    try:
        for table_id in given_up:
            await tables.change(table_id, give_up)
        await visit.hall.personal.forget(user, changed=tables.forget)
    finally:
        for table_id in given_up:
            visit.client.keeper.attend(table_id)
    await visit.show("You are forgotten. Thank you for playing.")
