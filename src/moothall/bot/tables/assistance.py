"""Hints and take-backs: where they are allowed, and the mark that they leave on a game."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from moothall.bot.controls.contract import Step
from moothall.bot.faults import Refusal, Stale
from moothall.bot.tables.model import Motion, Vote
from moothall.bot.tables.sitting import Sitting
from moothall.bot.tables.turns import act, require_turn
from moothall.engine.contract import Move
from moothall.engine.history import History

_FRIENDLY_ONLY = "are only for games that are not rated. Choose a friendly game in the lobby."


def offers_hint(sitting: Sitting, seat: int | None) -> bool:
    """To that seat, or with `None` to whoever is to move."""
    table, turn = sitting.table, sitting.turn
    return not table.is_for_ratings and not table.paused and turn in sitting.people and seat in (None, turn)


def offers_take_back(sitting: Sitting, seat: int | None) -> bool:
    """To that seat, or with `None` to anyone."""
    table = sitting.table
    if sitting.turn is None or table.is_for_ratings or sitting.game.hidden:
        return False
    return any(table.seats[one].turns for one in sitting.people if seat in (None, one))


def hinted_seat(sitting: Sitting, user: int) -> int:
    """The seat of someone who may have a hint now."""
    seat = sitting.player(user)
    if sitting.table.is_for_ratings:
        raise Refusal(f"Hints {_FRIENDLY_ONLY}")
    require_turn(sitting, seat)
    return seat


def note_hint(sitting: Sitting, user: int, position: int) -> Sitting:
    if sitting.table.position != position:
        raise Stale
    table, notice = sitting.table, f"{{{hinted_seat(sitting, user)}}} took a hint."
    if any((one.text, one.position) == (notice, position) for one in table.notices):
        return sitting
    return sitting.at(table.with_notice(notice)).but(assisted=True)


def play_hint(sitting: Sitting, user: int, position: int, moves: Sequence[Move], now: float) -> Sitting:
    if sitting.table.position != position:
        raise Stale
    own = sitting.notes(sitting.player(user)).own
    return act(sitting, user, Step(moves, own=sitting.controls.unplanned(own)), now)


class Rewind(NamedTuple):
    seat: int
    earlier: Sitting
    """The table with its game as it stood before that seat's latest turn."""


def rewind(sitting: Sitting, seat: int) -> Rewind:
    """It replays the game, so keep it off the event loop."""
    if sitting.game.hidden:
        raise Refusal(f"Cards that have been seen cannot be unseen, so {sitting.game.title} has no take-backs.")
    if sitting.table.is_for_ratings:
        raise Refusal(f"Take-backs {_FRIENDLY_ONLY}")
    assert sitting.header is not None
    history = History(sitting.game, sitting.header, sitting.moves)
    if seat not in history.movers:
        raise Refusal("You have no move to take back.")
    position = max(at for at, mover in enumerate(history.movers) if mover == seat)
    table = sitting.table
    for index in range(len(table.seats)):
        table = table.with_seat(index, turns=history.movers[:position].count(index))
    return Rewind(seat, Sitting.replayed(table, sitting.header, sitting.moves[: history.moves_before(position)]))


def consent(sitting: Sitting, user: int, wanted: Rewind, now: float) -> Sitting:
    """Ask for the take-back, or agree to it. It happens once every person still playing has."""
    seat, vote = sitting.player(user), sitting.table.vote
    if sitting.table.position != wanted.earlier.table.position:
        raise Stale
    ayes = vote.ayes if vote and (vote.motion, vote.ayes[0]) == (Motion.TAKE_BACK, wanted.seat) else ()
    if seat in ayes:
        raise Refusal("You have already agreed. It needs everyone else too.")
    if not ayes and seat != wanted.seat:
        raise Refusal("That offer no longer stands.")
    ayes = (*ayes, seat)
    if set(sitting.people) <= set(ayes):
        return _take_back(sitting, wanted, now)
    return sitting.but(vote=Vote(Motion.TAKE_BACK, ayes))


def _take_back(sitting: Sitting, wanted: Rewind, now: float) -> Sitting:
    public = sitting.controls.rewound(wanted.earlier.view(None), sitting.notes(None).public)
    table = replace(sitting.table, note=public.model_dump(mode="json"))
    for index, seat in enumerate(wanted.earlier.table.seats):
        note = sitting.controls.unplanned(sitting.notes(index).own).model_dump(mode="json")
        table = table.with_seat(index, turns=seat.turns, note=note)
    # The position still rises, which voids old buttons and whatever a computer was thinking.
    table = replace(table, position=table.position + 1, moved_at=now, waiting_since=now, notices=())
    table = table.with_notice(f"{{{wanted.seat}}} took back their last move.")
    return wanted.earlier.at(table).but(vote=None, assisted=True)
