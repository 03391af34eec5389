"""A finished game as the boards see it: how the people placed among themselves."""

from dataclasses import dataclass
from enum import StrEnum

from moothall.bot.tables.model import Verdict


class Fate(StrEnum):
    WIN = "win"
    DRAW = "draw"
    """A share of first place."""
    LOSS = "loss"
    HELD = "held"
    """The best result that there is against a perfect computer."""


@dataclass(frozen=True, slots=True)
class Placing:
    user: int
    place: int
    """Among the people, or among all the seats for someone who played alone."""
    fate: Fate
    counted: bool
    """Whether it moves this person on any board."""
    quit: bool = False
    """Whether they gave the game up before it had properly begun. Nobody gains from such a person."""


@dataclass(frozen=True, slots=True)
class Result:
    game: str
    verdict: Verdict
    placings: tuple[Placing, ...]
    level: str | None = None
    """The weakest computer, for someone who played alone."""

    @property
    def is_rated(self) -> bool:
        return self.verdict in (Verdict.RATED, Verdict.PENALTY)

    def opponents(self, placing: Placing) -> list[Placing]:
        """Those against whom this placing counts."""
        if not placing.counted:
            return []
        return [other for other in self.placings if other.user != placing.user and not other.quit]
