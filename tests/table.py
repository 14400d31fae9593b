"""A campaign in memory, played with the command line's words, so that a test reads as a scene."""

import shlex

import pytest

from vagabonds_rules.errors import Refusal
from vagabonds_rules.games import load_game
from vagabonds_tui.campaign.history import performed
from vagabonds_tui.cli.actions import parse
from vagabonds_tui.storage.save import Save


class Table:
    def __init__(self, game, *lines):
        self.game = load_game(game)
        self.save = Save(self.game, self.game.state_type(title="A Test", seed=1))
        self.facts = {}
        self.do(*lines)

    @property
    def state(self):
        return self.save.state

    def do(self, *lines):
        """Take each action, and return the last one's journal entry."""
        entry = None
        for line in lines:
            self.save, entry, self.facts = performed(
                self.save, *parse(self.game, shlex.split(line))
            )
        return entry

    def odds(self, line):
        return parse(self.game, shlex.split(line))[0].odds(self.state)

    def refuses(self, line, because):
        """`because` is a pattern that the reason must hold."""
        with pytest.raises(Refusal, match=because):
            self.do(line)

    def show(self):
        """The state as `show --json` gives it."""
        return self.game.report(self.state)

    def __getitem__(self, name):
        """One character, as `show --json` gives them."""
        return next(each for each in self.show()["characters"] if each["name"] == name)
