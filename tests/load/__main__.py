import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

import typer

from tests.bench.report import show
from tests.load import clicks, faults, growth

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@app.command("faults")
def storm(kills: int = 200, others: int = 8, seed: int = 0):
    """SIGKILLs and every other fault, with all the games in play. Fails if anything was lost."""
    with TemporaryDirectory() as folder:
        happened = asyncio.run(faults.weather(Path(folder), faults.blows(kills, others, seed), seed))
    for what, count in happened.items():
        print(f"{count:>8,}  {what.replace('_', ' ')}")


@app.command()
def load():
    """Clicks a second, the card games' ceiling, and answer times at half of capacity."""
    rows = asyncio.run(clicks.measure_capacity(quick=False))
    cards = asyncio.run(clicks.measure_cards())
    show([*rows, *cards, *asyncio.run(clicks.measure_mixed(rows[0].ours, cards[0].ours))])


@app.command()
def memory():
    """10,000 open tables, and a small server."""
    show([*asyncio.run(growth.measure_many_tables()), *asyncio.run(growth.measure_small_server())])


@app.command()
def endurance(minutes: int = 60):
    """Memory over a long spell of play."""
    show(asyncio.run(growth.measure_endurance(minutes)))


app()
