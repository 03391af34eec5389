"""A finished game, a turn at a time, with a plot of how it went. All of it is drawn from views and public scores."""

from collections.abc import Sequence
from dataclasses import dataclass

from moothall.bot.controls.catalogue import CONTROLS
from moothall.bot.screens.parts import Button, Choice, Figure, Menu, Part, Row, Screen, Style, Text, routed
from moothall.bot.screens.status import result
from moothall.bot.screens.wording import brief_names, run_together, seat_names, small
from moothall.bot.tables.model import Table
from moothall.engine.history import History
from moothall.engine.review import Truth, slips, sole_leader, turning_points
from moothall.render.marks import MARK_NAMES, MARKS
from moothall.render.phrases import listed
from moothall.render.plot import Plot, Series, plot_picture

_MOST_MOMENTS = 25
_MOST_ALTERNATIVES = 4
_LONG_GAME = 40
_LEAPS_A_GAME = 10
_RESULTS = {1: f"{MARK_NAMES[0]} wins", 0: "Draw", -1: f"{MARK_NAMES[1]} wins"}
_SLIPS = {(1, 0): "a win into a draw", (1, -1): "a win into a loss", (0, -1): "a draw into a loss"}


@dataclass(frozen=True, slots=True)
class Review:
    table: Table
    history: History
    moments: Sequence[int]
    """The turns that mattered most, in order."""
    truths: Sequence[Truth] | None
    """By position, if the game is solved."""

    @classmethod
    def of(cls, table: Table, history: History, truths: Sequence[Truth] | None) -> "Review":
        return cls(table, history, slips(truths) if truths else turning_points(history.tallies), truths)

    @property
    def opening(self) -> int:
        """The position shown first."""
        return self.moments[-1] if self.truths and self.moments else self.history.turns

    def seat_shown(self, user: int, position: int) -> int | None:
        """A person sees a seat's cards only for as long as the seat was theirs."""
        if (index := self.table.seat_of(user)) is None:
            return None
        seat, moves = self.table.seats[index], self.history.moves_before(position)
        return index if seat.held_from <= moves and (seat.held_until is None or moves <= seat.held_until) else None


def review_screen(review: Review, user: int, position: int, words: bool) -> Screen:
    table, history = review.table, review.history
    controls, names = CONTROLS[table.game], seat_names(table)
    view = history.view(position, review.seat_shown(user, position))
    where = f"After turn {position:,} of {history.turns:,}" if position else "The opening"
    lines = [controls.renderer.describe(view, names)] if words else []
    if review.truths:
        lines += [f"> {line}" for line in controls.renderer.news(view, names).splitlines()[-1:]]
    elif news := controls.renderer.news(view, names if words else brief_names(table, table.seat_of(user))):
        lines.append(run_together(news.splitlines()))
    remarks = [
        *_comment(review, position, names),
        *([result(table.ending, names)] if table.ending and position == history.turns else []),
    ]
    parts: list[Part] = [
        Text(f"## Review: {controls.game.title}\n{_summary(review, names)}"),
        Figure(plot_picture, _plot(review, position)),
        controls.figure(view),
        Text("\n".join([f"**{where}**", *lines])),
        *([Text("\n".join(remarks))] if remarks else []),
        *routed(f"review:{table.id}:", _steering(review, position)),
    ]
    return Screen(parts, controls.accent)


def _summary(review: Review, names: Sequence[str]) -> str:
    if not (truths := review.truths):
        what = review.history.game.tally_name
        return small(f"{listed(names)}\n{what} over time. A marked swing is not proof of a mistake.")
    if not review.moments:
        fate = f"{names[truths[0].result < 0]} wins" if truths[0].result else "it is a draw"
        return f"No move changed the result: with best play {fate} from start to finish."
    turn = review.moments[-1]
    deed = "threw the game" if truths[turn].result else "let the win go"
    return f"{names[review.history.movers[turn - 1]]} {deed} on **turn {turn}**.\n-# Exact: every position is solved."


def _comment(review: Review, position: int, names: Sequence[str]) -> list[str]:
    history, truths = review.history, review.truths
    if not truths:
        swung = position in review.moments and position < history.turns  # At the end, the result says it.
        return [f"📌 **A turning point.** {_swing(history, position, MARK_NAMES)}."] if swung else []
    if position not in review.moments:
        fate = f"{names[truths[position].result < 0]} wins" if truths[position].result else "it is a draw"
        return [] if history.view(position, None).outcome else [f"With best play from here, {fate}."]
    before, view = truths[position - 1], history.view(position - 1, None)
    better = [f"**{CONTROLS[review.table.game].name_move(view, move)}**" for move in before.better]
    others, more = better[1:_MOST_ALTERNATIVES], len(better) - _MOST_ALTERNATIVES
    return [
        f"⚠️ That turned {_slip(review, truths, position)}.",
        f"{better[0]} would have held it. “{before.advice}”",
        *([small(f"So would: {'; '.join(others)}{f'; and {more} more' if more > 0 else ''}.")] if others else []),
    ]


def _slip(review: Review, truths: Sequence[Truth], turn: int) -> str:
    sign = -1 if review.history.movers[turn - 1] else 1
    return _SLIPS[sign * truths[turn - 1].result, sign * truths[turn].result]


def _swing(history: History, turn: int, names: Sequence[str]) -> str:
    before, after = history.tallies[turn - 1 : turn + 1]
    changes = [f"{name} {new - old:+,}" for name, old, new in zip(names, before, after, strict=False) if new != old]
    text = f"{history.game.tally_name}: {', '.join(changes)}".replace(" -", " −")
    leader = sole_leader(after)
    return text if leader is None or leader == sole_leader(before) else f"{text}. {names[leader]} took the lead"


def _plot(review: Review, position: int) -> Plot:
    if review.truths:
        title, levels = "The result with best play", {float(level): name for level, name in _RESULTS.items()}
        series = [Series("", [truth.result for truth in review.truths])]
    else:
        title, levels, columns = review.history.game.tally_name, {}, zip(*review.history.tallies, strict=True)
        series = [Series(MARK_NAMES[seat], values, seat) for seat, values in enumerate(columns)]
    return Plot(title, series, "Turn", levels, position, review.moments, stepped=True)


def _steering(review: Review, position: int) -> list[Part]:
    last = review.history.turns

    def go(label: str, to: int, tag: str, style: Style = Style.PLAIN) -> Button:
        """The tag keeps apart the ids of buttons that lead to the same position."""
        to = max(0, min(last, to))
        return Button(label, f"{to}:{tag}", style, disabled=to == position)

    steps = [go("Start", 0, "a"), go("Back", position - 1, "b", Style.PRIMARY)]
    steps += [go("Next", position + 1, "c", Style.PRIMARY), go("End", last, "d")]
    parts: list[Part] = [Row(steps)]
    if last > _LONG_GAME:
        leaps = sorted({_LEAPS_A_GAME, max(_LEAPS_A_GAME, round(last // _LEAPS_A_GAME, -1))})
        leaps = [*(-leap for leap in reversed(leaps)), *leaps]
        parts.append(Row([go(f"{leap:+,}".replace("-", "−"), position + leap, str(leap)) for leap in leaps]))
    if review.moments:
        choices = [_moment(review, turn) for turn in review.moments[-_MOST_MOMENTS:]]
        parts.append(Menu("Go to a mistake…" if review.truths else "Go to a turning point…", "chosen", choices))
    return parts


def _moment(review: Review, turn: int) -> Choice:
    if not review.truths:
        return Choice(f"Turn {turn:,}", str(turn), _swing(review.history, turn, MARK_NAMES)[:100])
    mark = MARKS[review.history.movers[turn - 1]]
    return Choice(f"Turn {turn}", str(turn), f"{mark.name} turned {_slip(review, review.truths, turn)}", mark.emoji)
