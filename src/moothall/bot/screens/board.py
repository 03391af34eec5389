"""A table's public message and a seat's private one. Both are drawn from views."""

from collections.abc import Sequence
from itertools import takewhile

from moothall.bot.screens import status
from moothall.bot.screens.assistance import assistance_buttons
from moothall.bot.screens.lobby import lobby_screen
from moothall.bot.screens.parts import (
    ROW_WIDTH,
    Button,
    ChannelMenu,
    Link,
    Menu,
    Part,
    Row,
    Screen,
    Section,
    Style,
    Text,
    plain,
    routed,
)
from moothall.bot.screens.wording import message_url, occupant, pace_name, relative, seat_names, table_url
from moothall.bot.tables import clocks
from moothall.bot.tables.model import End, Status, Table
from moothall.bot.tables.sitting import Sitting
from moothall.render.phrases import listed

MOST_COMPONENTS = 40
_CLOSED_LOBBY = {End.IDLE: "lapsed", End.MODERATOR: "was closed by a moderator"}


def main_screen(sitting: Sitting) -> Screen:
    """Whatever the table's own message should show now."""
    table = sitting.table
    if table.wants_thread:
        return thread_card(sitting, None)
    if table.status is Status.LOBBY:
        return lobby_screen(table)
    if table.ending and sitting.header is None:
        fate = _CLOSED_LOBBY.get(table.ending.how, "was cancelled")
        return plain(f"This {sitting.game.title} lobby {fate}. Open another with `/play`.")
    if hand_is_board(sitting):
        return private_screen(sitting, table.seat_of(table.users[0]) or 0)
    return _board_screen(sitting)


def hand_is_board(sitting: Sitting) -> bool:
    """In a DM nobody else is looking, so one message does for both."""
    return sitting.table.guild is None and sitting.game.hidden


def _board_screen(sitting: Sitting) -> Screen:
    table, controls = sitting.table, sitting.controls
    view, names = sitting.view(None), seat_names(table)
    words = any(seat.preferences.words for seat in table.seats)
    parts: list[Part] = [
        Text(f"## {sitting.game.title}\n-# {_terms(table)}"),
        controls.figure(view),
        status.players(sitting, view, names),
        *status.happenings(sitting, view, names, words),
        status.headline(sitting, view, names),
    ]
    if (turn := sitting.turn) is not None and not table.paused and table.seats[turn].is_person:
        parts += routed(f"move:{table.id}:{table.position}:", controls.board(view, sitting.notes(None).public))
    extra = assistance_buttons(sitting, None)
    if controls.private_label:
        extra.insert(0, Button(controls.private_label, "private", Style.PRIMARY))
    if len(extra) < 2:  # Any more would wrap on a phone, and More has the rules too.
        extra.append(Button("Rules", "rules"))
    return _with_table_controls(sitting, names, parts, extra)


def private_screen(sitting: Sitting, seat: int, in_channel: bool = False) -> Screen:
    """A seat's hand or plan, from which the whole game can be played."""
    table, controls = sitting.table, sitting.controls
    view, notes, names = sitting.view(seat), sitting.notes(seat), seat_names(table)
    title, words = sitting.game.title, table.seats[seat].preferences.words
    heading = f"**[{title}]({table_url(table)})**" if table.guild else f"**{title}**"
    if table.guild and not in_channel:
        heading += f" in <#{table.channel}>"
    panel: list[Part] = []
    if table.is_open and not table.paused and seat in sitting.people:
        panel = routed(f"own:{table.id}:{table.position}:{seat}:", controls.private(view, notes, names))
    if words or not table.is_open:
        story = _joined(status.players(sitting, view, names), *status.happenings(sitting, view, names, words))
    else:
        story = [status.digest(sitting, view)]
    parts: list[Part] = [
        Text(heading),
        controls.private_figure(view, notes),
        *story,
        *_joined(status.headline(sitting, view, names), *panel),
    ]
    extra = assistance_buttons(sitting, seat)
    if in_channel:
        extra = [Button("Refresh", "refresh"), *extra[:1]]
    elif table.guild is not None and table.seats[seat].turns < 2:
        extra.append(Button("Hands in the channel instead", "no-dms"))
    return _with_table_controls(sitting, names, parts, extra)


def _with_table_controls(sitting: Sitting, names: Sequence[str], parts: list[Part], wanted: list[Button]) -> Screen:
    """As many of the wanted buttons as there is room for, the first first. More has the help that is left out."""
    if not sitting.table.is_open:
        wanted = [Button("Review", "review"), Button("Replay", "replay")] * bool(sitting.moves)
    bare = status.table_controls(sitting, names, ())
    spare = MOST_COMPONENTS - 1 - sum(map(_components, [*parts, *bare]))
    room = max(0, min(spare, ROW_WIDTH + 1 - _components(bare[-1])))
    # A full hand and an open offer together leave no room even for the heading.
    shown = parts[1:] if spare < 0 else parts
    return Screen([*shown, *status.table_controls(sitting, names, wanted[:room])], sitting.controls.accent)


def _components(part: Part) -> int:
    if isinstance(part, Row):
        return 1 + len(part.items)
    return 3 if isinstance(part, Section) else 2 if isinstance(part, Menu | ChannelMenu) else 1


def _joined(*parts: Part) -> list[Part]:
    """The opening texts as one component, to leave room for a hand's buttons."""
    texts = [part.markdown for part in takewhile(lambda part: isinstance(part, Text), parts) if isinstance(part, Text)]
    return [Text("\n".join(texts)), *parts[len(texts) :]]


def _terms(table: Table) -> str:
    if table.is_solo:
        return "Against the computer · no clock"
    return f"{pace_name(table.game, table.pace)}{' · friendly' if table.friendly else ''}"


def thread_card(sitting: Sitting, thread: int | None) -> Screen:
    table = sitting.table
    line = f"**{sitting.game.title}** with {listed([occupant(seat) for seat in table.seats])}"
    if thread is None:
        return plain(f"{line}: opening a thread…")
    return plain(f"{line} is in <#{thread}>.", Link("Go to the table", message_url(table.guild, thread, None)))


def moved_card(table: Table) -> Screen:
    return plain("This board has been posted again further down.", Link("Go to the table", table_url(table)))


def reminder(sitting: Sitting, seat: int) -> Screen:
    """A ping that leads to the mover's controls."""
    table, mover = sitting.table, sitting.table.seats[seat]
    items: list[Button | Link] = [Link("Go to the board", table_url(table))]
    if label := sitting.controls.private_label:
        items = [Button(label, f"table:{table.id}:private", Style.PRIMARY)]
        if mover.hand and mover.preferences.hands_by_dm and not mover.dm_closed:
            items.append(Link("Open my DM", message_url(None, mover.hand.channel, mover.hand.message)))
    deadline = relative(clocks.deadline(sitting) or 0)
    text = plain(f"{occupant(mover)}, it is your turn in {sitting.game.title}. Time is up {deadline}.", *items)
    return Screen(text.parts, None, [mover.user] if mover.user else [])
