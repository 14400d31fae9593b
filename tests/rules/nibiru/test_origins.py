"""Homebrew origins."""

import msgspec
import pytest

from tests.rules.nibiru.scenes import places
from tests.table import Table
from vagabonds_rules.errors import Refusal
from vagabonds_rules.nibiru.origins import Origin
from vagabonds_rules.nibiru.state import Nibiru
from vagabonds_rules.nibiru.suggestions import general
from vagabonds_rules.nibiru.vagabond import Create
from vagabonds_tui.campaign.history import performed

DEEP = {
    "name": "The Deep",
    "premise": "You remember the sea floor.",
    "ability": "Pressure",
    "uses": [
        {"name": "Sound", "does": "Hear through walls.", "roll": "investigation"},
        {"name": "Sink", "does": "Hide a memory in a thing.", "effect": "store"},
    ],
    "prompts": ["Light?", "Dusk?", "Dark?"],
}


def wake(table, who="Ash", **changes):
    """Create a vagabond from a player's own file, which is the Deep with some changes."""
    origin = msgspec.convert(DEEP | changes, Origin)
    action = Create(name=who, origin=origin.name, memory="salt", homebrew=origin)
    table.save = performed(table.save, action, None).save
    return table


@pytest.fixture
def table():
    return wake(Table("nibiru"))


def test_its_uses_roll_and_take_effect_like_the_built_in_ones(table):
    assert table.do("ability sound --memory --dice 6").outcome == "influence"
    entry = table.do("ability sink --object shell --move m1 --memory --dice 6")
    assert (entry.outcome, places(table)) == ("flashback", {"m1": ("Ash", "shell")})


def test_the_campaign_carries_a_copy_that_needs_no_file(table):
    friend = Table("nibiru")
    state = msgspec.json.decode(msgspec.json.encode(table.state), type=Nibiru).checked()
    friend.save = friend.save.but(state=state)
    friend.do("create --name Bo --origin DEEP --memory kelp")
    assert friend["Bo"]["origin"] == "deep"
    assert "Sound takes effect" in friend.do("ability sound --memory --dice 2").text


def test_the_campaigns_copy_wins_over_a_changed_file(table):
    wake(table, "Bo", ability="Tide")
    assert table.state.origin_of(table.state.actor("Bo")).ability == "Pressure"


def test_its_prompts_darken_too(table):
    table.do("trigger --dice 6", "trigger --dice 6", "set recall 4", "trigger --dice 6")
    assert [each["prompt"] for each in table["Ash"]["owed"]] == ["Light?", "Dusk?", "Dark?"]


@pytest.mark.parametrize(("prompts", "prompt"), [([], ""), (["Only?"], "Only?")])
def test_it_may_have_few_prompts_or_none(prompts, prompt):
    table = wake(Table("nibiru"), prompts=prompts)
    table.do("trigger --dice 6", "trigger --dice 6")
    assert [each["prompt"] for each in table["Ash"]["owed"]] == [prompt, prompt]


def test_origins_without_suppressions_share_the_general_ones_without_repeats(table):
    wake(table, "Bo", name="The High")
    cards, deck = [], general("suppressions")
    for turn in range(len(deck)):
        table.do(f"suggest suppression --as {('Ash', 'Bo')[turn % 2]}")
        cards.append(table.facts["suggestion"])
    assert sorted(cards) == sorted(deck)


def test_it_cannot_take_a_built_in_name(table):
    with pytest.raises(Refusal, match="built in"):
        wake(table, "Bo", name="Wild")


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"name": "?!"}, "a letter or a digit"),
        ({"premise": ""}, "premise"),
        ({"uses": []}, "uses"),
        ({"uses": [{"name": "A", "does": "x"}, {"name": "a", "does": "y"}]}, "same name"),
        ({"uses": [{"name": "A", "does": "x", "roll": "luck"}]}, r"uses\[0\].roll"),
        ({"promts": []}, "promts"),
    ],
)
def test_a_faulty_origin_names_its_fault(changes, cause):
    with pytest.raises(msgspec.ValidationError, match=cause):
        msgspec.convert(DEEP | changes, Origin)
