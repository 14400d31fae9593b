import pytest

from tests.rules.nibiru.scenes import ash, standing


def test_setting_recall_to_five_opens_suppression_for_good_and_owes_nothing():
    table = ash()
    table.do("set recall 5")
    assert standing(table) == (5, 0)
    table.do("set recall 3", "suppress 'I smash it' --dice 1")
    assert standing(table) == (2, 0)


@pytest.mark.parametrize("value", ["0", "7", "-1", "three", "2.5"])
def test_recall_stays_between_one_and_six(value):
    ash().refuses(f"set recall {value}", "Recall must be")


def test_a_vagabond_brought_back_from_six_can_be_lost_again():
    table = ash(6)
    table.do("farewell Goodbye", "set recall 5", "trigger --dice 6")
    assert table.do("farewell 'Goodbye again'").prose == "Goodbye again"


def test_setting_the_memories_owed_keeps_the_oldest_debts():
    table = ash()
    table.do("set memories-owed 3")
    owed = table["Ash"]["owed"]
    table.do("set memories_owed 1")
    assert (len(owed), table["Ash"]["owed"]) == (3, owed[:1])


def test_a_fixed_use_can_be_set_and_lifted():
    table = ash()
    table.do("set only PROGRAM")
    table.refuses("ability commune --memory", "only Program")
    assert table.do("set only any", "ability commune --memory --dice 4").outcome == "competent"


def test_the_description_can_be_changed():
    table = ash()
    table.do("set description 'Grey now'")
    assert table["Ash"]["description"] == "Grey now"
