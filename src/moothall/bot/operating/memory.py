"""Keeps a process as small as what it holds."""

import ctypes
import gc
import platform
import time
from threading import Thread

TRIM_SECONDS = 15
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8


def keep_small() -> None:
    """Call once everything is imported."""
    gc.freeze()  # Modules never go, so a full collection need not pause clicks to walk them.
    if platform.libc_ver()[0] != "glibc":
        return
    # Left to itself, glibc keeps the tens of megabytes that a backdrop or a burst of uploads needs for a moment.
    libc = ctypes.CDLL(None)
    libc.mallopt(_M_MMAP_THRESHOLD, 3 << 19)
    libc.mallopt(_M_TRIM_THRESHOLD, 4 << 20)
    libc.mallopt(_M_ARENA_MAX, 2)
    Thread(target=_trim, args=[libc], daemon=True).start()


def _trim(libc: ctypes.CDLL) -> None:
    while True:
        time.sleep(TRIM_SECONDS)
        libc.malloc_trim(0)
