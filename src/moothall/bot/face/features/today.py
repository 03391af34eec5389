"""`/today`."""

import discord

from moothall.bot.face.routes import Routes
from moothall.bot.face.visit import Visit
from moothall.bot.screens.today import today_screen


def register(routes: Routes) -> None:
    @routes.tree.command(description="See today's Narakan date, and how it ranks the cards.")
    async def today(interaction: discord.Interaction) -> None:
        await Visit(interaction).serve(_today)


async def _today(visit: Visit) -> None:
    await visit.whisper(today_screen(await visit.hall.today(visit.guild)))
