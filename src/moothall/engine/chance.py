"""The only source of chance, so that a stored game never depends on a library's generator."""

from collections.abc import Sequence
from hashlib import sha256
from typing import TypeVar

T = TypeVar("T")


def shuffle(items: Sequence[T], seed: str, label: str) -> list[T]:
    """Order the items by the SHA-256 digest of `{seed}/{label}/{index}`."""
    prefix = f"{seed}/{label}/".encode()
    digests = [sha256(b"%b%d" % (prefix, index)).digest() for index in range(len(items))]
    return [items[index] for index in sorted(range(len(items)), key=digests.__getitem__)]
