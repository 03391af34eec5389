"""How a picker sizes up an orchard without playing it out."""

from functools import cache

from moothall.engine.wassail.game import CAPACITIES, Orchard, leader

_WORTH_OF_AN_APPLE = 0.1


@cache
def chances(apples: tuple[int, ...], capacity: int, seats: int) -> tuple[float, ...]:
    """Each seat's chance of taking a tree, if anyone is as likely as anyone else to hang each further apple."""
    if len(apples) == capacity:
        return tuple(float(seat == leader(apples)) for seat in range(seats))
    futures = [chances(tuple(sorted((*apples, seat))), capacity, seats) for seat in range(seats)]
    return tuple(sum(column) / seats for column in zip(*futures, strict=True))


def points_in_hand(state: Orchard) -> list[float]:
    """A beginner's reckoning: points scored, and a liking for big trees in which one already leads."""
    worths = [float(score) for score in state.scores]
    for apples, capacity in zip(state.trees, CAPACITIES, strict=True):
        if len(apples) < capacity and (seat := leader(apples)) is not None:
            worths[seat] += _WORTH_OF_AN_APPLE * capacity * apples.count(seat)
    return worths


def points_expected(state: Orchard) -> list[float]:
    """Each seat's likely final score."""
    seats = len(state.scores)
    harvests = [_harvest(apples, capacity, seats) for apples, capacity in zip(state.trees, CAPACITIES, strict=True)]
    return [sum(column) for column in zip(*harvests, strict=True)]


@cache
def _harvest(apples: tuple[int, ...], capacity: int, seats: int) -> tuple[float, ...]:
    return tuple(capacity * chance for chance in chances(apples, capacity, seats))
