"""What goes wrong: refusals, which a player reads, and faults, which the operator reads."""

import logging
import traceback

from sqlalchemy.exc import OperationalError

log = logging.getLogger("moothall")


class Refusal(Exception):
    """A request that cannot be met. The message says what is wrong and what to do."""


class Stale(Refusal):
    """A click on a position that the table has left."""

    def __init__(self) -> None:
        super().__init__("The table moved on just before your click, so nothing was played. Have another look.")


def report(doing: str, error: BaseException) -> None:
    """Log a fault's kind and stack. Its message is left out where it could quote a hidden card or a seed."""
    cause = error.orig if isinstance(error, OperationalError) else error if isinstance(error, OSError) else ""
    code = getattr(error, "status", ""), getattr(error, "code", "")
    stack = "".join(traceback.format_tb(error.__traceback__))
    log.error("Fault while %s: %s %s %s %s\n%s", doing, type(error).__name__, *code, cause, stack)
