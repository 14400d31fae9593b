import pytest

from vagabonds_rules.errors import Refusal
from vagabonds_rules.words import (
    Switch,
    counted,
    key,
    listed,
    number,
    proper_name,
    sentences,
    slug,
    written,
)


@pytest.mark.parametrize(
    ("one", "other"), [("Old  Tom ", "old tom"), ("Straße", "STRASSE"), ("Zoë", "ZOE\u0308")]
)
def test_spellings_of_one_name_share_a_key(one, other):
    assert key(one) == key(other)


def test_an_accent_makes_another_name():
    assert key("Zoë") != key("Zoe")


@pytest.mark.parametrize("typed", ["Ticking Dead", "ticking_dead", " TICKING-DEAD "])
def test_a_term_takes_spaces_hyphens_or_underscores(typed):
    assert slug(typed) == "ticking-dead"


def test_a_fixed_word_is_read_in_any_case_and_a_wrong_one_lists_the_choices():
    assert Switch.read("ON") is Switch.ON
    with pytest.raises(Refusal, match="“maybe” is not one of on or off"):
        Switch.read("maybe")


def test_a_name_is_tidied_onto_one_line():
    assert proper_name("  Old\n\tTom ") == "Old Tom"
    assert proper_name("x" * 1000) == "x" * 1000


@pytest.mark.parametrize(("typed", "because"), [(" \n", "blank"), ("x" * 1001, "at most")])
def test_a_name_is_neither_blank_nor_endless(typed, because):
    with pytest.raises(Refusal, match=because):
        proper_name(typed)


def test_prose_is_kept_exactly_but_must_say_something():
    assert written("  two\n\nlines ", "it") == "  two\n\nlines "
    with pytest.raises(Refusal, match="Write the question first"):
        written(" \n", "the question")


def test_a_number_may_touch_its_bounds():
    assert [number(text, "Recall", 1, 6) for text in ("1", " 6 ", 3)] == [1, 6, 3]


@pytest.mark.parametrize(
    ("typed", "because"),
    [("0", "from 1 to 6"), ("7", "from 1 to 6"), ("1.5", "a whole number"), ("", "a whole number")],
)
def test_a_bad_number_is_refused(typed, because):
    with pytest.raises(Refusal, match=f"Recall must be {because}"):
        number(typed, "Recall", 1, 6)


def test_lists():
    assert [listed("abc"[:n]) for n in range(4)] == ["none", "a", "a and b", "a, b and c"]
    assert listed("ab", "or") == "a or b"


def test_counts():
    assert [counted(n, "die", "dice") for n in range(3)] == ["0 dice", "1 die", "2 dice"]
    assert counted(1200, "point") == "1,200 points"


def test_sentences_skip_what_is_empty():
    assert sentences("", "One.", "", "Two.") == "One. Two."
