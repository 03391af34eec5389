"""Missing a turn, going away, coming back, leaving, and taking over a computer's seat."""

from moothall.bot.controls.contract import Step
from moothall.bot.faults import Refusal
from moothall.bot.tables.endings import close_if_decided
from moothall.bot.tables.model import Preferences, is_forgotten
from moothall.bot.tables.sitting import Sitting
from moothall.bot.tables.turns import take

MISSES_TO_AWAY = 2
SLOW_MISSES_TO_FORFEIT = 3
STAND_IN_LEVEL = "novice"
SUCCESSOR_LEVEL = "apprentice"


def miss(sitting: Sitting, seat: int, stand_in: Step, now: float) -> Sitting:
    table = sitting.table
    misses = table.seats[seat].misses + 1
    if table.pace.slow and misses >= SLOW_MISSES_TO_FORFEIT:
        return forfeit(sitting, seat, "missed three turns", now)
    away = not table.pace.slow and misses >= MISSES_TO_AWAY
    table = table.with_seat(seat, misses=misses, away_since=now if away else None)
    return take(sitting.at(table.with_notice(f"{{{seat}}} ran out of time, so a stand-in moved.")), seat, stand_in, now)


def come_back(sitting: Sitting, user: int, now: float) -> Sitting:
    seat = sitting.player(user)
    if sitting.table.seats[seat].away_since is None:
        raise Refusal("You are not marked away, so just play on.")
    back = sitting.at(sitting.table.with_seat(seat, misses=0, away_since=None))
    return back.but(waiting_since=now) if sitting.turn == seat else back


def forfeit(sitting: Sitting, seat: int, why: str, now: float) -> Sitting:
    """`why` follows the seat's name. A computer plays the seat on, if the game goes on at all."""
    table = sitting.table
    if sitting.turn is None or seat not in sitting.people:
        return sitting
    order = 1 + max(other.left for other in table.seats)
    played = len(sitting.moves)
    table = table.with_seat(seat, left=order, level=SUCCESSOR_LEVEL, away_since=None, note=None, held_until=played)
    return close_if_decided(sitting.at(table.with_notice(f"{{{seat}}} {why}.")).but(vote=None), now)


def resign(sitting: Sitting, user: int, now: float) -> Sitting:
    return forfeit(sitting, sitting.player(user), "resigned", now)


def open_seats(sitting: Sitting) -> list[int]:
    """Computers' seats that a latecomer may have.

    Whoever has seen a hand must never get a second, and a table knows a person only by their seat. So in a card game
    a leaver's seat stays theirs, and nobody may come in once a player has been forgotten and could pass for new.
    """
    table = sitting.table
    if sitting.turn is None or not table.friendly or table.guild is None:
        return []
    if sitting.game.hidden and any(map(is_forgotten, table.users)):
        return []
    return [seat for seat in range(len(table.seats)) if _is_vacant(sitting, seat)]


def _is_vacant(sitting: Sitting, seat: int) -> bool:
    held = sitting.table.seats[seat]
    if held.is_person or (sitting.game.hidden and held.user is not None):
        return False
    return not sitting.game.is_out(sitting.state, seat)


def take_over(sitting: Sitting, user: int, seat: int, preferences: Preferences, now: float) -> Sitting:
    sitting.require_play()
    if sitting.table.seat_of(user) is not None:
        raise Refusal("You have already had a seat in this game.")
    if seat not in open_seats(sitting):
        raise Refusal("That seat is not free. **More** on the board shows any that are.")
    table = sitting.table.with_seat(
        seat, user=user, level=None, left=0, misses=0, note=None, hand=None, dm_closed=False, preferences=preferences
    )
    table = table.with_seat(seat, held_from=len(sitting.moves), held_until=None, own_turns=0)
    # A person's id is kept only at tables where they have a seat, so that it can be found and forgotten.
    host = table.host if table.host in table.users else user
    # The new position voids whatever the computer was thinking.
    table = table.with_notice(f"{{{seat}}} took over from a computer.")
    return sitting.at(table).but(host=host, position=table.position + 1, waiting_since=now)
