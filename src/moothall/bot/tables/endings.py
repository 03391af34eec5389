"""How a table closes, and who is placed where."""

from collections.abc import Sequence

from moothall.bot.tables.model import End, Ending, Status
from moothall.bot.tables.sitting import Sitting
from moothall.engine.contract import places_by


def close(sitting: Sitting, how: End, now: float, places: Sequence[int] | None = None, reason: str = "") -> Sitting:
    """Without places there is no result. With them, those who left go last, the first to leave last of all."""
    if not sitting.table.is_open:
        return sitting
    final = None
    if places is not None:
        seats = zip(sitting.table.seats, places, strict=True)
        final = places_by([(False, seat.left) if seat.left else (True, -place) for seat, place in seats])
    ending = Ending(how, now, final, reason)
    return sitting.but(status=Status.CLOSED, ending=ending, vote=None, paused=False, wants_thread=False)


def close_if_decided(sitting: Sitting, now: float) -> Sitting:
    """Close a table whose game is over, or at which no contest with a person in it is left."""
    game, state = sitting.game, sitting.state
    if outcome := game.outcome(state):
        return close(sitting, End.PLAYED, now, outcome.places, outcome.reason)
    if len(sitting.contenders) > 1 and sitting.people:
        return sitting
    if any(seat.left for seat in sitting.table.seats):
        return close(sitting, End.FORFEIT, now, game.standings(state), "by forfeit")
    return close(sitting, End.PLAYED, now, game.standings(state), "only computers were left")


def close_drawn(sitting: Sitting, now: float) -> Sitting:
    contenders = sitting.contenders
    standings = sitting.game.standings(sitting.state)
    places = [0 if seat in contenders else place for seat, place in enumerate(standings)]
    return close(sitting, End.DRAWN, now, places, "by agreement")
