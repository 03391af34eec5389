"""Taking a step at a table: who may, when, and what follows."""

from collections.abc import Sequence
from dataclasses import replace

from moothall.bot.controls.contract import Step
from moothall.bot.faults import Refusal, Stale
from moothall.bot.tables.endings import close_if_decided
from moothall.bot.tables.model import Motion, Table
from moothall.bot.tables.sitting import Sitting
from moothall.engine.contract import Move
from moothall.engine.errors import GameError


def read_press(sitting: Sitting, user: int, position: int, action: str, values: Sequence[str]) -> Step:
    """What a click means. One from an earlier position can still change notes, but never moves."""
    stale = position != sitting.table.position
    if stale and sitting.table.seat_of(user) is not None and not sitting.table.is_open:
        raise Stale
    seat = sitting.player(user)
    try:
        step = sitting.controls.press(sitting.view(seat), sitting.notes(seat), action, values)
    except (GameError, Refusal):
        if stale:
            raise Stale from None
        raise
    if stale and step.moves:
        raise Stale
    return step


def read_typed(sitting: Sitting, user: int, text: str) -> Step:
    seat = sitting.player(user)
    require_turn(sitting, seat)
    return sitting.controls.typed(sitting.view(seat), sitting.notes(seat), text)


def require_turn(sitting: Sitting, seat: int) -> None:
    if sitting.table.paused:
        raise Refusal("The game is paused. Press Resume on the board first.")
    if (turn := sitting.turn) is not None and turn != seat:
        mover = sitting.table.seats[turn]
        raise Refusal(f"It is not your turn yet: {f'<@{mover.user}>' if mover.is_person else 'a computer'} is to play.")


def act(sitting: Sitting, user: int, step: Step, now: float) -> Sitting:
    """A person's own step, which also shows that they are present."""
    seat = sitting.player(user)
    table = sitting.table.with_seat(seat, misses=0, away_since=None)
    if step.moves and table.vote and seat not in table.vote.ayes:
        table = replace(table, vote=None)  # Playing on declines.
    return take(sitting.at(table), seat, step, now)


def take(sitting: Sitting, seat: int, step: Step, now: float) -> Sitting:
    """Apply a seat's step, whoever made it. If any move is illegal, nothing is applied."""
    sitting = sitting.at(_noted(sitting.table, seat, step))
    if not step.moves:
        return sitting
    require_turn(sitting, seat)
    game, state = sitting.game, sitting.state
    played: list[Move] = []
    for move in step.moves:
        if game.turn(state) != seat:
            break  # The rest of a planned turn, after a victory or a fall.
        state = game.play(state, move)
        played.append(move)
    mover = sitting.table.seats[seat]
    own_turns = mover.own_turns + (mover.is_person and not mover.misses)
    table = sitting.table.with_seat(seat, turns=mover.turns + 1, own_turns=own_turns)
    if table.vote and (table.vote.motion, table.vote.ayes[0]) == (Motion.TAKE_BACK, seat):
        table = replace(table, vote=None)  # It was about another move.
    position = table.position + 1
    notices = tuple(notice for notice in table.notices if position - notice.position <= len(table.seats))
    table = replace(table, position=position, moved_at=now, waiting_since=now, notices=notices)
    after = Sitting(table, sitting.header, (*sitting.moves, *played), state)
    if table.vote and after.people != sitting.people:
        after = after.but(vote=None)  # It could be left waiting for someone who is out.
    if sequel := sitting.controls.after(sitting.view(None), after.view(None), sitting.notes(None).public):
        after = after.at(_noted(after.table, seat, sequel))
    return close_if_decided(after, now)


def _noted(table: Table, seat: int, step: Step) -> Table:
    if step.public is not None:
        table = replace(table, note=step.public.model_dump(mode="json"))
    if step.own is not None:
        table = table.with_seat(seat, note=step.own.model_dump(mode="json"))
    return table.with_notice(step.notice)
