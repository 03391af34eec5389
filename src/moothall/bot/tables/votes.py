"""What the people at a table can agree to: a draw, a pause, or calling the game off."""

from moothall.bot.faults import Refusal
from moothall.bot.tables.endings import close, close_drawn
from moothall.bot.tables.model import End, Motion, Vote
from moothall.bot.tables.sitting import Sitting


def motions(sitting: Sitting) -> list[Motion]:
    """What can be proposed now. Computers agree to no draws, and alone there is no clock to pause."""
    offered = {
        Motion.DRAW: sitting.people == sitting.contenders,
        Motion.PAUSE: not sitting.table.is_solo and not sitting.table.paused,
        Motion.CALL_OFF: True,
    }
    return [motion for motion, possible in offered.items() if possible]


def propose(sitting: Sitting, user: int, motion: Motion, now: float) -> Sitting:
    """Proposing what is already proposed agrees to it."""
    seat = sitting.player(user)
    if motion not in motions(sitting):
        raise Refusal("That cannot be agreed at this table now.")
    vote = sitting.table.vote
    ayes = vote.ayes if vote and vote.motion is motion else ()
    if seat in ayes:
        raise Refusal("You have already agreed. It needs everyone else too.")
    ayes = (*ayes, seat)
    if set(sitting.people) <= set(ayes):
        return _carry(sitting.but(vote=None), motion, now)
    return sitting.but(vote=Vote(motion, ayes))


def agree(sitting: Sitting, user: int, motion: Motion, now: float) -> Sitting:
    vote = sitting.table.vote
    if vote is None or vote.motion is not motion:
        raise Refusal("That offer no longer stands.")
    return propose(sitting, user, motion, now)


def decline(sitting: Sitting, user: int) -> Sitting:
    seat = sitting.player(user)
    if (vote := sitting.table.vote) is None:
        raise Refusal("That offer no longer stands.")
    verb = "withdrew" if seat == vote.ayes[0] else "declined"
    return sitting.at(sitting.table.with_notice(f"{{{seat}}} {verb} the offer.")).but(vote=None)


def resume(sitting: Sitting, user: int, now: float) -> Sitting:
    """Any one player can end a pause, and the mover gets a full clock."""
    sitting.player(user)
    table = sitting.table
    if not table.paused:
        return sitting
    for index, seat in enumerate(table.seats):
        if seat.away_since is not None:
            table = table.with_seat(index, away_since=now)
    return sitting.at(table).but(paused=False, waiting_since=now)


def _carry(sitting: Sitting, motion: Motion, now: float) -> Sitting:
    match motion:
        case Motion.DRAW:
            return close_drawn(sitting, now)
        case Motion.CALL_OFF:
            return close(sitting, End.CALLED_OFF, now)
        case _:
            return sitting.but(paused=True, waiting_since=now)
