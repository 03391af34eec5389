"""Poker's computer players. The novice is plain Python, so it never waits for Numba."""

from collections.abc import Sequence
from random import Random

from moothall.engine.contract import Header, Move
from moothall.engine.mind import Mind
from moothall.engine.poker.betting import cost_to_call, pot_raise, raise_range
from moothall.engine.poker.game import Poker
from moothall.engine.poker.instinct import rough_chance, usual_draw
from moothall.engine.poker.reasons import reason_for
from moothall.engine.poker.standing import is_out_of_reach, playing_to_win
from moothall.engine.poker.view import PokerView
from moothall.engine.search import budget, soft_choice

_NOVICE_DEALS = 16
_APPRENTICE_DEALS = 150
_JOURNEYMAN_DEALS = 250
_MASTER_DEALS = 800
_FEWEST_DEALS = 16


def novice(view: PokerView, rng: Random, effort: float) -> list[Move]:
    """Has a hazy idea of its chances, bets small, and hates to fold."""
    if view.drawing:
        return [usual_draw(view)]
    chance = rough_chance(view, rng, _NOVICE_DEALS) ** (len(view.rivals) ** 0.7)
    return [_by_rule_of_thumb(view, rng, chance, bets_from=0.72, size=0.5, margin=-0.05, bluffs=0.04)]


def apprentice(view: PokerView, rng: Random, effort: float) -> list[Move]:
    """Knows its chances against random cards, and is warier the bigger the bet, but reads nothing else."""
    from moothall.engine.poker.judgement import Judgement

    judgement = Judgement(view, rng, budget(_APPRENTICE_DEALS, effort, _FEWEST_DEALS))
    if view.drawing:
        return [judgement.best_draw()]
    return [_by_rule_of_thumb(view, rng, judgement.chance(), bets_from=0.66, size=0.7, margin=0.1, bluffs=0.08)]


def journeyman(view: PokerView, rng: Random, effort: float) -> list[Move]:
    """Reads bets and draws as if everyone played alike, and picks the move that wins most chips."""
    from moothall.engine.poker.judgement import Judgement, raise_totals

    judgement = Judgement(view, rng, budget(_JOURNEYMAN_DEALS, effort, _FEWEST_DEALS), reads=True)
    if view.drawing:
        return [judgement.best_draw()]
    ratings = judgement.rate(raise_totals(view, (0.5, 0.8), 1.2), float)
    return [soft_choice(ratings, rng, 0.04 * view.betting.pot)]


def master(view: PokerView, rng: Random, effort: float) -> list[Move]:
    """Learns how each rival bets, chooses among more sizes, and plays for first place rather than for chips."""
    from moothall.engine.poker.judgement import Judgement, raise_totals

    judgement = Judgement(view, rng, budget(_MASTER_DEALS, effort, _FEWEST_DEALS), reads=True, adapts=True)
    if view.drawing:
        return [judgement.best_draw()]
    if is_out_of_reach(view):
        return ["check" if "check" in view.legal else "fold"]
    ratings = judgement.rate(raise_totals(view, (0.35, 0.65, 1.1), 2), playing_to_win(view))
    return [soft_choice(ratings, rng, 0.01 * view.betting.pot)]


def caller(view: PokerView, rng: Random, effort: float) -> list[Move]:
    return [usual_draw(view) if view.drawing else "call" if "call" in view.legal else "check"]


def shover(view: PokerView, rng: Random, effort: float) -> list[Move]:
    span = None if view.drawing else raise_range(view.betting, view.turn or 0)
    return [f"raise {span[1]}"] if span else caller(view, rng, effort)


def _by_rule_of_thumb(
    view: PokerView, rng: Random, chance: float, bets_from: float, size: float, margin: float, bluffs: float
) -> Move:
    """Raise with a chance of `bets_from` a rival, or bluff from the last seat. Call at `margin` over the price."""
    betting, seat = view.betting, view.turn or 0
    cost, last = cost_to_call(betting, seat), betting.live[-1] == seat
    price = cost / (betting.pot + cost)
    against_each = chance ** (1 / len(view.rivals))
    raised = betting.price > (0 if view.street else view.deal.blind)
    bluffing = last and not raised and rng.random() < 2 * bluffs
    if (span := raise_range(betting, seat)) and (bluffing or against_each > bets_from + 0.16 * raised - 0.03 * last):
        step = max(1, view.deal.blind // 4)
        total = pot_raise(betting, seat, size * rng.uniform(0.8, 1.3)) // step * step
        return f"raise {min(max(total, span[0]), span[1])}"
    if not cost:
        return "check"
    return "call" if chance > price * (1 + 4 * margin * raised) else "fold"


class PokerMind(Mind[PokerView]):
    def __init__(self) -> None:
        self.players = {each.__name__: each for each in (novice, apprentice, journeyman, master, caller, shover)}

    def explain(self, view: PokerView, moves: Sequence[Move]) -> str:
        from moothall.engine.poker.judgement import Judgement

        judgement = Judgement(view, Random(0), _MASTER_DEALS, reads=True, adapts=True)
        return reason_for(view, moves[0], judgement.chance())

    def warm(self) -> None:
        game = Poker()
        for variant in ("holdem", "draw"):
            state = game.start(Header(game.key, 2, {"variant": variant}))
            for move in ("call", "check", None):
                master(game.view(state, game.turn(state)), Random(0), 0)
                state = game.play(state, move) if move else state


MIND = PokerMind()
