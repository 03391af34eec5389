"""A game is its record: a header and the moves. This reads, writes and replays them."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

from pydantic import BaseModel, Field, ValidationError

from moothall.engine.catalogue import GAMES
from moothall.engine.contract import AnyGame, Header, Move
from moothall.engine.errors import BadRecord, GameError

FORMAT = 1
MAX_MOVES = 100_000
MAX_RECORD_LENGTH = 2_000_000
_MAX_MOVE_LENGTH = 100
_QUOTED_LENGTH = 40
# A byte-order mark can precede any record, since files get joined end to end.
_GAP = re.compile(r"[\s\ufeff]*")


@dataclass(frozen=True, slots=True)
class Record:
    header: Header
    moves: tuple[Move, ...] = ()


class _Written(BaseModel):
    """A record's JSON. Other keys, such as someone's remarks, are ignored."""

    format: int = FORMAT
    game: str
    seats: int
    options: dict[str, Any] = Field(default_factory=dict)
    seed: str = Field(default="", max_length=1000)
    moves: list[Any] = Field(default_factory=list)


def find_game(name: str) -> AnyGame:
    """The game with this key, in any letter case."""
    try:
        return GAMES[name.strip().lower()]
    except KeyError:
        raise BadRecord(f"There is no game {quoted(name)}. The games are: {', '.join(GAMES)}.") from None


def write_record(record: Record) -> str:
    """One line of JSON."""
    header = record.header
    fields = {"game": header.game, "seats": header.seats, "options": dict(header.options), "seed": header.seed}
    return json.dumps({"format": FORMAT, **fields, "moves": record.moves}, ensure_ascii=False)


def read_records(text: str) -> Iterator[tuple[str, Record]]:
    """Each record in the text, however it is laid out, after a name for messages such as "Record 2 (line 5)"."""
    decode = json.JSONDecoder().raw_decode
    number, line, start, end = 0, 1, 0, 0
    while (gap := _GAP.match(text, end)) and gap.end() < len(text):
        line += text.count("\n", start, gap.end())
        number, start = number + 1, gap.end()
        name = f"Record {number} (line {line})"
        try:
            value, end = decode(text, start)
            if end - start > MAX_RECORD_LENGTH:
                raise BadRecord(f"It is longer than the limit of {MAX_RECORD_LENGTH:,} characters.")
            record = _from_json(value)
        except json.JSONDecodeError as error:
            cause = error.msg.removesuffix(" at")
            raise BadRecord(f"{name}: Not valid JSON: {cause} at line {error.lineno}, column {error.colno}.") from None
        except GameError as error:
            raise BadRecord(f"{name}: {error}") from None
        except (RecursionError, ValueError):
            raise BadRecord(f"{name}: Its JSON is nested too deeply, or holds too long a number.") from None
        yield name, record
    if not number:
        raise BadRecord("There is no record here: the text is empty.")


def positions(record: Record) -> Iterator[Any]:
    """The opening state and the state after each move, or `BadRecord` naming the move or option at fault."""
    game = find_game(record.header.game)
    try:
        state = game.start(record.header)
    except GameError as error:
        raise BadRecord(str(error)) from None
    yield state
    for number, move in enumerate(record.moves, 1):
        try:
            state = game.play(state, move)
        except GameError as error:
            doubt = _doubt_about(record.header.seed) if game.hidden else ""
            raise _bad_move(number, move, f"{error}{doubt}") from None
        yield state


def replay(record: Record) -> Any:
    """The state after the last move, or `BadRecord`."""
    for state in positions(record):  # noqa: B007  (only the last is wanted)
        pass
    return state


def quoted(value: object) -> str:
    """Someone's text, made short and printable enough for a one-line message."""
    text = repr(value)
    return text if len(text) <= _QUOTED_LENGTH else f"{text[:_QUOTED_LENGTH]}…"


def _doubt_about(seed: str) -> str:
    """A seed that was lost, or that an editor respelt, shows only as moves that do not fit the deal."""
    if not seed:
        return " The deal comes from the seed, and this record has none."
    return "" if seed.isascii() else " The deal comes from the seed, which must be the same byte for byte."


def _from_json(value: object) -> Record:
    if isinstance(value, list):
        raise BadRecord("A record is a JSON object, not a list. Put each record on a line of its own, with no commas.")
    if not isinstance(value, dict):
        raise BadRecord('A record is a JSON object, such as {"game": "wassail", "seats": 2, "moves": ["3"]}.')
    if value.get("format", FORMAT) not in (FORMAT, str(FORMAT)):
        raise BadRecord(f"Its format is {quoted(value['format'])}, and this version reads only format {FORMAT}.")
    _refuse_misspelt_keys(value)
    try:
        written = _Written.model_validate(value)
    except ValidationError as error:
        raise BadRecord(_field_fault(error)) from None
    if len(written.moves) > MAX_MOVES:
        raise BadRecord(f"It has {len(written.moves):,} moves, and the limit is {MAX_MOVES:,}.")
    game = find_game(written.game)
    return Record(Header(game.key, written.seats, written.options, written.seed), _read_moves(game, written.moves))


def _refuse_misspelt_keys(value: dict[str, Any]) -> None:
    """Ignoring `option` or `Moves` would silently give another game."""
    others = {key.strip().lower(): key for key in value if key not in _Written.model_fields}
    for known in _Written.model_fields if others else ():
        if known not in value and (close := get_close_matches(known, others, n=1, cutoff=0.75)):
            raise BadRecord(f"A record has no key {quoted(others[close[0]])}. Write {known!r}.")


def _read_moves(game: AnyGame, written: list[Any]) -> tuple[Move, ...]:
    moves = []
    for number, text in enumerate(written, 1):
        # A bare 3 is plain enough, but a bare 17.10 has already become 17.1.
        if type(text) not in (str, int):
            raise _bad_move(number, text, "A move is text, in quotes.")
        if len(str(text)) > _MAX_MOVE_LENGTH:
            raise _bad_move(number, text, f"A move has at most {_MAX_MOVE_LENGTH} characters.")
        try:
            moves.append(game.read_move(str(text)))
        except GameError as error:
            raise _bad_move(number, text, error) from None
    return tuple(moves)


def _bad_move(number: int, move: object, rule: object) -> BadRecord:
    return BadRecord(f"Move {number} ({quoted(move)}): {rule}")


def _field_fault(error: ValidationError) -> str:
    fault = error.errors()[0]
    key = quoted(fault["loc"][0]) if fault["loc"] else "a key"
    if fault["type"] == "missing":
        return f"It has no {key}."
    return f"Key {key}: {fault['msg']}."
