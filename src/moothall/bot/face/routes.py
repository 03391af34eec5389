"""Where commands and clicks go. Each feature registers its own."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any

import discord
from discord import app_commands

from moothall.bot.controls.catalogue import CONTROLS

Handler = Callable[..., Awaitable[None]]
MOST_SUGGESTIONS = 25


@dataclass(slots=True)
class Routes:
    tree: app_commands.CommandTree[Any]
    clicks: dict[str, Handler] = field(default_factory=dict)
    """By the first field of a component's id. The handler gets the visit and the id's other fields."""
    admin: app_commands.Group = field(init=False)

    def __post_init__(self) -> None:
        self.admin = app_commands.Group(
            name="admin",
            description="Manage this server's games.",
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            default_permissions=discord.Permissions(manage_guild=True),
        )
        self.tree.add_command(self.admin)


def game_choices() -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=controls.game.title, value=key) for key, controls in CONTROLS.items()]
