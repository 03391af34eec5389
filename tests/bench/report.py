"""Prints rows for a person."""

from rich.console import Console
from rich.table import Table


def figure(value, unit):
    if value is None:
        return ""
    if unit == "s" and abs(value) < 1:
        return f"{value * 1000:.3g} ms"
    return f"{value:,.0f} {unit}".strip() if abs(value) >= 100 else f"{value:.3g} {unit}".strip()


def show(rows):
    table = Table("What", "Ours", "Peer", "Ratio", "Goal", "Met")
    for row in rows:
        ratio = "" if row.ratio is None else f"{figure(row.ratio, '')}×"
        met = "[green]yes" if row.met else "[red]NO"
        table.add_row(row.name, figure(row.ours, row.unit), figure(row.peer, row.unit), ratio, row.goal, met)
    console = Console()
    console.print(table, width=None if console.is_terminal else 160)
