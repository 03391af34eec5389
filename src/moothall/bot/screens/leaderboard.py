"""A page of a leaderboard, and the words for standings that a profile shares."""

from typing import NamedTuple

from moothall.bot.controls.catalogue import CONTROLS
from moothall.bot.ratings.boards import POINTS, PROVISIONAL_GAMES, Board, Feat, Standing
from moothall.bot.ratings.results import Fate
from moothall.bot.screens.counting import rating_text
from moothall.bot.screens.parts import AMBER, Button, Choice, Divider, Menu, Part, Row, Screen, Text, routed
from moothall.bot.screens.wording import MEDALS, mention, ordinal
from moothall.bot.store.documents import DAWN
from moothall.bot.store.rankings import Page, Ranked
from moothall.bot.store.standings import WHOLE_SEASON
from moothall.render.phrases import counted

TONIGHT = "tonight"
ALL_GAMES = "all"
_SEASONS_OFFERED = 24


class Request(NamedTuple):
    """What a leaderboard shows, as its components' ids carry it."""

    asker: int
    board: Board
    period: str
    """`TONIGHT`, or a season's number."""

    @property
    def prefix(self) -> str:
        return f"leaderboard:{self.asker}:{self.board.key}:{self.period}:"


def periods(season: int) -> list[Choice]:
    earlier = [Choice(f"Season {number}", str(number)) for number in range(season - 1, 0, -1)]
    return [Choice("Tonight", TONIGHT), Choice("This season", str(season)), *earlier]


def title_of(game: str) -> str:
    return CONTROLS[game].game.title


def record_text(standing: Standing) -> str:
    return tally_text(*(standing.counts[fate] for fate in (Fate.WIN, Fate.DRAW, Fate.LOSS)))


def tally_text(wins: int, draws: int, losses: int) -> str:
    return ", ".join(
        f"{count:,} {word}" for count, word in ((wins, "won"), (draws, "drawn"), (losses, "lost")) if count
    )


def feat_text(feat: Feat) -> str:
    deed = "held a perfect" if feat.fate is Fate.HELD else "beat"
    return f"{deed} **{feat.level.title()}**" + (f" ×{feat.times:,}" if feat.times > 1 else "")


def leaderboard_screen(request: Request, page: Page, season: int) -> Screen:
    board, listing = request.board, page.listing
    name = title_of(board.game) if board.game else "All games"
    period = f"Season {listing.season}" if listing.night == WHOLE_SEASON else f"Tonight, since {DAWN} in the morning"
    heading = f"## {name}{' against computers' if board.computers else ''}\n-# {period} · {_measure(board)}"
    parts: list[Part] = [
        Text(heading),
        Text("\n".join(_lines(request, page)) or _empty(board, listing.season < season)),
    ]
    if page.lines and request.asker not in (line.user for line in page.lines):
        own = (
            _line(board, page.own, request.asker) if page.own else f"-# {mention(request.asker)} is not on this board."
        )
        parts += [Divider(), Text(own)]
    if page.rebuilding:
        parts.append(Text("-# A result was voided, and these ratings are still being worked out again."))
    accent = CONTROLS[board.game].accent if board.game else AMBER
    return Screen([*parts, Divider(), *routed(request.prefix, _controls(request, page, season))], accent)


def _measure(board: Board) -> str:
    if board.computers:
        return "by the highest level beaten" + ("" if board.game else ", a rung a level in each game")
    return "by rating" if board.game else "a point for each person beaten"


def _empty(board: Board, is_over: bool) -> str:
    if is_over:
        return "Nobody played for this board."
    return f"Nobody is here yet. `/play` against {'a computer' if board.computers else 'a friend'} to be the first."


def _lines(request: Request, page: Page) -> list[str]:
    lines = [_line(request.board, line, request.asker) for line in page.lines]
    unsure = [index for index, line in enumerate(page.lines) if line.standing.is_provisional]
    if unsure and request.board.has_ratings and page.listing.night == WHOLE_SEASON:
        lines.insert(unsure[0], f"-# Provisional, with fewer than {PROVISIONAL_GAMES} games")
    return lines


def _line(board: Board, ranked: Ranked, asker: int) -> str:
    standing = ranked.standing
    if board.has_ratings:
        figures = f"{rating_text(standing.skill.rating, ranked.provisional)} · {counted(standing.games, 'game')}"
    elif not board.computers:
        figures = f"**{counted(standing.counts[POINTS], 'point')}**"
    elif not (feats := standing.feats):
        figures = f"no win yet in {counted(standing.games, 'game')}"
    elif board.game:
        figures = feat_text(feats[0])
    else:
        figures = f"**{counted(sum(feat.rung for feat in feats), 'rung')}** · best: {feats[0].level.title()}"
    earned = standing.feats if board.computers else standing.counts[POINTS]
    place = MEDALS[ranked.place] if earned and ranked.place in MEDALS else ordinal(ranked.place)
    return f"{place} {mention(ranked.user)} · {figures}{' ◂' if ranked.user == asker else ''}"


def _controls(request: Request, page: Page, season: int) -> list[Part]:
    games = [Choice("All games", ALL_GAMES), *(Choice(title_of(game), game) for game in CONTROLS)]
    offered = periods(season)[: _SEASONS_OFFERED + 1]
    chosen = [request.period] if any(choice.value == request.period for choice in offered) else []
    parts: list[Part] = []
    if page.pages > 1:
        paging = [
            Button("Previous", f"page {page.number - 1}", disabled=page.number == 0),
            Button(f"{page.number + 1:,} of {page.pages:,}", "stay", disabled=True),
            Button("Next", f"page {page.number + 1}", disabled=page.number + 1 == page.pages),
            *([Button("Find me", "mine")] if page.own and page.own not in page.lines else []),
        ]
        parts.append(Row(paging))
    other = Button("Against people", "swap") if request.board.computers else Button("Against computers", "swap")
    return [
        *parts,
        Menu("Game", "game", games, [request.board.game or ALL_GAMES]),
        Menu("Period", "period", offered, chosen),
        Row([other]),
    ]
