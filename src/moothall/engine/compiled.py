"""Numba, with types. Importing this imports Numba, so only solvers and playouts may, and only when first needed."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

F = TypeVar("F", bound=Callable[..., Any])


def compiled(function: F) -> F:
    """Compile on first call, and keep the machine code on disk.

    Numba notices edits only to the function's own file, so pass tables in as arguments rather than importing them.
    """
    try:
        return cast(F, numba.njit(cache=True, nogil=True)(function))
    except RuntimeError:  # Nowhere to write, as in a read-only container: compile in each process instead.
        return cast(F, numba.njit(nogil=True)(function))


def share_rule(*rules: Callable[..., Any]) -> None:
    """Let compiled code call these plain functions over integers, which the rules go on calling as Python."""
    from numba.extending import register_jitable

    for rule in rules:
        cast(Any, register_jitable)(rule)
