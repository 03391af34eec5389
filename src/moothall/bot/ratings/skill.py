"""Ratings, by openskill's Plackett-Luce model."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from openskill.models import PlackettLuce

from moothall.bot.ratings.results import Placing

FIRST_RATING = 1500
_POINTS_A_MU = 40
# Unlike the pairwise models, it does not move a rating eight times as far at a table of nine.
_MODEL = PlackettLuce()


class Skill(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def rating(self) -> int:
        """The estimate alone. Taking off the doubt would let a loss raise a rating."""
        return round(FIRST_RATING + _POINTS_A_MU * (self.mu - _MODEL.mu))


def rate(placings: Sequence[Placing], before: Mapping[int, Skill]) -> dict[int, Skill]:
    """Everyone's skill after a game. Those who stayed are rated among themselves, and a quitter as last behind them."""
    after = {placing.user: before[placing.user] for placing in placings}
    stayed = [placing for placing in placings if not placing.quit]
    if len(stayed) > 1 and all(placing.counted for placing in stayed):
        after |= _contest(stayed, before)
    for placing in placings:
        if placing.quit and placing.counted:
            after[placing.user] = _contest([*stayed, placing], before)[placing.user]
    return after


def _contest(placings: Sequence[Placing], before: Mapping[int, Skill]) -> dict[int, Skill]:
    # Sums of floats depend on their order, and a rebuild must agree to the last bit, whatever the ids have become.
    ordered = sorted(placings, key=lambda placing: (placing.place, before[placing.user]))
    teams = [[_MODEL.rating(*before[placing.user])] for placing in ordered]
    rated = _MODEL.rate(teams, ranks=[placing.place for placing in ordered])
    return {placing.user: Skill(new.mu, new.sigma) for placing, [new] in zip(ordered, rated, strict=True)}
