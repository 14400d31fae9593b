"""The library, the reader and search, by key presses."""

import shutil

import pytest

from tests.command_line import ROOT
from tests.ui.player import playing

GALLERY = ROOT / "saves" / "the-flooded-gallery.toml"


@pytest.fixture
def gallery(story, folder):
    """The latest of two campaigns."""
    return shutil.copyfile(GALLERY, folder / "gallery.toml")


def titles(cli):
    return sorted(each["title"] for each in cli.json("list")["saves"])


def at(player):
    reader = player.app.screen
    return reader.save.journal[reader.place].id


async def test_filter_and_resume_with_a_recap(cli, gallery, folder):
    cli("do story trigger --dice 6")
    async with playing(folder) as player:
        await player.type("WREN")
        assert "▌The Flooded Gallery" in player.sees
        await player.press("escape")
        await player.type("story", "enter")
        assert (
            "Previously. 2 entries, last played 14 March 2026. Ash: 1 memory owed." in player.sees
        )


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
    shipped = len(cli.prose(GALLERY))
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
        assert "story.toml: characters.c1.recall" in player.sees
        await player.press("enter enter escape")
        assert "damaged" not in player.sees
    assert titles(cli) == ["The Flooded Gallery", "story"]


async def test_the_reader_browses_and_changes_nothing(gallery, folder):
    async with playing(folder) as player:
        await player.type("flooded", "ctrl+r")
        assert "human 4 · memory 2" in player.sees
        await player.press("d")
        assert "human 4" not in player.sees
        for keys, entry in (
            ("end", "e38"),
            ("home c w a t e r enter", "e20"),
            ("m down", "e24"),
            ("enter", "e23"),
            ("w w home", "e37"),
            ("e enter up enter", "e32"),
            ("ctrl+z backspace delete z", "e32"),
        ):
            await player.press(keys)
            assert at(player) == entry
        await player.press("e enter pagedown pagedown")
        assert "Farewell" in player.sees
    assert gallery.read_bytes() == GALLERY.read_bytes()


async def test_search_in_one_campaign_or_all(gallery, story):
    async with playing(story) as player:
        await player.press("ctrl+f")
        await player.app.workers.wait_for_complete()
        await player.type("RAÍN")
        assert "1 match " in player.sees
        await player.press("tab")
        await player.app.workers.wait_for_complete()
        await player.type(" smell")
        strips = player.app.screen._compositor.render_strips()
        lit = [s.text for strip in strips[4:] for s in strip if s.style and s.style.reverse]
        assert lit == ["smell", "rain"]
        await player.press("enter")
        assert (player.on, at(player)) == ("Reader", "e37")
        await player.press("escape ctrl+u . *")
        assert "Nothing that a player wrote matches" in player.sees


async def test_export_asks_before_overwriting(story, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (target := tmp_path / "story.md").write_text("mine")
    async with playing(story) as player:
        await player.palette("export")
        await player.type("md", "enter enter n")
        assert target.read_text() == "mine"
        await player.press("enter y")
    assert "> I remember rain" in target.read_text("utf-8")


async def test_a_typed_path_replaces_the_one_on_offer(story, tmp_path):
    async with playing(story) as player:
        await player.palette("export")
        await player.type("md", "enter")
        await player.type(str(tmp_path / "out.md"), "enter")
    assert "I remember rain" in (tmp_path / "out.md").read_text("utf-8")
