"""What one seat knows of a game of poker."""

from dataclasses import dataclass

from moothall.engine.contract import View
from moothall.engine.deck import DECK, Card
from moothall.engine.poker.account import DRAW_STREET, Action, Deal, Result
from moothall.engine.poker.betting import Betting
from moothall.engine.poker.pots import Pot, pots_of
from moothall.engine.poker.ranking import evaluate
from moothall.engine.poker.terms import Terms


@dataclass(frozen=True, slots=True, kw_only=True)
class PokerView(View):
    terms: Terms
    deal: Deal
    street: int
    betting: Betting
    board: tuple[Card, ...]
    actions: tuple[Action, ...]
    past: tuple[Result, ...]
    """The latest hands, the oldest first."""
    falls: tuple[tuple[int, int], ...]
    hole: tuple[Card, ...]
    """The seat's own cards, for as long as it is in the hand."""
    discards: tuple[Card, ...]
    """The seat's own, which it knows to be out of play. They are never shown."""

    @property
    def holdem(self) -> bool:
        return self.terms.variant == "holdem"

    @property
    def drawing(self) -> bool:
        return self.street == DRAW_STREET and not self.holdem

    @property
    def strength(self) -> int:
        return evaluate(self.hole + self.board)

    @property
    def rivals(self) -> list[int]:
        return [seat for seat in self.betting.live if seat != self.seat]

    @property
    def unseen(self) -> list[Card]:
        seen = {*self.hole, *self.discards, *self.board}
        return [card for card in DECK if card not in seen]

    @property
    def pots(self) -> list[Pot]:
        """The pots as they stand, this round's bets included. Only an all-in closes one while betting goes on."""
        stacks, paid, live = self.betting.stacks, self.betting.paid, self.betting.live
        closed = {paid[seat] for seat in live if not stacks[seat]}
        pots: list[Pot] = []
        chips = 0
        for pot in pots_of(paid, live):
            chips += pot.chips
            level = min(paid[seat] for seat in pot.contenders)
            if level in closed or level == max(paid):
                pots.append(Pot(chips, tuple(seat for seat in live if stacks[seat] or paid[seat] >= level)))
                chips = 0
        if len(pots) > 1 and paid.count(max(paid)) == 1 and pots[-1].chips == max(paid) - sorted(paid)[-2]:
            pots.pop()  # A bet that nobody has matched is not yet a side pot.
        return pots

    @property
    def fresh_results(self) -> tuple[Result, ...]:
        """The last hand, and the one before if the last was over before someone had a turn in which to see it."""
        if not self.past:
            return ()
        last = self.past[-1]
        all_acted = len({each.seat for each in last.actions}) == sum(map(bool, last.deal.chips))
        return self.past[-1:] if all_acted else self.past[-2:]

    @property
    def result_in_sight(self) -> Result | None:
        """Of the fresh results, the latest showdown, or else the latest."""
        return max(self.fresh_results, key=lambda result: (bool(result.shown), result.deal.number), default=None)

    def drawn(self, seat: int) -> int | None:
        """How many cards the seat exchanged, once it has."""
        return next((each.amount for each in self.actions if each.verb == "draw" and each.seat == seat), None)
