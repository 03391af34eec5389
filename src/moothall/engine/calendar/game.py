"""The rules of Calendar.

The whole deck is dealt to three to seven players, who bid in turn and then play tricks. The day's date ranks the
cards. A hand scores its tricks, plus the bid if that was reached and minus it if not. The first to stand alone
highest at the target wins.
"""

import datetime
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any, TypeVar

from pydantic import Field, field_validator

from moothall.engine.calendar.ranks import EVERY_CARD, day_of, places_in, suits_in
from moothall.engine.calendar.state import CalendarView, Match, Play, Position, Sheet, Trick
from moothall.engine.calendar.tricks import NOBODY, UNLED, advance, fresh, hand_is_over, playable
from moothall.engine.calendar.unseen import fill, hidden_slots, unseen
from moothall.engine.contract import Game, Header, Move, Outcome, places_by
from moothall.engine.deck import CARD_BY_CODE, CODES, DECK, NAMES, Suit, read_cards, shuffled_deck
from moothall.engine.errors import IllegalMove, UnreadableMove
from moothall.engine.lessons import Lesson
from moothall.engine.mind import Mind
from moothall.engine.setup import Options, read_setup

T = TypeVar("T")

BIDS = tuple(f"bid {number}" for number in range(len(DECK) // 3 + 2))
BID_BY_MOVE = {move: number for number, move in enumerate(BIDS)}
_TYPED_BID = re.compile(r"(?:bid)?\s*([0-9]{1,3})(?:\s*tricks?)?")
_VERB = re.compile(r"^(?:play|lead|sluff)\s*")


class CalendarOptions(Options):
    date: datetime.date
    target: int = Field(default=49, ge=1, le=1000)

    @field_validator("date", mode="before")
    @classmethod
    def _written_out(cls, value: object) -> datetime.date:
        try:
            return datetime.date.fromisoformat(str(value).strip())
        except ValueError:
            raise ValueError("Write a real date as year-month-day, such as 2027-01-02") from None


def suit_names(suits: Sequence[Suit]) -> str:
    """Such as "Fourdays, Months or Years"."""
    *most, last = (f"{suit.name.title()}s" for suit in suits)
    return f"{', '.join(most)} or {last}" if most else last


class Calendar(Game[Position, CalendarView]):
    key = "calendar"
    title = "Calendar"
    seats = range(3, 8)
    hidden = True

    def start(self, header: Header) -> Position:
        options = read_setup(self, header, CalendarOptions)
        return _deal(Match(day_of(options.date), options.target, header.seed, 1, (0,) * header.seats, None))

    def turn(self, state: Position) -> int | None:
        mover = state.contest[0]
        return None if mover == NOBODY else mover

    def legal(self, state: Position) -> tuple[Move, ...]:
        mover, _, allowed, *_ = state.contest
        if mover == NOBODY:
            return ()
        if state.bids[mover] is None:
            return BIDS[: state.hands[mover].bit_count() + 1]
        codes = state.match.day.codes
        return tuple([codes[place] for place in places_in(playable(state.hands[mover], allowed))])

    def play(self, state: Position, move: Move) -> Position:
        mover = state.contest[0]
        if mover == NOBODY:
            raise IllegalMove("The game is over.")
        return _bid(state, move) if state.bids[mover] is None else _play_card(state, move)

    def read_move(self, text: str) -> Move:
        typed = text.strip().lower()
        if bid := _TYPED_BID.fullmatch(typed):
            return f"bid {int(bid[1])}"
        if typed.startswith("bid"):
            raise UnreadableMove("A bid is a number of tricks, such as bid 3.")
        if len(cards := read_cards(_VERB.sub("", typed))) != 1:
            raise UnreadableMove("A move is a bid, such as bid 3, or one card, such as M7, month 7 or air.")
        return CODES[cards[0]]

    def scores(self, state: Position) -> tuple[int, ...]:
        return state.match.scores

    def outcome(self, state: Position) -> Outcome | None:
        if state.contest[0] != NOBODY:
            return None
        return Outcome(places_by(state.match.scores), f"the highest total, with the target of {state.match.target} met")

    def view(self, state: Position, seat: int | None) -> CalendarView:
        match, turn = state.match, self.turn(state)
        return CalendarView(
            seat=seat,
            turn=turn,
            legal=self.legal(state) if seat == turn else (),
            scores=match.scores,
            outcome=self.outcome(state),
            day=match.day,
            target=match.target,
            number=match.number,
            hand=() if seat is None else match.day.cards_in(state.hands[seat]),
            sluffed=() if seat is None else match.day.cards_in(state.sluffs[seat]),
            held=tuple(hand.bit_count() for hand in state.hands),
            bids=state.bids,
            taken=state.taken,
            contest=state.contest,
            trick=state.trick,
            earlier=state.earlier,
            sheet=match.sheet,
        )

    def imagine(self, view: CalendarView, rng: Random) -> Position:
        hands, sluffs, slots = [0] * view.seats, [0] * view.seats, hidden_slots(view)
        if view.seat is not None:
            hands[view.seat], sluffs[view.seat] = view.day.bits(view.hand), view.day.bits(view.sluffed)
        for slot, place in zip(slots, fill(slots, unseen(view), rng), strict=True):
            (hands if slot.held else sluffs)[slot.seat] |= 1 << place
        match = Match(view.day, view.target, f"{rng.getrandbits(64):x}", view.number, view.scores, view.sheet)
        return Position(
            match, tuple(hands), tuple(sluffs), view.bids, view.taken, view.contest, view.trick, view.earlier
        )

    def mind(self) -> Mind[CalendarView]:
        from moothall.engine.calendar.players import MIND

        return MIND

    def lessons(self) -> Sequence[Lesson]:
        from moothall.engine.calendar.lessons import LESSONS

        return LESSONS

    def random_move(self, state: Position, rng: Random) -> Move:
        """Wild bids would keep every total falling for ever."""
        mover = state.contest[0]
        if state.bids[mover] is None:
            return BIDS[rng.randint(0, state.hands[mover].bit_count() // len(state.hands))]
        return rng.choice(self.legal(state))

    def sample_options(self) -> Mapping[str, Any]:
        return {"date": "2027-01-02"}


def _deal(match: Match) -> Position:
    seats = len(match.scores)
    opener, hands, zeros = (match.number - 1) % seats, [0] * seats, (0,) * seats
    for index, card in enumerate(shuffled_deck(match.seed, match.number), opener):
        hands[index % seats] |= 1 << match.day.places[card]
    return Position(match, tuple(hands), zeros, (None,) * seats, zeros, fresh(opener), (), ())


def _bid(state: Position, move: Move) -> Position:
    mover = state.contest[0]
    most = state.hands[mover].bit_count()
    if move in CARD_BY_CODE:
        raise IllegalMove(f"Everyone bids before a card is played. Bid from 0 to {most}.")
    if (bid := BID_BY_MOVE.get(move, most + 1)) > most:
        raise IllegalMove(f"You hold {most} cards, so bid from 0 to {most}.")
    return state._replace(bids=_with(state.bids, mover, bid), contest=fresh((mover + 1) % len(state.hands)))


def _play_card(state: Position, move: Move) -> Position:
    match, hands, sluffs, bids, taken, contest, trick, earlier = state
    mover, due, allowed, high, _, _ = contest
    if (card := CARD_BY_CODE.get(move)) is None:
        raise IllegalMove("The bidding is over. Play a card.")
    place = match.day.places[card]
    if not playable(hands[mover], allowed) >> place & 1:
        raise IllegalMove(_why_not(state, card))
    hands = _with(hands, mover, hands[mover] ^ 1 << place)
    if allowed == EVERY_CARD:
        play = Play(mover, card, trick[-1].tie_break + (high < 0))
    elif not due or allowed >> place & 1:
        play = Play(mover, card)
    else:
        play, sluffs = Play(mover, None), _with(sluffs, mover, sluffs[mover] | 1 << place)
    contest = advance(contest, place, hands)
    if contest[2] != UNLED:
        return Position(match, hands, sluffs, bids, taken, contest, (*trick, play), earlier)
    taker = None if contest[0] == NOBODY else contest[0]
    if taker is not None:
        taken = _with(taken, taker, taken[taker] + 1)
    state = Position(match, hands, sluffs, bids, taken, contest, (), (*earlier, Trick((*trick, play), taker)))
    return _score(state) if hand_is_over(contest, hands) else state


def _score(state: Position) -> Position:
    match = state.match
    sheet = Sheet(match.number, tuple(bid or 0 for bid in state.bids), state.taken, state.earlier[-1])
    scores = tuple(total + gain for total, gain in zip(match.scores, sheet.points, strict=True))
    match = replace(match, scores=scores, sheet=sheet)
    if max(scores) >= match.target and scores.count(max(scores)) == 1:
        return state._replace(match=match, contest=fresh(NOBODY))
    return _deal(replace(match, number=match.number + 1))


def _why_not(state: Position, card: int) -> str:
    day, (mover, _, allowed, *_) = state.match.day, state.contest
    if not state.hands[mover] >> day.places[card] & 1:
        return f"You do not hold {NAMES[card]}."
    led, suits = state.trick[0].card or 0, suit_names(suits_in(allowed))
    if led in day.date_cards:
        return f"{NAMES[led]}, a date card, was led, so you must follow with {suits} while you can."
    return f"{NAMES[led]} was led, so you must follow with {suits} while you can."


def _with(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
