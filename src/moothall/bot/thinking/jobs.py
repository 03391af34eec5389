"""What a worker process runs. Nothing here imports Discord, Pillow or the database."""

import multiprocessing
import os
import signal
import threading
import time
from dataclasses import dataclass
from random import Random

from moothall.engine.contract import AnyGame, Move, View
from moothall.engine.mind import FULL_EFFORT, LEVELS


@dataclass(frozen=True, slots=True)
class Thought:
    moves: tuple[Move, ...]
    weakened: bool


def choose(game: AnyGame, level: str, view: View, effort: float, seed: int) -> Thought:
    mind = game.mind()
    perfect = level == LEVELS[-1] and mind.solves(view)
    return Thought(tuple(mind.players[level](view, Random(seed), effort)), effort < FULL_EFFORT and not perfect)


def load(game: AnyGame) -> None:
    game.mind()


def warm(game: AnyGame) -> float:
    """Returns all the CPU time that this process has used."""
    game.mind().warm()
    return time.process_time()


def prepare_worker() -> None:
    """Give way to clicks, leave Ctrl-C to the bot, and never outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
