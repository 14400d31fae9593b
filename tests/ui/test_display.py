"""The players' display."""

import pytest

from tests.ui.scenes import FIGHT, MYSTERY, prepared
from vagabonds_tui.campaign import Campaign
from vagabonds_tui.ui.display import Display


@pytest.mark.parametrize("size", [(80, 24), (120, 36)], ids=["80", "120"])
@pytest.mark.parametrize("start", [MYSTERY, FIGHT], ids=["nibiru", "rats"])
def test_the_display(snap_compare, cli, folder, start, size):
    assert snap_compare(Display(Campaign(prepared(start, cli, folder))), terminal_size=size)
