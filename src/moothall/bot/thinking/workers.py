"""Processes that run jobs, started when first needed and replaced when they die."""

import asyncio
import multiprocessing
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor, ThreadPoolExecutor
from typing import Any, TypeVar

from moothall.bot.clock import Clock
from moothall.bot.faults import log
from moothall.bot.thinking import jobs

T = TypeVar("T")

ATTEMPTS = 3
_PROCESSES = multiprocessing.get_context("spawn")


class Workers:
    """A job goes to the worker that finished last. So one with Numba loaded is used before another pays to load it."""

    def __init__(self, count: int, clock: Clock) -> None:
        """With a count of 0, jobs run in a thread."""
        self._count = count
        self._clock = clock
        self._all: set[Executor] = set()
        self._idle: list[Executor] = []
        self._places = asyncio.Semaphore(max(count, 1))

    async def run(self, job: Callable[..., T], *arguments: Any) -> T:
        for _ in range(ATTEMPTS - 1):
            try:
                return await self._clock.wait(self._attempt(job, arguments))
            except BrokenExecutor:
                log.warning("A thinking process died, and is being replaced.")
        return await self._clock.wait(self._attempt(job, arguments))

    async def _attempt(self, job: Callable[..., T], arguments: tuple[Any, ...]) -> T:
        async with self._places:
            worker = self._idle.pop() if self._idle else self._start()
            try:
                return await asyncio.wrap_future(worker.submit(job, *arguments))
            except BrokenExecutor:
                # What killed one may have killed the others, and a job has only so many attempts.
                for each in (worker, *self._idle):
                    self._stop(each)
                self._idle.clear()
                raise
            finally:
                if worker in self._all:
                    self._idle.append(worker)

    def _start(self) -> Executor:
        worker = ProcessPoolExecutor(1, _PROCESSES, jobs.prepare_worker) if self._count else ThreadPoolExecutor(1)
        self._all.add(worker)
        return worker

    def _stop(self, worker: Executor) -> asyncio.Future[None]:
        self._all.discard(worker)
        # `asyncio.run` waits for this. A pool still closing as Python exits can print a traceback.
        return asyncio.get_running_loop().run_in_executor(None, worker.shutdown)

    async def retire_idle(self) -> None:
        """Returns once their memory is free."""
        while self._idle:
            await self._clock.wait(self._stop(self._idle.pop()))

    def close(self) -> None:
        """Each worker ends once it has finished the job in hand."""
        self._idle.clear()
        for worker in list(self._all):
            self._stop(worker)
