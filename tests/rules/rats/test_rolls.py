"""One character's roll. Tallow has Rat 3, Fox 3 and Sneak 2."""

import pytest

from tests.rules.rats.builds import TALLOW, Scene


@pytest.fixture
def table():
    return Scene(TALLOW)


@pytest.mark.parametrize(
    ("faces", "outcome"),
    [
        ("1,1", "critical"),
        ("1,2", "spectacular"),
        ("3,2", "spectacular"),
        ("4,2", "apt"),
        ("3,3", "bare"),
        ("4,3", "failure"),
        ("8,7", "failure"),
        ("8,8", "critical-failure"),
    ],
)
def test_a_die_passes_at_or_under_its_goal(table, faces, outcome):
    assert table.outcome(f"roll fox sneak --dice {faces}") == outcome


@pytest.mark.parametrize("skill", ["", "spy"])
@pytest.mark.parametrize(
    ("faces", "outcome"),
    [("1,1", "critical"), ("3,1", "bare"), ("4,1", "failure"), ("8,8", "critical-failure")],
)
def test_untrained_only_the_stat_die_can_pass(table, skill, faces, outcome):
    assert table.outcome(f"roll fox {skill} --dice {faces}") == outcome


def test_an_untrained_roll_still_takes_both_dice(table):
    table.refuses("roll fox --dice 2", "Too few dice.*skill die")
    table.refuses("roll fox --dice 2,2,2", "Too many dice")
    table.refuses("roll fox --dice 2,9", "d8 has no 9")


def test_the_journal_keeps_the_faces_and_the_players_words(table):
    entry = table.do("roll fox sneak --dice 4,2 --text 'I listen at the grate'")
    assert [(die.die, die.face) for die in entry.dice] == [("stat", 4), ("skill", 2)]
    assert entry.prose == "I listen at the grate"


@pytest.mark.parametrize("stat", ["rat", "fox", "fish", "bird"])
def test_a_skill_pairs_with_any_stat(table, stat):
    assert table.outcome(f"roll {stat} fighter --dice 5,4") == "apt"


def test_a_stat_that_the_character_lacks_cannot_be_rolled(table):
    table.refuses("roll snake", "no Snake")


def test_a_modifier_moves_both_goals(table):
    assert table.outcome("roll fox sneak --modifier 2 --dice 5,4") == "spectacular"
    assert table.outcome("roll fox sneak --modifier 2 --dice 6,5") == "failure"
    assert table.outcome("roll fox sneak --modifier -1 --dice 3,2") == "failure"


def test_a_modifier_does_not_train_a_skill(table):
    assert table.outcome("roll fox spy --modifier 2 --dice 5,1") == "bare"


def test_criticals_go_by_the_bare_faces(table):
    assert table.outcome("roll fox sneak --modifier -9 --dice 1,1") == "critical"
    assert table.outcome("roll fox sneak --modifier -9 --dice 1,2") == "failure"
    assert table.outcome("roll fox sneak --modifier 9 --dice 8,8") == "critical-failure"
    assert table.outcome("roll fox sneak --modifier 9 --dice 8,7") == "spectacular"


def test_the_stat_only_house_rule_leaves_the_skills_goal_alone(table):
    table.do("house-rule stat_only on")
    assert table.outcome("roll fox sneak --modifier 2 --dice 5,3") == "bare"
    assert table.outcome("roll fox sneak --modifier -1 --dice 3,2") == "apt"
    assert table.outcome("roll rat sneak --sweat 1 --dice 4,3") == "bare"
    table.do("house-rule stat_only off")
    assert table.outcome("roll fox sneak --modifier 2 --dice 5,3") == "spectacular"


@pytest.mark.parametrize(
    ("roll", "sweat"),
    [("rat", 4), ("fish", 4), ("fox", 5), ("bird", 5), ("rat --mental", 5), ("fox --physical", 4)],
)
@pytest.mark.parametrize("faces", ["7,7", "8,8"])
def test_only_a_physical_failure_costs_sweat(table, roll, faces, sweat):
    table.do(f"roll {roll} --dice {faces}")
    assert table.pools() == (6, sweat, 7)


def test_a_physical_success_is_free(table):
    table.do("roll rat --dice 3,8")
    assert table.pools() == (6, 5, 7)


def test_each_sweat_spent_adds_1(table):
    assert table.outcome("roll rat sneak --sweat 2 --modifier 1 --dice 6,5") == "spectacular"
    assert table.pools() == (6, 3, 7)


def test_a_failure_costs_sweat_on_top_of_what_was_spent(table):
    assert table.outcome("roll rat sneak --sweat 2 --dice 6,5") == "failure"
    assert table.pools() == (6, 2, 7)


def test_sweat_must_be_there_to_spend_and_the_roll_physical(table):
    table.refuses("roll rat --sweat 6", "costs 6 Sweat, and Tallow has 5")
    table.refuses("roll rat --sweat -1", "from 0")
    table.refuses("roll fox --sweat 1", "only a physical roll")
    table.refuses("roll rat --mental --sweat 1", "only a physical roll")
    table.refuses("roll rat --mental --physical", "not both")
    assert table.outcome("roll fox --physical --sweat 1 --dice 4,8") == "bare"


def test_the_last_point_of_sweat_still_helps(table):
    table.do("set sweat 1")
    assert table.outcome("roll rat --sweat 1 --dice 4,8") == "bare"
    assert (table.pools(), table.conditions()) == ((6, 0, 7), {"exhausted"})


@pytest.mark.parametrize("faces", ["1,1", "2,2", "8,8"])
def test_at_0_sweat_a_physical_roll_is_a_plain_failure(table, faces):
    table.do("set sweat 0")
    assert table.outcome(f"roll rat sneak --dice {faces}") == "failure"
    assert table.pools() == (6, 0, 7)


def test_at_0_sweat_other_rolls_go_on(table):
    table.do("set sweat 0")
    assert table.outcome("roll fox sneak --dice 2,2") == "spectacular"
    assert table.outcome("roll rat sneak --mental --dice 2,2") == "spectacular"
