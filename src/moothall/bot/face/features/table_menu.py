"""What belongs to the table rather than the game: offers, pausing, coming back, resigning, ending."""

from dataclasses import replace

import discord
from discord import app_commands

from moothall.bot.face import acting
from moothall.bot.face.features import assisting
from moothall.bot.face.features.gathering import rematch
from moothall.bot.face.features.learning import introduce
from moothall.bot.face.finding import TABLE_OPTION, find_table, suggest_tables
from moothall.bot.face.routes import Routes
from moothall.bot.face.visit import Visit
from moothall.bot.faults import Refusal
from moothall.bot.screens.guide import rules_screen
from moothall.bot.screens.parts import Link, plain
from moothall.bot.screens.table_menu import confirm_resignation, more_screen
from moothall.bot.screens.wording import table_url
from moothall.bot.tables import absence, lobby, votes
from moothall.bot.tables.endings import close
from moothall.bot.tables.model import End, Motion, Status
from moothall.bot.tables.registry import Change
from moothall.bot.tables.sitting import Sitting


def register(routes: Routes) -> None:
    @routes.tree.command(description="Give up your game, or leave its lobby.")
    @app_commands.describe(table=TABLE_OPTION)
    @app_commands.autocomplete(table=suggest_tables)
    async def resign(interaction: discord.Interaction, table: str | None = None) -> None:
        await Visit(interaction).serve(_ask_to_resign, table)

    @routes.admin.command(description="End the game in this channel or thread, with no result.")
    async def end(interaction: discord.Interaction) -> None:
        await Visit(interaction).serve(_end_here)

    routes.clicks["table"] = _click
    routes.clicks["menu"] = _choose


async def _click(visit: Visit, table_id: str, action: str) -> None:
    """A button on the board or on a private panel."""
    sitting, user, now = await visit.hall.tables.get(table_id), visit.user, visit.now
    match action.split(" ", 1):
        case ["rules"]:
            await visit.whisper(rules_screen(sitting.table.game, visit.guild is not None))
        case ["more"]:
            await visit.whisper(more_screen(sitting, user, visit.interaction.permissions.manage_guild))
        case ["private"]:
            await acting.open_private(visit, sitting)
        case ["rematch"]:
            await rematch(visit, sitting)
        case ["review" | "replay" as route]:
            await visit.client.routes.clicks[route](visit, table_id)
        case ["hint"]:
            await assisting.give_hint(visit, sitting)
        case ["take-back", position]:
            await acting.act(visit, table_id, await assisting.ask_take_back(visit, sitting, int(position)))
        case ["agree", Motion.TAKE_BACK]:
            await acting.act(visit, table_id, await assisting.agree_take_back(visit, sitting))
        case ["no-dms"]:
            await _stop_dms(visit, sitting)
        case ["back"]:
            await acting.act(visit, table_id, lambda latest: absence.come_back(latest, user, now))
        case ["resume"]:
            await acting.act(visit, table_id, lambda latest: votes.resume(latest, user, now))
        case ["agree", motion]:
            await acting.act(visit, table_id, lambda latest: votes.agree(latest, user, Motion(motion), now))
        case ["decline"]:
            await acting.act(visit, table_id, lambda latest: votes.decline(latest, user))
        case _:
            await acting.repair(visit, table_id)


async def _choose(visit: Visit, table_id: str, action: str) -> None:
    """A button in the private menu, which then gives way to a line that says what was done."""
    user, now = visit.user, visit.now
    change: Change
    match action.split(" ", 1):
        case ["propose", motion]:
            change, done = lambda it: votes.propose(it, user, Motion(motion), now), "Done. See the board."
        case ["take-back", position]:
            sitting = await visit.hall.tables.get(table_id)
            change, done = await assisting.ask_take_back(visit, sitting, int(position)), "Done. See the board."
        case ["take", seat]:
            wishes = (await visit.hall.people.get(user)).preferences
            change, done = lambda it: absence.take_over(it, user, int(seat), wishes, now), "The seat is yours."
        case ["resign"]:
            change, done = lambda it: absence.resign(it, user, now), "You have resigned."
        case ["end"]:
            visit.require_moderator()
            change, done = lambda it: close(it, End.MODERATOR, now), "The table is closed."
        case ["hint" | "rules"]:
            await _click(visit, table_id, action)
            return
        case ["ask-resign"]:
            await visit.show(confirm_resignation(await visit.hall.tables.get(table_id), user))
            return
        case _:
            await visit.show("Play on.")
            return
    async with acting.changing(visit, table_id, change) as changed:
        await visit.show(done)
    if action.startswith("take "):
        await introduce(visit, changed.table.game)


async def _stop_dms(visit: Visit, sitting: Sitting) -> None:
    table, seat = sitting.table, sitting.player(visit.user)
    person = await visit.hall.people.change(
        visit.user, lambda old: replace(old, preferences=replace(old.preferences, hands_by_dm=False))
    )
    text = (
        f"From now on, press **{sitting.controls.private_label}** on the board to see your cards. "
        "`/preferences` brings DMs back."
    )
    async with acting.changing(
        visit, table.id, lambda it: it.at(it.table.with_seat(seat, preferences=person.preferences))
    ):
        await visit.update(plain(text, Link("Go to the table", table_url(table))))


async def _ask_to_resign(visit: Visit, named: str | None) -> None:
    sitting = await find_table(visit, named)
    if sitting.table.status is not Status.LOBBY:
        await visit.whisper(confirm_resignation(sitting, visit.user))
        return
    async with acting.changing(visit, sitting.table.id, lambda latest: lobby.leave(latest, visit.user, visit.now)):
        await visit.whisper("You have left the lobby.")


async def _end_here(visit: Visit) -> None:
    """The channel's shared table if it has one. Otherwise those of people playing alone."""
    visit.require_moderator()
    here = await visit.hall.tables.store.open_in_channel(visit.channel)
    if not here:
        raise Refusal("There is no table here. Use this in the table's own channel or thread.")
    for table in [table for table in here if not table.is_solo] or here:
        await visit.hall.tables.change(table.id, lambda latest: close(latest, End.MODERATOR, visit.now))
        visit.client.keeper.attend(table.id)
    await visit.whisper("The table is closed, with no result.")
