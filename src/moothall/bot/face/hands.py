"""Keeps each seat's private messages up to date: the hand in their DMs, and the panel they opened in the channel."""

import asyncio
from collections.abc import Awaitable, Callable

import discord

from moothall.bot.face import errors
from moothall.bot.face.desk import Desk
from moothall.bot.face.surface import Surface
from moothall.bot.faults import log
from moothall.bot.hall import Hall
from moothall.bot.screens.board import hand_is_board, private_screen
from moothall.bot.screens.parts import Screen
from moothall.bot.tables.model import Address
from moothall.bot.tables.sitting import Sitting

Send = Callable[[int, Screen, str], Awaitable[Address]]


class Hands:
    """Edits through a player's latest token are free. Only the mover's hand is worth a request that is not."""

    def __init__(self, client: discord.Client, hall: Hall, send: Send) -> None:
        self._client = client
        self._hall = hall
        self._send = send

    async def deliver(self, sitting: Sitting, desk: Desk) -> bool:
        if sitting.header is None or sitting.table.wants_thread or hand_is_board(sitting):
            return True
        seats = [(index, seat.user) for index, seat in enumerate(sitting.table.seats) if seat.user is not None]
        return all(await asyncio.gather(*(self._deliver_to(sitting, desk, *each) for each in seats)))

    async def _deliver_to(self, sitting: Sitting, desk: Desk, index: int, user: int) -> bool:
        table, now = sitting.table, self._hall.clock.now()
        seat = table.seats[index]
        needed = (sitting.turn == index and seat.away_since is None and seat.is_person) or not table.is_open
        try:
            if (panel := desk.panels.get(user)) and panel.has_token(now):
                await panel.edit(private_screen(sitting, index, in_channel=True), now, None)
            if sitting.game.hidden and seat.preferences.hands_by_dm and not seat.dm_closed and not seat.left:
                surface = desk.dms[user]
                if seat.hand is None or needed or (surface.has_token(now) and not table.pace.slow):
                    await self._show_in_dm(sitting, index, user, surface)
        except errors.REQUEST_FAILED as error:
            if errors.is_permanent(error) or errors.code_of(error) in errors.DM_REFUSED:
                await self._hall.tables.change(table.id, lambda latest: _without_dms(latest, index))
                return True
            log.warning("A hand at table %s could not be shown: %s", table.id, type(error).__name__)
            return not needed and seat.hand is not None
        return True

    async def _show_in_dm(self, sitting: Sitting, index: int, user: int, surface: Surface) -> None:
        table, screen = sitting.table, private_screen(sitting, index)
        if hand := table.seats[index].hand:
            message = self._client.get_partial_messageable(hand.channel).get_partial_message(hand.message)
            try:
                return await surface.edit(screen, self._hall.clock.now(), message.edit)
            except discord.HTTPException as error:
                if errors.code_of(error) not in errors.EDIT_REFUSED:
                    raise
        if not table.is_open:
            return None
        channel = hand.channel if hand else (await self._client.create_dm(discord.Object(user))).id
        sent = await self._send(channel, screen, f"hand/{table.id}/{user}/{hand}")
        surface.adopt(None, screen)

        def keep(latest: Sitting) -> Sitting:
            kept = latest.at(latest.table.with_seat(index, hand=sent))
            return kept.but(litter=(*latest.table.litter, hand)) if hand else kept

        await self._hall.tables.change(table.id, keep)
        return None


def _without_dms(sitting: Sitting, index: int) -> Sitting:
    if sitting.table.seats[index].dm_closed:
        return sitting
    notice = f"{{{index}}}, I cannot DM you. Press **{sitting.controls.private_label}** to play from here."
    return sitting.at(sitting.table.with_seat(index, dm_closed=True).with_notice(notice))
