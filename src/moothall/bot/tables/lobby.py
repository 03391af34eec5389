"""Gathering players and settling the options, up to the start of the game."""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from hashlib import sha256

from moothall.bot.controls.catalogue import CONTROLS
from moothall.bot.controls.contract import Setup
from moothall.bot.faults import Refusal
from moothall.bot.tables.endings import close
from moothall.bot.tables.model import End, Pace, Preferences, Seat, Status, Table, is_forgotten
from moothall.bot.tables.sitting import Sitting
from moothall.engine.contract import Header
from moothall.engine.mind import LEVELS
from moothall.engine.setup import seat_span

_ID_LENGTH = 12
_LOT = secrets.SystemRandom()


def new_draft() -> str:
    return secrets.token_hex(8)


def open_lobby(game: str, guild: int | None, channel: int, seats: Sequence[Seat], now: float) -> Sitting:
    """The first seat is the host's."""
    host = seats[0].user
    assert host is not None
    settings = {setting.key: setting.choices[0].value for setting in CONTROLS[game].settings}
    table_id = secrets.token_hex(_ID_LENGTH // 2)
    return Sitting(Table(table_id, game, guild, channel, host, tuple(seats), settings, new_draft(), now, now))


def rematch_id(table_id: str) -> str:
    """Derived, so that two players who ask at once land in the same lobby."""
    return sha256(table_id.encode()).hexdigest()[:_ID_LENGTH]


def rematch(old: Table, table_id: str, host: int, now: float) -> Sitting:
    """The same company, options and map, with everyone one seat along. The others have yet to accept."""
    seats = [
        Seat(seat.user, accepted=seat.user == host, preferences=seat.preferences)
        if seat.user is not None
        else Seat(level=seat.level)
        for seat in (*old.seats[1:], old.seats[0])
        if not is_forgotten(seat.user)
    ]
    fresh = Table(table_id, old.game, old.guild, old.channel, host, tuple(seats), old.settings, old.draft, now, now)
    return Sitting(replace(fresh, pace=old.pace, friendly=old.friendly, is_rematch=True))


def seat_range(table: Table) -> range:
    return CONTROLS[table.game].seat_range(table.settings)


def join(sitting: Sitting, user: int, preferences: Preferences) -> Sitting:
    table = _lobby(sitting)
    index = table.seat_of(user)
    if index is None:
        return _seat(sitting, Seat(user, preferences=preferences))
    if table.seats[index].accepted:
        raise Refusal("You already have a seat. " + ("Press Start" if user == table.host else "Wait") + " to begin.")
    return sitting.at(table.with_seat(index, accepted=True, preferences=preferences))


def leave(sitting: Sitting, user: int, now: float) -> Sitting:
    """Also declines an invitation. If the host goes, the lobby passes to the next person."""
    table = _lobby(sitting)
    if table.seat_of(user) is None:
        raise Refusal("You have no seat in this lobby. Press Join to take one.")
    seats = tuple(seat for seat in table.seats if seat.user != user)
    present = [seat.user for seat in seats if seat.user is not None and seat.accepted]
    if not present:
        return close(sitting, End.CALLED_OFF, now)
    return sitting.but(seats=seats, host=table.host if table.host in present else present[0], is_rematch=False)


def add_computer(sitting: Sitting, user: int, level: str) -> Sitting:
    _hosted(sitting, user)
    if level not in LEVELS:
        raise Refusal(f"The computer levels are {', '.join(LEVELS)}.")
    return _seat(sitting, Seat(level=level))


def remove_computer(sitting: Sitting, user: int) -> Sitting:
    seats = _hosted(sitting, user).seats
    last = max((index for index, seat in enumerate(seats) if not seat.is_person), default=None)
    return sitting.but(seats=tuple(seat for index, seat in enumerate(seats) if index != last), is_rematch=False)


def choose(sitting: Sitting, user: int, key: str, value: str) -> Sitting:
    table = _hosted(sitting, user)
    if not any(one.key == key and value in (each.value for each in one.choices) for one in sitting.controls.settings):
        raise Refusal("That is not one of this game's options.")
    chosen = sitting.but(settings={**table.settings, key: value})
    if len(table.seats) > seat_range(chosen.table)[-1]:
        raise Refusal(f"That is for {seat_span(seat_range(chosen.table))} players, and {len(table.seats)} are seated.")
    return chosen


def set_pace(sitting: Sitting, user: int, pace: Pace) -> Sitting:
    table = _hosted(sitting, user)
    return sitting.but(pace=pace, wants_thread=table.wants_thread or (pace.slow and table.can_thread))


def set_friendly(sitting: Sitting, user: int, friendly: bool) -> Sitting:
    _hosted(sitting, user)
    return sitting.but(friendly=friendly)


def deal_map(sitting: Sitting, user: int) -> Sitting:
    _hosted(sitting, user)
    return sitting.but(draft=new_draft())


def cancel(sitting: Sitting, user: int, now: float) -> Sitting:
    _hosted(sitting, user)
    return close(sitting, End.CALLED_OFF, now)


def starts_itself(table: Table) -> bool:
    """Whether nothing is left for the host to decide, now that an invitation has been accepted."""
    complete = table.is_rematch or len(table.seats) == seat_range(table)[-1]
    return complete and len(table.seats) in seat_range(table) and all(seat.accepted for seat in table.seats)


def start(sitting: Sitting, user: int, today: date, now: float) -> Sitting:
    """Anyone who has not accepted is left out."""
    table = _hosted(sitting, user)
    seats = [seat for seat in table.seats if seat.accepted]
    if (short := seat_range(table)[0] - len(seats)) > 0:
        remedy = "Wait for the invited" if len(seats) < len(table.seats) else "Wait for someone to join"
        raise Refusal(f"{sitting.game.title} needs {short} more to start. {remedy}, or add a computer.")
    if not table.is_rematch:
        _LOT.shuffle(seats)
    options = sitting.controls.options(Setup(table.settings, len(seats), today, table.draft))
    header = Header(table.game, len(seats), options, secrets.token_hex(32))
    table = replace(table, seats=tuple(seats), status=Status.PLAYING, position=1, waiting_since=now)
    return Sitting.replayed(table, header, ())


def _lobby(sitting: Sitting) -> Table:
    if sitting.table.status is not Status.LOBBY:
        what = "game has already started" if sitting.table.is_open else "lobby has closed"
        raise Refusal(f"This {what}. Open another table with `/play`.")
    return sitting.table


def _hosted(sitting: Sitting, user: int) -> Table:
    table = _lobby(sitting)
    if user != table.host:
        raise Refusal(f"Only the host, <@{table.host}>, can do that.")
    return table


def _seat(sitting: Sitting, seat: Seat) -> Sitting:
    table = sitting.table
    if len(table.seats) >= seat_range(table)[-1]:
        raise Refusal("Every seat is taken. Open another table with `/play`.")
    return sitting.but(seats=(*table.seats, seat), is_rematch=False)
