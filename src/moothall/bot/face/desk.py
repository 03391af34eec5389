"""What this process remembers about a table's messages. Forgetting it only costs an extra edit."""

import asyncio
from collections import defaultdict
from dataclasses import dataclass, field

from moothall.bot.face.surface import Surface
from moothall.bot.screens.board import main_screen
from moothall.bot.screens.parts import Screen
from moothall.bot.tables.sitting import Sitting


@dataclass(slots=True)
class Desk:
    board: Surface = field(default_factory=Surface)
    dms: defaultdict[int, Surface] = field(default_factory=lambda: defaultdict(Surface))
    panels: defaultdict[int, Surface] = field(default_factory=lambda: defaultdict(Surface))
    """By user, like `dms`: the private panel that they last opened in the channel."""
    posting: asyncio.Lock = field(default_factory=asyncio.Lock)
    """Held from sending a new board until its id is stored."""
    position: int | None = None
    """The position last delivered."""
    _main: tuple[int, Screen] | None = None

    def main_screen(self, sitting: Sitting) -> Screen:
        """Made once for a revision, though both a click's answer and its follow-up ask for it."""
        if self._main is None or self._main[0] != sitting.table.revision:
            self._main = sitting.table.revision, main_screen(sitting)
        return self._main[1]

    @property
    def last_in_dm(self) -> int | None:
        """The user who last clicked in their DM."""
        tokens = {user: surface.editor.until for user, surface in self.dms.items() if surface.editor}
        return max(tokens, key=tokens.__getitem__, default=None)

    def doubt(self) -> None:
        for surface in (self.board, *self.dms.values(), *self.panels.values()):
            surface.shows = None
