"""What a moderator sees: the server's settings, and the results that can be voided."""

from collections.abc import Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from moothall.bot.screens.leaderboard import title_of
from moothall.bot.screens.parts import (
    Button,
    ChannelMenu,
    Choice,
    Divider,
    Menu,
    Part,
    Row,
    Screen,
    Section,
    Style,
    Text,
    routed,
)
from moothall.bot.screens.wording import mention, ordinal, relative
from moothall.bot.store.documents import Server
from moothall.bot.store.history import Entry
from moothall.bot.tables.model import Pace, Verdict
from moothall.render.phrases import listed

RESULTS_A_PAGE = 6
PACES = [Choice(f"Slow, {pace} a turn" if pace.slow else "Live", pace) for pace in Pace]


def settings_screen(server: Server, now: float, saved: bool) -> Screen:
    where = listed([f"<#{channel}>" for channel in server.channels]) + ", and their threads" * bool(server.channels)
    local = datetime.fromtimestamp(now, ZoneInfo(server.time_zone))
    parts: list[Part] = [
        Text("## Server settings" + "\n-# Saved." * saved),
        Text(f"**Games may start in** {where or 'any channel'}."),
        ChannelMenu("Any channel", "channels", server.channels),
        Text("**New tables start at this pace.** The host can change it."),
        Menu("Pace", "pace", PACES, [server.pace]),
        Text(f"**Time zone:** `{server.time_zone}`, where it is {local:%H:%M}.\n-# `/admin timezone` changes it."),
    ]
    return Screen(routed("admin:", parts))


def confirm_season(server: Server) -> Screen:
    text = (
        f"## Start season {server.season + 1}?\nEvery rating and board starts afresh, and games in progress will count "
        f"in the new season. Season {server.season} stays on `/leaderboard`. This cannot be undone."
    )
    buttons = [Button("Start the new season", f"season {server.season}", Style.DANGER), Button("Cancel", "cancel")]
    return Screen(routed("admin:", [Text(text), Row(buttons)]))


def results_screen(entries: Sequence[Entry], player: int | None, page: int) -> Screen:
    """`entries` holds one more than a page if there are older ones."""
    whose = f"{mention(player)}'s latest games" if player else "The latest games. The `player` option narrows them"
    parts: list[Part] = [Text(f"## Void a result\n-# {whose}.")]
    for entry in entries[:RESULTS_A_PAGE]:
        void = Button("Void", f"ask-void {entry.number}", disabled=not entry.counts)
        parts += [Divider(), Section(_summary(entry), void)]
    if not entries:
        parts.append(Text("No game has finished yet."))
    if page or len(entries) > RESULTS_A_PAGE:
        newer = Button("Newer", f"results {player or 0} {page - 1}", disabled=not page)
        older = Button("Older", f"results {player or 0} {page + 1}", disabled=len(entries) <= RESULTS_A_PAGE)
        parts.append(Row([newer, older]))
    return Screen(routed("admin:", parts))


def confirm_void(entry: Entry) -> Screen:
    text = f"## Void this result?\n{_summary(entry)}\n\nIt will count for nothing, and this cannot be undone."
    buttons = [Button("Void it", f"void {entry.number}", Style.DANGER), Button("Cancel", "cancel")]
    return Screen(routed("admin:", [Text(text), Row(buttons)]))


def _summary(entry: Entry) -> str:
    result = entry.result
    people = ", ".join(f"{ordinal(placing.place)} {mention(placing.user)}" for placing in result.placings)
    against = f" against {result.level.title()}" if result.level else ""
    remark = "" if entry.counts else " · voided" if result.verdict is Verdict.VOIDED else " · did not count"
    return f"**{title_of(result.game)}** · {relative(entry.ended_at)}{remark}\n{people}{against}"
