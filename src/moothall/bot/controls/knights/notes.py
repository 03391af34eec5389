"""What a table of Knights keeps beside its moves, and one seat's situation as the controls see it."""

from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from typing import Any

from moothall.bot.controls.contract import Note
from moothall.engine.contract import Move
from moothall.engine.knights.field import Field, Knight, KnightsView
from moothall.engine.knights.orders import Order
from moothall.engine.knights.plans import Plan, at_turn_of, plan_turn

Moment = tuple[int, int, int, int]


class Page(StrEnum):
    OVERVIEW = "overview"
    KNIGHT = "knight"
    HUNT = "hunt"
    MARCH = "march"


class Command(Note):
    """A seat's own: its orders, its plan for the coming turn, and where its panel is open."""

    formation: str | None = None
    orders: dict[int, Order] = {}  # noqa: RUF012  (pydantic copies defaults)
    steered: dict[int, Move] = {}  # noqa: RUF012
    advancing: int = 0
    """The turns for which orders may still be carried out unasked."""
    page: Page = Page.OVERVIEW
    selected: int | None = None
    area: str | None = None
    courted: tuple[int, ...] = ()
    """The seats to which a computer has offered a truce."""


class Pacts(Note):
    """A truce is its two seats in order, and an offer runs from the first seat to the second."""

    truces: tuple[tuple[int, int], ...] = ()
    offers: tuple[tuple[int, int], ...] = ()
    betrayals: tuple[tuple[int, int], ...] = ()

    def allies(self, seat: int) -> frozenset[int]:
        return frozenset(other for pair in self.truces if seat in pair for other in pair if other != seat)


class Diplomacy(Pacts):
    """Public: the pacts of the present, and those that a take-back may have to restore."""

    past: tuple[tuple[Moment, Pacts], ...] = ()
    """Each moment at which the pacts changed, with what they were until then."""

    def changed(self, field: Field, **changes: Any) -> "Diplomacy":
        now, past = _moment(field), self.past
        if not past or past[-1][0] != now:
            past = (*past, (now, Pacts(truces=self.truces, offers=self.offers, betrayals=self.betrayals)))
        return self.model_copy(update={**changes, "past": past})

    def rewound(self, field: Field) -> "Diplomacy":
        """As it stood when the move from that earlier position was played."""
        kept = tuple(entry for entry in self.past if entry[0] <= _moment(field))
        return Diplomacy(**dict(self.past[len(kept)][1]), past=kept) if kept != self.past else self


def _moment(field: Field) -> Moment:
    """Rises with every move, since after placement knights only ever leave the board."""
    standing = sum(map(bool, field.spots))
    return (0, standing, 0, 0) if field.placing else (1, -standing, field.quiet, -field.rank)


@dataclass(frozen=True, slots=True)
class Camp:
    """A seat that is still in an unfinished game, with its notes."""

    view: KnightsView
    own: Command
    public: Diplomacy

    @property
    def seat(self) -> int:
        assert self.view.seat is not None
        return self.view.seat

    @property
    def field(self) -> Field:
        return self.view.field

    @property
    def is_to_move(self) -> bool:
        return self.view.turn == self.seat

    @property
    def allies(self) -> frozenset[int]:
        return self.public.allies(self.seat)

    @property
    def to_place(self) -> int:
        """The rank of the seat's next knight to place, or 0."""
        return self.field.size - len(self.field.army(self.seat)) if self.field.placing else 0

    @property
    def plan(self) -> Plan:
        """The coming turn, from where everyone stands now."""
        field, own = at_turn_of(self.field, self.seat), self.own
        return _plan(field, tuple(own.orders.items()), tuple(own.steered.items()), self.allies)

    @property
    def selected(self) -> Knight | None:
        """The knight that the panel is open at, unless it has since fallen or moved."""
        rank = None if self.field.placing else self.own.selected
        if rank is None or not self.field.spot(self.seat, rank) or (self.is_to_move and rank > self.field.rank):
            return None
        return Knight(self.seat, rank, self.field.spot(self.seat, rank))

    @property
    def page(self) -> Page:
        return self.own.page if self.selected else Page.OVERVIEW

    def order(self, rank: int) -> Order:
        return self.own.orders.get(rank, Order())

    def but(self, **changes: Any) -> "Camp":
        return Camp(self.view, self.own.model_copy(update=changes), self.public)

    def at_overview(self) -> "Camp":
        return self.but(page=Page.OVERVIEW, selected=None, area=None)


@lru_cache(maxsize=256)
def _plan(
    field: Field, orders: tuple[tuple[int, Order], ...], steered: tuple[tuple[int, Move], ...], allies: frozenset[int]
) -> Plan:
    """One click asks for the same plan for its answer, its text and its picture."""
    return plan_turn(field, dict(orders), dict(steered), allies)
