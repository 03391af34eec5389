"""What a worker process runs. Nothing here imports Discord, Pillow or the database."""

import multiprocessing
import os
import signal
import threading
from dataclasses import dataclass
from random import Random

from moothall.engine.contract import AnyGame, Move, View
from moothall.engine.mind import FULL_EFFORT, LEVELS


@dataclass(frozen=True, slots=True)
class Thought:
    moves: tuple[Move, ...]
    weakened: bool


def choose(game: AnyGame, level: str, view: View, effort: float) -> Thought:
    mind = game.mind()
    perfect = level == LEVELS[-1] and mind.solves(view)
    return Thought(tuple(mind.players[level](view, Random(), effort)), effort < FULL_EFFORT and not perfect)


def warm(game: AnyGame) -> None:
    game.mind().warm()


def compile_all(games: list[AnyGame]) -> None:
    """Fill Numba's cache on disk, in a process that then gives its memory back."""
    prepare_worker(niceness=15)
    for game in games:
        warm(game)


def prepare_worker(niceness: int = 5) -> None:
    """Give way to clicks, leave Ctrl-C to the bot, and never outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
