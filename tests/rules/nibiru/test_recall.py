from fractions import Fraction

import pytest

from tests.rules.nibiru.scenes import ash, party, places, standing, thrown


@pytest.mark.parametrize("recall", range(1, 6))
def test_a_trigger_raises_recall_only_from_above(recall):
    table = ash(recall)
    assert table.do(f"trigger --dice {recall}").outcome == "quiet"
    assert standing(table) == (recall, 0)
    assert table.do(f"trigger --dice {recall + 1}").outcome == "stirred"
    assert standing(table) == (recall + 1, 1)


def test_a_trigger_is_the_recall_die_alone_and_even_a_six_adds_one():
    table = ash(1)
    assert thrown(table.do("trigger 'The lamps hum' --dice 6")) == "R6"
    assert standing(table) == (2, 1)


def test_suppression_opens_at_five_and_stays_open():
    table = ash(4)
    table.refuses("suppress 'I smash it'", "reached 5")
    table.do("trigger --dice 5")
    for recall in 4, 3, 2, 1:
        table.do("suppress 'I smash it' --dice 1")
        assert standing(table) == (recall, 1)
    table.refuses("suppress 'I smash it'", "nothing to suppress")
    table.do("trigger --dice 2", "suppress 'I smash it' --dice 1")
    assert standing(table) == (1, 2)


def test_suppression_opens_for_one_vagabond_only():
    party(Ash=5, Bo=4).refuses("suppress 'I smash it' --as Bo", "reached 5")


@pytest.mark.parametrize(("recall", "unseen"), [(5, "1/2"), (4, "1/3"), (3, "1/6"), (2, "0")])
def test_the_chance_of_going_unnoticed(recall, unseen):
    table = ash(5)
    table.do(f"set recall {recall}")
    odds = table.odds("suppress 'I smash it'")
    assert odds.outcomes.get("unnoticed", 0) == Fraction(unseen)
    assert odds.outcomes["noticed"] == 1 - Fraction(unseen)
    assert odds.chances == {"recall_rises": 0, "total_recall": 0}


def test_a_high_suppression_die_is_noticed_but_raises_nothing():
    table = ash(5)
    entry = table.do("suppress 'I smash it' --dice 6")
    assert (entry.outcome, entry.prose, standing(table)) == ("noticed", "I smash it", (4, 0))
    assert "someone notices" in entry.text


def test_a_discarded_memory_is_kept_on_record_with_no_holder():
    table = ash(5)
    table.do("suppress 'I tear it out' --discard m1 --dice 6")
    assert places(table) == {"m1": ("Ash", None)}
    table.refuses("suppress Again --discard m1", "does not hold")


def test_suppression_can_destroy_an_object_with_its_memories():
    table = ash(5, origin="brighttown")
    table.do("ability imbue --object locket --move m1 --human --dice 4")
    table.do("suppress 'I stamp on it' --destroy locket --dice 1")
    assert (table.show()["objects"], places(table)) == ([], {"m1": ("Ash", None)})
    assert standing(table) == (4, 0)


@pytest.mark.parametrize(
    ("rest", "because"),
    [
        ("' '", "Write what the vagabond does"),
        ("Smash --discard m1", "does not hold"),
        ("Smash --discard m3", "only a memory of the origin"),
        ("Smash --discard m9", "No memory has the id"),
        ("Smash --discard m2 --destroy locket", "not both"),
    ],
)
def test_suppression_refuses(rest, because):
    table = party(Bo=1, Ash=5)
    table.do("remember waking --of nibiru")
    table.refuses(f"suppress {rest}", because)
