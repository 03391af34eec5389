"""Keeps each seat's private messages up to date: the hand in their DMs, and the panel they opened in the channel."""

import asyncio
from enum import Enum, auto
from functools import partial

import discord

from moothall.bot.face import errors
from moothall.bot.face.desk import Desk
from moothall.bot.face.post import Post
from moothall.bot.face.surface import Surface
from moothall.bot.faults import log
from moothall.bot.hall import Hall
from moothall.bot.screens.board import hand_is_board, private_screen
from moothall.bot.tables.sitting import Sitting
from moothall.render.phrases import listed


class _Fate(Enum):
    SETTLED = auto()
    OWED = auto()
    REFUSED = auto()


class Hands:
    """Edits through a player's latest token are free. Only the mover's hand is worth a request that is not."""

    def __init__(self, hall: Hall, post: Post) -> None:
        self._hall = hall
        self._post = post

    async def deliver(self, sitting: Sitting, desk: Desk) -> bool:
        table = sitting.table
        if sitting.header is None or table.wants_thread or hand_is_board(sitting):
            return True
        seats = [(index, seat.user) for index, seat in enumerate(table.seats) if seat.user and not seat.left]
        fates = await asyncio.gather(*(self._deliver_to(sitting, desk, *each) for each in seats))
        if refused := [user for (_, user), fate in zip(seats, fates, strict=True) if fate is _Fate.REFUSED]:
            await self._hall.tables.change(table.id, lambda latest: _without_dms(latest, refused))
        return _Fate.OWED not in fates

    async def _deliver_to(self, sitting: Sitting, desk: Desk, index: int, user: int) -> _Fate:
        """The panel and the DM fail apart, so that trouble with one never costs a player the other."""
        fates = [
            await self._update_panel(sitting, desk, index, user),
            await self._update_dm(sitting, desk, index, user),
        ]
        return max(fates, key=lambda fate: fate.value)

    async def _update_panel(self, sitting: Sitting, desk: Desk, index: int, user: int) -> _Fate:
        now = self._hall.clock.now()
        if (panel := desk.panels.get(user)) and panel.has_token(now):
            try:
                await panel.edit(private_screen(sitting, index, in_channel=True), now, None)
            except errors.REQUEST_FAILED as error:
                return _failed(sitting, error, _is_awaited(sitting, index))
        return _Fate.SETTLED

    async def _update_dm(self, sitting: Sitting, desk: Desk, index: int, user: int) -> _Fate:
        table, seat = sitting.table, sitting.table.seats[index]
        if not sitting.game.hidden or not seat.preferences.hands_by_dm or seat.dm_closed:
            return _Fate.SETTLED
        surface, owed = desk.dms[user], seat.hand is None or _is_awaited(sitting, index)
        # At the slow pace nobody is watching but whoever has just clicked, who waits to see the computers reply.
        watched = surface.has_token(self._hall.clock.now()) and (not table.pace.slow or desk.last_in_dm == user)
        try:
            if owed or watched:
                await self._show_in_dm(sitting, index, user, surface)
        except errors.REQUEST_FAILED as error:
            if errors.is_permanent(error) or errors.code_of(error) in errors.DM_REFUSED:
                return _Fate.REFUSED
            return _failed(sitting, error, owed)
        return _Fate.SETTLED

    async def _show_in_dm(self, sitting: Sitting, index: int, user: int, surface: Surface) -> None:
        table, screen = sitting.table, private_screen(sitting, index)
        if hand := table.seats[index].hand:
            try:
                return await surface.edit(screen, self._hall.clock.now(), partial(self._post.edit, hand))
            except discord.HTTPException as error:
                if errors.code_of(error) not in errors.EDIT_REFUSED:
                    raise
        if not table.is_open:
            return None
        channel = hand.channel if hand else await self._post.open_dm(user)
        sent = await self._post.send(channel, screen, f"hand/{table.id}/{user}/{hand}")
        surface.adopt(None, screen)

        def keep(latest: Sitting) -> Sitting:
            # If the seat has changed hands meanwhile, its cards must not follow this address.
            if latest.table.seats[index].user != user:
                return latest
            kept = latest.at(latest.table.with_seat(index, hand=sent))
            return kept.but(litter=(*latest.table.litter, hand)) if hand else kept

        await self._hall.tables.change(table.id, keep)
        return None


def _is_awaited(sitting: Sitting, index: int) -> bool:
    """Whether the player has a move to make, or a result to read."""
    return not sitting.table.is_open or (sitting.turn == index and sitting.table.seats[index].away_since is None)


def _failed(sitting: Sitting, error: Exception, owed: bool) -> _Fate:
    log.warning("A hand at table %s could not be shown: %s", sitting.table.id, type(error).__name__)
    return _Fate.OWED if owed else _Fate.SETTLED


def _without_dms(sitting: Sitting, users: list[int]) -> Sitting:
    """One notice names them all, since a board keeps only a few."""
    table = sitting.table
    seats = [index for index, seat in enumerate(table.seats) if seat.user in users and not seat.dm_closed]
    if not seats:
        return sitting
    for index in seats:
        table = table.with_seat(index, dm_closed=True)
    names = listed([f"{{{index}}}" for index in seats])
    notice = f"{names}, I cannot DM you, so your cards are behind **{sitting.controls.private_label}** on the board."
    return sitting.at(table.with_notice(notice) if table.is_open else table)
