"""Refusals. Each message is one line, fit to show to the player."""


class KlondikeError(ValueError):
    pass


class MalformedTextError(KlondikeError):
    """The text is no card, move or deal."""


class IllegalMoveError(KlondikeError):
    """The move is well formed, but the rules forbid it here."""
