"""The ladder of hands, with how often each comes up. `playouts.census` counted them, and a test counts again."""

from math import comb
from typing import NamedTuple

from moothall.engine.deck import DECK, Card, read_cards
from moothall.engine.poker.ranking import CLASS_NAMES, class_of, evaluate

FIVES, SEVENS = comb(len(DECK), 5), comb(len(DECK), 7)


class Rung(NamedTuple):
    kind: int
    meaning: str
    example: tuple[Card, ...]
    fives: int
    """Of all hands of five cards."""
    sevens: int
    """Of all sets of seven, by their best five."""

    @property
    def name(self) -> str:
        return CLASS_NAMES[self.kind]


def _rung(example: str, meaning: str, fives: int, sevens: int) -> Rung:
    cards = tuple(read_cards(example))
    return Rung(class_of(evaluate(cards)), meaning, cards, fives, sevens)


LADDER = (
    _rung("F7 F5 F4 F2 F1", "five Fourdays", 21, 18_376),
    _rung("M9 M8 M7 M6 M5", "a straight, all Months or all Years", 30, 27_176),
    _rung("E4 E3 E2 E1 Y16", "all four Elements", 45, 14_190),
    _rung("E3 F3 M3 Y3 Y20", "four of one number", 180, 56_756),
    _rung("F6 M6 Y6 M11 Y11", "three of a kind and a pair", 636, 538_803),
    _rung("M13 M10 M6 M4 M1", "five Months", 1_278, 866_132),
    _rung("Y8 F7 M6 Y5 E4", "five numbers in a row", 2_286, 1_368_747),
    _rung("F5 M5 Y5 Y22 M9", "three of one number", 18_309, 2_313_149),
    _rung("M12 Y12 F2 Y2 Y19", "two different pairs", 28_332, 7_206_227),
    _rung("Y24 Y17 Y13 Y8 Y3", "five Years", 53_109, 18_646_959),
    _rung("E2 F6 M10 Y21 Y14", "all four suits", 189_864, 16_919_630),
    _rung("M7 Y7 Y23 Y15 F4", "two of one number", 434_490, 18_369_528),
    _rung("Y25 Y18 M11 M8 F3", "none of these", 1_178_304, 19_554_911),
)
"""The best first."""


def odds_of(count: int, total: int) -> str:
    """Such as "1 in 833", or "23%" for what is common."""
    return f"{count / total:.0%}" if count * 20 > total else f"1 in {total / count:,.0f}"
