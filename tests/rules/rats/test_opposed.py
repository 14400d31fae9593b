"""Tallow (Rat 3, Sneak 2, Sweat 5) against Grist (Rat 4, Fighter 3, Sweat 8)."""

import pytest

from tests.rules.rats.builds import GRIST, TALLOW, Scene

BRAWL = "roll rat sneak --against Grist:rat:fighter"
BEST_FIRST = ["1,1", "2,2", "7,2", "2,7", "7,7", "8,8"]


@pytest.fixture
def table():
    return Scene(GRIST, TALLOW)


def wins(table, line):
    table.do(line)
    return table.facts["won"]


@pytest.mark.parametrize("mine", range(6))
def test_the_higher_outcome_wins_and_a_tie_goes_to_the_defender(table, mine):
    roll = "roll fox sneak --against Grist:fox:fighter"
    won = [wins(table, f"{roll} --dice {BEST_FIRST[mine]},{theirs}") for theirs in BEST_FIRST]
    assert won == [False] * (mine + 1) + [True] * (5 - mine)


def test_the_attackers_dice_come_first(table):
    entry = table.do(f"{BRAWL} --dice 3,3,5,3")
    assert [(die.who, die.die, die.face) for die in entry.dice] == [
        ("Tallow", "stat", 3),
        ("Tallow", "skill", 3),
        ("Grist", "stat", 5),
        ("Grist", "skill", 3),
    ]
    assert (entry.outcome, table.facts["won"]) == ("bare", False)


@pytest.mark.parametrize(
    ("faces", "won", "mine", "theirs"),
    [
        ("2,2,7,7", True, 5, 7),
        ("7,7,2,2", False, 4, 8),
        ("7,7,7,7", False, 4, 7),
        ("2,7,2,2", False, 5, 8),
        ("7,7,8,8", True, 5, 7),
        ("8,8,7,7", False, 4, 8),
        ("8,8,8,8", False, 4, 7),
    ],
)
def test_either_side_loses_sweat_for_failing_unless_handed_a_success(
    table, faces, won, mine, theirs
):
    assert wins(table, f"{BRAWL} --dice {faces}") is won
    assert (table.pools("Tallow")[1], table.pools("Grist")[1]) == (mine, theirs)


def test_a_defence_is_physical_by_its_own_stat(table):
    table.do("roll rat --against Grist:fox --dice 7,7,7,7")
    assert (table.pools("Tallow")[1], table.pools("Grist")[1]) == (4, 8)


def test_an_exhausted_defender_fails(table):
    table.do("set sweat 0 --as Grist")
    assert wins(table, f"{BRAWL} --as Tallow --dice 3,8,1,1")


def test_the_modifier_is_the_attackers_alone(table):
    assert wins(table, f"{BRAWL} --modifier 2 --dice 5,8,5,8")


def test_an_opponent_can_be_given_by_goals(table):
    assert not wins(table, "roll fox sneak --against-goals 3,2 --dice 3,8,8,2")
    assert wins(table, "roll fox sneak --against-goals 3,2 --dice 3,8,4,3")
    assert wins(table, "roll fox sneak --against-goals 3 --dice 3,8,8,1")


def test_the_opponent_must_be_someone_else_who_can_roll(table):
    table.refuses("roll rat --against Tallow:rat", "their own roll")
    table.refuses("roll rat --against Nobody:rat", "No character")
    table.refuses("roll rat --against Grist", "NAME:STAT")
    table.refuses("roll rat --against-goals many", "like 3,2")
    table.refuses("roll rat --against Grist:rat --against-goals 3", "not both")
    table.do("condition unconscious on --as Grist")
    table.refuses(f"{BRAWL} --as Tallow", "Grist is unconscious")
