"""Turns of phrase that the games' descriptions share."""

from collections.abc import Sequence

from moothall.engine.contract import Outcome


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listed(items: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(items[:-1]), *items[-1:])))


def winners(outcome: Outcome) -> tuple[int, ...]:
    return tuple(seat for seat, place in enumerate(outcome.places) if place == 1)


def verdict(outcome: Outcome, names: Sequence[str]) -> str:
    """Who won, as a clause: "Red wins"."""
    first = [names[seat] for seat in winners(outcome)]
    if len(first) == 1:
        return f"{first[0]} wins"
    return "A draw" if len(first) == len(outcome.places) else f"{listed(first)} share the win"
