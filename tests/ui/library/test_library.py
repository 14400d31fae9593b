"""The library, by key presses."""

from tests.command_line import ROOT
from tests.ui.player import playing


def titles(cli):
    return sorted(each["title"] for each in cli.json("list")["saves"])


async def test_filter_and_resume_with_a_recap(cli, gallery, folder):
    cli("do story trigger --dice 6")
    async with playing(folder) as player:
        await player.type("WREN")
        assert "▌ The Flooded Gallery" in player.sees
        await player.press("escape")
        await player.type("story", "enter")
        assert "Owed    Ash: 1 memory owed." in player.sees


async def test_rename_duplicate_trash_restore_and_empty(cli, story, folder):
    async with playing(folder) as player:
        await player.press("f2 ctrl+u")
        await player.type("AC/DC", "enter ctrl+d")
        assert titles(cli) == ["AC/DC", "AC/DC (copy)"]
        await player.press("ctrl+t ctrl+t")
        assert titles(cli) == []
        await player.palette("the trash")
        await player.press("down enter")
        assert titles(cli) == ["AC/DC"]
        await player.type("empty", "enter enter")
        assert len(list(folder.glob("trash/*.toml"))) == 1
        await player.press("y")
    assert (list((folder / "trash").iterdir()), titles(cli)) == ([], ["AC/DC"])


async def test_an_example_opens_as_a_copy(cli, folder):
    shipped = len(cli.prose(ROOT / "saves" / "the-flooded-gallery.toml"))
    for _ in range(2):
        async with playing(folder) as player:
            await player.type("flooded", "down down enter x enter")
            assert len(player.saved.journal) == shipped + 1
            assert player.saved.path.parent == folder
    assert titles(cli) == ["The Flooded Gallery"] * 2


async def test_a_damaged_save_hides_no_other_and_offers_a_backup(cli, gallery, story, folder):
    story.write_text(story.read_text("utf-8").replace("recall = 1", "recall = 9", 1), "utf-8")
    async with playing(folder, (300, 24)) as player:
        await player.type("story")
        assert "characters.c1.recall" in player.sees
        await player.press("enter enter escape")
        assert "damaged" not in player.sees
    assert titles(cli) == ["The Flooded Gallery", "story"]
