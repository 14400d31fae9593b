"""Asking for new words for an entry or a memory."""

from functools import partial
from typing import Any

from vagabonds_rules.common import Edit
from vagabonds_tui.campaign.drafts import PROSE
from vagabonds_tui.campaign.story import gist
from vagabonds_tui.ui.kit.command import Command
from vagabonds_tui.ui.kit.dialogs import Ask, Chooser
from vagabonds_tui.ui.kit.prose_box import ProseBox
from vagabonds_tui.ui.session import Session

RECENT = 300


def reword(session: Session[Any], id: str, words: str) -> None:
    """Ask for new words for an entry or a memory."""
    box = ProseBox(session.draft_at(f"edit/{id}{PROSE}"), start=words)

    def done(text: str, ask: Ask) -> None:
        if text == words.strip():
            ask.close()
        else:
            session.perform(Edit(id, text), then=ask.close)

    session.shell.push_screen(Ask("Reword", done, box))


def choose_prose(session: Session[Any]) -> None:
    journal = session.campaign.journal
    recent = journal.select(reversed(range(max(0, len(journal) - RECENT), len(journal))))
    choices = [
        Command(
            gist(entry, 200), "", partial(reword, session, entry.id, entry.prose or entry.quote)
        )
        for _, entry in recent
        if entry.words
    ]
    session.shell.push_screen(
        Chooser("Reword what? For older prose, Shift+Tab to the story", choices)
    )
