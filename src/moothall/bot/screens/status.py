"""The words and buttons that a board and a hand have in common: who plays, what happened, and what is awaited."""

from collections.abc import Sequence

from moothall.bot.screens.counting import what_it_counted
from moothall.bot.screens.parts import Button, Part, Row, Section, Style, Text, routed
from moothall.bot.screens.wording import MEDALS, brief_names, occupant, ordinal, relative, run_together, small
from moothall.bot.tables import clocks
from moothall.bot.tables.model import End, Ending, Motion, Seat
from moothall.bot.tables.sitting import Sitting
from moothall.engine.contract import View
from moothall.render.marks import MARKS
from moothall.render.phrases import listed

_OFFERS = {
    Motion.DRAW: "offers a draw",
    Motion.CALL_OFF: "asks to call the game off",
    Motion.PAUSE: "asks for a pause",
    Motion.TAKE_BACK: "asks to take back their last move",
}
_NO_RESULT = {
    End.CALLED_OFF: "The game was called off.",
    End.MODERATOR: "A moderator ended the game.",
    End.IDLE: "The table closed after standing idle.",
    End.UNREACHABLE: "The table closed because its channel could no longer be reached.",
}


def players(sitting: Sitting, view: View, names: Sequence[str]) -> Text:
    table, renderer = sitting.table, sitting.controls.renderer
    lines = [
        f"{names[index]} · {renderer.standing(view, index)}{_presence(seat)}" for index, seat in enumerate(table.seats)
    ]
    if table.ending and (places := table.ending.places):
        ranked = sorted(zip(places, lines, strict=True), key=lambda pair: pair[0])
        lines = [f"{MEDALS.get(place, ordinal(place))} {line}" for place, line in ranked]
    return Text("\n".join(lines))


def _presence(seat: Seat) -> str:
    return " · *left*" if seat.left else " · *away*" if seat.away_since is not None else ""


def happenings(sitting: Sitting, view: View, names: Sequence[str], words: bool) -> list[Part]:
    """The position in words for those who want it, the latest moves, and the table's notices."""
    renderer = sitting.controls.renderer
    news = renderer.news(view, names)
    lines = [*news.splitlines(), *(notice.text.format(*names) for notice in sitting.table.notices)]
    texts = [renderer.describe(view, names) if words else "", "\n".join(f"> {line}" for line in lines)]
    return [Text(text) for text in texts if text]


def digest(sitting: Sitting, view: View) -> Text:
    """Who is who and what just happened, run together so that a panel fits a phone. Its picture has the scores."""
    table, label = sitting.table, f"**{sitting.controls.private_label}**"
    brief = brief_names(table, view.seat)
    company = " ".join(
        f"{MARKS[at].emoji}\N{NO-BREAK SPACE}{'**You**' if at == view.seat else occupant(seat)}{_presence(seat)}"
        for at, seat in enumerate(table.seats)
    )
    news = sitting.controls.renderer.news(view, brief).splitlines()
    # A notice that points to the panel is of no use inside it.
    lines = [*news, *(notice.text.format(*brief) for notice in table.notices if label not in notice.text)]
    return Text(f"{small(company)}\n{run_together(lines)}".strip())


def headline(sitting: Sitting, view: View, names: Sequence[str]) -> Text:
    """The result, or whose turn it is and until when."""
    table, turn = sitting.table, sitting.turn
    if table.ending:
        return Text("\n".join(filter(None, (result(table.ending, names), what_it_counted(table, names)))))
    if table.paused or turn is None:
        return Text("**Paused.** Any player can resume.")
    if not table.seats[turn].is_person:
        return Text(f"{names[turn]} is thinking…")
    task = sitting.controls.renderer.task(view)
    line = f"**Your turn** to {task}." if turn == view.seat else f"{names[turn]} **to {task}.**"
    deadline = clocks.deadline(sitting)
    return Text(f"{line} Time is up {relative(deadline)}." if deadline else line)


def result(ending: Ending, names: Sequence[str]) -> str:
    if ending.places is None:
        return f"### No result\n{_NO_RESULT[ending.how]}"
    winners = [name for name, place in zip(names, ending.places, strict=True) if place == 1]
    if len(winners) == 1:
        verdict = f"{winners[0]} wins"
    else:
        verdict = "A draw" if len(winners) == len(names) else f"{listed(winners)} share first place"
    return f"### {verdict}\n{small(ending.reason[:1].upper() + ending.reason[1:] + '.')}"


def table_controls(sitting: Sitting, names: Sequence[str], extra: Sequence[Button]) -> list[Part]:
    """An open offer, and the row of buttons that belong to the table rather than the game."""
    table = sitting.table
    parts: list[Part] = []
    if table.vote:
        proposer, *others = (names[seat] for seat in table.vote.ayes)
        offer = f"{proposer} {_OFFERS[table.vote.motion]}." + (f" Agreed so far: {listed(others)}." if others else "")
        parts.append(Section(offer, Button("Agree", f"agree {table.vote.motion}", Style.GOOD)))
    if table.is_open:
        buttons = [
            *([Button("Decline", "decline")] if table.vote else []),
            *([Button("Resume", "resume", Style.GOOD)] if table.paused else []),
            *([Button("I'm back", "back", Style.GOOD)] if clocks.forfeits(sitting) else []),
            *extra,
            Button("More", "more"),
        ]
    else:
        buttons = [Button("Rematch", "rematch", Style.GOOD), *extra]
    return routed(f"table:{table.id}:", [*parts, Row(buttons)])
