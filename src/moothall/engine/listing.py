"""Fills the catalogues with the packages that are present."""

from collections.abc import Iterable
from importlib import import_module
from typing import Any

GAME_KEYS = ("wassail", "bailiwick", "knights", "calendar", "poker")


def present(module: str, name: str, keys: Iterable[str] = GAME_KEYS) -> list[Any]:
    found = []
    for key in keys:
        try:
            found.append(getattr(import_module(module.format(key)), name.format(key.title())))
        except ModuleNotFoundError as error:
            if not module.format(key).startswith(error.name or "?"):
                raise
    return found
