"""How seats, times and places are written in messages."""

from collections.abc import Iterable

from moothall.bot.controls.catalogue import CONTROLS
from moothall.bot.tables.model import Pace, Seat, Table, is_forgotten
from moothall.render.marks import MARKS
from moothall.render.phrases import counted

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def mention(user: int) -> str:
    """People appear only as mentions, so no display name can break a layout or ping anyone."""
    return "*Forgotten player*" if is_forgotten(user) else f"<@{user}>"


def occupant(seat: Seat) -> str:
    return mention(seat.user) if seat.user is not None else f"**{(seat.level or '').title()}**"


def seat_names(table: Table) -> list[str]:
    return [f"{mark.emoji} {occupant(seat)}" for mark, seat in zip(MARKS, table.seats, strict=False)]


def ordinal(number: int) -> str:
    suffix = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number:,}{suffix}"


def relative(time: float) -> str:
    return f"<t:{int(time)}:R>"


def small(text: str) -> str:
    return "\n".join(f"-# {line}" for line in text.splitlines())


def run_together(lines: Iterable[str]) -> str:
    """Lines of news as a small quotation, broken only where a line opens in bold, as a new stage of play does."""
    paragraphs: list[str] = []
    for line in lines:
        if not paragraphs or line.startswith("**"):
            paragraphs.append(line)
        else:
            paragraphs[-1] += f" {line}" if paragraphs[-1].endswith((".", "!")) else f" · {line}"
    return "\n".join(f"> -# {paragraph}" for paragraph in paragraphs)


def brief_names(table: Table, viewer: int | None) -> list[str]:
    """The viewer by their mention, and the others by their marks, as the pictures have them."""
    return [occupant(seat) if at == viewer else MARKS[at].name for at, seat in enumerate(table.seats)]


def pace_name(game: str, pace: Pace) -> str:
    if pace.slow:
        return f"Slow, {pace} a turn"
    return f"Live, {counted(CONTROLS[game].live_seconds // 60, 'minute')} a turn"


def message_url(guild: int | None, channel: int, message: int | None) -> str:
    return f"https://discord.com/channels/{guild or '@me'}/{channel}" + (f"/{message}" if message else "")


def table_url(table: Table) -> str:
    return message_url(table.guild, table.channel, table.board)
