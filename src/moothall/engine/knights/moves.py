"""The rules of the Knights of Tékazara.

Seats take turns to place their knights, strongest first. Then a turn is one move for each knight, strongest first.
Entering an occupied hex is a fight, which the higher rank wins, or the defender in a tie. A road or clearing gives
a second step, and a slope carries a downhill step one hex further. A seat whose rank 1 falls is out.
"""

from collections.abc import Sequence
from typing import Any

from moothall.engine.contract import Move
from moothall.engine.errors import IllegalMove
from moothall.engine.knights.field import QUIET_ROUNDS, Deed, Field, Fight, Knight
from moothall.engine.knights.hexes import DIRECTIONS, HEX_NAMED, NAME_OF, NOWHERE, SIDE_NAMES, Hex, side, side_of
from moothall.engine.knights.terrain import HOLD

OVER = -1


def attacker_wins(attacker: int, defender: int) -> bool:
    """Between two ranks."""
    return attacker > defender


def fight(spots: Any, size: int, attacker: int, defender: int) -> int:
    """Take the loser off a list or array of spots, with its whole army if it is a weakest knight. Gives its index."""
    loser = defender if attacker_wins(attacker % size, defender % size) else attacker
    for index in range(loser, loser + (1 if loser % size else size)):
        spots[index] = NOWHERE
    return loser


def legal(field: Field) -> tuple[Move, ...]:
    terrain, size, forced_march, spots, mover, placing, _, _, _ = field
    if mover == OVER:
        return ()
    taken = set(spots)
    if placing:
        return tuple([NAME_OF[spot] for spot in side(field.seat, field.seats) if spot not in taken])
    taken.discard(NOWHERE)
    first = mover - mover % size
    friends = set(spots[first : first + size])
    routes = terrain.routes(spots[mover]).items()
    steps = [move for move, (via, to, _) in routes if to not in friends and via not in taken]
    return tuple(steps) if forced_march and steps else (*steps, HOLD)


def play(field: Field, move: Move) -> Field:
    terrain, size, forced_march, spots, mover, placing, fallen, quiet, recent = field
    if mover == OVER:
        raise IllegalMove("The game is over.")
    if placing:
        return _place(field, move)
    seat, below = divmod(mover, size)
    start = spots[mover]
    if move == HOLD:
        if forced_march and HOLD not in legal(field):
            raise IllegalMove("Every knight moves in this game. One may hold only if it has no step.")
        deed = Deed(seat, below + 1, move, (start,))
    else:
        via, to, slide = terrain.routes(start).get(move) or (NOWHERE, NOWHERE, NOWHERE)
        if not to or (via and via in spots) or to in spots[mover - below : mover - below + size]:
            raise IllegalMove(_why_not(field, move))
        moved = list(spots)
        if to in spots or (slide and slide in spots):
            path, fights, fallen = _charge(moved, size, mover, (to, slide) if slide else (to,), fallen)
            deed, quiet = Deed(seat, below + 1, move, (start, via, *path) if via else (start, *path), fights), -1
        else:
            moved[mover] = slide or to
            deed = Deed(
                seat, below + 1, move, (start, via, to) if via else (start, to, slide) if slide else (start, to)
            )
        spots = tuple(moved)
    mover, quiet = _next_mover(spots, size, mover, fallen, quiet)
    return Field(terrain, size, forced_march, spots, mover, False, fallen, quiet, _logged(recent, deed))


def _charge(
    spots: list[Hex], size: int, mover: int, entered: Sequence[Hex], fallen: tuple[int, ...]
) -> tuple[Sequence[Hex], tuple[Fight, ...], tuple[int, ...]]:
    """Enter each hex in turn, changing `spots`. Gives the hexes reached, the fights, and the seats now out."""
    fights = []
    for reached, spot in enumerate(entered, 1):
        defender = spots.index(spot) if spot in spots else None
        spots[mover] = spot
        if defender is None:
            continue
        loser = fight(spots, size, mover, defender)
        winner = defender if loser == mover else mover
        fights.append(Fight(*(Knight(index // size, index % size + 1, spot) for index in (winner, loser))))
        if loser % size == 0:
            fallen = (*fallen, loser // size)
        if not spots[mover] or len(fallen) == len(spots) // size - 1:
            return entered[:reached], tuple(fights), fallen
    return entered, tuple(fights), fallen


def _next_mover(spots: Sequence[Hex], size: int, mover: int, fallen: Sequence[int], quiet: int) -> tuple[int, int]:
    """The next knight to move, and the count of quiet turns by then."""
    standing = len(spots) // size - len(fallen)
    if standing == 1:
        return OVER, quiet
    first = mover - mover % size
    for index in range(mover - 1, first - 1, -1):
        if spots[index]:
            return index, quiet
    if quiet + 1 >= QUIET_ROUNDS * standing:
        return OVER, quiet + 1
    first = (first + size) % len(spots)
    if not spots[first]:
        first = (first + size) % len(spots)
    return next(index for index in range(first + size - 1, first - 1, -1) if spots[index]), quiet + 1


def _logged(recent: tuple[Deed, ...], deed: Deed) -> tuple[Deed, ...]:
    """A seat's new turn pushes out its last one, and everything older."""
    if recent and recent[-1].seat != deed.seat:
        for index in range(len(recent) - 1, -1, -1):
            if recent[index].seat == deed.seat:
                return (*recent[index + 1 :], deed)
    return (*recent, deed)


def _place(field: Field, move: Move) -> Field:
    seat, seats, size, spot = field.seat, field.seats, field.size, HEX_NAMED.get(move)
    if spot is None or side_of(spot, seats) != seat or spot in field.spots:
        raise IllegalMove(_why_not_there(field, move))
    spots = (*field.spots[: field.mover], spot, *field.spots[field.mover + 1 :])
    rank = field.rank - (seat == seats - 1)
    return field._replace(
        spots=spots,
        mover=(seat + 1) % seats * size + (rank or size) - 1,
        placing=rank > 0,
        recent=_logged(field.recent, Deed(seat, field.rank, move, (spot,))),
    )


def _why_not_there(field: Field, move: Move) -> str:
    if not move[:1].isdigit():
        return f"The knights are still being placed. Name a hex for knight {field.rank}, such as {legal(field)[99]}."
    if move not in HEX_NAMED:
        return f"There is no hex {move} on the board."
    if side_of(HEX_NAMED[move], field.seats) != field.seat:
        return f"Hex {move} is not on your side, the {SIDE_NAMES[field.seats][field.seat]}."
    return f"Hex {move} is taken."


def _why_not(field: Field, move: Move) -> str:
    who, start, ways = f"Knight {field.rank}", field.spots[field.mover], move.split("-")
    if not all(way in DIRECTIONS for way in ways):
        return f"Every knight is placed. {who} moves by a step, such as NE."
    if len(ways) > 1 and not field.terrain.is_fast(start):
        return f"{who} may take two steps only from a road or a clearing."
    if len(ways) > 1 and abs(DIRECTIONS.index(ways[0]) - DIRECTIONS.index(ways[1])) == 3:
        return f"{who} may not take its second step straight back."
    if (route := field.terrain.routes(start).get(move)) is None:
        return f"{who} would step off the board."
    if field.knight_at(route.via):
        return f"{who} may take two steps only if the first hex is free, and {NAME_OF[route.via]} is not."
    return f"{who} may not step onto a friend, and your {field.spots.index(route.to) % field.size + 1} is there."
