import pytest

from vagabonds_tui.ui.kit.keyboard import KeyTranslator


@pytest.mark.parametrize(
    ("sent", "read"),
    [
        ("\x1b[1103::122;5u", "\x1b[122;5u"),
        ("\x1b[950::122;69u", "\x1b[122;5u"),
        ("\x1b[45:95;6u", "\x1b[95;5u"),
        ("\x1b[122:90;6u", "\x1b[122;6u"),
        ("\x1b[27u", "\x1b[27u"),
        ("\x1b[27;2;13~", "\x1b[13;2u"),
        ("\x1b[57441;2u", ""),
        ("\x1b[97;;99999999u", ""),
        ("a\x1b[1;5D\x1b[15~\x1b", "a\x1b[1;5D\x1b[15~\x1b"),
    ],
    ids=ascii,
)
def test_a_key_is_read_alike_whole_or_in_two_pieces(sent, read):
    keys = KeyTranslator()
    assert keys.feed(sent) == read
    assert keys.feed(sent[:4]) + keys.feed(sent[4:]) == read
