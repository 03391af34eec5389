"""The parts that a message is made of. They compare by value, so an edit that changes nothing can be skipped."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Any, TypeAlias

from moothall.render.contract import Picture

ROW_WIDTH = 5
AMBER = 0xC8892B


class Style(Enum):
    PLAIN = auto()
    PRIMARY = auto()
    """Blue: one of the moves to choose from, or the way to them."""
    GOOD = auto()
    """Green: go ahead, or a move that wins something."""
    DANGER = auto()
    """Red: it may cost dearly."""


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    action: str
    style: Style = Style.PLAIN
    emoji: str | None = None
    disabled: bool = False


@dataclass(frozen=True, slots=True)
class Link:
    label: str
    url: str


@dataclass(frozen=True, slots=True)
class Row:
    items: Sequence[Button | Link]


@dataclass(frozen=True, slots=True)
class Choice:
    label: str
    value: str
    description: str | None = None
    emoji: str | None = None


@dataclass(frozen=True, slots=True)
class Menu:
    placeholder: str
    action: str
    choices: Sequence[Choice]
    chosen: Sequence[str] = ()
    least: int = 1
    most: int = 1


@dataclass(frozen=True, slots=True)
class ChannelMenu:
    placeholder: str
    action: str
    chosen: Sequence[int] = ()


@dataclass(frozen=True, slots=True)
class Text:
    markdown: str


@dataclass(frozen=True, slots=True)
class Figure:
    """A picture still to be drawn, as `draw(subject)`, in another process. So both must pickle."""

    draw: Callable[[Any], Picture]
    subject: Any
    lengthy: bool = False
    """Whether it takes so long that boards must not wait behind it."""


@dataclass(frozen=True, slots=True)
class Section:
    """Text with a thumbnail or a button beside it."""

    markdown: str
    beside: Figure | Button | Link


@dataclass(frozen=True, slots=True)
class Divider:
    pass


@dataclass(frozen=True, slots=True)
class Download:
    name: str
    data: bytes


Part: TypeAlias = Text | Figure | Section | Row | Menu | ChannelMenu | Divider | Download


@dataclass(frozen=True, slots=True)
class Screen:
    parts: Sequence[Part]
    accent: int | None = AMBER
    """The colour of the frame's edge. With `None` there is no frame."""
    pings: Sequence[int] = ()
    """The only users that a new message may notify."""


@dataclass(frozen=True, slots=True)
class Form:
    """A pop-up that asks for one line of text."""

    title: str
    action: str
    label: str
    placeholder: str | None = None


def plain(markdown: str, *items: Button | Link) -> Screen:
    """A short unframed message."""
    return Screen([Text(markdown), *rows(items)], accent=None)


def rows(items: Iterable[Button | Link], width: int = ROW_WIDTH) -> list[Row]:
    """As few rows as hold the items, evenly filled."""
    listed = list(items)
    count = -(-len(listed) // width)
    size = -(-len(listed) // count) if count else 1
    return [Row(listed[start : start + size]) for start in range(0, len(listed), size)]


def routed(prefix: str, parts: Iterable[Part]) -> list[Part]:
    """The parts with a prefix on each action, which tells a click where to go."""

    def item(one: Any) -> Any:
        return replace(one, action=prefix + one.action) if isinstance(one, Button | Menu | ChannelMenu) else one

    def part(one: Part) -> Any:
        if isinstance(one, Row):
            return Row([item(each) for each in one.items])
        return Section(one.markdown, item(one.beside)) if isinstance(one, Section) else item(one)

    return [part(one) for one in parts]
