"""The form that is made from an action's fields."""

import re

import pytest

from tests.ui.player import playing
from vagabonds_rules.games import GAMES, load_game
from vagabonds_rules.params import fields_of


async def test_the_oracle_offers_one_choice_of_three(story):
    async with playing(story) as player:
        await player.type("Is it?", "tab q tab")
        assert "● even  ○ likely  ○ unlikely" in player.sees
        await player.press("right right enter")
        assert player.last.inputs == {"unlikely": True}


@pytest.mark.parametrize(
    ("keys", "left"),
    [("right", []), ("l o k c e t enter right", []), ("l o k c e t enter", ["locket"])],
)
async def test_known_names_are_offered_before_a_new_one_is_made(cli, story, keys, left):
    cli("run story", stdin="give locket --to Ash\nset recall 5")
    async with playing(story) as player:
        await player.press("tab s x tab tab")
        assert "locket" in player.sees
        await player.press(keys)
        assert player.last.action == "set"
        await player.press("enter")
        assert player.last.action == "suppress"
    assert [each["name"] for each in cli.json("show story")["objects"]] == left


async def test_closing_with_a_memory_of_nobody_known_asks_whose_it_is(cli, story):
    cli("do story create --name Cy --origin dreamlands --memory wedding")
    async with playing(story) as player:
        await player.press("tab u c l o s e enter tab space enter")
        assert "Whose past is it?" in player.sees
        await player.type("Mara", "enter enter r 4")
    assert cli.json("show story")["memories"][1]["holder"] == "Mara"


@pytest.mark.parametrize("game", GAMES)
def test_no_help_for_a_field_names_a_flag(game):
    helps = [f.param.help for action in load_game(game).action_types for f in fields_of(action)]
    assert [each for each in helps if re.search(r"--\w", each)] == []
