"""The map, and what holding its wards comes to. A set of wards is a bit mask, with ward 1 as the lowest bit."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

from moothall.engine.chance import shuffle

NAMES = ("Mill", "Wharf", "Market", "Forge", "Vineyard", "Common", "Churchyard")
WARDS = range(len(NAMES))
EVERY_WARD = (1 << len(NAMES)) - 1
USUAL_WORTHS = (3, 3, 4, 4, 5, 5, 5)
CHAIN_POINTS = 2
SPEAKERS_POINTS = 2


class Tally(NamedTuple):
    """One steward's reckoning. The first three fields decide the feoff, in that order."""

    points: int
    wards: int
    has_gate: bool
    for_wards: int
    for_chains: int
    for_speaking: int

    @property
    def merit(self) -> tuple[int, int, bool]:
        return self[:3]


@dataclass(frozen=True, slots=True)
class Survey:
    worths: tuple[int, ...]
    gate: int
    """The ward on which the gate opens, counted from 0."""
    speakers_points: int = SPEAKERS_POINTS

    def tally(self, seat: int, held: int) -> Tally:
        for_wards = _worths_of_sets(self.worths)[held]
        for_chains = CHAIN_POINTS * chains(held).bit_count()
        for_speaking = 0 if seat else self.speakers_points
        points = for_wards + for_chains + for_speaking
        return Tally(points, held.bit_count(), bool(held >> self.gate & 1), for_wards, for_chains, for_speaking)


def deal(seed: str) -> Survey:
    return Survey(tuple(shuffle(USUAL_WORTHS, seed, "worths")), shuffle(WARDS, seed, "gate")[0])


def chains(held: int) -> int:
    """The held wards whose next neighbour, going round the ring, is held too."""
    return held & (held >> 1 | held << len(NAMES) - 1)


def members(wards: int) -> list[int]:
    return [ward for ward in WARDS if wards >> ward & 1]


def distinct_maps() -> list[Survey]:
    """Every map that can be dealt, up to rotation and reflection: each is turned so that the gate is on ward 1."""
    rings = {min(worths, (worths[0], *worths[:0:-1])) for worths in permutations(USUAL_WORTHS)}
    return [Survey(worths, 0) for worths in sorted(rings)]


@lru_cache(maxsize=256)
def _worths_of_sets(worths: tuple[int, ...]) -> tuple[int, ...]:
    sums = [0]
    for worth in worths:
        sums += [total + worth for total in sums]
    return tuple(sums)
