"""Typed moves beyond the notation: `17,5`, `all east`, and a move in the words of a hint."""

import re

from moothall.bot.controls.knights.notes import Camp
from moothall.engine.contract import Move
from moothall.engine.errors import IllegalMove, UnreadableMove
from moothall.engine.knights.notation import read_move, read_turn

_HEX = re.compile(r"([0-9]{1,2})(?:\s*[.,/:-]\s*|\s+)([0-9]{1,2})")
_PLACING = re.compile(r"(?:place )?(?:knight )?([0-9]{1,2}) (?:at|on) (.*)")
_VERBS = re.compile(r"\b(?:move|step|go)s?\b")
_EVERYONE = re.compile(r"\b(?:all|everyone|everybody)\b")
_NO_SUCH_WAY = re.compile(r"\b(?:n|s|north|south|up|down)\s*(?:,|$)")


def read_hex(text: str) -> Move:
    found = _HEX.fullmatch(text.strip())
    return read_move(f"{found[1]}.{found[2]}" if found else text)


def read_placement(camp: Camp, text: str) -> Move:
    if found := _PLACING.fullmatch(text):
        if int(found[1]) != camp.to_place:
            raise IllegalMove(f"Knights are placed strongest first, so knight {camp.to_place} is next.")
        text = found[2]
    try:
        return read_hex(text)
    except UnreadableMove:
        raise UnreadableMove("Name a formation, such as `line`, or a hex by row and column, such as `17.5`.") from None


def read_steps(camp: Camp, text: str) -> list[tuple[int | None, Move]]:
    if _NO_SUCH_WAY.search(text):
        raise UnreadableMove("No hex lies due north or south. The steps are E, NE, NW, W, SW and SE.")
    text = _VERBS.sub("", "all hold" if text == "pass" else text).replace(", then", " then")
    if not _EVERYONE.search(text):
        return read_turn(text)
    step = read_move(_EVERYONE.sub("", text).replace("knights", ""))
    return [(knight.rank, step) for knight in camp.field.army(camp.seat) if knight.rank <= camp.field.rank]
