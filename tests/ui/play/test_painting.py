"""An action is shown in one frame, with nothing half drawn before it."""

import asyncio

import pytest

from tests.ui.player import playing

SETTLED = 0.25


@pytest.mark.parametrize("words", ["Short.", "A sentence that wraps in the box. " * 6], ids=len)
@pytest.mark.parametrize(("ready", "key"), [("", "enter"), ("tab A", "3")])
async def test_enter_and_a_roll_each_paint_once(gallery, words, ready, key):
    async with playing(gallery) as player:
        await player.type("First", "enter")
        await player.type(words, ready)
        await asyncio.sleep(SETTLED)
        frames = []
        player.app.post_display_hook = lambda: frames.append(player.sees)
        player.send([key])
        await asyncio.sleep(SETTLED)
        await player.pilot.wait_for_scheduled_animations()
        assert player.last.prose == words.strip()
        assert frames == [player.sees]
