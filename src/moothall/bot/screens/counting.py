"""Tells players whether a game will count, and afterwards what it did or why it did not."""

from collections.abc import Sequence

from moothall.bot.ratings.verdicts import RATED_A_DAY, quitters
from moothall.bot.tables.model import RatingChange, Table, Verdict

_LIMIT = f"this group has had its {RATED_A_DAY} rated games today"
REASONS = {
    Verdict.PENALTY: "Rated only as a loss, for giving up at the start too often this week.",
    Verdict.CHALLENGE: "Not rated, but it counts on the leaderboard against computers.",
    Verdict.FRIENDLY: "Not rated: it was a friendly game.",
    Verdict.NO_RESULT: "Not rated: there was no result.",
    Verdict.TOO_SHORT: "Not rated: it was given up before two people had each moved twice.",
    Verdict.OVER_LIMIT: f"Not rated: {_LIMIT}.",
    Verdict.ASSISTED: "Not counted against computers: a hint or a take-back was used.",
    Verdict.EFFORT_CUT: "Not counted against computers: one of them was short of time, and played below its level.",
    Verdict.VOIDED: "Not counted: a moderator voided this result.",
}


def what_it_will_count(table: Table) -> str:
    if table.guild is None:
        return "**Not rated.** It goes on your `/profile`."
    if len(table.users) == 1 < len(table.seats):
        latecomers = " A latecomer may take a computer's seat, and then it does not." if table.friendly else ""
        return f"**Not rated:** it counts on the leaderboard against computers.{latecomers}"
    if table.friendly:
        return "**Friendly:** it will not be rated."
    if table.over_limit:
        return f"**Not rated:** {_LIMIT}."
    if len(table.users) == 1:
        return "**Rated**, once another person joins."
    return (
        "**Rated**, by how the people place among themselves." if len(table.users) < len(table.seats) else "**Rated.**"
    )


def what_it_counted(table: Table, names: Sequence[str]) -> str:
    ending = table.ending
    if ending is None or ending.verdict is None or (table.guild is None and ending.verdict is Verdict.CHALLENGE):
        return ""
    if ending.verdict is Verdict.NO_RESULT and not table.is_for_ratings:
        return ""
    places = ending.places or ()
    lines = [_change(names[one.seat], one) for one in sorted(ending.changes, key=lambda one: places[one.seat])]
    if ending.verdict is not Verdict.RATED:
        return "\n".join([*lines, f"-# {REASONS[ending.verdict]}"])
    notes = ["Rated."]
    notes += ["Nobody gains from a player who gave up at the start."] * bool(quitters(table))
    notes += ["“?” means provisional."] * any(change.provisional for change in ending.changes)
    return "\n".join([*lines, f"-# {' '.join(notes)}"])


def rating_text(rating: int, provisional: bool) -> str:
    return f"**{rating}{'?' if provisional else ''}**"


def _change(name: str, change: RatingChange) -> str:
    gain = change.after - change.before
    sign = "+" if gain > 0 else "−" if gain else "±"
    return f"{name} {rating_text(change.after, change.provisional)} ({sign}{abs(gain)})"
