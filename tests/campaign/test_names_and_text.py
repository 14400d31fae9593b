"""A player's names and prose stay text, in a file name and on a terminal."""

import os
import re
from pathlib import Path

import pytest

from tests.command_line import process

NAMES = [
    *(
        "AC/DC",
        "AC\\DC",
        "AC-DC",
        "..",
        ".",
        "../up",
        "CON",
        "nul.txt",
        "a:b?",
        "a*b?",
        'Kit "Ace"',
    ),
    *("Первая", "Вторая", "x" * 300, "x" * 299 + "y", "я" * 300, "end.", "end", "🌧", ".hidden"),
]
AWKWARD = [
    *(
        "[/]",
        "[@click=app.quit]x",
        '"""',
        "a\n[[journal]]\nid = 1",
        "\x1b[2J\x1b]0;hi\x07",
        "\x9b31m",
    ),
    *("👩‍🚀", "שלום עולם", "\u202eabc", "a\r\nb", "tab\there", " padded "),
]


def test_any_name_is_a_title_and_a_character_with_a_safe_file_of_its_own(cli, folder):
    for name in NAMES:
        path = Path(cli.json("new --game nibiru", name)["save"])
        cli("do", name, "create", "--origin", "wild", "--memory", "x", "--name", name)
        assert path.parent == folder
        assert not re.search(r'[<>:"/\\|?*]|^\.|[. ]\.toml$|^(con|nul)\.', path.name, re.I)
        assert len(path.name.encode()) < 120
    for name in NAMES:
        shown = cli.json("show", name)
        assert (shown["title"], shown["characters"][0]["name"]) == (name, name)
    assert len({path.name.casefold() for path in folder.glob("*.toml")}) == len(NAMES)


def test_names_that_differ_in_case_alone_would_collide_so_are_one(cli, story):
    assert "already exists" in cli("new STORY --game rats", status=1).err


@pytest.mark.parametrize("prose", AWKWARD)
def test_prose_is_kept_exactly_and_never_drives_the_terminal(cli, story, prose):
    prose = f"Word {prose}"
    printed = [cli("do story note", prose).out, cli("do story remember", prose).out]
    assert cli.prose()[1] == prose
    formats = [f"export story --format {name}" for name in ("md", "html", "sheet", "lonelog")]
    for line in "journal story", "journal story --json", "show story", "search word", *formats:
        printed.append(cli(line).out)
    printed += [cli("undo story").out, cli("do story note x --as", prose, status=1).err]
    assert not re.search("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202e]", "".join(printed))


@pytest.mark.skipif(os.name != "posix", reason="Arguments are bytes only on Unix")
def test_broken_bytes_are_refused(cli, story):
    refused = process("do", "story", "note", b"caf\xe9")
    assert (refused.returncode, b"not UTF-8" in refused.stderr) == (1, True)
    assert "not UTF-8" in cli("run story", stdin=b"note caf\xe9\nnote fine", status=1).err
    assert cli.prose()[1:] == ["fine"]


def test_an_entry_holds_a_megabyte_and_no_more(cli, story):
    script = f"note {'x' * 5_000_000}\nnote {'y' * 999_000}"
    assert (
        cli("run story", stdin=script, status=1).err
        == "Line 1: An entry can hold 1 MB of text at most.\n"
    )
    assert cli.prose()[1:] == ["y" * 999_000]
