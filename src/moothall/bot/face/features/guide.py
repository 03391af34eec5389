"""`/rules` and `/help`."""

import discord
from discord import app_commands

from moothall.bot.face.routes import Routes, game_choices
from moothall.bot.face.visit import Visit
from moothall.bot.screens.guide import help_screen, rules_screen, study_menu_screen


def register(routes: Routes) -> None:
    @routes.tree.command(description="Read a game's rules.")
    @app_commands.describe(game="Leave it out for the game in this channel.")
    @app_commands.choices(game=game_choices())
    async def rules(interaction: discord.Interaction, game: str | None = None) -> None:
        await Visit(interaction).serve(_rules, game)

    @routes.tree.command(name="help", description="List these commands.")
    async def list_commands(interaction: discord.Interaction) -> None:
        await Visit(interaction).serve(_help)

    routes.clicks["rules"] = _rules


async def _rules(visit: Visit, game: str | None) -> None:
    game = game or next((table.game for table in await visit.hall.tables.store.open_in_channel(visit.channel)), None)
    await visit.whisper(rules_screen(game, visit.guild is not None) if game else study_menu_screen())


async def _help(visit: Visit) -> None:
    await visit.whisper(help_screen())
