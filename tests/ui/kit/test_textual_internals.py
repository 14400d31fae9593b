"""What we rely on of Textual's private side, and that it is all in one file."""

import ast
import sys
from pathlib import Path

import pytest
from textual.app import App
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import TextArea

from vagabonds_tui import ui
from vagabonds_tui.ui.kit import textual_internals
from vagabonds_tui.ui.kit.textual_internals import DiscreetApp


async def test_a_bugs_traceback_is_kept_and_its_locals_are_not_printed(capsys):
    def bug(prose="a private sentence"):
        raise ZeroDivisionError

    app = DiscreetApp()
    with pytest.raises(ZeroDivisionError):
        async with app.run_test() as pilot:
            app.call_later(bug)
            await pilot.pause()
    assert "ZeroDivisionError" in app.crash
    assert "private" not in "".join(capsys.readouterr())


@pytest.mark.skipif(sys.platform == "win32", reason="Its console gives text, and not bytes")
def test_the_driver_still_finds_its_decoder_by_that_name():
    """`tests/safety` types broken bytes at the real thing."""
    assert "getincrementaldecoder" in App().driver_class.run_input_thread.__code__.co_names


def private(names):
    return {name for name in names if name.startswith("_") and not name.endswith("__")}


async def test_no_other_file_uses_or_shadows_a_private_name():
    async with App().run_test() as pilot:
        theirs = private([*dir(pilot.app), *dir(Screen()), *dir(Widget()), *dir(TextArea())])
    found = set()
    for path in set(Path(ui.__path__[0]).rglob("*.py")) - {Path(textual_internals.__file__)}:
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("textual"):
                used = private([*node.module.split("."), *(each.name for each in node.names)])
            else:
                used = theirs & {getattr(node, "attr", None), getattr(node, "name", None)}
            found |= {f"{path.name}: {name}" for name in used}
    assert not found
