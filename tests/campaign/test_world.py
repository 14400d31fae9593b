"""Mentions, tables, and what commands and exports make of the world."""

import pytest

from tests.command_line import ROOT
from vagabonds_tui.text.mentions import spans_of

FIXTURES = ROOT / "tests" / "fixtures" / "format-1"


@pytest.mark.parametrize(
    ("name", "text", "found"),
    [
        ("Will", "I will ask Will.", ["Will"]),
        ("Mara", "Marathon, Mara's, _Mara_, Tamara, Mara\u0301", ["Mara", "Mara"]),
        ("The Pump Room", "in the Pump\nRoom, a pump room", ["Pump\nRoom"]),
        ("the locket", "The locket; lockets", ["locket"]),
        ("阿梅", "我问阿梅在哪里", ["阿梅"]),
        ("Mara", "我问Mara在哪里", ["Mara"]),
        ("Zoë", "Zoe\u0308 and Zoe", ["Zoe\u0308"]),
        ("O'Dell", "O’Dell", ["O’Dell"]),
        ("Dr. (x)?", "Ask Dr. (x)? now", ["Dr. (x)?"]),
    ],
)
def test_a_mention(name, text, found):
    assert [text[start:end] for start, end in spans_of(name, text)] == found


def test_a_new_card_lights_up_the_old_story_but_not_what_is_struck(cli, story):
    cli(
        "run story",
        stdin="note 'Oda waits'\nremember 'the warden'\nnote Oda\nstrike e4\n"
        "add person Oda --alias warden --secret Guilt",
    )
    card = {
        "name": "Oda",
        "kind": "person",
        "about": "",
        "aliases": ["warden"],
        "mentions": ["e2", "e3"],
        "open": None,
    }
    assert cli.json("world story")["cards"] == [card]
    assert cli.json("world story WARDEN --keeper")["cards"] == [card | {"secret": "Guilt"}]
    assert [each["name"] for each in cli.json("search warden")["cards"]] == ["Oda"]


@pytest.mark.parametrize("saved", [b"rain\nfog\n", b"\xef\xbb\xbf\r\n rain \r\n\r\nfog"])
def test_a_table_as_any_editor_saves_it(cli, story, folder, saved):
    (folder / "tables").mkdir()
    (path := folder / "tables" / "Weather.TXT").write_bytes(saved)
    assert [
        cli.json("do story table", name, "--dice", face)["row"]
        for name, face in (("weather", "1"), (path, "2"))
    ] == ["rain", "fog"]


@pytest.mark.parametrize(
    ("saved", "cause"),
    [(b" \n\n", "is empty"), (b"x\n" * 500_001, "1 MB"), (b"caf\xe9", "not UTF-8")],
    ids=range(3),
)
def test_a_table_that_will_not_do(cli, story, tmp_path, saved, cause):
    (path := tmp_path / "t.txt").write_bytes(saved)
    assert cause in cli("do story table", path, status=1).err


def test_a_setback_offers_a_complication_with_someone_known(cli, story):
    cli("do story add person Oda")
    assert "Oda" in cli.json("do story act --human --failure Falls --dice 2,5")["complication"]
    assert "complication" not in cli.json("do story act --human --dice 2")


def test_every_export_shows_who_spoke_and_links_or_tags_the_cast(cli, story):
    cli(
        "run story",
        stdin="add place Weir\nnarrate 'The Weir hums'\nnarrate Hush --voice Oda\nnote Yes",
    )
    for format in "md", "html", "lonelog":
        text = cli(f"export story --format {format}").out
        order = [text.index("Narrator")]
        for words in "hums", "Oda", "Hush", "Ash", "Yes":
            order.append(text.index(words, order[-1]))
        assert order == sorted(order)
        assert "A new place" not in text
    assert "[L:Weir]" in text
    assert "[N:Oda]" in text
    html = cli("export story --format html").out
    assert 'href="#card-a1">Weir</a>' in html
    assert 'id="card-a1"' in html


@pytest.mark.parametrize(
    ("game", "kinds"), [("nibiru", {"person", "object"}), ("weir", {"person"})]
)
def test_the_people_objects_and_hosts_of_format_1_are_cards_until_they_are_undone(
    cli, tmp_path, game, kinds
):
    (path := tmp_path / "old.toml").write_bytes((FIXTURES / f"{game}.toml").read_bytes())
    assert {card["kind"] for card in cli.json("world", path)["cards"]} == kinds
    cli("run", path, stdin="undo\n" * len(cli.json("journal", path)["entries"]))
    assert cli.json("world", path)["cards"] == []
