"""One person's ratings, record and latest games."""

from moothall.bot.controls.catalogue import CONTROLS
from moothall.bot.ratings.results import Fate
from moothall.bot.screens.counting import rating_text
from moothall.bot.screens.leaderboard import feat_text, record_text, tally_text, title_of
from moothall.bot.screens.parts import AMBER, Choice, Divider, Figure, Menu, Part, Screen, Text
from moothall.bot.screens.wording import mention, ordinal, relative
from moothall.bot.store.history import Entry
from moothall.bot.store.rankings import LONGEST_STREAK, Profile
from moothall.bot.tables.model import Verdict
from moothall.render.phrases import counted
from moothall.render.plot import Plot, Series, plot_picture

_DEEDS = {Fate.WIN: "Won", Fate.DRAW: "Drew", Fate.LOSS: "Lost", Fate.HELD: "Held"}
_REMARKS = {Verdict.RATED: "", Verdict.CHALLENGE: "", Verdict.FRIENDLY: " · friendly", Verdict.VOIDED: " · voided"}


def profile_screen(profile: Profile, in_server: bool) -> Screen:
    scope = "In this server" if in_server else "Games in this DM. Ask in a server for your ratings there"
    parts: list[Part] = [Text(f"## {mention(profile.user)}\n-# {scope}")]
    if not profile.recent:
        return Screen([*parts, Text("No finished games yet. `/play` starts one.")])
    if profile.plotted:
        plot = Plot(f"{title_of(profile.plotted)} rating", [Series("Rating", profile.course)], _x_label(profile))
        parts.append(Figure(plot_picture, plot))
    if len(profile.ratings) > 1:
        games = [Choice(f"Plot {title_of(game)}", game) for game in profile.ratings]
        parts.append(Menu("Plot", f"profile:{profile.user}", games, [profile.plotted or ""]))
    sections = {
        f"Ratings, season {profile.season}": [
            f"{title_of(game)} · {rating_text(line.standing.skill.rating, line.provisional)}"
            f" · {ordinal(line.place)} · {counted(line.standing.games, 'game')}"
            for game, line in profile.ratings.items()
        ],
        "Rated games": _record(profile),
        "Head to head": [f"{mention(rival.user)} · {tally_text(*rival[1:])}" for rival in profile.rivals],
        "Against computers": [f"{title_of(one.game)} · {feat_text(one)}" for one in profile.against_computers.feats],
        "Recent games": [_recent(entry, profile.user) for entry in profile.recent],
    }
    for heading, lines in sections.items():
        parts += [Divider(), Text("\n".join([f"### {heading}", *lines]))] if lines else []
    return Screen(parts, CONTROLS[profile.plotted].accent if profile.plotted else AMBER)


def _x_label(profile: Profile) -> str:
    plotted, played = len(profile.course) - 1, profile.ratings[profile.plotted or ""].standing.games
    return "Game" if plotted == played else f"The last {plotted} games"


def _record(profile: Profile) -> list[str]:
    lines = [record_text(profile.record)] if profile.record.games else []
    if streak := profile.streak:
        length = f"{streak.length}{' or more' if streak.length == LONGEST_STREAK else ''}"
        lines.append(f"Streak: {_DEEDS[streak.fate].lower()} the last {length if streak.length > 1 else 'game'}")
    return lines


def _recent(entry: Entry, user: int) -> str:
    result = entry.result
    own = next(placing for placing in result.placings if placing.user == user)
    others = [mention(placing.user) for placing in result.placings if placing is not own]
    if len(others) > 1:
        outcome = f"**{ordinal(own.place)}** of {len(result.placings)}"
    else:
        opponent = others[0] if others else (result.level or "").title()
        joint = {Fate.WIN: " against", Fate.DRAW: " with", Fate.LOSS: " to", Fate.HELD: ""}[own.fate]
        outcome = f"**{_DEEDS[own.fate]}**{joint} {opponent}"
    remark = _REMARKS.get(result.verdict, "" if own.counted else " · not counted")
    return f"{outcome}\n-# {title_of(result.game)} · {relative(entry.ended_at)}{remark}"
