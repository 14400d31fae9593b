import shlex

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from vagabonds_rules.errors import Refusal
from vagabonds_tui.cli.script import split


@settings(max_examples=600)
@given(st.text("ab '\"\\\t#$é", max_size=14))
def test_a_line_is_split_as_shlex_splits_it(line):
    try:
        expected = shlex.split(line)
    except ValueError:
        with pytest.raises(Refusal, match="not closed"):
            split(line)
    else:
        assert split(line) == expected
