"""How the verbs answer: a line of JSON, a table, or a refusal."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Annotated, NoReturn

import typer

from moothall.engine.errors import GameError

AsJson = Annotated[bool, typer.Option("--json", help="Answer in JSON, a line for each answer.")]


def print_json(answer: Mapping[str, object]) -> None:
    print(json.dumps(answer), flush=True)


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """The first column names the row, and the others are figures."""
    from rich.box import SIMPLE_HEAD
    from rich.console import Console
    from rich.table import Table

    table = Table(box=SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for column, heading in enumerate(headings):
        table.add_column(heading, justify="right" if column else "left")
    for row in rows:
        table.add_row(*map(str, row))
    Console(markup=False, emoji=False, highlight=False).print(table)


def fail(message: str) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(1)


@contextmanager
def refusals(about: str = "") -> Iterator[None]:
    """Turn whatever the engine refuses into one line on standard error, and status 1."""
    try:
        yield
    except GameError as error:
        fail(f"{about}: {error}" if about else str(error))
