"""What goes wrong: refusals, which a player reads, and faults, which the operator reads."""

import logging
import traceback

log = logging.getLogger("moothall")


class Refusal(Exception):
    """A request that cannot be met. The message says what is wrong and what to do."""


class Stale(Refusal):
    """A click on a position that the table has left."""

    def __init__(self) -> None:
        super().__init__("The table moved on just before your click, so nothing was played. Have another look.")


class FaultElsewhere(Exception):
    """Stands for a fault in another process. It has that fault's stack and kind, and none of its message."""

    @classmethod
    def of(cls, error: Exception) -> "FaultElsewhere":
        return cls("".join([f"{type(error).__name__}\n", *traceback.format_tb(error.__traceback__)]))


def report(doing: str, error: BaseException) -> None:
    """Log a fault's kind and stack. Its message is left out where it could quote a hidden card or a seed."""
    from sqlalchemy.exc import OperationalError  # Not above: the painter needs refusals, and no database.

    quotable = OSError | FaultElsewhere
    cause = error.orig if isinstance(error, OperationalError) else error if isinstance(error, quotable) else ""
    code = getattr(error, "status", ""), getattr(error, "code", "")
    stack = "".join(traceback.format_tb(error.__traceback__))
    log.error("Fault while %s: %s %s %s %s\n%s", doing, type(error).__name__, *code, cause, stack)
