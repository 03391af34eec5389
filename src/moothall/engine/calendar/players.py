"""Calendar's computer players. The lower two are plain Python, so they never wait for Numba."""

from collections.abc import Sequence
from random import Random

from moothall.engine.calendar import thumb
from moothall.engine.calendar.game import BIDS, Calendar
from moothall.engine.calendar.ranks import RANKS, SUITS, highest, lowest, places_in
from moothall.engine.calendar.reasons import reason_for
from moothall.engine.calendar.state import CalendarView
from moothall.engine.calendar.tricks import UNLED, playable
from moothall.engine.calendar.unseen import unseen
from moothall.engine.contract import Header, Move
from moothall.engine.deck import Suit
from moothall.engine.mind import Mind
from moothall.engine.search import best_choice, budget

_JOURNEYMAN_DEALS = 40
_MASTER_DEALS = 2000


def novice(view: CalendarView, rng: Random, effort: float) -> list[Move]:
    """Bids on its Elements and Fourdays, and throws its highest card at any trick that it might take."""
    hand = view.day.bits(view.hand)
    if view.bidding:
        return [BIDS[(hand & (SUITS[Suit.ELEMENT] | SUITS[Suit.FOURDAY])).bit_count() * 3 // view.seats]]
    choices = playable(hand, view.allowed)
    hopeful = view.allowed == UNLED or view.beats_all(view.day.cards[highest(choices)])
    return [view.day.codes[highest(choices) if hopeful else lowest(choices)]]


def apprentice(view: CalendarView, rng: Random, effort: float) -> list[Move]:
    """Counts the cards, cashes sure leads, and takes tricks as cheaply as is safe."""
    hand = view.day.bits(view.hand)
    if view.bidding:
        return [BIDS[thumb.sound_bid(thumb.strength(hand, view.seats))]]
    return [view.day.codes[thumb.thrifty_card(view.contest, hand, unseen(view), view.seats)]]


def journeyman(view: CalendarView, rng: Random, effort: float) -> list[Move]:
    """Tries each choice in a few deals that fit what it has seen."""
    return _by_search(view, rng, budget(_JOURNEYMAN_DEALS, effort), shrewd=False)


def master(view: CalendarView, rng: Random, effort: float) -> list[Move]:
    """Tries many more, expects good play from everyone, and reads their bids and the cards that they chose."""
    return _by_search(view, rng, budget(_MASTER_DEALS, effort), shrewd=True)


def _by_search(view: CalendarView, rng: Random, deals: int, shrewd: bool) -> list[Move]:
    from moothall.engine.calendar.playouts import rate

    choices = list(range(len(view.legal))) if view.bidding else _distinct_places(view)
    chances = rate(view, choices, rng, deals, shrewd) if len(choices) > 1 else [0.0]
    # Among equals, the lower bid or the cheaper card.
    choice = best_choice({each: (chance, -each) for each, chance in zip(choices, chances, strict=True)}, rng)
    return [BIDS[choice] if view.bidding else view.day.codes[choice]]


def _distinct_places(view: CalendarView) -> list[int]:
    """One of each pair of equal cards."""
    places = places_in(playable(view.day.bits(view.hand), view.allowed))
    return list({RANKS[place]: place for place in places}.values())


class CalendarMind(Mind[CalendarView]):
    def __init__(self) -> None:
        self.players = {"novice": novice, "apprentice": apprentice, "journeyman": journeyman, "master": master}

    def explain(self, view: CalendarView, moves: Sequence[Move]) -> str:
        return reason_for(view, moves[0])

    def warm(self) -> None:
        game = Calendar()
        master(game.view(game.start(Header(game.key, 4, game.sample_options())), 0), Random(0), 0)


MIND = CalendarMind()
