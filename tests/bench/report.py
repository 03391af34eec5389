"""Prints rows: for a person, as a Markdown table, or as JSON."""

import json
from dataclasses import asdict

from rich.console import Console
from rich.markup import escape
from rich.table import Table

HEADINGS = ("What", "Ours", "Peer", "Ratio", "Goal", "Met")


def figure(value, unit):
    if value is None:
        return ""
    if unit == "s" and abs(value) < 1:
        return f"{figure(value * 1000, '')} ms"
    return f"{value:,.0f} {unit}".strip() if abs(value) >= 100 else f"{value:.3g} {unit}".strip()


def _cells(row):
    ratio = "" if row.ratio is None else f"{figure(row.ratio, '')}×"
    return row.name, figure(row.ours, row.unit), figure(row.peer, row.unit), ratio, row.goal


def show(rows):
    table = Table(*HEADINGS)
    for row in rows:
        table.add_row(*map(escape, _cells(row)), "[green]yes" if row.met else "[red]NO")
    # A pipe has no width, and Rich would wrap at 80.
    Console(width=None if Console().is_terminal else 1000).print(table)


def show_markdown(rows):
    lines = [HEADINGS, ("---", *["---:"] * 4, "---"), *((*_cells(row), "yes" if row.met else "**no**") for row in rows)]
    print(*(f"| {' | '.join(cells)} |" for cells in lines), sep="\n")


def show_json(rows):
    print(json.dumps([asdict(row) for row in rows], indent=1))
