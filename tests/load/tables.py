"""Tables played by people who see only what Discord shows them."""

import re
import time
from dataclasses import replace
from datetime import date

from moothall.bot.clock import DAY
from moothall.bot.screens.board import main_screen
from moothall.bot.screens.parts import Row, Text
from moothall.bot.store.database import open_database
from moothall.bot.store.tables import Settled, TableStore
from moothall.bot.tables import lobby
from moothall.bot.tables.model import Pace, Pings, Preferences, Seat
from tests.limits import BUTTON, COMPONENTS_V2, ROW, TEXT
from tests.wire.people import Person

PRIMARY, SUCCESS = 1, 3
TABLES_A_SERVER = 20
_MOVER = re.compile(r"<@(\d+)> \*\*to ")


class LiveTable:
    def __init__(self, game, table_id, channel, people):
        self.game = game
        self.id = table_id
        self.channel = channel
        self.people = {person.user.id: person for person in people}

    def _newest(self, channel, private_to, marker):
        shown = (each for each in reversed(channel.messages.values()) if each.private_to is private_to)
        return next((each for each in shown if any(one["custom_id"].endswith(marker) for one in each.controls)), None)

    def _message(self, channel, private_to=None):
        marker = (f"table:{self.id}:more", f"table:{self.id}:rematch")
        return self._newest(channel, private_to, marker)

    @property
    def board(self):
        return self._message(self.channel)

    def hand(self, person):
        return self._message(person.dm) or self._message(self.channel, person.user)

    @property
    def is_over(self):
        return self._newest(self.channel, None, f"table:{self.id}:rematch") is not None

    def next_click(self, rng):
        """(person, message, button id) for whoever is to move, or None while there is nothing to press."""
        board = self.board
        if not (mover := board and _MOVER.search(board.text)):
            return None
        person = self.people[int(mover[1])]
        if buttons := _game_buttons(board, "move:"):
            return person, board, rng.choice(buttons)
        if (hand := self.hand(person)) is None:
            return person, board, f"table:{self.id}:private"
        if "**Your turn**" in hand.text and (buttons := _game_buttons(hand, "own:")):
            return person, hand, rng.choice(buttons)
        # A panel in the channel goes stale when the bot restarts.
        return (person, hand, f"table:{self.id}:refresh") if hand.private_to else None


def _game_buttons(message, prefix):
    """Those that play a move if there are any, else the most inviting."""
    own = [each for each in message.controls if each["type"] == BUTTON and each["custom_id"].startswith(prefix)]
    moves = [
        each for each in own if ":play " in each["custom_id"] and not re.search(r"bid ([4-9]|\d\d)", each["custom_id"])
    ]
    inviting = [each for each in own if each["style"] == SUCCESS] or [each for each in own if each["style"] == PRIMARY]
    return [each["custom_id"] for each in moves or inviting or own]


async def seed_tables(stand_in, database_url, plans, slow=False, settled=True):
    """Put games straight into the database, with their boards posted. A plan is (game, people, computer levels)."""
    world, tables, resting, now = stand_in.world, [], [], time.time()
    preferences = Preferences(pings=Pings.NEVER) if slow else Preferences()
    async with open_database(database_url) as database:
        store = TableStore(database)
        for number, (game, count, levels) in enumerate(plans):
            if number // TABLES_A_SERVER == len(world.guilds):
                world.add_guild()
            guild = list(world.guilds.values())[number // TABLES_A_SERVER]
            channel = world.add_channel(guild)
            people = [Person(stand_in, f"Player {index + 1}") for index in range(count)]
            seats = [Seat(person.user.id, preferences=preferences) for person in people]
            opened = lobby.open_lobby(game, guild.id, channel.id, [*seats, *(Seat(level=each) for each in levels)], now)
            sitting = lobby.start(opened, people[0].user.id, date(2027, 1, 2), now)
            board = world.post(channel, {"components": _components(main_screen(sitting)), "flags": COMPONENTS_V2})
            sitting = sitting.at(replace(sitting.table, board=board.id, pace=Pace.ONE_DAY if slow else Pace.LIVE))
            await store.insert(sitting, now)
            if settled and (slow or not (levels or sitting.game.hidden)):
                resting.append(Settled(sitting.table.id, 0, sitting.table.position, now + (DAY if slow else 120)))
            tables.append(LiveTable(game, sitting.table.id, channel, people))
        await store.settle(resting)
    return tables


def _components(screen):
    """Enough of a board to play from."""
    texts = [{"type": TEXT, "content": part.markdown} for part in screen.parts if isinstance(part, Text)]
    buttons = [item for part in screen.parts if isinstance(part, Row) for item in part.items]
    row = [{"type": BUTTON, "style": PRIMARY, "label": each.label, "custom_id": each.action} for each in buttons]
    return [*texts, *({"type": ROW, "components": [each]} for each in row)]
