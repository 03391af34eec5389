"""When things fall due at a table. All of it is worked out from the stored table and the time."""

from collections.abc import Sequence
from dataclasses import replace

from moothall.bot.clock import DAY, MINUTE, WEEK
from moothall.bot.tables.model import Pings, Status, Table
from moothall.bot.tables.sitting import Sitting

LIVE_LOBBY = 15 * MINUTE
LIVE_REMINDER = 20
LAST_REMINDER_SHARE = 0.75
AWAY_LIMIT = 10 * MINUTE
PAUSE_LIMIT = 4 * WEEK

Outage = tuple[float, float]


def allowance(sitting: Sitting) -> int:
    return sitting.table.pace.seconds(sitting.controls.live_seconds)


def deadline(sitting: Sitting) -> float | None:
    """When the mover's time is up, if they are on the clock."""
    table, turn = sitting.table, sitting.turn
    if turn is None or table.paused or table.is_solo:
        return None
    seat = table.seats[turn]
    return table.waiting_since + allowance(sitting) if seat.is_person and seat.away_since is None else None


def reminders(sitting: Sitting) -> list[float]:
    """When to ping the mover."""
    table, turn = sitting.table, sitting.turn
    if turn is None or deadline(sitting) is None or (pings := table.seats[turn].preferences.pings) is Pings.NEVER:
        return []
    if table.pace.slow:
        return [table.waiting_since, table.waiting_since + LAST_REMINDER_SHARE * allowance(sitting)]
    return [table.waiting_since + (0 if pings is Pings.AT_ONCE else LIVE_REMINDER)]


def lapse(table: Table) -> float | None:
    """When a table that no clock moves on is closed as idle."""
    if table.status is Status.LOBBY:
        return table.waiting_since + (DAY if table.pace.slow else LIVE_LOBBY)
    if table.status is Status.PLAYING and (table.paused or table.is_solo):
        return table.waiting_since + (PAUSE_LIMIT if table.paused else WEEK)
    return None


def forfeits(sitting: Sitting) -> dict[int, float]:
    """When each seat that is away forfeits."""
    table = sitting.table
    if sitting.turn is None or table.paused:
        return {}
    away = ((seat, table.seats[seat].away_since) for seat in sitting.people)
    return {seat: since + AWAY_LIMIT for seat, since in away if since is not None}


def next_due(sitting: Sitting, now: float) -> float | None:
    times = [deadline(sitting), lapse(sitting.table), *forfeits(sitting).values()]
    times += [time for time in reminders(sitting) if time > now]
    return min((time for time in times if time is not None), default=None)


def credit(table: Table, outages: Sequence[Outage]) -> Table:
    """Move the table's clocks on by the time that the bot was down while they ran."""

    def shifted(since: float) -> float:
        floor = max(since, table.credited_until)
        return since + sum(max(0, end - max(start, floor)) for start, end in outages)

    if not outages or not table.is_open:
        return table
    seats = tuple(
        seat if seat.away_since is None else replace(seat, away_since=shifted(seat.away_since)) for seat in table.seats
    )
    credited = replace(table, seats=seats, waiting_since=shifted(table.waiting_since))
    return table if credited == table else replace(credited, credited_until=max(end for _, end in outages))
