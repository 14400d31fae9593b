"""Laying text out."""

from hypothesis import given
from hypothesis import strategies as st

from vagabonds_tui.ui.kit import blocks


@given(st.text("ab’ \n", max_size=80) | st.text("a灯 \n", max_size=40), st.integers(2, 12))
def test_wrapping_keeps_every_letter_within_the_width(text, width):
    lines = blocks.wrapped(text, width)
    assert "".join("".join(line.plain for line in lines).split()) == "".join(text.split())
    assert blocks.width_of(lines) <= width


def test_lines_break_between_words_and_keep_blank_lines():
    lines = blocks.wrapped("one two three\n\nfourteenth", 7)
    assert [line.plain for line in lines] == ["one two", "three", "", "fourtee", "nth"]
