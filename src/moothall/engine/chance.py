"""The only source of chance, so that a stored game never depends on a library's generator."""

from collections.abc import Sequence
from functools import lru_cache
from hashlib import sha256
from typing import TypeVar

T = TypeVar("T")


def shuffle(items: Sequence[T], seed: str, label: str) -> list[T]:
    """Order the items by the SHA-256 digest of `{seed}/{label}/{index}`."""
    prefix, digests = sha256(f"{seed}/{label}/".encode()), []
    for index in _indices(len(items)):
        hashed = prefix.copy()
        hashed.update(index)
        digests.append(hashed.digest())
    return [items[index] for index in sorted(range(len(items)), key=digests.__getitem__)]


@lru_cache(16)
def _indices(count: int) -> tuple[bytes, ...]:
    return tuple(b"%d" % index for index in range(count))
