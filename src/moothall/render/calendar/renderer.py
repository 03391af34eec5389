"""Calendar's renderer: the table and its words."""

from collections.abc import Sequence
from random import Random

from PIL.Image import Image

from moothall.engine.calendar.game import Calendar
from moothall.engine.calendar.players import novice
from moothall.engine.calendar.state import CalendarView
from moothall.engine.contract import Header
from moothall.render.calendar import table, words
from moothall.render.contract import Renderer

_SAMPLE_SEED, _SAMPLE_MOVES = "cover3", 63


class CalendarRenderer(Renderer[CalendarView]):
    def draw(self, view: CalendarView) -> Image:
        return table.draw(view)

    def describe(self, view: CalendarView, names: Sequence[str]) -> str:
        return words.describe(view, names)

    def news(self, view: CalendarView, names: Sequence[str]) -> str:
        return words.news(view, names)

    def standing(self, view: CalendarView, seat: int) -> str:
        return words.standing(view, seat)

    def task(self, view: CalendarView) -> str:
        return words.task(view)

    def sample(self) -> CalendarView:
        game = Calendar()
        state = game.start(Header(game.key, 4, game.sample_options(), _SAMPLE_SEED))
        for _ in range(_SAMPLE_MOVES):
            state = game.play(state, novice(game.view(state, game.turn(state)), Random(0), 1)[0])
        return game.view(state, None)
