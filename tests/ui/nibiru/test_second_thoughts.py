"""Leaving something half done in Nibiru, and coming back to it."""

from tests.ui.player import playing


async def test_the_last_memory_is_asked_for_once_whatever_else_is_owed(story):
    async with playing(story) as player:
        await player.press("tab T 6 " * 5)
        await player.type("everything", "enter")
        await player.type("I begin to", "escape ctrl+t")
        await player.type(" count.", "enter")
        assert (player.last.action, player.last.prose) == ("farewell", "I begin to count.")
        assert len(player.saved.state.characters["c1"].owed) == 4


async def test_undoing_a_roll_returns_its_caption(story):
    async with playing(story) as player:
        await player.type("I leap", "tab A 1 ctrl+z tab A 4")
        assert (player.last.prose, player.last.outcome) == ("I leap", "competent")


async def test_real_dice_stay_on_after_a_restart(story):
    async with playing(story) as player:
        await player.press("tab d")
    async with playing(story) as player:
        await player.press("tab a")
        assert player.last.action == "create"
        await player.press("5")
        assert player.last.outcome == "extra"


async def test_a_group_keeps_its_dice_through_escape_and_names_its_winner(cli, story):
    cli("do story create --name Bo --origin wild --memory grass")
    async with playing(story) as player:
        await player.press("tab v m escape tab v 7")
        assert "no 7" in player.sees
        await player.press("5")
        assert "no 7" not in player.sees
        await player.press("2 1")
        for part in "Ash: human 5 · memory 2", "Bo: human 1", "Ash wins":
            assert part in player.sees


async def test_enter_goes_to_the_field_that_is_lacking(cli, story):
    cli("do story create --name Bo --origin brighttown --memory porch")
    async with playing(story) as player:
        await player.press("tab u")
        await player.type("imbue", "enter")
        await player.type("locket", "enter space enter m 4")
    assert cli.json("show story")["memories"][1]["holder"] == "locket"
