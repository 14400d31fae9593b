"""The story so far, as the play screen shows it."""

from typing import Any

from textual.content import Content

from vagabonds_tui.campaign import Entry
from vagabonds_tui.campaign.story import told_places
from vagabonds_tui.ui.game.telling import MEASURE, Teller
from vagabonds_tui.ui.kit import blocks, styled
from vagabonds_tui.ui.kit.rows import Rows
from vagabonds_tui.ui.session import Session

UNWRITTEN = "The story has yet to begin. Write its first line below."
LOOK_BACK = 6
"""A roll that is this many entries old no longer shows its rule unasked."""


class Story(Rows, can_focus=True):
    def __init__(self, session: Session[Any]) -> None:
        super().__init__(gap=1, id="story", measure=MEASURE)
        self.session = session
        self._places: list[int] = []
        self._drawn: object = None
        self._turn = 0
        self.jump(1)

    @property
    def entry(self) -> Entry | None:
        """The one under the cursor."""
        return (
            self.session.campaign.journal[self._places[self.cursor or 0]] if self._places else None
        )

    def show(self) -> None:
        session = self.session
        save, journal = session.campaign.save, session.campaign.journal
        if (journal, save.state) == self._drawn:
            return
        self._drawn = journal, save.state
        self._places = places = told_places(journal)
        recent = range(max(0, len(places) - LOOK_BACK), len(places))
        newest = next((n for n in reversed(recent) if journal[places[n]].dice), None)
        names = tuple(each.name for each in save.state.characters.values())

        def draw(n: int) -> Content:
            before = journal[places[n - 1]] if n else None
            teller, explained = Teller(save, self.text_width), n in (newest, self.cursor)
            return blocks.flat(teller.entry(journal[places[n]], before, reason=explained))

        def identify(n: int) -> object:
            recalled = tuple(save.game.recalled(save.state, journal[places[n]].facts))
            return (
                journal.identity(places[n]),
                n and journal.identity(places[n - 1]),
                n == newest,
                names,
                recalled,
            )

        if places:
            self.fill(len(places), draw, identify)
        else:
            self.put([styled.text((UNWRITTEN, styled.QUIET))])
        if self.cursor is None and self._turn != session.turns:
            self._turn = session.turns
            self.jump(1)
