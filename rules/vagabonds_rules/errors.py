"""The ways of saying no. Each carries a sentence fit to show a player."""


class Refusal(Exception):
    """Something cannot be done, and nothing has changed. `fields` are those at fault, if known."""

    def __init__(self, reason: str, *fields: str) -> None:
        super().__init__(reason)
        self.fields = fields


class Incomplete(Refusal):
    """An action lacks something that its `fields` would supply."""


class Misuse(Refusal):
    """The request is malformed, whatever the state of the game."""


class Unsound(Refusal):
    """A record read from a file breaks a rule of its format."""

    def __init__(self, place: str, cause: str) -> None:
        super().__init__(f"{place}: {cause}" if place else cause)
