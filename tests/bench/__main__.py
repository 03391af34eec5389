"""`python -m tests.bench`: the product beside its peers, and against each of its goals."""

import os
import time
from enum import StrEnum
from importlib import import_module
from typing import Annotated

import typer

from tests.bench import report

Area = StrEnum(
    "Area", "peers wassail bailiwick bailiwick_probes knights calendar poker learning ratings commands verbs"
)

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@app.command()
def main(
    areas: Annotated[list[Area] | None, typer.Argument(help="Leave them out for all.")] = None,
    quick: Annotated[bool, typer.Option("--quick", help="Smaller samples, in under a minute.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="A list with an object for each row.")] = False,
    markdown: Annotated[bool, typer.Option("--markdown", help="A table for the manual.")] = False,
):
    """Measure. The status is 1 if an area could not be measured, but not if a goal is missed."""
    rows, whole = [], True
    for area in areas or Area:
        began, cpu = time.monotonic(), sum(os.times()[:4])
        try:
            rows += import_module(f"tests.bench.{area}").measure(quick)
        except ModuleNotFoundError as error:
            whole = False
            typer.echo(f"{area}: not measured. {error}. The peers come with `uv run --group bench`.", err=True)
        else:
            took, cpu = time.monotonic() - began, sum(os.times()[:4]) - cpu
            typer.echo(f"{area}: measured in {took:.0f} s, with {cpu:.0f} s of CPU", err=True)
    (report.show_json if as_json else report.show_markdown if markdown else report.show)(rows)
    raise typer.Exit(0 if whole else 1)


if __name__ == "__main__":
    app(prog_name="python -m tests.bench")
