"""The rules of Narakan poker.

No-limit hold'em for two to nine, or five-card draw for two to six, on the 49-card deck with its own ladder of
hands. The blinds double on a schedule. Whoever has all the chips, or the most after the last hand, wins.
"""

from collections.abc import Sequence
from itertools import combinations
from random import Random

from moothall.engine.contract import Game, Header, Move, Outcome, places_by
from moothall.engine.deck import CARD_BY_CODE
from moothall.engine.errors import BadSetup, IllegalMove
from moothall.engine.lessons import Lesson
from moothall.engine.mind import Mind
from moothall.engine.poker import notation
from moothall.engine.poker.account import Verb
from moothall.engine.poker.betting import choices, cost_to_call, raise_range
from moothall.engine.poker.hand import HOLE_SIZES, Cards, Hand, Session, bet, exchange, first_hand
from moothall.engine.poker.terms import DRAW_SEATS, MOST_DISCARDS, USUAL_STACK, Terms
from moothall.engine.poker.view import PokerView
from moothall.engine.setup import read_setup, seat_span

_PLAIN_MOVES: dict[Move, Verb] = {"fold": "fold", "check": "check", "call": "call"}
_DISCARDS = tuple(places for count in range(MOST_DISCARDS + 1) for places in combinations(range(5), count))


class Poker(Game[Hand, PokerView]):
    key = "poker"
    title = "Narakan poker"
    seats = range(2, 10)
    hidden = True
    plain_levels = ("novice",)
    tally_name = "Chips"

    def start(self, header: Header) -> Hand:
        terms = read_setup(self, header, Terms)
        if terms.variant == "draw" and header.seats not in DRAW_SEATS:
            raise BadSetup(f"Five-card draw is for {seat_span(DRAW_SEATS)} players, not {header.seats}.")
        chips = (USUAL_STACK,) * header.seats if terms.stacks is None else terms.stacks
        if len(chips) != header.seats:
            raise BadSetup(f"Option 'stacks': Give one for each of the {header.seats} seats, not {len(chips)}.")
        return first_hand(terms, header.seed, chips)

    def turn(self, state: Hand) -> int | None:
        return state.betting.turn

    def legal(self, state: Hand) -> tuple[Move, ...]:
        if (seat := state.betting.turn) is None:
            return ()
        if state.drawing:
            return tuple([_draw(state, seat, places) for places in _DISCARDS])
        return choices(state.betting, seat)

    def play(self, state: Hand, move: Move) -> Hand:
        if (seat := state.betting.turn) is None:
            raise IllegalMove("The game is over.")
        if state.drawing:
            verb, *codes = move.split()
            if verb != "draw":
                raise IllegalMove(f"There is no betting during the draw. Exchange up to {MOST_DISCARDS} cards.")
            return exchange(state, seat, tuple([CARD_BY_CODE[code] for code in codes]))
        if plain := _PLAIN_MOVES.get(move):
            return bet(state, seat, plain)
        if move.startswith("raise "):
            return bet(state, seat, "raise", int(move.removeprefix("raise ")))
        raise IllegalMove("This is a round of betting: no cards can be exchanged now.")

    def read_move(self, text: str) -> Move:
        return notation.read_move(text)

    def scores(self, state: Hand) -> tuple[int, ...]:
        return state.betting.stacks

    def outcome(self, state: Hand) -> Outcome | None:
        if state.betting.live:
            return None
        places, stacks = self.standings(state), state.betting.stacks
        if max(stacks) == sum(stacks):
            return Outcome(places, "took all the chips")
        return Outcome(places, f"{'most' if places.count(1) == 1 else 'level on'} chips after the last hand")

    def tally(self, state: Hand) -> tuple[int, ...]:
        """A hand that is under way does not count, so nobody is poorer for having chips in the pot."""
        return state.deal.chips if state.betting.live else state.betting.stacks

    def standings(self, state: Hand) -> tuple[int, ...]:
        return places_by(list(zip(self.tally(state), state.session.falls, strict=True)))

    def is_out(self, state: Hand, seat: int) -> bool:
        return state.session.falls[seat][0] > 0

    def view(self, state: Hand, seat: int | None) -> PokerView:
        betting, holder = state.betting, seat if seat in state.betting.live else None
        return PokerView(
            seat=seat,
            turn=betting.turn,
            legal=self.legal(state) if seat == betting.turn else (),
            scores=betting.stacks,
            outcome=self.outcome(state),
            terms=state.session.terms,
            deal=state.deal,
            street=state.street,
            betting=betting,
            board=state.board,
            actions=state.actions,
            past=state.session.past,
            falls=state.session.falls,
            hole=() if holder is None else state.cards.holes[holder],
            discards=() if holder is None else state.cards.discards[holder],
        )

    def imagine(self, view: PokerView, rng: Random) -> Hand:
        stock = view.unseen
        rng.shuffle(stock)

        def take(count: int) -> tuple[int, ...]:
            return tuple(sorted(stock.pop() for _ in range(count)))

        size, seats = HOLE_SIZES[view.terms.variant], range(view.seats)
        me = view.seat if view.hole else None
        holes = tuple(view.hole if seat == me else take(size if view.deal.chips[seat] else 0) for seat in seats)
        discards = tuple(view.discards if seat == me else take(view.drawn(seat) or 0) for seat in seats)
        session = Session(view.terms, f"{rng.getrandbits(64):x}", view.past, view.falls)
        cards = Cards(holes, discards, (*view.board, *stock))
        return Hand(session, view.deal, cards, view.street, view.betting, view.actions)

    def random_move(self, state: Hand, rng: Random) -> Move:
        """Each kind of move is as likely as another. Small raises are likelier than large, or few games would last."""
        betting = state.betting
        seat = betting.turn or 0
        if state.drawing:
            return _draw(state, seat, rng.choice(_DISCARDS))
        passive, luck = ("fold", "call") if cost_to_call(betting, seat) else ("check",), rng.random()
        if luck * (len(passive) + 1) < 1 and (span := raise_range(betting, seat)):
            return f"raise {span[0] + round((span[1] - span[0]) * rng.random() ** 8)}"
        return passive[rng.getrandbits(1) - 1]

    def mind(self) -> Mind[PokerView]:
        from moothall.engine.poker.players import MIND

        return MIND

    def lessons(self) -> Sequence[Lesson]:
        from moothall.engine.poker.lessons import LESSONS

        return LESSONS


def _draw(state: Hand, seat: int, places: tuple[int, ...]) -> Move:
    hole = state.cards.holes[seat]
    return notation.draw_move([hole[place] for place in places])
