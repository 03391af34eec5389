"""`/play`, and the other ways to open a table."""

from collections.abc import Sequence

import discord
from discord import app_commands

from moothall.bot.controls.catalogue import CONTROLS
from moothall.bot.face.features.learning import introduce
from moothall.bot.face.routes import Routes, game_choices
from moothall.bot.face.visit import Visit
from moothall.bot.faults import Refusal
from moothall.bot.screens.guide import menu_screen
from moothall.bot.screens.parts import Link, plain
from moothall.bot.screens.wording import table_url
from moothall.bot.store.tables import Occupied
from moothall.bot.tables import lobby
from moothall.bot.tables.model import Seat, Table
from moothall.bot.tables.sitting import Sitting
from moothall.engine.mind import LEVELS
from moothall.render.phrases import listed


def register(routes: Routes) -> None:
    @routes.tree.command(description="Start a game, or see them all.")
    @app_commands.describe(game="The game to open a lobby for.", opponent="Someone to invite.")
    @app_commands.choices(game=game_choices())
    async def play(
        interaction: discord.Interaction, game: str | None = None, opponent: discord.User | None = None
    ) -> None:
        await Visit(interaction).serve(_play, game, opponent)

    routes.clicks["start"] = _start
    routes.clicks["play-menu"] = _turn_page


async def _play(visit: Visit, game: str | None, opponent: discord.User | None) -> None:
    if game is None and opponent is not None:
        raise Refusal("Choose the game too, as in `/play game:Wassail opponent:@friend`.")
    if game is None:
        await visit.whisper(menu_screen(visit.guild is not None))
    else:
        await open_table(visit, await _gather(visit, game, [await _guest(visit, opponent)] if opponent else []))


async def _turn_page(visit: Visit, first: str) -> None:
    await visit.show(menu_screen(visit.guild is not None, int(first)))


async def _start(visit: Visit, game: str, how: str) -> None:
    if how == "lobby":
        return await open_table(visit, await _gather(visit, game, []))
    novices = [Seat(level=LEVELS[0])] * (CONTROLS[game].usual_seats - 1)
    sitting = (await _gather(visit, game, novices)).but(friendly=True)
    return await open_table(visit, lobby.start(sitting, visit.user, await visit.hall.today(visit.guild), visit.now))


async def _guest(visit: Visit, opponent: discord.User) -> Seat:
    if opponent == visit.client.user:
        return Seat(level=LEVELS[1])
    if opponent.bot or opponent.id == visit.user:
        raise Refusal("Invite another person, or leave the opponent out and add a computer in the lobby.")
    if visit.guild is None:
        raise Refusal("Here you can play against computers. To play a friend, use `/play` in a server.")
    return Seat(opponent.id, accepted=False)


async def _gather(visit: Visit, game: str, others: Sequence[Seat]) -> Sitting:
    host = Seat(visit.user, preferences=(await visit.hall.people.get(visit.user)).preferences)
    sitting = lobby.open_lobby(game, visit.guild, visit.channel, [host, *others], visit.now)
    return sitting.but(pace=(await visit.hall.servers.get(visit.guild)).pace)


async def open_table(visit: Visit, sitting: Sitting) -> None:
    """Store a new table, and post it here or in a thread of its own."""
    table, store = sitting.table, visit.hall.tables.store
    await visit.client.door.admit_table(visit.user, table.guild)
    here = visit.channel == table.channel
    if here:
        await _check_channel(visit)
    can_thread = here and _can_thread(visit)
    others = await store.open_in_channel(table.channel)
    shared = next((other for other in others if other.claim == str(table.channel)), None)
    own = next((other for other in others if other.is_solo and other.users == (visit.user,)), None)
    if not can_thread and (blocker := own if table.is_solo and table.guild else shared):
        return await _refuse_occupied(visit, blocker)
    wants_thread = can_thread and bool(shared or own or (table.pace.slow and not table.is_solo))
    sitting = sitting.but(can_thread=can_thread, wants_thread=wants_thread)
    try:
        sitting = await visit.hall.tables.create(sitting)
    except Occupied:
        if not can_thread or table.is_rematch:
            raise
        sitting = await visit.hall.tables.create(sitting.but(wants_thread=True))
    visit.saved = True
    try:
        if here:
            await visit.client.courier.post(visit, sitting)
        else:
            await visit.whisper(plain("The new table is open.", Link("Go to it", table_url(table))))
    finally:
        visit.client.keeper.attend(table.id)
    return await introduce(visit, table.game)


async def _check_channel(visit: Visit) -> None:
    if visit.guild is None:
        return
    channel = visit.interaction.channel
    allowed = (await visit.hall.servers.get(visit.guild)).channels
    if allowed and not {visit.channel, getattr(channel, "parent_id", None)} & set(allowed):
        raise Refusal(f"In this server, games start in {listed([f'<#{each}>' for each in allowed])}.")
    # Clicks would work without these, but a computer's late move or a reminder would not.
    has = visit.interaction.app_permissions
    sends = has.send_messages_in_threads if isinstance(channel, discord.Thread) else has.send_messages
    needs = {"View Channel": has.view_channel, "Send Messages": sends, "Attach Files": has.attach_files}
    if missing := [name for name, granted in needs.items() if not granted]:
        raise Refusal(f"I need {listed(missing)} here to keep a table. Ask a moderator, or try another channel.")


def _can_thread(visit: Visit) -> bool:
    has = visit.interaction.app_permissions
    in_text_channel = isinstance(visit.interaction.channel, discord.TextChannel)
    return in_text_channel and has.create_public_threads and has.send_messages_in_threads


async def _refuse_occupied(visit: Visit, table: Table) -> None:
    remedy = "Finish it, or `/resign`" if visit.user in table.users else "Start yours in another channel"
    text = f"There is already a {CONTROLS[table.game].game.title} table here. {remedy}."
    await visit.whisper(plain(text, Link("Go to the table", table_url(table))))
