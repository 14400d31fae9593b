"""Every use of what Textual keeps private. `test_textual_internals.py` fails if one changes."""

import codecs
import sys
import traceback

from textual.app import App

from vagabonds_tui.ui.kit import keyboard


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


class _Decoder(codecs.getincrementaldecoder("utf-8")):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__("surrogateescape")
        self._keys = keyboard.KeyTranslator()

    def decode(self, input: bytes, final: bool = False) -> str:
        return self._keys.feed(super().decode(input, final))


def mend_input(app: App[None]) -> None:
    """The Unix driver has no setting for its decoder, or for what it asks of the keyboard.

    Its own decoder dies on bytes that are not UTF-8; through ours they reach the app, which
    refuses them. It asks for every key as an escape code, and misreads an input method's text,
    Caps Lock and layouts other than Latin. Its switch for asking nothing would lose Shift+Enter.
    """

    class Driver(app.driver_class):  # type: ignore[name-defined,misc]
        def write(self, data: str) -> None:
            super().write(keyboard.REQUEST if data == "\x1b[>25u" else data)

    vars(sys.modules[app.driver_class.__module__])["getincrementaldecoder"] = lambda _: _Decoder
    app.driver_class = Driver
