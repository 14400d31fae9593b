"""Styled text. Nothing that is shown is ever parsed as markup."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from textual.content import Content
from textual.style import Style

from vagabonds_tui.text import one_line, printable
from vagabonds_tui.text.matching import spans

QUIET = "$secondary"
STRONG = "bold $primary"
ACCENT = "$accent"
MEMORY = "italic $accent"
ALARM = "bold $error"

Part = Content | str | tuple[str, str]


def text(*parts: Part) -> Content:
    """Text, or pairs of text and style, in a row."""
    return Content.assemble(*map(_part, parts))


def _part(part: Part) -> Content:
    if isinstance(part, Content):
        return part
    words, style = (part, "") if isinstance(part, str) else part
    content = Content(printable(words).expandtabs(4))
    return content.stylize(style) if style else content


def joined(between: Part, parts: Iterable[Part]) -> Content:
    """Those parts that are not empty, with something between them."""
    return _part(between).join([content for part in parts if (content := _part(part))])


def lines(*parts: Part) -> Content:
    return joined("\n", parts)


def paragraphs(*parts: Part) -> Content:
    return joined("\n\n", parts)


def clickable(content: Content, action: str) -> Content:
    """A click on this runs an action of the widget that shows it."""
    return content.stylize(Style.from_meta({"run": action}))


def spread(left: Content, right: Content, width: int) -> Content:
    """Two things at either end of a line. The left gives way."""
    room = max(0, width - right.cell_length - 1)
    return text(left.truncate(room, ellipsis=True, pad=True), " ", right)


def name(words: str, longest: int = 16) -> str:
    return one_line(words, longest)


def checkbox(on: bool, label: Part) -> Content:
    return text(
        ("■ ", ACCENT) if on else ("□ ", QUIET), _part(label).stylize("bold" if on else QUIET)
    )


def pips(now: int, full: int, style: str = ACCENT) -> Content:
    return text(("●" * now, style), ("○" * (full - now), QUIET)) if full <= 14 else text()


def bar(share: Fraction, width: int) -> Content:
    whole, eighths = divmod(round(share * width * 8), 8)
    return text((("█" * whole + " ▏▎▍▌▋▊▉"[eighths].strip()).ljust(width), "$primary"))


def highlighted(content: Content, words: Sequence[str]) -> Content:
    for start, end in spans(words, content.plain)[:200]:
        content = content.stylize("reverse bold", start, end)
    return content
