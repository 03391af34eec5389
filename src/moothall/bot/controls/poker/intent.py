"""What a player has chosen but not yet played. Each choice names its moment, so none outlives it."""

from moothall.bot.controls.contract import Note
from moothall.engine.deck import Card
from moothall.engine.poker.betting import cost_to_call, raise_range
from moothall.engine.poker.view import PokerView


class Intent(Note):
    street: str = ""
    """The hand and street in which the choices below were made."""
    check_fold: bool = False
    picks: tuple[int, ...] = ()
    """Places in the hand of the cards to exchange."""
    all_in: str = ""
    """A move that stakes everything, awaiting its confirmation."""
    pot: int = 0
    """The pot when that move was chosen. It has always grown by the seat's next turn in the same street."""


def street_of(view: PokerView) -> str:
    return f"{view.deal.number}.{view.street}"


def current(view: PokerView, intent: Intent) -> Intent:
    """The intent, less whatever has lapsed."""
    if intent.street != street_of(view):
        return Intent(street=street_of(view))
    if intent.all_in and (intent.pot != view.betting.pot or view.turn != view.seat):
        return Intent(street=intent.street)
    return intent


def picked(view: PokerView, intent: Intent) -> tuple[Card, ...]:
    return tuple(view.hole[place] for place in intent.picks) if will_draw(view) else ()


def will_draw(view: PokerView) -> bool:
    return view.drawing and bool(view.hole) and view.drawn(view.seat or 0) is None


def may_bet_later(view: PokerView) -> bool:
    return bool(view.hole) and not view.drawing and view.betting.stacks[view.seat or 0] > 0


def all_in_move(view: PokerView) -> str | None:
    """The mover's way to stake every chip, if they have one."""
    betting, seat = view.betting, view.turn or 0
    if view.drawing:
        return None
    if span := raise_range(betting, seat):
        return f"raise {span[1]}"
    return "call" if cost_to_call(betting, seat) == betting.stacks[seat] else None
