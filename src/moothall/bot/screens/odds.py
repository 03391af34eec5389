"""Poker's ladder of hands."""

from moothall.bot.screens.parts import Figure, Part, Text
from moothall.engine.poker.odds import FIVES, LADDER, SEVENS, odds_of
from moothall.render.poker.ladder import ladder_picture


def ladder_parts(held: int | None = None, words: bool = False) -> list[Part]:
    """`held` is the class of the reader's own hand. With `words`, the text repeats the picture's odds."""
    lines = [
        f"{place}. **{rung.name}**: {rung.meaning}"
        + (f" · {odds_of(rung.fives, FIVES)} in five cards, {odds_of(rung.sevens, SEVENS)} in seven" if words else "")
        + (" ← **your hand**" if rung.kind == held else "")
        for place, rung in enumerate(LADDER, 1)
    ]
    key = "-# On the same rung, matched cards count first, then higher numbers. The ladder is a house rule."
    return [Text("## Narakan poker's ladder"), Figure(ladder_picture, held), Text("\n".join([*lines, key]))]
