"""Every screen. After a change, run with --snapshot-update and look at what changed."""

import pytest

from tests.ui.scenes import SCENES, staged


@pytest.mark.parametrize("size", [(80, 24), (120, 36)], ids=["80", "120"])
@pytest.mark.parametrize("scene", SCENES)
def test_screen(snap_compare, cli, folder, scene, size):
    app, play = staged(scene, cli, folder)
    assert snap_compare(app, terminal_size=size, run_before=play)


@pytest.mark.parametrize(
    ("size", "light"), [((40, 12), False), ((120, 36), True)], ids=["small", "light"]
)
def test_play(snap_compare, cli, folder, size, light):
    app, play = staged("play", cli, folder, light=light)
    assert snap_compare(app, terminal_size=size, run_before=play)
