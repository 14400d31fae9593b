"""A player's words come back from real parsers as they were typed."""

import re
import shlex

import html5lib
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from tests.command_line import ROOT
from tests.table import Table
from vagabonds_tui.export import render
from vagabonds_tui.storage.save import load
from vagabonds_tui.text import printable

MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])
TRAPS = [
    *("<b>", "</p>", "<script>", "*", "**", "_", "#", "### S2", "|", "|-|", "-|-", "]", "[PC:X|Y]"),
    *(
        "```",
        "~~~",
        "`",
        "&amp;",
        "&",
        "\\",
        "> ",
        "- ",
        "+ ",
        "1. ",
        "1)",
        "---",
        "===",
        "![a](b)",
    ),
    *("\n", "\n\n", "  ", "    ", "\t", "@", "d: ", "=> ", "->", "? ", "{{ 7 }}", '"', "word", ":"),
]
PROSE = (
    st.lists(st.sampled_from(TRAPS) | st.text(max_size=3), min_size=1, max_size=8)
    .map(lambda parts: printable("".join(parts)))
    .filter(str.strip)
)
GALLERY = load(ROOT / "saves" / "the-flooded-gallery.toml")
WEIR = load(ROOT / "saves" / "three-days-to-the-weir.toml")


def story_with(words):
    """A campaign with the same words in every place that takes a player's text."""
    table, typed = Table("nibiru"), shlex.quote(words)
    table.do(
        f"create --origin wild --name={typed} --memory={shlex.quote('so ' + words)}",
        *(f"{action} -- {typed}" for action in ("set title", "scene", "note", "oracle --dice 4")),
        f"act --human --dice 41 --failure={typed} -- {typed}",
    )
    return table.save


def parsed(html):
    return html5lib.parse(html, namespaceHTMLElements=False)


def text(element):
    return "".join(element.itertext())


def outline(tree):
    return [each.tag for each in tree.iter() if each.tag not in ("p", "br")]


@pytest.mark.parametrize("format", ["md", "lonelog"])
@settings(max_examples=200)
@given(PROSE)
def test_markdown_gives_prose_back(format, words):
    table = Table("nibiru", "note START", f"note -- {shlex.quote(words)}", "note END")
    between = render(table.save, format).partition("START\n")[2].rpartition("\nEND")[0]
    body = parsed(MARKDOWN.render(between)).find("body")
    assert outline(body) == ["body"]
    assert [text(each) for each in body] == re.split(r"\n{2,}", words.strip("\n"))


@pytest.mark.parametrize("format", ["md", "lonelog", "html", "sheet"])
@given(PROSE)
def test_words_never_become_structure(format, words):
    def structure(words):
        exported = render(story_with(words), format)
        if format == "lonelog":
            exported = exported.partition("\n---\n")[2]
        return outline(parsed(exported if "<!" in exported[:2] else MARKDOWN.render(exported)))

    assert structure(words) == structure("plain")


@given(PROSE)
def test_html_gives_prose_back(words):
    page = parsed(render(story_with(words), "html"))
    assert text(page.find(".//h1")) == " ".join(words.split())
    assert words in [text(each) for each in page.iter("p")]


@given(PROSE)
def test_a_lonelog_reader_finds_only_our_notation(words):
    save = story_with(words)
    front, _, log = render(save, "lonelog").partition("\n---\n")
    assert yaml.safe_load(front)["title"] == re.sub("[\ufffe\uffff]", "", save.state.title)
    notation = " ".join(re.findall(r"^(```|#+|@|\?|d:|=>|->)", log, flags=re.M))
    assert notation == "# ## ``` @ => ``` ``` => ``` ### ``` ? d: => ``` ``` @ d: => ```"
    assert [tag.count("|") for tag in re.findall(r"\[\w+:[^\]]*\]", log)] == [1]


def test_lonelog_tells_a_roll():
    log = render(GALLERY, "lonelog")
    assert "## Session 1\n*Date: 2026-12-25*" in log
    assert "### S2 *The Lamp Garden*" in log
    assert (
        "```\n@(Ash) The lamps hum on the same note as the old city.\nd: recall 5 -> stirred\n"
        "=> Recall die 5 beats recall 2, so recall rises to 3 and a memory is owed. "
        "[PC:Ash|Recall 3]\n```"
    ) in log
    assert "\n> I remember dimming the whole harbour" in log


@pytest.mark.parametrize("save", [GALLERY, WEIR], ids=["nibiru", "rats"])
def test_the_keepsake_stands_alone_and_its_links_lead_somewhere(save):
    html = render(save, "html")
    page = parsed(html)
    links = {each.get("href") for each in page.iter() if each.get("href")}
    assert links <= {f"#{each.get('id')}" for each in page.iter()}
    assert links
    assert not re.search(r"<script|src=|url\(|@import", html)
    assert all(entry.prose in text(page) for entry in save.journal)
    assert html.count("<svg") == (2 if save is GALLERY else 0)


def test_the_sheets_hold_each_character_and_no_story():
    page = text(parsed(render(WEIR, "sheet")).find("body"))
    assert all(each.name in page for each in WEIR.state.characters.values())
    assert "Fox + Bird is our ruling" in page
    assert not any(entry.prose in page for entry in WEIR.journal if entry.action == "note")


def test_each_paragraph_and_scene_has_its_own_direction():
    html = render(Table("nibiru", "scene שלום", "note 'Hello\n\nשלום'").save, "html")
    page = parsed(html)
    assert re.search(r"\.words \{[^}]*unicode-bidi: plaintext", html)
    assert [p.get("class") for p in page.iter("p") if "שלום" in text(p)] == ["words"]
    assert page.find(".//nav//ol//ol/li").get("dir") == "auto"


def test_lonelog_says_what_was_done_in_the_games_words():
    assert "@(Rivet) greases the cogs" in render(WEIR, "lonelog")
    assert "@(Ash) wakes" in render(story_with("Ash"), "lonelog")
