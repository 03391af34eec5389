"""What a game's controls offer the table. They get views and notes, and return plain data.

Every method but `options` runs on the event loop, so each must take a few milliseconds at most. A refusal is a
`GameError` or a `Refusal`, whose message the player reads in private.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any, Generic, TypeAlias, TypeVar

from pydantic import BaseModel, ConfigDict

from moothall.bot.screens.parts import Button, Choice, Figure, Form, Part, Style
from moothall.engine.contract import Game, Move, V
from moothall.render.contract import Renderer


class Note(BaseModel):
    """Something a table keeps beside its moves: a plan, an order, a truce. Give every field a default."""

    model_config = ConfigDict(frozen=True)


PublicT = TypeVar("PublicT", bound=Note)
OwnT = TypeVar("OwnT", bound=Note)


@dataclass(frozen=True, slots=True)
class Notes(Generic[PublicT, OwnT]):
    public: PublicT
    own: OwnT


@dataclass(frozen=True, slots=True)
class Step:
    """What a press comes to. The notes and the moves are stored together or not at all."""

    moves: Sequence[Move] = ()
    public: Note | None = None
    own: Note | None = None
    notice: str = ""
    """A line for the board, in which `{0}` names seat 0."""
    form: Form | None = None
    """Asked instead of storing anything. The answer comes back as a press of the form's action."""
    aside: Sequence[Part] = ()
    """Shown in private instead of storing anything."""


@dataclass(frozen=True, slots=True)
class Setting:
    """A menu in the lobby. The first choice is the default."""

    key: str
    choices: tuple[Choice, ...]


@dataclass(frozen=True, slots=True)
class Setup:
    """What a lobby has settled, from which a game's options are made."""

    settings: Mapping[str, str]
    seats: int
    today: date
    draft: str
    """A public seed for maps, unrelated to the deal. A rematch keeps it."""


class Controls(ABC, Generic[V, PublicT, OwnT]):
    game: Game[Any, V]
    renderer: Renderer[V]
    blank: Notes[PublicT, OwnT]
    pitch: str
    """One sentence that makes someone want to play."""
    accent: int
    usual_seats: int = 2
    live_seconds: int = 120
    settings: tuple[Setting, ...] = ()
    par: int | None = None
    """Where `master` is perfect at two seats: seat 0's final lead under best play."""
    private_label: str | None = None
    """The board's button that opens a seat's private panel, in a game that has one."""

    # The lobby

    @abstractmethod
    def minutes(self, settings: Mapping[str, str], seats: int) -> int:
        """About how long a live game takes."""

    def seat_range(self, settings: Mapping[str, str]) -> range:
        return self.game.seats

    def options(self, setup: Setup) -> Mapping[str, Any]:
        """The record's options."""
        return {}

    def deals_map(self, settings: Mapping[str, str]) -> bool:
        """Whether the options hang on the draft, so that the lobby shows the map and the host can deal another."""
        return False

    # What is shown

    def board(self, view: V, public: PublicT) -> Sequence[Part]:
        """The controls on the public board, from a spectator's view."""
        return ()

    def figure(self, view: V) -> Figure:
        return Figure(self.renderer.picture, view)

    def private_figure(self, view: V, notes: Notes[PublicT, OwnT]) -> Figure:
        return self.figure(view)

    def lesson_figure(self, asked: V, shown: V) -> Figure:
        """A tutorial's picture: of the position in which the learner is asked, or of what their answer made of it."""
        return self.private_figure(shown, self.blank)

    def private(self, view: V, notes: Notes[PublicT, OwnT], names: Sequence[str]) -> Sequence[Part]:
        """The text and controls of a seat's private panel: at most 30 components, counting rows."""
        return ()

    # What a person does

    def press(self, view: V, notes: Notes[PublicT, OwnT], action: str, values: Sequence[str]) -> Step:
        """Any seated player can press at any time. `values` are a menu's choices or a form's answer."""
        return Step([self.game.read_move(values[0] if values else action.removeprefix("play "))])

    def typed(self, view: V, notes: Notes[PublicT, OwnT], text: str) -> Step:
        """The mover's `/move`, as `typed.tidy` leaves it."""
        return Step([self.game.read_move(text.rstrip("!"))])

    def suggestions(self, view: V, typed: str) -> Sequence[Choice]:
        """Autocomplete for the mover's `/move`."""
        choices = [Choice(self.name_move(view, move), move) for move in view.legal]
        wanted = typed.strip().lower()
        return [one for one in choices if wanted in one.label.lower() or wanted in one.value.lower()]

    def name_move(self, view: V, move: Move) -> str:
        """A legal move in words, as a command: "Hang in tree 3"."""
        return move

    def unplanned(self, own: OwnT) -> OwnT:
        """A seat's note without its plans for the coming turn, once a hint is played or a move is taken back."""
        return own

    def rewound(self, view: V, public: PublicT) -> PublicT:
        """The public note, once a take-back has returned the game to that view."""
        return public

    # What happens by itself

    def automatic(self, view: V, notes: Notes[PublicT, OwnT]) -> Step | None:
        """Moves to play at once for a person whose turn it is: a last card, or what they chose beforehand."""
        return None

    def stand_in(self, view: V, notes: Notes[PublicT, OwnT]) -> Step | None:
        """The turn of someone who is absent. With `None`, `novice` plays it."""
        return None

    def after(self, before: V, view: V, public: PublicT) -> Step | None:
        """Changes to the public note, and a notice, that follow from any commit of moves. Both views are public."""
        return None

    def computer_talk(self, view: V, notes: Notes[PublicT, OwnT], level: str) -> Step | None:
        """Changes to the notes that a computer makes before it thinks."""
        return None

    def brief(self, view: V, notes: Notes[PublicT, OwnT]) -> V:
        """The view that a computer thinks about, with whatever it should know from the notes."""
        return view


AnyControls: TypeAlias = Controls[Any, Any, Any]
NO_NOTES = Notes(Note(), Note())


def move_button(label: str, move: Move, style: Style = Style.PRIMARY, emoji: str | None = None) -> Button:
    """A button that the default `press` plays."""
    return Button(label, f"play {move}", style, emoji)
