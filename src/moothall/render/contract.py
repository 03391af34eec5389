"""What every game's renderer offers. It gets views, so it cannot show what a seat may not see."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeAlias

from PIL.Image import Image

from moothall.engine.contract import V
from moothall.render.encoding import encode
from moothall.render.marks import MARK_NAMES

ALT_TEXT_LIMIT = 1024


@dataclass(frozen=True, slots=True)
class Picture:
    data: bytes
    alt: str
    extension: str = "png"


class Renderer(ABC, Generic[V]):
    """Where a method takes `names`, they say what to call each seat: a colour in alt text, a mention in chat."""

    @abstractmethod
    def draw(self, view: V) -> Image:
        """The position as that seat sees it. The caller may keep the image, but must not change it."""

    @abstractmethod
    def describe(self, view: V, names: Sequence[str]) -> str:
        """The position in words, enough to play from. With `MARK_NAMES` it fits `ALT_TEXT_LIMIT`."""

    @abstractmethod
    def news(self, view: V, names: Sequence[str]) -> str:
        """What just happened, a line a move, going back far enough to show each seat's latest. Empty at the start."""

    @abstractmethod
    def standing(self, view: V, seat: int) -> str:
        """A few words to follow the seat's name, such as "7 points · 5 apples left"."""

    @abstractmethod
    def task(self, view: V) -> str:
        """What the mover has to do, to follow "to": "hang an apple"."""

    @abstractmethod
    def sample(self) -> V:
        """A handsome position in mid-game, for the menu, the rules and the manual."""

    def picture(self, view: V) -> Picture:
        return Picture(encode(self.draw(view)), self.describe(view, MARK_NAMES))

    def preview(self, opening: V) -> Picture:
        """The map that a lobby has dealt."""
        return self.picture(opening)


AnyRenderer: TypeAlias = Renderer[Any]
