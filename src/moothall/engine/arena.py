"""Computer players against each other. Each deal is played from every rotation of the seats, so luck cancels."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from math import sqrt
from random import Random
from statistics import NormalDist
from typing import Any

from moothall.engine.contract import AnyGame, Header, Move
from moothall.engine.errors import BadSetup
from moothall.engine.mind import FULL_EFFORT
from moothall.engine.record import MAX_MOVES, Record, find_game, quoted

RANDOM = "random"
_Z = NormalDist().inv_cdf(0.975)


def player_names(game: AnyGame) -> tuple[str, ...]:
    return (*game.mind().players, RANDOM)


def find_player(game: AnyGame, name: str) -> str:
    """The player's name as the game spells it, or `BadSetup`."""
    if (known := name.strip().lower()) in player_names(game):
        return known
    raise BadSetup(f"{game.title} has no player {quoted(name)}. Its players are: {', '.join(player_names(game))}.")


def choose_turn(game: AnyGame, state: Any, player: str, rng: Random, effort: float = FULL_EFFORT) -> Sequence[Move]:
    """What the named player does in an unfinished game."""
    if player == RANDOM:
        return [game.random_move(state, rng)]
    return game.mind().players[player](game.view(state, game.turn(state)), rng, effort)


def play_out(header: Header, seated: Sequence[str], rng: Random, effort: float = FULL_EFFORT) -> tuple[Record, Any]:
    """A whole game between the named players: its record, and its last state."""
    game = find_game(header.game)
    state = game.start(header)
    moves: list[Move] = []
    while (seat := game.turn(state)) is not None:
        if len(moves) > MAX_MOVES:
            raise BadSetup(f"A game between {', '.join(seated)} had not ended after {MAX_MOVES:,} moves.")
        for move in choose_turn(game, state, seated[seat], rng, effort):
            state = game.play(state, move)
            moves.append(move)
    return Record(header, tuple(moves)), state


@dataclass(frozen=True, slots=True)
class Standing:
    """A player's share of first places, with its 95% interval."""

    share: float
    low: float
    high: float


@dataclass(frozen=True, slots=True)
class Match:
    """Numbered games between the same players. Each depends only on its number, so any process can play any."""

    game: str
    players: tuple[str, ...]
    seed: str = ""
    options: Mapping[str, Any] = field(default_factory=dict)
    effort: float = FULL_EFFORT

    def header(self, deal: int) -> Header:
        options = {**find_game(self.game).sample_options(), **self.options}
        return Header(self.game, len(self.players), options, f"{self.seed}/{deal}")

    def play(self, number: int) -> tuple[float, ...]:
        """Each player's share of first place in that game."""
        seats = len(self.players)
        deal, rotation = divmod(number, seats)
        seated = [self.players[(seat - rotation) % seats] for seat in range(seats)]
        _, state = play_out(self.header(deal), seated, Random(f"players/{self.seed}/{number}"), self.effort)
        outcome = find_game(self.game).outcome(state)
        assert outcome is not None
        firsts = outcome.places.count(1)
        return tuple((outcome.places[(player + rotation) % seats] == 1) / firsts for player in range(seats))


def standings(results: Sequence[Sequence[float]]) -> list[Standing]:
    """Sum up `Match.play` for games 0, 1, 2 and so on."""
    return [_standing(shares, len(results[0])) for shares in zip(*results, strict=True)]


def _standing(shares: Sequence[float], games_a_deal: int) -> Standing:
    """Wilson's interval, for the number of independent games that would vary as much as these deals do.

    The games of one deal are not independent, so the variance is taken between deals. One imaginary deal swept and
    one lost are counted in it, so that a short or one-sided match does not claim to be certain.
    """
    share = sum(shares) / len(shares)
    deals = [shares[start : start + games_a_deal] for start in range(0, len(shares), games_a_deal)]
    deals += [[0.0] * games_a_deal, [1.0] * games_a_deal]
    games = sum(map(len, deals))
    mean = sum(map(sum, deals)) / games
    variance = sum((sum(deal) - mean * len(deal)) ** 2 for deal in deals) / games**2
    weight = _Z**2 * variance / (mean * (1 - mean)) * games / len(shares)
    centre = (share + weight / 2) / (1 + weight)
    reach = sqrt(weight * share * (1 - share) + weight**2 / 4) / (1 + weight)
    return Standing(share, max(0.0, centre - reach), min(1.0, centre + reach))
