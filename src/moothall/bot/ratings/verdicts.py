"""Which games count, and for whom."""

from collections.abc import Collection

from moothall.bot.clock import WEEK
from moothall.bot.ratings.results import Fate, Placing, Result
from moothall.bot.tables.model import End, Table, Verdict
from moothall.bot.tables.sitting import Sitting
from moothall.engine.contract import places_by
from moothall.engine.mind import LEVELS

OPENING_TURNS = 2
"""A game has properly begun for someone once they have played this many turns themselves."""
RATED_A_DAY = 5
FREE_QUITS = 2
QUITS_REMEMBERED = WEEK


def quitters(table: Table) -> set[int]:
    """Those who left, or were still absent at the end, before the game had begun. A duel needs both to begin it."""
    people = [seat for seat in table.seats if seat.user is not None]
    unbegun_duel = len(people) == 2 and any(seat.own_turns < OPENING_TURNS for seat in people)
    gone = [
        seat
        for seat in people
        if ((seat.left or seat.misses) and seat.own_turns < OPENING_TURNS) or (seat.left and unbegun_duel)
    ]
    if len(gone) == len(people):  # Nobody is blamed for leaving a table that everyone else has deserted.
        gone.remove(max(gone, key=lambda seat: (not seat.misses, seat.left)))
    return {seat.user for seat in gone if seat.user is not None}


def judge(sitting: Sitting, over_limit: bool, habitual: Collection[int]) -> Result:
    """The result of a table that closed with places. `habitual` are the quitters who have no free quit left."""
    table = sitting.table
    assert table.ending and table.ending.places
    if table.is_solo:
        return _judge_solo(sitting, table.ending.places, table.ending.how)
    quit = set() if table.friendly or over_limit else quitters(table)
    stayed = [seat for seat in table.seats if seat.user is not None and seat.user not in quit]
    idle_draw = table.ending.how is End.DRAWN and any(seat.own_turns < OPENING_TURNS for seat in stayed)
    counted: Collection[int] = ()
    if table.friendly:
        verdict = Verdict.FRIENDLY
    elif over_limit:
        verdict = Verdict.OVER_LIMIT
    elif len(stayed) > 1 and not idle_draw:
        verdict, counted = Verdict.RATED, table.users
    else:
        counted = quit & set(habitual)
        verdict = Verdict.PENALTY if counted else Verdict.TOO_SHORT
    seated = zip(table.seats, table.ending.places, strict=True)
    places = places_by([(seat.user not in quit, -place) for seat, place in seated if seat.user is not None])
    placings = (
        Placing(user, place, _fate(place, places), user in counted, user in quit)
        for user, place in zip(table.users, places, strict=True)
    )
    return Result(table.game, verdict, tuple(placings))


def _judge_solo(sitting: Sitting, places: tuple[int, ...], how: End) -> Result:
    table = sitting.table
    [user] = table.users
    seat = table.seat_of(user) or 0
    # The weakest, so that a crowd of novices cannot hand anyone a win over a master.
    level = min((other.level for other in table.seats if other.user is None and other.level), key=LEVELS.index)
    fate = _fate(places[seat], places)
    if level == LEVELS[-1] and how is End.PLAYED and len(places) == 2 and (par := sitting.controls.par) is not None:
        scores = sitting.game.scores(sitting.state)
        if fate is Fate.WIN or scores[seat] - scores[1 - seat] >= (-par if seat else par):
            fate = Fate.HELD
    verdict = Verdict.ASSISTED if table.assisted else Verdict.EFFORT_CUT if table.effort_cut else Verdict.CHALLENGE
    return Result(table.game, verdict, (Placing(user, places[seat], fate, verdict is Verdict.CHALLENGE),), level)


def _fate(place: int, places: tuple[int, ...]) -> Fate:
    return Fate.LOSS if place > 1 else Fate.WIN if places.count(1) == 1 else Fate.DRAW
