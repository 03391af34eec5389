"""The `moothall` command as a process of its own."""

import asyncio
import os
import signal
import sys
from contextlib import suppress
from pathlib import Path

from tests.wire.server import TOKEN

MOOTHALL = Path(sys.executable).with_name("moothall")
# Without cached bytecode, every start would compile the libraries again.
NOT_INHERITED = ("MOOTHALL_", "DISCORD_", "PYTHONDONTWRITEBYTECODE")


class Moothall:
    """Runs in `folder`, with no settings but those given. Leaving the context kills it and its workers."""

    def __init__(self, folder, *arguments, command=MOOTHALL, **settings):
        self.folder = folder
        self.command = (command, *arguments)
        self.settings = settings
        self.process = None
        self.output = ""  # Standard output and error together, over every run.
        self._printed = asyncio.Event()
        self._readers = []
        self._groups = []

    async def __aenter__(self):
        return self

    async def __aexit__(self, failure, *_):
        for group in self._groups:
            with suppress(ProcessLookupError):
                os.killpg(group, signal.SIGKILL)
        await asyncio.gather(*self._readers)
        if self.process:
            await self.process.wait()
        if failure:
            print(self.output)

    async def launch(self):
        inherited = {key: value for key, value in os.environ.items() if not key.startswith(NOT_INHERITED)}
        given = {key: str(value) for key, value in self.settings.items() if value is not None}
        # Its own pipe, so that waiting for the process does not also wait for workers that outlive it.
        reading, writing = os.pipe()
        self.process = await asyncio.create_subprocess_exec(
            *self.command, cwd=self.folder, env=inherited | given, stdout=writing, stderr=writing, process_group=0
        )
        os.close(writing)
        self._groups.append(self.process.pid)
        self._readers.append(asyncio.create_task(self._read(reading)))

    async def prints(self, text, seconds=60):
        """Wait for a line that holds the text, and return it."""
        async with asyncio.timeout(seconds):
            while text not in self.output:
                assert not self._readers[-1].done(), f"it ended without printing {text!r}"
                await self._printed.wait()
                self._printed.clear()
        return next(line for line in self.output.splitlines() if text in line)

    async def finish(self, seconds=60):
        """Wait until it and its workers have ended, and return its exit status."""
        async with asyncio.timeout(seconds):
            await asyncio.shield(self._readers[-1])
            return await self.process.wait()

    async def stop(self, signal_number=signal.SIGTERM):
        self.process.send_signal(signal_number)
        return await self.finish()

    async def kill(self):
        """SIGKILL the main process alone, as the kernel does when memory runs out."""
        self.process.kill()
        await self.process.wait()

    async def _read(self, descriptor):
        reader = asyncio.StreamReader(limit=1 << 20)
        with os.fdopen(descriptor, "rb") as pipe:
            await asyncio.get_running_loop().connect_read_pipe(lambda: asyncio.StreamReaderProtocol(reader), pipe)
            async for line in reader:
                self.output += line.decode(errors="replace")
                self._printed.set()
        self._printed.set()


class BotProcess(Moothall):
    """`moothall run` against a stand-in, with its database in `folder`. A setting given as None is left unset."""

    def __init__(self, stand_in, folder, arguments=("run",), **settings):
        self.stand_in = stand_in
        self.database = folder / "moothall.db"
        defaults = {
            "DISCORD_TOKEN": TOKEN,
            "MOOTHALL_API_URL": stand_in.api_url,
            "MOOTHALL_GATEWAY_URL": stand_in.gateway_url,
            "MOOTHALL_DATABASE_URL": f"sqlite:///{self.database}",
        }
        super().__init__(folder, *arguments, **defaults | settings)

    async def start(self, shards=None):
        """Launch it, and wait until that many shards (by default, all) have identified."""
        gateway = self.stand_in.gateway
        expected = gateway.identifies + (shards or gateway.shards)
        await self.launch()
        connecting = asyncio.create_task(self.stand_in.until(lambda: gateway.identifies >= expected, seconds=60))
        await asyncio.wait([connecting, self._readers[-1]], return_when=asyncio.FIRST_COMPLETED)
        connecting.cancel()
        assert gateway.identifies >= expected, "the bot did not connect"
