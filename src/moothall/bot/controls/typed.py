"""What people wrap a typed move in, whatever the game."""

import re
import unicodedata

from moothall.bot.faults import Refusal

_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve thirteen".split()  # noqa: SIM905
_NUMBER = re.compile(rf"\b(?:{'|'.join(_NUMBERS)})\b")
_GLOSS = re.compile(r" · .*| \([^()]*\)$")
"""What follows the move in a suggestion. Discord sends a suggestion's label if it was touched after being chosen."""
_MARKS = frozenset('`*"“”\N{VARIATION SELECTOR-16}')
_NOT_MOVES = {
    "To give up the game, use `/resign`.": ("resign", "/resign", "quit", "give up", "forfeit", "leave"),
    "**More** on the board has that, if this game allows it.": ("hint", "undo", "take back", "takeback", "pause"),
    "`/rules` says how to play, and `/move` lists your moves as you type.": ("help", "rules", "?"),
}


def tidy(typed: str) -> str:
    """In lower case and digits, with no markdown, emoji, gloss or full stop."""
    text = unicodedata.normalize("NFKC", typed.replace("½", "half")).lower()
    text = "".join(each for each in text if each not in _MARKS and unicodedata.category(each) != "So")
    text = _GLOSS.sub("", text.strip()).rstrip(". ")
    for advice, words in _NOT_MOVES.items():
        if text in words:
            raise Refusal(advice)
    return _NUMBER.sub(lambda word: str(_NUMBERS.index(word[0])), text)
