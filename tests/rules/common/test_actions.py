"""The actions that both games share, played at a Nibiru table."""

from fractions import Fraction

import pytest

from tests.table import Table


@pytest.fixture
def table():
    return Table("nibiru", "create --name Ash --origin machine --memory rain")


@pytest.mark.parametrize("game", ["nibiru", "rats"])
def test_the_story_can_begin_before_any_character(game):
    table = Table(game, "scene 'The Gallery'", "note 'It drips.'", "oracle Alone? --dice 4")
    assert [(entry.action, entry.who, entry.prose) for entry in table.save.journal] == [
        ("scene", "", "The Gallery"),
        ("note", "", "It drips."),
        ("oracle", "", "Alone?"),
    ]


def test_a_note_has_a_teller_and_a_scene_has_none(table):
    assert (table.do("note Drip").who, table.do("scene Later").who) == ("Ash", "")


@pytest.mark.parametrize("word", ["note", "scene", "oracle", "edit m1"])
def test_blank_prose_is_refused(table, word):
    table.refuses(f"{word} ' '", "Write")


@pytest.mark.parametrize(("flag", "yeses"), [("", 3), ("--likely", 4), ("--unlikely", 2)])
def test_the_oracle_says_yes_to_high_faces(table, flag, yeses):
    answers = [table.do(f"oracle Alone? {flag} --dice {face}").outcome for face in range(1, 7)]
    assert answers == ["no"] * (6 - yeses) + ["yes"] * yeses
    odds = table.odds(f"oracle Alone? {flag}").outcomes
    assert odds == {"yes": Fraction(yeses, 6), "no": Fraction(6 - yeses, 6)}
    assert table["Ash"]["recall"] == 1


def test_a_question_is_not_both_likely_and_unlikely(table):
    table.refuses("oracle Alone? --likely --unlikely", "not both")


def test_editing_a_roll_changes_its_prose_and_nothing_else(table):
    roll = table.do("act 'I pull' --recall --dice 5")
    sheets = table.show()
    table.do(f"edit {roll.id.upper()} 'I heave'")
    assert table.save.journal.find(roll.id) == roll.altered(prose="I heave")
    assert table.show() == sheets


@pytest.mark.parametrize("id", ["m2", "e2"])
def test_a_memory_is_reworded_on_the_sheet_and_in_the_story_by_either_id(table, id):
    table.do("remember moss", f"edit {id} 'i remember… snow'")
    assert table.show()["memories"][1]["text"] == "I remember snow"
    assert table.save.journal.find("e2").quote == "I remember snow"


def test_an_unknown_id_cannot_be_edited(table):
    table.refuses("edit m9 snow", "No entry or memory has the id")


def test_a_house_rule_is_switched_alone_and_by_any_spelling(table):
    assert table.state.house_rules == {}
    table.do("house-rule Sixes-Stack ON", "house-rule imbue_copies on")
    assert table.state.house_rules == {"sixes_stack": True, "imbue_copies": True}
    table.do("house-rule sixes_stack off")
    assert table.state.house_rules == {"imbue_copies": True}


def test_an_unknown_house_rule_lists_the_known_ones(table):
    table.refuses("house-rule exploding on", "no house rule.*sixes_stack")
    table.refuses("house-rule sixes_stack maybe", "on or off")


def test_an_override_records_its_reason(table):
    entry = table.do("set recall 3 --why 'We misread a die'")
    assert (entry.prose, table["Ash"]["recall"]) == ("We misread a die", 3)
    assert "from 1 to 3" in entry.text


def test_the_title_can_be_set(table):
    table.do("set title ' The  Long Dark '")
    assert table.state.title == "The Long Dark"


def test_a_renamed_character_keeps_what_was_theirs(table):
    table.do("set name ASH", "set name Ember")
    assert table.show()["memories"][0]["holder"] == "Ember"
    table.refuses("note Drip --as Ash", "No character is called")


def test_two_characters_cannot_share_a_name(table):
    table.do("create --name Bo --origin wild --memory moss")
    table.refuses("set name ash", "already a character")


def test_an_unknown_field_lists_the_known_ones(table):
    table.refuses("set blood 3", "cannot be set.*recall")
