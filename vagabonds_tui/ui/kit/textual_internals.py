"""Every use of what Textual keeps private. `test_textual_internals.py` fails if one changes."""

import codecs
import sys
import traceback
from functools import partial

from textual.app import App


class DiscreetApp(App[None], inherit_bindings=False):
    """An app that keeps the traceback of a bug, and does not print it."""

    crash = ""

    def _handle_exception(self, error: Exception) -> None:
        """No public hook is given the exception that ends an app, and `run` does not raise it."""
        self.crash = self.crash or "".join(traceback.format_exception(error))
        super()._handle_exception(error)

    def _fatal_error(self) -> None:
        """Textual's own would print the story, among its traceback's locals."""
        self.panic()


def let_broken_bytes_through(app: App[None]) -> None:
    """The driver dies on input that is not UTF-8, and has no setting for it.

    With this decoder such bytes reach the app as lone surrogates, and it refuses them.
    """
    vars(sys.modules[app.driver_class.__module__])["getincrementaldecoder"] = lambda name: partial(
        codecs.getincrementaldecoder(name), "surrogateescape"
    )
