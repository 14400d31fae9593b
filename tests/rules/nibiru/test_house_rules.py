import pytest

from tests.rules.nibiru.scenes import ash, party, places, standing, thrown


@pytest.mark.parametrize(
    ("recall", "line", "after"),
    [
        (2, "investigate --human --recall --dice 1,6", (4, 2)),
        (2, "investigate --human --recall --dice 6,6", (4, 2)),
        (4, "investigate --recall --dice 6", (6, 2)),
        (5, "investigate --recall --dice 6", (6, 2)),
        (2, "ability commune --recall --dice 6", (4, 2)),
        (2, "investigate --human --recall --dice 6,5", (3, 1)),
        (2, "investigate --human --memory --dice 6,6", (3, 1)),
        (2, "investigate --recall --dice 5", (3, 1)),
        (2, "act --recall --dice 6", (3, 1)),
        (2, "trigger --dice 6", (3, 1)),
    ],
)
def test_sixes_stack_only_on_the_recall_die_of_an_investigation(recall, line, after):
    table = ash(recall, "sixes_stack")
    table.do(line)
    assert standing(table) == after


@pytest.mark.parametrize(
    ("line", "after"),
    [
        ("act --human --dice 6", (3, 1)),
        ("act --human --recall --dice 6,6", (3, 1)),
        ("act --human --dice 5", (2, 0)),
        ("act --human --failure Slips --dice 5,6", (2, 0)),
    ],
)
def test_flashback_raises_recall_by_one(line, after):
    table = ash(2, "flashback_raises")
    table.do(line)
    assert standing(table) == after


def test_a_raising_flashback_does_not_stack():
    table = ash(2, "flashback_raises", "sixes_stack")
    table.do("act --recall --dice 6")
    assert standing(table) == (3, 1)


def test_house_rules_reach_group_rolls():
    table = party("flashback_raises", "sixes_stack", Ash=1, Bo=1)
    table.do("cooperate --with Ash:h --with Bo:h --dice 6,1")
    table.do("compete --investigate --with Ash:h --with Bo:r --dice 1,6")
    assert (standing(table, "Ash"), standing(table, "Bo")) == ((2, 1), (3, 2))


def test_failure_die_stands_through_every_attempt_but_not_into_a_new_roll():
    table = ash(1, "failure_die_stands")
    table.do("act --human --failure Slips --dice 2,5")
    entry = table.do("retry --dice 4,1")
    assert (thrown(entry), entry.outcome) == ("H4 R1", "failure")
    assert table.do("retry --dice 5,1").outcome == "extra"
    assert table.do("retry --dice 4,1").outcome == "failure"
    assert thrown(table.do("act --human --failure Slips --dice 2,1")) == "H2 F1"


def test_failure_die_stands_for_a_whole_group():
    table = party("failure_die_stands", Ash=1, Bo=1)
    table.do("cooperate --with Ash:h --with Bo:h --failure Slips --dice 2,2,5")
    assert table.do("retry --as Bo --dice 4,1").outcome == "failure"
    assert table.do("retry --as Ash --dice 5,1").outcome == "extra"


def test_imbue_copies_leaves_the_vagabond_a_memory_that_outlasts_the_object():
    table = ash(1, "imbue_copies", origin="brighttown")
    table.do("ability imbue --object locket --move m1 --human --dice 4")
    assert places(table) == {"m1": ("Ash", "Ash"), "m2": ("Ash", "locket")}
    assert [memory["text"] for memory in table.show()["memories"]] == ["I remember rain"] * 2
    table.refuses("retry", "has taken effect")
    table.do("destroy locket")
    assert places(table) == {"m1": ("Ash", "Ash"), "m2": ("Ash", None)}


def test_a_rule_switched_off_no_longer_applies():
    table = ash(2, "sixes_stack")
    table.do("house-rule sixes_stack off", "investigate --recall --dice 6")
    assert standing(table) == (3, 1)
