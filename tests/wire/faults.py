"""Faults to inject into the REST API."""

import math
import random
from dataclasses import dataclass
from fnmatch import fnmatchcase


@dataclass
class Fault:
    """What goes wrong with the requests that match `pattern`, such as "PATCH /channels/*"."""

    pattern: str = "*"
    status: int | None = None  # Refuse with this status, without doing the work.
    code: int = 0  # Discord's error code for that refusal.
    retry_after: float = 0.2  # For a 429.
    delay: float = 0  # Seconds before the work is done.
    slow_response: float = 0  # Seconds between the work and the answer.
    lose_response: bool = False  # Do the work, then hang up without an answer.
    times: float = 1  # math.inf for ever.
    chance: float = 1
    struck: int = 0


NO_FAULT = Fault(times=math.inf)


class Faults:
    def __init__(self, seed):
        self.active = []
        self._random = random.Random(seed)

    def inject(self, pattern="*", **effects):
        self.active.append(fault := Fault(pattern, **effects))
        return fault

    def clear(self):
        self.active.clear()

    def strike(self, request_line):
        for fault in self.active:
            live = fault.struck < fault.times and fnmatchcase(request_line, fault.pattern)
            if live and self._random.random() < fault.chance:
                fault.struck += 1
                return fault
        return NO_FAULT
