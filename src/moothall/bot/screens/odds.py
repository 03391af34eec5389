"""Poker's ladder of hands."""

from moothall.bot.screens.parts import Figure, Part, Text
from moothall.engine.poker.odds import FIVES, LADDER, SEVENS, odds_of
from moothall.render.poker.ladder import ladder_picture


def ladder_parts(held: int | None = None) -> list[Part]:
    """`held` is the class of the reader's own hand."""
    lines = [
        f"{place}. **{rung.name}**: {rung.meaning} · {odds_of(rung.fives, FIVES)} · {odds_of(rung.sevens, SEVENS)}"
        + (" ← **your hand**" if rung.kind == held else "")
        for place, rung in enumerate(LADDER, 1)
    ]
    key = (
        "-# The odds are for five cards, then for the best five of seven. On the same rung, matched cards count "
        "first, then higher numbers. The ladder is a house rule."
    )
    return [Text("## Narakan poker's ladder"), Figure(ladder_picture, held), Text("\n".join([*lines, key]))]
