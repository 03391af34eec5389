"""Poker's renderer: the table's picture and its words."""

from collections.abc import Collection, Sequence

from PIL.Image import Image

from moothall.engine.contract import Header
from moothall.engine.deck import Card
from moothall.engine.poker.game import Poker
from moothall.engine.poker.view import PokerView
from moothall.render.contract import Picture, Renderer
from moothall.render.encoding import encode
from moothall.render.marks import MARK_NAMES
from moothall.render.poker import table, words

_SAMPLE_MOVES = (
    "raise 50,fold,call,fold,call,fold,check,check,check,raise 90,fold,call,check,check,"
    "fold,raise 60,call,fold,fold,call,check,raise 80,call,call,check,raise 200"
)


class PokerRenderer(Renderer[PokerView]):
    def draw(self, view: PokerView) -> Image:
        return table.draw(view)

    def describe(self, view: PokerView, names: Sequence[str]) -> str:
        return words.describe(view, names)

    def news(self, view: PokerView, names: Sequence[str]) -> str:
        return words.news(view, names)

    def standing(self, view: PokerView, seat: int) -> str:
        return words.standing(view, seat)

    def task(self, view: PokerView) -> str:
        return words.task(view)

    def sample(self) -> PokerView:
        game = Poker()
        state = game.start(Header(game.key, 6, seed="sample"))
        for move in _SAMPLE_MOVES.split(","):
            state = game.play(state, move)
        return game.view(state, None)


def picture_with_picks(subject: tuple[PokerView, Collection[Card]]) -> Picture:
    """A seat's picture, with the cards that it has marked for the draw."""
    view, picks = subject
    return Picture(encode(table.draw(view, picks)), words.describe(view, MARK_NAMES))
