"""`/odds`."""

import discord

from moothall.bot.face.routes import Routes
from moothall.bot.face.visit import Visit
from moothall.bot.screens.odds import ladder_parts
from moothall.bot.screens.parts import Screen


def register(routes: Routes) -> None:
    @routes.tree.command(description="See poker's ladder of hands, with an example and the odds of each.")
    async def odds(interaction: discord.Interaction) -> None:
        await Visit(interaction).serve(_odds)


async def _odds(visit: Visit) -> None:
    words = (await visit.hall.people.get(visit.user)).preferences.words
    await visit.whisper(Screen(ladder_parts(words=words)))
