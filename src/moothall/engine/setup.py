"""Checks a header's seats and options, for every game alike."""

from typing import TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from moothall.engine.contract import AnyGame, Header
from moothall.engine.errors import BadSetup


class Options(BaseModel):
    """Base of each game's options. As it stands, the options of a game that has none."""

    model_config = ConfigDict(frozen=True, extra="forbid")


OptionsT = TypeVar("OptionsT", bound=Options)


def read_setup(game: AnyGame, header: Header, model: type[OptionsT]) -> OptionsT:
    """The header's options with their defaults filled in, or `BadSetup`."""
    if header.seats not in game.seats:
        raise BadSetup(f"{game.title} is for {seat_span(game.seats)} players, not {header.seats}.")
    try:
        return model.model_validate(header.options)
    except ValidationError as error:
        fault = error.errors()[0]
        name = ".".join(str(part) for part in fault["loc"])[:60]
        if fault["type"] == "extra_forbidden":
            known = ", ".join(model.model_fields) or "none"
            raise BadSetup(f"{game.title} has no option {name!r} (its options: {known}).") from None
        raise BadSetup(f"Option {name!r}: {fault['msg'].removeprefix('Value error, ').rstrip('.')}.") from None


def seat_span(seats: range) -> str:
    """Such as "2", "2 or 3" or "3 to 7"."""
    return str(seats[0]) if len(seats) == 1 else f"{seats[0]} {'or' if len(seats) == 2 else 'to'} {seats[-1]}"
