"""Keeps the process as small as what it holds."""

import ctypes
import gc
import platform

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8


def tune_memory() -> None:
    """Call once everything is imported."""
    gc.freeze()  # Modules never go, so a full collection need not pause clicks to walk them.
    if platform.libc_ver()[0] == "glibc":
        # Left to itself, glibc keeps the tens of megabytes that painting a backdrop needs for a moment.
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(_M_MMAP_THRESHOLD, 3 << 19)
        mallopt(_M_TRIM_THRESHOLD, 4 << 20)
        mallopt(_M_ARENA_MAX, 2)
