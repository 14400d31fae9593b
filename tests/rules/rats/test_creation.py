"""Building a character from the budget."""

from random import Random

import pytest

from tests.rules.rats.builds import EVERYONE, GRIST, TALLOW, WICK, Scene, build
from vagabonds_rules.errors import Refusal
from vagabonds_rules.rats.creation import Create, random_build
from vagabonds_rules.rats.state import Rats, Type

FOURS = "rat=4 fox=4 fish=4 bird=4"


def test_the_worked_sourcerer():
    table = Scene()
    assert "76 points spent, 4 kept" in table.do(WICK).text
    wick = table["Wick"]
    assert (wick["type"], wick["points"], wick["conditions"]) == ("sourcerer", 4, [])
    assert wick["stats"] == {"rat": 2, "fox": 3, "fish": 2, "bird": 3, "snake": 4}
    assert wick["skills"] == {"historian": 3, "mentalist": 2}
    assert table.pools() == table.full() == (5, 4, 6)


@pytest.mark.parametrize(
    ("name", "cost", "stat_ranks", "skill_ranks"),
    [
        ("Tallow", 0, 12, 7),
        ("Nettle", 10, 14, 2),
        ("Sump", 5, 12, 4),
        ("Wick", 10, 14, 5),
        ("Wisp", 5, 11, 6),
        ("Cobb", 5, 12, 4),
    ],
)
def test_the_type_and_every_rank_are_paid_for(name, cost, stat_ranks, skill_ranks):
    assert Scene(EVERYONE[name]).of()["points"] == 80 - cost - 4 * stat_ranks - 2 * skill_ranks


def test_all_80_points_may_be_spent_and_no_more():
    table = Scene(build("Ash", "human", FOURS, "spy=4 sneak=4"))
    assert table["Ash"]["points"] == 0
    table.refuses(build("Bo", "human", FOURS, "spy=4 sneak=4 doctor=1"), "costs 82.*is 80")


def test_20_points_may_be_kept_back_and_no_more():
    table = Scene(GRIST)
    assert table["Grist"]["points"] == 20
    table.refuses(build("Bo", "human", "rat=4 fox=4 fish=4 bird=2", "spy=1"), "22 points.*only 20")


@pytest.mark.parametrize(
    ("line", "because"),
    [
        (build("Bo", "human", "rat=5 fox=4 fish=4 bird=4"), "above rank 4, Rat"),
        (build("Bo", "human", FOURS, "spy=5"), "above rank 4, Spy"),
        (build("Bo", "arche", "rat=5 fox=4 fish=4 bird=4", "", "--archetype rat"), "above rank 4"),
        (build("Bo", "human", "rat=4 fox=4 fish=4", "spy=4 sneak=4"), "Bird 1 at least"),
        (build("Bo", "human", f"{FOURS} snake=1"), "cannot buy Snake"),
        (build("Bo", "sourcerer", FOURS), "Snake 1 at least"),
        (build("Bo", "human", FOURS, "spy=-1"), "from 0"),
        (build("Bo", "human", FOURS, "spy=lots"), "whole number"),
        (build("Bo", "human", FOURS, "spy"), "fighter=2"),
        (build("Bo", "human", FOURS, "spy=1 SPY=2"), "Spy is given twice"),
        (build("Bo", "human", FOURS, "fox=1"), "a stat, not a skill"),
        (build("Bo", "human", f"{FOURS} owl=1"), "not one of"),
        (build("Bo", "human", FOURS, "", "--archetype rat"), "takes no “archetype”"),
        (build("Bo", "human", FOURS, "", "--side-effect 1=Frost"), "takes no “side effect”"),
        (build("Bo", "human", ""), "needs ranks"),
        (build("TALLOW", "human", FOURS), "already a character"),
    ],
)
def test_an_illegal_build_is_refused_with_its_reason(line, because):
    Scene(TALLOW).refuses(line, because)


def test_words_match_in_any_case():
    table = Scene(build("Bo", "Ticking-DEAD", "RAT=4 Fox=4 fish=4 bird=3", "SPY=1"))
    assert (table["Bo"]["type"], table["Bo"]["skills"]) == ("ticking-dead", {"spy": 1})


def test_the_budget_is_a_setting():
    table = Scene("set budget 70", TALLOW)
    assert table["Tallow"]["points"] == 8
    table.refuses(WICK, "costs 76.*is 70")


def test_the_starting_cap_is_a_setting():
    table = Scene("set starting-cap 6", build("Bo", "human", "rat=6 fox=4 fish=4 bird=4"))
    assert table["Bo"]["stats"]["rat"] == 6
    table.do("set starting-cap 3")
    table.refuses(TALLOW, "above rank 3")


def test_the_most_kept_back_is_a_setting():
    table = Scene("set most-kept 64", build("Bo", "human", "rat=1 fox=1 fish=1 bird=1"))
    assert table["Bo"]["points"] == 64
    table.do("set most-kept 17")
    table.refuses(TALLOW, "18 points.*only 17")


@pytest.mark.parametrize("type", Type)
def test_a_random_build_is_legal_or_says_why_there_is_none(type):
    luck, built, refused = Random(1), 0, 0
    for budget in 0, 15, 21, 26, 31, 80, 81, 230, 500, 10_000:
        for cap, kept in (1, 0), (4, 0), (4, 1), (4, 20), (8, 20), (8, 10_000):
            state = Rats(title="x", budget=budget, starting_cap=cap, most_kept=kept)
            try:
                build = random_build(state, type, luck)
            except Refusal as refusal:
                refused += "the budget is" in str(refusal) or "may be kept back" in str(refusal)
            else:
                built += Create.of(build).dice(state) == []
    assert (built + refused, bool(built), bool(refused)) == (60, True, True)
