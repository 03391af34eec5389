"""The log, which no token, seed or hidden card may reach, whichever library writes to it."""

import logging
import re
import traceback
from typing import Any

from moothall.bot.operating.metrics import FAULTS, WARNINGS
from moothall.bot.settings import Settings

_SEED = r"\b[0-9a-f]{64}\b"
_INTERACTION_TOKEN = r"(?<=\d/)[\w.-]{40,}"


class DiscreetFormatter(logging.Formatter):
    def __init__(self, token: str | None) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._secrets = re.compile("|".join([_SEED, _INTERACTION_TOKEN, *([re.escape(token)] if token else [])]))

    def format(self, record: logging.LogRecord) -> str:
        record.exc_text = None  # Another handler may have left the whole traceback here.
        if record.name == "asyncio":  # Its further lines quote a task's arguments and its exception.
            record.msg = str(record.msg).partition("\n")[0]
        return self._secrets.sub("[hidden]", super().format(record))

    def formatException(self, ei: Any) -> str:
        """The stack and the kind. The message could quote a hand, unless the system wrote it."""
        kind, error, stack = ei
        cause = f": {error}" if isinstance(error, OSError) else ""
        return f"{''.join(traceback.format_tb(stack))}{getattr(kind, '__name__', '')}{cause}"


def start_logging(settings: Settings, level: int) -> None:
    """To standard error: Moothall's own lines from this level up, and the libraries' warnings."""
    handler = logging.StreamHandler()
    handler.setFormatter(DiscreetFormatter(settings.token.get_secret_value() if settings.token else None))
    handler.addFilter(_count)
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("moothall").setLevel(level)


def _count(record: logging.LogRecord) -> bool:
    if record.levelno >= logging.WARNING:
        (FAULTS if record.levelno >= logging.ERROR else WARNINGS).inc()
    return True
