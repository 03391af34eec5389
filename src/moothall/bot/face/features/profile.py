"""`/profile`."""

import discord
from discord import app_commands

from moothall.bot.face.routes import Routes
from moothall.bot.face.visit import Visit
from moothall.bot.faults import Refusal
from moothall.bot.screens.profile import profile_screen
from moothall.bot.store.results import NO_SERVER


def register(routes: Routes) -> None:
    @routes.tree.command(description="See a player's ratings, record and recent games.")
    @app_commands.describe(player="Leave it out for your own.")
    async def profile(interaction: discord.Interaction, player: discord.User | None = None) -> None:
        await Visit(interaction).serve(_show, (player or interaction.user).id)

    routes.clicks["profile"] = _show


async def _show(visit: Visit, player: int | str) -> None:
    if visit.guild is None and int(player) != visit.user:
        raise Refusal("Here you can see only your own profile. Ask in a server for someone else's.")
    season = (await visit.hall.servers.get(visit.guild)).season
    plotted = next(iter(visit.values), None)
    profile = await visit.hall.rankings.profile(visit.guild or NO_SERVER, season, int(player), visit.user, plotted)
    await visit.show(profile_screen(profile, visit.guild is not None))
