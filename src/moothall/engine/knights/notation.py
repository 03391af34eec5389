"""Reading a move as people type it: `NE`, `north east`, `ne-e`, `NE E`, `hold`, `17.5`."""

import re

from moothall.engine.contract import Move
from moothall.engine.errors import UnreadableMove
from moothall.engine.knights.terrain import HOLD

_HEX = re.compile(r"(?:place(?:at|on)?)?0*([0-9]{1,2})\.0*([0-9]{1,2})")
_LONG_NAMES = re.compile(r"(north|south)?-?(east|west)")
_STEPS = re.compile(r"([ns]?[ew])(?:(?:-|then|>)?([ns]?[ew]))?")
_BETWEEN_MOVES = re.compile(r"[,;\n#]|knights?|\band\b|(?<![0-9])(?=[0-9])")
_RANKED = re.compile(r"([0-9]{1,2})\s*[:=.-]?(.*)")
_TURN_HELP = "Give each knight's rank and its step (E, NE, NW, W, SW or SE), as in `4 NE, 3 E-E, 1 hold`."
_DASHES = str.maketrans("–—−", "---")


def read_move(text: str) -> Move:
    typed = "".join(text.lower().translate(_DASHES).split())
    if typed in (HOLD, "holds", "h", "stay", "wait"):
        return HOLD
    if found := _HEX.fullmatch(typed):
        return f"{found[1]}.{found[2]}"
    if found := _STEPS.fullmatch(_LONG_NAMES.sub(_shorten, typed)):
        return "-".join(filter(None, found.groups())).upper()
    raise UnreadableMove(
        "A move is a step (E, NE, NW, W, SW or SE), two steps such as NE-E, or hold. A placement is a hex such as 17.5."
    )


def read_turn(text: str) -> list[tuple[int | None, Move]]:
    """Several moves, each with its knight's rank if that is given: `13 NE, 12 E-E, 1 hold`."""
    turn: list[tuple[int | None, Move]] = []
    for part in filter(str.strip, _BETWEEN_MOVES.split(text.lower())):
        rank, typed = found.groups() if (found := _RANKED.fullmatch(part.strip())) else (None, part)
        try:
            move = read_move(typed)
        except UnreadableMove:
            whose = f"knight {rank}'s move" if rank else f"move {len(turn) + 1}"
            raise UnreadableMove(f"I cannot read {whose}. {_TURN_HELP}") from None
        turn.append((int(rank) if rank else None, move))
    if not turn:
        raise UnreadableMove(_TURN_HELP)
    return turn


def _shorten(name: re.Match[str]) -> str:
    """The dash between two steps is kept, unlike the one in "north-east"."""
    return f"{name[1][0]}{name[2][0]}" if name[1] else name[0].removesuffix(name[2]) + name[2][0]
