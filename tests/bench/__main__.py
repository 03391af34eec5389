"""`python -m tests.bench`: the product beside its peers, and against each of its goals."""

from typing import Annotated

import typer

from tests.bench import report
from tests.bench.areas import Area, measure_areas

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@app.command()
def main(
    areas: Annotated[list[Area] | None, typer.Argument(help="Leave them out for all.")] = None,
    quick: Annotated[bool, typer.Option("--quick", help="Smaller samples, in under a minute.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="A list with an object for each row.")] = False,
    markdown: Annotated[bool, typer.Option("--markdown", help="A table for the manual.")] = False,
):
    """Measure. The status is 1 if an area could not be measured, but not if a goal is missed."""
    measured = measure_areas(areas or list(Area), quick)
    rows = [row for area in measured for row in area or ()]
    (report.show_json if as_json else report.show_markdown if markdown else report.show)(rows)
    raise typer.Exit(1 if None in measured else 0)


if __name__ == "__main__":
    app(prog_name="python -m tests.bench")
