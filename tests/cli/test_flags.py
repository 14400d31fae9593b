"""A flag's value is only its value, and a completed name is one word."""

import os
import shutil
import sys
from pathlib import Path

import pytest


@pytest.mark.parametrize("word", ["--json", "--saves", "--help", "--as"])
def test_a_value_that_looks_like_a_flag_is_only_a_value(cli, story, word):
    assert not cli("do story set title --why", word, "X").out.startswith("{")
    assert '"ok": true' in cli("run story --json", stdin=f"set title --why {word} Y").out
    assert cli.prose()[1:] == [word, word]


def test_it_is_the_action_that_says_which_flags_take_values(cli, story):
    assert cli("do story act --memory --json").out.startswith("{")
    assert not cli("do story create --name B --origin wild --memory --json").out.startswith("{")
    assert cli("new other --game rats --title --json").out.startswith("Began --json")


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("bash"), reason="It needs bash")
@pytest.mark.parametrize("typed", ["Tw", '"Tw', "Two\\ W"])
def test_bash_completes_a_name_as_one_argument(cli, typed):
    from benchmarks.terminal import Terminal  # noqa: PLC0415 (Unix only)

    cli("new --game rats", "Two Words (it's 5)")
    path = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
    with Terminal(["bash", "--norc"], {**os.environ, "PATH": path, "PS1": "> "}) as bash:
        bash.timed('eval "$(vagabonds completion bash)"; echo $((6*7))\r', "42")
        bash.timed(f"vagabonds show {typed}\t", "5")
        bash.timed("\r", lambda text: "R.A.T.S." in text or "See" in text or "no such" in text)
        assert "No characters yet" in bash.text
