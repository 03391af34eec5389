"""The puzzle menu, a puzzle in play, a result to share, and a server's board."""

from collections.abc import Mapping, Sequence
from datetime import UTC, date, datetime, time, timedelta

from moothall.bot.controls.catalogue import CONTROLS
from moothall.bot.screens.parts import (
    Button,
    Divider,
    Figure,
    Part,
    Row,
    Screen,
    Section,
    Style,
    Text,
    plain,
    routed,
)
from moothall.bot.screens.wording import mention, ordinal, relative, small
from moothall.bot.store.puzzles import Fate, Placing, Try
from moothall.engine.hints import Hint
from moothall.engine.puzzles import DAILY_GRADE, GRADES, PUZZLE_GAMES, Puzzle
from moothall.render.covers import cover
from moothall.render.marks import MARKS
from moothall.render.phrases import counted

_MENU = Button("All puzzles", "puzzle:menu", emoji="🧩")
_TODAY = {None: "Open today's", Fate.OPEN: "Carry on", Fate.SOLVED: "See your result", Fate.MISSED: "See your result"}
_SO_FAR = {None: "Not opened yet", Fate.OPEN: "In play", Fate.SOLVED: "✅ Solved", Fate.MISSED: "❌ Missed"}


def menu_screen(tries: Mapping[str, Try], today: date, in_server: bool) -> Screen:
    midnight = datetime.combine(today + timedelta(days=1), time(), UTC).timestamp()
    rules = "Find the one move that wins, then beat Master from there. Only your first try counts."
    parts: list[Part] = [Text(f"## Puzzles for {_day(today)}\n{rules}\n-# The next ones come {relative(midnight)}.")]
    for key in PUZZLE_GAMES:
        latest = tries.get(key)
        fate = latest.fate if latest and latest.day == today else None
        totals = f"\n{_totals(latest, today)}" if latest else ""
        daily = Button(_TODAY[fate], f"puzzle:daily:{key}", Style.GOOD if fate in (None, Fate.OPEN) else Style.PLAIN)
        parts += [
            Divider(),
            Section(f"### {CONTROLS[key].game.title}\n{_SO_FAR[fate]}{totals}", Figure(cover, key)),
            Row([daily, *([_board_button(key)] if in_server else [])]),
            Text("-# Practise as often as you like:"),
            Row([Button(grade.title(), f"puzzle:practice:{key}:{grade}") for grade in GRADES]),
        ]
    return Screen(parts)


def daily_screen(puzzle: Puzzle, latest: Try, in_server: bool, words: bool) -> Screen:
    """While the try is open, its ids say only how far it has got. The position stays in the database."""
    key, heading = puzzle.key, f"{_day(latest.day)} · your one try that counts"
    if latest.fate is Fate.OPEN:
        return _in_play(puzzle, heading, f"puzzle:try:{key}:{latest.day}:{len(latest.line)}:", words)
    sharing = [Button("Share", f"puzzle:share:{key}", Style.PRIMARY), *([_board_button(key)] if in_server else [])]
    below = Text(_totals(latest, latest.day)), Row(sharing), _what_next(puzzle, DAILY_GRADE, latest.fate)
    return _screen(puzzle, heading, words, _verdict(latest.fate), *below)


def practice_screen(puzzle: Puzzle, grade: str, fate: Fate, words: bool) -> Screen:
    heading = f"Practice · {grade}"
    if fate is Fate.OPEN:
        return _in_play(puzzle, heading, f"puzzle:move:{_spelt(puzzle, grade)}:", words)
    return _screen(puzzle, heading, words, _verdict(fate), _what_next(puzzle, grade, fate))


def answer_screen(puzzle: Puzzle, grade: str, hint: Hint, words: bool) -> Screen:
    """The position in which the win was lost, to play on from."""
    move = CONTROLS[puzzle.key].name_move(puzzle.view, hint.moves[0])
    prefix = f"puzzle:move:{_spelt(puzzle, grade)}:"
    return _in_play(puzzle, f"Practice · {grade}", prefix, words, f"💡 **{move}.** {hint.reason}")


def _in_play(puzzle: Puzzle, heading: str, prefix: str, words: bool, task: str = "") -> Screen:
    controls = CONTROLS[puzzle.key]
    task = task or ("✅ **Still winning.** Keep it up." if puzzle.line else "**Your move.** Just one wins: find it.")
    return _screen(puzzle, heading, words, task, *routed(prefix, controls.board(puzzle.view, controls.blank.public)))


def _screen(puzzle: Puzzle, heading: str, words: bool, says: str, *below: Part) -> Screen:
    controls, view = CONTROLS[puzzle.key], puzzle.view
    renderer, seats = controls.renderer, range(view.seats)
    names = [f"{MARKS[seat].emoji} **{MARKS[seat].name}**" for seat in seats]
    players = [f"{MARKS[seat].emoji} **{'You' if seat == view.seat else 'Master'}**" for seat in seats]
    lines = [
        *(f"{players[at]} · {renderer.standing(view, at)}" for at in seats),
        *([renderer.describe(view, names)] if words else []),
        *(f"> {line}" for line in renderer.news(view, names).splitlines() if puzzle.line),
    ]
    title = Text(f"## {controls.game.title} puzzle\n{small(heading)}")
    return Screen([title, controls.figure(view), Text("\n".join(lines)), Text(says), *below], controls.accent)


def _verdict(fate: Fate) -> str:
    return "### ✅ Solved\nYou beat Master." if fate is Fate.SOLVED else "### ❌ Missed\nThat move let the win go."


def _what_next(puzzle: Puzzle, grade: str, fate: Fate) -> Row:
    buttons = [Button("Practise another", f"puzzle:practice:{puzzle.key}:{grade}"), _MENU]
    if fate is Fate.MISSED:
        again = Button("Practise this one", f"puzzle:again:{_spelt(puzzle.start, grade)}")
        buttons = [again, Button("Show the move", f"puzzle:answer:{_spelt(puzzle.decisions()[-1], grade)}"), *buttons]
    return Row(buttons)


def share_screen(puzzle: Puzzle, latest: Try, user: int) -> Screen:
    """A square for each choice made, and nothing about the position or the moves."""
    missed = latest.fate is Fate.MISSED
    squares = "🟩" * (len(puzzle.decisions()) - missed) + "🟥" * missed
    verb = "missed" if missed else "solved"
    deed = f"{mention(user)} {verb} the **{puzzle.game.title}** puzzle for {_day(latest.day)}"
    streak = f" · 🔥 {counted(latest.streak, 'day')}" if latest.streak else ""
    return Screen([Section(f"🧩 {deed}.\n{squares}{streak}", Button("Try it", "puzzle:menu"))])


def board_screen(game: str, placings: Sequence[Placing], asker: int) -> Screen:
    controls = CONTROLS[game]
    if not placings:
        return plain(f"Nobody in this server has solved a daily {controls.game.title} puzzle yet.", _MENU)
    lines = [
        f"**{ordinal(one.place)}** {mention(one.user)}{' (you)' if one.user == asker else ''} · 🔥 {one.streak:,} · "
        f"{one.solved:,} solved{' ✅' if one.solved_today else ''}"
        for one in placings
    ]
    heading = f"## {controls.game.title} puzzle board\n-# By days solved in a row. A tick is for today's."
    return Screen([Text(heading), Text("\n".join(lines)), Row([_MENU])], controls.accent)


def _board_button(game: str) -> Button:
    return Button("Leaderboard", f"puzzle:board:{game}", emoji="🏆")


def _totals(latest: Try, today: date) -> str:
    streak = f"🔥 Streak {latest.streak_on(today):,} · best {latest.best:,}"
    return f"{streak} · solved {latest.solved:,} of {latest.tried:,}"


def _spelt(puzzle: Puzzle, grade: str) -> str:
    return f"{grade}:{puzzle.key}:{puzzle.code}:{puzzle.line}"


def _day(day: date) -> str:
    return f"{day.day} {day:%B %Y}"
