"""Each verb of the command line as a process of its own, on small and large inputs. Figures are CPU time."""

import asyncio
import json
import os
import resource
import subprocess
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from moothall.bot.store.database import open_database
from moothall.engine.catalogue import GAMES
from moothall.engine.contract import Header
from moothall.engine.knights import maps
from tests.bench.row import Row, at_most

MOOTHALL = Path(sys.executable).with_name("moothall")
PROMPT, PATIENT = 1.5, 5
"""Seconds for a verb that answers a question, and for one that is given a long job."""


def _record(key, seats, most, seed="verbs", **options):
    """An unfinished game. Nobody bets, since an all-in would end it early."""
    game, rng, moves = GAMES[key], Random(seed), []
    header = Header(key, seats, {**game.sample_options(), **options}, seed)
    state = game.start(header)
    while len(moves) < most:
        calm = [move for move in ("check", "call") if move in game.legal(state)]
        state = game.play(state, move := calm[0] if calm else game.random_move(state, rng))
        if game.turn(state) is None:
            break
        moves.append(move)
    return json.dumps({"game": key, "seats": seats, "options": header.options, "seed": seed, "moves": moves})


def _write_records(folder):
    county = maps.county("verbs", 3).written()
    records = {
        "wassail": _record("wassail", 2, 4),
        "bailiwick": _record("bailiwick", 2, 0),
        "poker-for-9": _record("poker", 9, 5000, hands=999, level=999),
        "calendar-for-7": _record("calendar", 7, 5000, target=999),
        "39-knights": _record("knights", 3, 5000, knights=13, terrain=county),
        "1000-games": "\n".join(_record("wassail", 2, 20, str(seed)) for seed in range(1000)),
    }
    for name, text in records.items():
        (folder / name).write_text(text)


def _children_seconds():
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def _seconds(command, folder, **environment):
    """With no token, so that `doctor` calls nobody, and says so with a status of 1."""
    ours = {"MOOTHALL_DATABASE_URL": f"sqlite:///{folder}/hall.sqlite3", **environment}
    others = {key: value for key, value in os.environ.items() if not key.startswith(("DISCORD_", "MOOTHALL_"))}
    before = _children_seconds()
    done = subprocess.run([MOOTHALL, *command.split()], cwd=folder, env=others | ours, capture_output=True, text=True)
    assert done.returncode == (command == "doctor") and "Traceback" not in done.stderr, done.stderr
    return _children_seconds() - before


QUICK = {"--help": PROMPT, "replay wassail": PROMPT, "solve bailiwick": PROMPT}
FULL = {
    **QUICK,
    "odds": PROMPT,
    "replay 1000-games": PROMPT,
    "replay poker-for-9": PROMPT,
    "replay 39-knights --picture out.png": PROMPT,
    "replay calendar-for-7 --animate out.gif": PATIENT,
    "solve wassail": PROMPT,
    "solve 1000-games": PATIENT,
    "hint poker-for-9": PROMPT,
    "hint 39-knights": PATIENT,
    "arena wassail": PATIENT,
    "doctor": PROMPT,
    "backup saved": PROMPT,
    "restore saved --replace": PROMPT,
}


def measure(quick: bool) -> list[Row]:
    for game in GAMES.values():
        game.mind().warm()
    with TemporaryDirectory() as name:
        _write_records(folder := Path(name))
        asyncio.run(_create_database(folder))
        rows = [
            at_most(f"moothall {command}", _seconds(command, folder), limit)
            for command, limit in (QUICK if quick else FULL).items()
        ]
        if not quick:
            compiling = _seconds("solve bailiwick", folder, NUMBA_CACHE_DIR=f"{folder}/compiled")
            rows.append(at_most("moothall solve bailiwick, the first time after an install", compiling, PATIENT))
    return rows


async def _create_database(folder):
    async with open_database(f"sqlite:///{folder}/hall.sqlite3"):
        pass
