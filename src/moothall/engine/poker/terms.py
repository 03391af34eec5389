"""A game's options."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from moothall.engine.setup import Options

MOST_CHIPS = 1_000_000
MOST_HANDS = 1000
USUAL_STACK = 1000
DRAW_SEATS = range(2, 7)
MOST_DISCARDS = 3


def _plain(name: object) -> object:
    return "".join(filter(str.isalpha, name.lower())) if isinstance(name, str) else name


class Terms(Options):
    variant: Annotated[Literal["holdem", "draw"], BeforeValidator(_plain)] = "holdem"
    stacks: tuple[Annotated[int, Field(ge=1, le=MOST_CHIPS)], ...] | None = Field(default=None, max_length=9)
    blind: int = Field(default=20, ge=2, le=MOST_CHIPS, multiple_of=2)
    level: int = Field(default=8, ge=1, le=MOST_HANDS)
    hands: int = Field(default=24, ge=1, le=MOST_HANDS)

    def big_blind(self, hand: int) -> int:
        return self.blind << (hand - 1) // self.level
