"""Every screen. After a change, run with --snapshot-update and look at what changed."""

import shutil

import pytest

from tests.command_line import ROOT
from tests.ui.player import Player
from vagabonds_tui.campaign import Campaign
from vagabonds_tui.ui.app import Vagabonds

EXAMPLES = {"nibiru": "the-flooded-gallery.toml", "rats": "three-days-to-the-weir.toml"}
MID = ("nibiru", "undo\n" * 15)
LAST_MEMORY = ("nibiru", "undo\n" * 4)
WHOLE = ("nibiru", "")
TABLE = (
    "nibiru",
    """create --name Cy --origin dreamlands --memory "a stranger's wedding" --owner Mara
    link Mara
    create --name Bo --origin brighttown --memory "the porch swing"
    ability imbue --human --object locket --move m12 --dice 4
    compete "Both grab for the key" --with Wren:hr --with Bo:hr --dice 3524""",
)
WEIR = ("rats", "")
SCENES = {
    "library-empty": (None, ""),
    "library": (WHOLE, "ctrl+l"),
    "lesson": (None, "enter"),
    "new-campaign": (None, "down enter"),
    "creation-origin": (MID, "ctrl+n"),
    "creation-memory": (MID, "ctrl+n down enter enter W r e n enter"),
    "creation-dice": (MID, "ctrl+n enter enter B o enter x enter"),
    "play": (MID, "escape tab m r"),
    "play-wide": (MID, "escape", (140, 40)),
    "play-small": (MID, "", (40, 12)),
    "play-light": (MID, "ctrl+p t h e m e enter"),
    "owed-memory": (MID, "ctrl+t"),
    "failure-die": (MID, "tab f ctrl+g"),
    "memories": (MID, "f2 down"),
    "recall": (MID, "f3"),
    "dice": (MID, "f4 m r"),
    "sheet": (MID, "f6"),
    "palette": (MID, "ctrl+p"),
    "settings": (MID, "ctrl+p s e t t enter"),
    "help": (MID, "f1"),
    "help-keys": (MID, "tab f1 up up"),
    "total-recall": (LAST_MEMORY, "ctrl+t"),
    "group": (TABLE, "tab v r down m"),
    "party": (TABLE, "f5"),
    "reader": (WHOLE, "ctrl+r c down enter"),
    "epilogue": (WHOLE, "ctrl+r e enter"),
    "search": (WHOLE, "ctrl+f l a m p s"),
    "rats-play": (WEIR, "escape tab"),
    "rats-play-wide": (WEIR, "escape", (140, 40)),
    "rats-builder-type": (WEIR, "ctrl+n right right right"),
    "rats-builder-ranks": (WEIR, "ctrl+n r down down down down left"),
    "rats-sheet": (WEIR, "f6"),
    "rats-party": (WEIR, "f5"),
    "rats-dice": (WEIR, "f4"),
    "rats-spending": (WEIR, "f2"),
    "rats-powers": (WEIR, "f3"),
}


@pytest.mark.parametrize("scene", SCENES)
def test_screen(snap_compare, cli, folder, tmp_path, scene):
    start, keys, size = (*SCENES[scene], (80, 24))[:3]
    (tmp_path / "settings.toml").write_text("animation = false")
    if start:
        folder.mkdir()
        path = shutil.copyfile(ROOT / "saves" / EXAMPLES[start[0]], folder / "story.toml")
        cli("run story", stdin=start[1])

    async def play(pilot):
        player = Player(pilot)
        await player.press("")
        await player.press(keys)
        await pilot.app.workers.wait_for_complete()

    app = Vagabonds(folder, start and Campaign(path))
    assert snap_compare(app, terminal_size=size, run_before=play)
