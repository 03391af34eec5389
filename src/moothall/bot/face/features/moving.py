"""Making moves, by button or typed, and calling up a board or a hand."""

from dataclasses import replace

import discord
from cachetools import LRUCache
from discord import app_commands

from moothall.bot.clock import DAY, MINUTE
from moothall.bot.controls.contract import Step
from moothall.bot.controls.typed import tidy
from moothall.bot.face import acting
from moothall.bot.face.finding import TABLE_OPTION, find_table, own_tables, suggest_tables
from moothall.bot.face.routes import MOST_SUGGESTIONS, Routes
from moothall.bot.face.visit import Visit
from moothall.bot.faults import Refusal, Stale
from moothall.bot.screens.board import main_screen
from moothall.bot.screens.parts import Link, Screen, Text, plain
from moothall.bot.screens.wording import occupant, relative, table_url
from moothall.bot.tables import absence, clocks, turns
from moothall.bot.tables.model import Status
from moothall.bot.tables.sitting import Sitting
from moothall.render.phrases import listed

LONGEST_TYPED = 400
MEMBER_CHECK = 10 * MINUTE
SLOW_MEMBER_CHECK = 3 * DAY
GAMES_LISTED = 15
_checked: LRUCache[tuple[int, int], float] = LRUCache(10_000)


def register(routes: Routes) -> None:
    @routes.tree.command(description="Type your move instead of pressing a button.")
    @app_commands.describe(move="Your move.", table=TABLE_OPTION)
    @app_commands.autocomplete(move=_suggest_moves, table=suggest_tables)
    async def move(
        interaction: discord.Interaction, move: app_commands.Range[str, 1, LONGEST_TYPED], table: str | None = None
    ) -> None:
        await Visit(interaction).serve(_type_move, move, table)

    @routes.tree.command(description="Post the board again at the bottom of the channel.")
    @app_commands.describe(table=TABLE_OPTION)
    @app_commands.autocomplete(table=suggest_tables)
    async def board(interaction: discord.Interaction, table: str | None = None) -> None:
        await Visit(interaction).serve(_board, table)

    @routes.tree.command(description="See your cards, or your plan, in private.")
    @app_commands.describe(table=TABLE_OPTION)
    @app_commands.autocomplete(table=suggest_tables)
    async def hand(interaction: discord.Interaction, table: str | None = None) -> None:
        await Visit(interaction).serve(_hand, table)

    @routes.tree.command(description="List your tables, those that wait for you first.")
    async def games(interaction: discord.Interaction) -> None:
        await Visit(interaction).serve(_games)

    routes.clicks["move"] = _press
    routes.clicks["own"] = _press_own


class _Answered(Exception):
    """A press that shows something and stores nothing."""

    def __init__(self, step: Step) -> None:
        self.step = step


async def _press(visit: Visit, table_id: str, position: str, action: str, seat: int | None = None) -> None:
    def change(sitting: Sitting) -> Sitting:
        if seat is not None and sitting.table.seat_of(visit.user) != seat:
            raise Refusal("Those controls belong to another player.")
        step = turns.read_press(sitting, visit.user, int(position), action, visit.values)
        if step.form or step.aside:
            if step.form and int(position) != sitting.table.position:
                raise Stale
            raise _Answered(step)
        return turns.act(sitting, visit.user, step, visit.now)

    try:
        await acting.act(visit, table_id, change)
    except _Answered as answered:
        if form := answered.step.form:
            prefix = f"move:{table_id}:{position}:" if seat is None else f"own:{table_id}:{position}:{seat}:"
            await visit.ask(replace(form, action=prefix + form.action))
        else:
            await visit.whisper(Screen(answered.step.aside))


async def _press_own(visit: Visit, table_id: str, position: str, seat: str, action: str) -> None:
    await _press(visit, table_id, position, action, int(seat))
    if visit.guild is None:
        await _check_membership(visit, table_id, int(seat))


async def _check_membership(visit: Visit, table_id: str, seat: int) -> None:
    """No event says that someone has left a server, and their DM would go on working."""
    table = (await visit.hall.tables.get(table_id)).table
    if (guild := table.guild) is None:
        return
    last = _checked.setdefault((guild, visit.user), visit.now)
    if visit.now - last >= (SLOW_MEMBER_CHECK if table.pace.slow else MEMBER_CHECK):
        _checked[guild, visit.user] = visit.now
        if not await visit.client.courier.is_member(guild, visit.user):
            await visit.hall.tables.change(
                table_id, lambda sitting: absence.forfeit(sitting, seat, "has left the server", visit.now)
            )
            visit.client.keeper.attend(table_id)


async def _type_move(visit: Visit, text: str, named: str | None) -> None:
    before = await find_table(visit, named)

    def change(sitting: Sitting) -> Sitting:
        if sitting.table.position != before.table.position:
            raise Stale
        return turns.act(sitting, visit.user, turns.read_typed(sitting, visit.user, tidy(text)), visit.now)

    async with acting.changing(visit, before.table.id, change) as after:
        moves = after.moves[len(before.moves) :]
        played = ", ".join(moves)
        if len(moves) == 1:  # In words, to show what the typing was taken to mean.
            played = before.controls.name_move(before.view(before.turn), moves[0])
        await visit.whisper(plain(f"Played: **{played}**.", Link("Go to the table", table_url(after.table))))


async def _suggest_moves(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
    visit = Visit(interaction)
    try:
        sitting = await find_table(visit, interaction.namespace.table)
        seat = sitting.player(visit.user)
        turns.require_turn(sitting, seat)
    except Refusal:
        return []
    choices = sitting.controls.suggestions(sitting.view(seat), typed)[:MOST_SUGGESTIONS]
    return [app_commands.Choice(name=one.label[:100], value=one.value) for one in choices if len(one.value) <= 100]


async def _board(visit: Visit, named: str | None) -> None:
    sitting = await find_table(visit, named, watching=True)
    table = sitting.table
    if table.channel != visit.channel or table.wants_thread:
        shown = [part for part in main_screen(sitting).parts[:3] if table.status is Status.PLAYING]
        link = plain(f"Your table is in <#{table.channel}>.", Link("Go to the table", table_url(table)))
        await visit.whisper(Screen([*shown, *link.parts], sitting.controls.accent))
        return
    try:
        await visit.client.courier.post(visit, sitting)
    finally:
        visit.client.keeper.attend(table.id)


async def _hand(visit: Visit, named: str | None) -> None:
    sitting = await find_table(visit, named)
    if sitting.controls.private_label is None:
        raise Refusal(f"Nothing is hidden in {sitting.game.title}. `/board` shows it all.")
    await acting.open_private(visit, sitting)


async def _games(visit: Visit) -> None:
    sittings = [await visit.hall.tables.get(table.id) for table in await own_tables(visit)]
    if not sittings:
        raise Refusal("You have no games in progress. Start one with `/play`.")

    def waits(sitting: Sitting) -> bool:
        return sitting.turn == sitting.table.seat_of(visit.user) and not sitting.table.paused

    def line(sitting: Sitting) -> str:
        table, deadline = sitting.table, clocks.deadline(sitting)
        others = [occupant(seat) for seat in table.seats if seat.user != visit.user]
        company = f" with {listed(others) if len(others) < 3 else f'{len(others)} others'}" if others else ""
        state = "in the lobby" if table.status is Status.LOBBY else "paused" if table.paused else "their turn"
        if waits(sitting):
            state = "**your turn**" + (f", time is up {relative(deadline)}" if deadline else "")
        return f"[{sitting.game.title}]({table_url(table)}){company} · {state}"

    sittings.sort(key=lambda sitting: (not waits(sitting), clocks.deadline(sitting) or float("inf")))
    lines = [line(sitting) for sitting in sittings[:GAMES_LISTED]]
    if len(sittings) > GAMES_LISTED:
        lines.append(f"-# And {len(sittings) - GAMES_LISTED} more.")
    await visit.whisper(Screen([Text("## Your tables"), Text("\n".join(lines))]))
