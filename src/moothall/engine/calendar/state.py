"""A game of Calendar as it stands, and as one seat sees it."""

from dataclasses import dataclass, field
from typing import NamedTuple

from moothall.engine.calendar.ranks import EVERY_CARD, Day, suits_in
from moothall.engine.calendar.tricks import NOBODY, UNLED, Contest, points
from moothall.engine.contract import View
from moothall.engine.deck import Card, Suit


class Play(NamedTuple):
    seat: int
    card: Card | None
    """`None` for a sluff, whoever is looking."""
    tie_break: int = 0
    """1 in the trick's first tie-break, 2 in its second."""


class Trick(NamedTuple):
    plays: tuple[Play, ...]
    taker: int | None


class Sheet(NamedTuple):
    """The score of a finished hand."""

    number: int
    bids: tuple[int, ...]
    taken: tuple[int, ...]
    last_trick: Trick

    @property
    def points(self) -> tuple[int, ...]:
        return tuple(map(points, self.bids, self.taken))


@dataclass(frozen=True, slots=True)
class Match:
    """What changes only between hands."""

    day: Day
    target: int
    seed: str = field(repr=False)
    number: int
    """Of the hand in play, from 1."""
    scores: tuple[int, ...]
    sheet: Sheet | None


class Position(NamedTuple):
    match: Match
    hands: tuple[int, ...]
    sluffs: tuple[int, ...]
    """With `hands`, the only secrets but the seed: each seat's places, as bits."""
    bids: tuple[int | None, ...]
    taken: tuple[int, ...]
    contest: Contest
    """Its mover also bids, and is `NOBODY` once the game is over."""
    trick: tuple[Play, ...]
    earlier: tuple[Trick, ...]

    def __repr__(self) -> str:
        return f"<Calendar, hand {self.match.number}>"


@dataclass(frozen=True, slots=True, kw_only=True)
class CalendarView(View):
    day: Day
    target: int
    number: int
    hand: tuple[Card, ...]
    """The seat's own cards, the strongest first."""
    sluffed: tuple[Card, ...]
    """Its own sluffs in this hand."""
    held: tuple[int, ...]
    """How many cards each seat has."""
    bids: tuple[int | None, ...]
    taken: tuple[int, ...]
    contest: Contest
    trick: tuple[Play, ...]
    earlier: tuple[Trick, ...]
    """This hand's finished tricks."""
    sheet: Sheet | None

    @property
    def opener(self) -> int:
        return (self.number - 1) % self.seats

    @property
    def bidding(self) -> bool:
        return None in self.bids

    @property
    def played_out(self) -> bool:
        """Whether the game ran to its end, rather than being stopped."""
        return self.contest[0] == NOBODY

    @property
    def allowed(self) -> int:
        return self.contest[2]

    @property
    def in_tie_break(self) -> bool:
        return self.allowed == EVERY_CARD

    @property
    def suits_to_follow(self) -> list[Suit]:
        """Empty where any card will do."""
        return [] if self.allowed in (UNLED, EVERY_CARD) else suits_in(self.allowed)

    @property
    def winning(self) -> tuple[int, ...]:
        """The seat whose card is highest so far, or the two that are level."""
        return tuple(seat for seat in self.contest[4:] if seat != NOBODY)

    @property
    def due(self) -> tuple[int, ...]:
        """The seats that have yet to play to the trick or its tie-break, once it has been led."""
        return tuple(seat for seat in range(self.seats) if self.contest[1] >> seat & 1)

    @property
    def must_sluff(self) -> bool:
        """Whether the seat has yet to play to this trick, and cannot follow."""
        return self.seat in self.due and not self.day.bits(self.hand) & self.allowed

    @property
    def last_trick(self) -> Trick | None:
        return self.earlier[-1] if self.earlier else self.sheet.last_trick if self.sheet else None

    def beats_all(self, card: Card) -> bool:
        """Whether the card would be alone highest in the trick so far."""
        return bool(self.allowed >> self.day.places[card] & 1) and self.day.rank(card) > self.contest[3]
