"""Where the cards that a seat has not seen could be."""

from random import Random
from typing import NamedTuple

from moothall.engine.calendar.ranks import EVERY_CARD, FOLLOWERS, places_in
from moothall.engine.calendar.state import CalendarView


class Slot(NamedTuple):
    """One hidden card."""

    seat: int
    may_be: int
    held: bool
    """Otherwise it was sluffed."""


def shown_by(view: CalendarView) -> list[int]:
    """The cards that each seat has played face up in this hand."""
    shown = [0] * view.seats
    for plays in (*(trick.plays for trick in view.earlier), view.trick):
        for seat, card, _ in plays:
            if card is not None:
                shown[seat] |= 1 << view.day.places[card]
    return shown


def unseen(view: CalendarView) -> int:
    return EVERY_CARD - sum(shown_by(view)) - view.day.bits((*view.hand, *view.sluffed))


def hidden_slots(view: CalendarView) -> list[Slot]:
    """A sluff shows that its player had none of the suits called for, from that card on."""
    slots, may_hold = [], [EVERY_CARD] * view.seats
    for plays in (*(trick.plays for trick in view.earlier), view.trick):
        for seat, card, _ in plays:
            if card is None and seat != view.seat:
                may_hold[seat] &= ~FOLLOWERS[view.day.places[plays[0].card or 0]]
                slots.append(Slot(seat, may_hold[seat], held=False))
    for seat, held in enumerate(view.held):
        slots += [Slot(seat, may_hold[seat], held=True)] * (held if seat != view.seat else 0)
    return slots


def fill(slots: list[Slot], cards: int, rng: Random) -> list[int]:
    """A place for each slot. Where no free card fits, another slot gives one up and takes something else."""
    places = places_in(cards)
    rng.shuffle(places)
    holder: dict[int, int] = {}

    def settle(index: int, tried: set[int]) -> bool:
        fitting = [place for place in places if slots[index].may_be >> place & 1]
        for place in sorted(fitting, key=holder.__contains__):
            if place not in tried:
                tried.add(place)
                if place not in holder or settle(holder[place], tried):
                    holder[place] = index
                    return True
        return False

    for index in sorted(range(len(slots)), key=lambda index: slots[index].may_be.bit_count()):
        settle(index, set())
    return sorted(holder, key=holder.__getitem__)
