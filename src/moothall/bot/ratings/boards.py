"""The boards, what a result adds to each, and the order in which they list people."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from moothall.bot.ratings.results import Fate, Placing, Result
from moothall.bot.ratings.skill import Skill
from moothall.engine.mind import LEVELS

PROVISIONAL_GAMES = 5
POINTS = "points"
_TIER = 10**9
"""More than any rating or count, so that a score sorts by its tier first."""


class Board(NamedTuple):
    game: str | None = None
    """`None` for all games together."""
    computers: bool = False

    @property
    def key(self) -> str:
        return f"{'computers' if self.computers else 'people'}/{self.game or ''}"

    @classmethod
    def read(cls, key: str) -> "Board":
        against, _, game = key.partition("/")
        return cls(game or None, against == "computers")

    @property
    def has_ratings(self) -> bool:
        return self.game is not None and not self.computers


class Feat(NamedTuple):
    """The best that someone has done against the computers in one game."""

    game: str
    level: str
    fate: Fate
    times: int

    @property
    def rung(self) -> int:
        return LEVELS.index(self.level) + 1


@dataclass(slots=True)
class Standing:
    """One person's line on one board."""

    counts: Counter[str] = field(default_factory=Counter)
    """Against people, by fate, with the points. Against computers, by `game level fate`."""
    skill: Skill = field(default_factory=Skill)
    latest: int = 0
    """The number of the result from which the skill comes."""

    @property
    def games(self) -> int:
        return self.counts.total() - self.counts[POINTS]

    @property
    def is_provisional(self) -> bool:
        return self.games < PROVISIONAL_GAMES

    @property
    def feats(self) -> list[Feat]:
        """On a board against computers: the best in each game, the highest first."""
        tallies = ((key.split(), times) for key, times in self.counts.items())
        feats = [Feat(game, level, Fate(fate), times) for (game, level, fate), times in tallies]
        rising = sorted((feat for feat in feats if feat.fate in (Fate.WIN, Fate.HELD)), key=_height)
        return sorted({feat.game: feat for feat in rising}.values(), key=_height, reverse=True)

    def score(self, board: Board, one_night: bool) -> int:
        """Greater is higher, and equal scores share a place."""
        if board.has_ratings:
            return self.skill.rating + (0 if self.is_provisional and not one_night else _TIER)
        if not board.computers:
            return self.counts[POINTS]
        feats = self.feats
        # In one game, holding a perfect master is above all else. Across games it is the same rung as beating one.
        held = board.game is not None and any(feat.fate is Fate.HELD for feat in feats)
        return (sum(feat.rung for feat in feats) + held) * _TIER + sum(feat.times for feat in feats)


def _height(feat: Feat) -> tuple[int, bool, str]:
    return feat.rung, feat.fate is Fate.HELD, feat.game


def boards_of(result: Result) -> tuple[Board, Board]:
    computers = result.level is not None
    return Board(result.game, computers), Board(None, computers)


def earnings(result: Result, placing: Placing) -> Counter[str]:
    """What a placing adds to the counts of both of the result's boards."""
    if result.level is not None:
        return Counter({f"{result.game} {result.level} {placing.fate}": 1})
    outplaced = sum(other.place > placing.place for other in result.opponents(placing))
    return Counter({placing.fate.value: 1, POINTS: outplaced})


def meetings(result: Result) -> Iterator[tuple[int, int, Fate]]:
    """For head-to-head records: each person, each opponent, and how the first did against the second."""
    for placing in result.placings:
        for other in result.opponents(placing):
            fate = Fate.DRAW if placing.place == other.place else Fate.WIN if placing.place < other.place else Fate.LOSS
            yield placing.user, other.user, fate
