"""The way of a click: commit the change, answer with the table as it now stands, then follow up."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from moothall.bot.face.visit import Visit
from moothall.bot.faults import Stale
from moothall.bot.screens.board import moved_card, private_screen
from moothall.bot.screens.parts import Link, plain
from moothall.bot.screens.wording import table_url
from moothall.bot.tables.model import Table
from moothall.bot.tables.registry import Change
from moothall.bot.tables.sitting import Sitting


@asynccontextmanager
async def changing(visit: Visit, table_id: str, change: Change) -> AsyncIterator[Sitting]:
    """Commit, then let the block answer. The rest of the table's messages follow, however that goes."""
    sitting = await visit.hall.tables.change(table_id, change)
    visit.saved = True
    try:
        yield sitting
    finally:
        visit.client.keeper.attend(table_id)


async def act(visit: Visit, table_id: str, change: Change) -> None:
    """For a click on a board or a private panel."""
    try:
        async with changing(visit, table_id, change) as sitting:
            await redraw(visit, sitting)
    except Stale:
        await repair(visit, table_id)
        raise


async def repair(visit: Visit, table_id: str) -> None:
    """Bring the clicked message up to date."""
    try:
        await redraw(visit, await visit.hall.tables.get(table_id))
    finally:
        visit.client.keeper.attend(table_id)


async def redraw(visit: Visit, sitting: Sitting) -> None:
    """Answer a click by swapping the message that it came from."""
    table, courier = sitting.table, visit.client.courier
    desk = courier.desk(table.id)
    if visit.message == table.board:
        if courier.is_buried(table) and desk.position != table.position and not desk.posting.locked():
            await courier.post(visit, sitting)
        else:
            await desk.board.answer(visit, desk.main_screen(sitting))
    elif _is_hand(visit, table) and (seat := table.seat_of(visit.user)) is not None:
        if table.seats[seat].left:
            await visit.update(plain("You have left this game.", Link("Go to the table", table_url(table))))
        else:
            surface = (desk.panels if visit.is_private else desk.dms)[visit.user]
            await surface.answer(visit, private_screen(sitting, seat, in_channel=visit.is_private))
    elif table.board is None and visit.channel == table.channel and not visit.is_private:
        # The bot stopped between posting this message and storing its id.
        sitting = await visit.hall.tables.change(table.id, lambda now: now.at(now.table.with_board(visit.message)))
        await desk.board.answer(visit, desk.main_screen(sitting))
    else:
        await visit.update(moved_card(table))


def _is_hand(visit: Visit, table: Table) -> bool:
    """Being outside the table's channel is not enough: a lobby that moves to a thread leaves a public message."""
    return visit.is_private or (visit.guild is None and visit.channel != table.channel)


async def open_private(visit: Visit, sitting: Sitting) -> None:
    """Show the user their hand or plan in the channel, and keep it up to date while the token lives."""
    screen = private_screen(sitting, sitting.player(visit.user), in_channel=True)
    panel = visit.client.courier.desk(sitting.table.id).panels[visit.user]
    panel.adopt(await visit.whisper(screen), screen)
    visit.client.keeper.attend(sitting.table.id)
