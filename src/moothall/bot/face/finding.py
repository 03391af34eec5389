"""Which table a command means."""

import discord
from discord import app_commands

from moothall.bot.controls.catalogue import CONTROLS
from moothall.bot.face.routes import MOST_SUGGESTIONS
from moothall.bot.face.visit import Visit
from moothall.bot.faults import Refusal
from moothall.bot.tables.model import Table
from moothall.bot.tables.sitting import Sitting

TABLE_OPTION = "Which of your tables, if you have several."


async def own_tables(visit: Visit) -> list[Table]:
    """In a server, those in that server. In a DM, all of them."""
    tables = await visit.hall.tables.store.open_for(visit.user)
    return [table for table in tables if visit.guild in (None, table.guild)]


async def find_table(visit: Visit, named: str | None, watching: bool = False) -> Sitting:
    """The one named, else the user's own here, else, for a watcher, the channel's, else the user's only one."""
    own = await own_tables(visit)
    if named:
        found = [table for table in own if named.strip().lower() in (table.id, table.game, _name(visit, table).lower())]
        if len(found) != 1:
            raise Refusal("That is not one of your tables. Pick one from the list that appears as you type.")
        return await visit.hall.tables.get(found[0].id)
    found = sorted((table for table in own if table.channel == visit.channel), key=lambda table: table.is_solo)
    if not found and watching:
        here = await visit.hall.tables.store.open_in_channel(visit.channel)
        found = sorted(here, key=lambda table: (table.is_solo, -table.moved_at))
    if not found and len(own) > 1:
        raise Refusal("You are at several tables. Use this at the table, or choose it with the `table` option.")
    if not (found := found or own):
        raise Refusal("You have no game here. Start one with `/play`, or find yours with `/games`.")
    return await visit.hall.tables.get(found[0].id)


async def suggest_tables(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
    visit = Visit(interaction)
    named = [(_name(visit, table), table.id) for table in await own_tables(visit)]
    choices = [app_commands.Choice(name=name, value=key) for name, key in named if typed.lower() in name.lower()]
    return choices[:MOST_SUGGESTIONS]


def _name(visit: Visit, table: Table) -> str:
    channel = visit.client.get_channel(table.channel)
    place = "here" if table.channel == visit.channel else f"in #{getattr(channel, 'name', None) or 'a channel'}"[:50]
    return f"{CONTROLS[table.game].game.title} {place} ({table.id[:4]})"
