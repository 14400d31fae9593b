"""The rules speak to the app as well as the command line."""

import ast
import re
from pathlib import Path

import pytest

import vagabonds_rules
from vagabonds_rules.games import GAMES, load_game


def test_no_refusal_names_a_flag():
    raised = [
        ast.unparse(node)
        for path in Path(vagabonds_rules.__path__[0]).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Raise)
    ]
    assert len(raised) > 100
    assert [each for each in raised if re.search(r"--[\w{]", each)] == []


@pytest.mark.parametrize("game", GAMES)
def test_every_action_that_is_told_has_words_for_a_log(game):
    actions = load_game(game).actions.items()
    wordless = {w for w, each in actions if not (each.verb + each.deed or each.bookkeeping)}
    nobodys = {"narrate", "resolve", "reopen"}
    assert wordless - {"suggest"} == nobodys | {
        "note",
        "scene",
        "edit",
        "strike",
        "unstrike",
        "house-rule",
    }
