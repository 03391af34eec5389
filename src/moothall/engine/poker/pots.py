"""Main pot, side pots, and who takes them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple


class Pot(NamedTuple):
    chips: int
    contenders: tuple[int, ...]
    """From the left of the button."""


class Award(NamedTuple):
    chips: int
    takers: tuple[int, ...]
    """From the left of the button."""

    @property
    def shares(self) -> dict[int, int]:
        each, odd = divmod(self.chips, len(self.takers))
        return {seat: each + (place < odd) for place, seat in enumerate(self.takers)}


def matched(paid: Sequence[int]) -> list[int]:
    """What each seat has at stake, once chips that nobody matched have gone back."""
    ceiling = sorted(paid)[-2]
    return [chips if chips < ceiling else ceiling for chips in paid]


def pots_of(paid: Sequence[int], live: Sequence[int]) -> list[Pot]:
    """The main pot, then the side pots: each different total put in by a live seat closes one."""
    pots, below = [], 0
    for level in sorted({paid[seat] for seat in live}):
        within = sum([chips if chips < level else level for chips in paid])
        pots.append(Pot(within - below, tuple([seat for seat in live if paid[seat] >= level])))
        below = within
    return pots


def award(pot: Pot, strengths: Mapping[int, int]) -> Award:
    best = max([strengths[seat] for seat in pot.contenders])
    return Award(pot.chips, tuple([seat for seat in pot.contenders if strengths[seat] == best]))
