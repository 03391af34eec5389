"""Moves that nobody clicks: a computer's, a stand-in's, and those that a person chose beforehand."""

from collections.abc import Callable
from secrets import SystemRandom
from typing import Any

from moothall.bot.clock import Clock
from moothall.bot.controls.contract import Step
from moothall.bot.faults import report
from moothall.bot.tables.absence import STAND_IN_LEVEL
from moothall.bot.tables.registry import Change, Registry
from moothall.bot.tables.sitting import Sitting
from moothall.bot.tables.turns import take
from moothall.bot.thinking.pool import Thinker

_Hook = Callable[[Any, Any], Step | None]


def while_at(position: int, change: Change) -> Change:
    """A change that is dropped if the table has moved on, paused or closed since it was worked out."""

    def guarded(sitting: Sitting) -> Sitting:
        table = sitting.table
        return change(sitting) if table.position == position and table.is_open and not table.paused else sitting

    return guarded


class Movers:
    def __init__(self, tables: Registry, thinker: Thinker, clock: Clock) -> None:
        self._tables = tables
        self._thinker = thinker
        self._clock = clock

    def expect(self, sitting: Sitting) -> None:
        for seat in sitting.table.seats:
            if seat.level is not None and sitting.table.is_open:
                self._thinker.expect(sitting.table.game, seat.level)

    def due(self, sitting: Sitting) -> int | None:
        """The seat to move, if its move is not waiting for a person."""
        turn = sitting.turn
        if turn is None or sitting.table.paused or sitting.table.wants_thread:
            return None
        seat = sitting.table.seats[turn]
        return turn if not seat.is_person or seat.away_since is not None or self._automatic(sitting, turn) else None

    async def move(self, sitting: Sitting) -> None:
        turn = sitting.turn
        assert turn is not None
        seat = sitting.table.seats[turn]
        if seat.level is not None:
            await self._move_computer(sitting, turn, seat.level)
        elif seat.away_since is not None:
            step = await self.stand_in(sitting, turn)
            await self._commit(sitting, turn, lambda now: None if now.table.seats[turn].away_since is None else step)
        else:
            await self._commit(sitting, turn, lambda latest: self._automatic(latest, turn))

    async def stand_in(self, sitting: Sitting, seat: int) -> Step:
        step = self._ask(sitting.controls.stand_in, sitting, seat)
        return step or (await self._think(sitting, seat, STAND_IN_LEVEL))[0]

    def _automatic(self, sitting: Sitting, seat: int) -> Step | None:
        return self._ask(sitting.controls.automatic, sitting, seat)

    def _ask(self, hook: _Hook, sitting: Sitting, seat: int) -> Step | None:
        """A turn that the controls play for a person. A faulty one would be tried for ever, so it is dropped."""
        try:
            step = hook(sitting.view(seat), sitting.notes(seat))
            return step and self._proven(sitting, seat, step)
        except Exception as error:
            report(f"moving for a player at table {sitting.table.id}", error)
            return None

    def _proven(self, sitting: Sitting, seat: int, step: Step) -> Step:
        if take(sitting, seat, step, self._clock.now()).table.position == sitting.table.position:
            raise ValueError("No move was chosen.")
        return step

    async def _move_computer(self, sitting: Sitting, seat: int, level: str) -> None:
        position, talk = sitting.table.position, sitting.controls.computer_talk
        sitting = await self._commit(sitting, seat, lambda latest: talk(latest.view(seat), latest.notes(seat), level))
        if sitting.table.position != position or self.due(sitting) != seat:
            return
        step, weakened = await self._think(sitting, seat, level)

        def play(latest: Sitting) -> Sitting:
            return take(latest.but(effort_cut=True) if weakened else latest, seat, step, self._clock.now())

        await self._tables.change(sitting.table.id, while_at(position, play))

    async def _think(self, sitting: Sitting, seat: int, level: str) -> tuple[Step, bool]:
        """The step, and whether it fell short of the level's full strength."""
        view = sitting.controls.brief(sitting.view(seat), sitting.notes(seat))
        try:
            thought = await self._thinker.choose(sitting.table.game, level, view)
            step = self._proven(sitting, seat, Step(thought.moves))
        except Exception as error:
            # A poor move is better than a table that sticks.
            report(f"thinking for {level} at table {sitting.table.id}", error)
            return Step([sitting.game.random_move(sitting.state, SystemRandom())]), True
        return step, thought.weakened

    async def _commit(self, sitting: Sitting, seat: int, decide: Callable[[Sitting], Step | None]) -> Sitting:
        def play(latest: Sitting) -> Sitting:
            step = decide(latest)
            return latest if step is None else take(latest, seat, step, self._clock.now())

        return await self._tables.change(sitting.table.id, while_at(sitting.table.position, play))
