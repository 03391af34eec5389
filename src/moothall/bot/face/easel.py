"""Where pictures are drawn: in a thread, unless their kind has proved quicker than the trip there and back."""

import asyncio
import time
from collections.abc import Hashable, Sequence
from concurrent.futures import ThreadPoolExecutor

from cachetools import LRUCache

from moothall.bot.screens.parts import Figure
from moothall.render.contract import Picture

QUICK_SECONDS = 0.012
PROOF = 8
"""Quick pictures in a row, after which a kind is drawn on the event loop. One slow picture sends it back."""

# One thread: several would each paint the same backdrop at once, at 30 MB apiece, and gain nothing under the GIL.
_THREAD = ThreadPoolExecutor(1, "easel")
_streaks: LRUCache[Hashable, int] = LRUCache(64)


async def draw(figures: Sequence[Figure]) -> list[Picture]:
    pictures = []
    for figure in figures:
        if _streaks.get(figure.draw, 0) >= PROOF:
            picture, seconds = _timed(figure)
        else:
            picture, seconds = await asyncio.get_running_loop().run_in_executor(_THREAD, _timed, figure)
        _streaks[figure.draw] = _streaks.get(figure.draw, 0) + 1 if seconds < QUICK_SECONDS else 0
        pictures.append(picture)
    return pictures


def _timed(figure: Figure) -> tuple[Picture, float]:
    began = time.thread_time()
    return figure.draw(figure.subject), time.thread_time() - began
