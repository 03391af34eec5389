"""Reads the FILE that the verbs take."""

import json
import sys
from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple

import typer

from moothall.bot.cli.output import fail, refusals

if TYPE_CHECKING:
    from moothall.engine.contract import AnyGame
    from moothall.engine.record import Record

MAX_FILE_MEGABYTES = 32

RecordFile = Annotated[
    Path, typer.Argument(metavar="FILE", help="One record, or JSON Lines. `-` is standard input.", readable=False)
]


class Replayed(NamedTuple):
    name: str
    """Such as "Record 2 (line 5)"."""
    record: "Record"
    game: "AnyGame"
    state: Any


def replay_file(path: Path) -> Iterator[Replayed]:
    """Each record's last position. The first bad record ends the command."""
    from moothall.engine.record import find_game, read_records, replay

    with refusals():
        for name, record in read_records(_read_text(path)):
            with refusals(name):
                state = replay(record)
            yield Replayed(name, record, find_game(record.header.game), state)


def _read_text(path: Path) -> str:
    limit = MAX_FILE_MEGABYTES * 1_000_000
    try:
        with nullcontext(sys.stdin.buffer) if str(path) == "-" else path.open("rb") as file:
            data = file.read(limit + 1)
        if len(data) > limit:
            fail(f"{path} is larger than the limit of {MAX_FILE_MEGABYTES} MB. Split it into several files.")
        return data.decode(json.detect_encoding(data))
    except OSError as error:
        fail(f"Cannot read {path}: {error.strerror}.")
    except UnicodeDecodeError as error:
        fail(f"{path} is not Unicode text (see byte {error.start:,}). Save it as UTF-8.")
