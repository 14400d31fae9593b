"""The reference: a Textual app that holds one TextArea."""

from textual.app import App, ComposeResult
from textual.widgets import TextArea


class Empty(App[None]):
    def compose(self) -> ComposeResult:
        yield TextArea("READY ")


Empty().run()
