"""What the engine refuses. Each message is a sentence that a player can act on."""


class GameError(ValueError):
    """Input that a game cannot accept."""


class UnreadableMove(GameError):
    """The text is not a move of this game in any position."""


class IllegalMove(GameError):
    """A well-formed move that breaks a rule in this position."""


class BadSetup(GameError):
    """A number of seats, or an option, that the game does not offer."""


class BadRecord(GameError):
    """A record that cannot be read or replayed."""
