"""Hints and take-backs, in games that are not rated."""

import asyncio

from moothall.bot.face import acting
from moothall.bot.face.routes import Routes
from moothall.bot.face.visit import Visit
from moothall.bot.faults import Refusal, Stale
from moothall.bot.screens.assistance import hint_screen
from moothall.bot.tables import assistance
from moothall.bot.tables.model import Motion
from moothall.bot.tables.registry import Change
from moothall.bot.tables.sitting import Sitting
from moothall.engine.hints import find_hint


def register(routes: Routes) -> None:
    routes.clicks["hinted"] = _play_hint


async def give_hint(visit: Visit, sitting: Sitting) -> None:
    """The game is marked as assisted before the hint is shown, and only if it is."""
    table, controls, thinker = sitting.table, sitting.controls, visit.hall.thinker
    seat = assistance.hinted_seat(sitting, visit.user)
    view = controls.brief(sitting.view(seat), sitting.notes(seat))
    await visit.acknowledge()
    hint = await thinker.study(sitting.game.key, find_hint, sitting.game, view, thinker.effort)
    async with acting.changing(visit, table.id, lambda now: assistance.note_hint(now, visit.user, table.position)):
        await visit.whisper(hint_screen(controls, table, view, hint))


async def _play_hint(visit: Visit, table_id: str, position: str, moves: str) -> None:
    def play(sitting: Sitting) -> Sitting:
        return assistance.play_hint(sitting, visit.user, int(position), moves.split(","), visit.now)

    async with acting.changing(visit, table_id, play):
        await visit.acknowledge()
        await visit.interaction.delete_original_response()


async def ask_take_back(visit: Visit, sitting: Sitting, position: int) -> Change:
    if position != sitting.table.position:
        return _stale
    return await _consenting(visit, sitting, sitting.player(visit.user))


async def agree_take_back(visit: Visit, sitting: Sitting) -> Change:
    sitting.player(visit.user)
    if (vote := sitting.table.vote) is None or vote.motion is not Motion.TAKE_BACK:
        raise Refusal("That offer no longer stands.")
    return await _consenting(visit, sitting, vote.ayes[0])


async def _consenting(visit: Visit, sitting: Sitting, asker: int) -> Change:
    wanted = await asyncio.to_thread(assistance.rewind, sitting, asker)
    return lambda latest: assistance.consent(latest, visit.user, wanted, visit.now)


def _stale(sitting: Sitting) -> Sitting:
    raise Stale
