"""The mark that stands for each seat, in pictures and in the text beside them."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Mark:
    name: str
    emoji: str


MARKS = (
    Mark("Red", "🔴"),
    Mark("Blue", "🟦"),
    Mark("Gold", "⭐"),
    Mark("Green", "💚"),
    Mark("Orange", "🔶"),
    Mark("Pink", "🌸"),
    Mark("Aqua", "💧"),
    Mark("Black", "♠️"),
    Mark("Moon", "🌙"),
)
MARK_NAMES = tuple(mark.name for mark in MARKS)
