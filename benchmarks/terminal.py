"""A program in a pseudo-terminal, with an emulator to say what is on its screen and since when."""

import fcntl
import os
import pty
import select
import struct
import subprocess
import termios
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Self

import pyte

QUIET = 0.06
PATIENCE = 30


class Terminal:
    def __init__(
        self, command: Sequence[str], env: Mapping[str, str], size: tuple[int, int] = (80, 24)
    ) -> None:
        self._screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self._screen)
        self.output = b""
        self.fd, child = pty.openpty()
        fcntl.ioctl(child, termios.TIOCSWINSZ, struct.pack("HHHH", size[1], size[0], 0, 0))
        env = {**env, "TERM": "xterm-256color", "COLORTERM": "truecolor"}
        self._since = time.perf_counter()
        self.process = subprocess.Popen(
            command,
            stdin=child,
            stdout=child,
            stderr=child,
            env={name: value for name, value in env.items() if name not in ("COLUMNS", "LINES")},
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )
        os.close(child)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.wait()
        self.hang_up()

    def hang_up(self) -> None:
        """Close the terminal, as closing its window would."""
        if self.fd >= 0:
            os.close(self.fd)
            self.fd = -1

    @property
    def text(self) -> str:
        lines = (self._screen.buffer[y] for y in range(self._screen.lines))
        return "\n".join(
            "".join(line[x].data for x in range(self._screen.columns)) for line in lines
        )

    def send(self, keys: str) -> None:
        self._since = time.perf_counter()
        with open(self.fd, "wb", closefd=False) as keyboard:
            keyboard.write(keys.encode())

    def _burst(self) -> list[tuple[float, bytes]]:
        """Output up to the next pause. It is emulated afterwards, which would skew the times."""
        chunks = []
        while select.select([self.fd], [], [], QUIET)[0]:
            try:
                chunk = os.read(self.fd, 1 << 16)
            except OSError:
                chunk = b""
            if not chunk:
                time.sleep(QUIET)
                break
            chunks.append((time.perf_counter(), chunk))
        return chunks

    def until(self, wanted: str | Callable[[str], bool]) -> float:
        """Wait for something to be on screen. Returns the seconds from the launch or last key."""
        shows = wanted if callable(wanted) else lambda text: wanted in text
        deadline, seen = time.perf_counter() + PATIENCE, 0.0 if shows(self.text) else None
        while True:
            for at, chunk in self._burst():
                self.output += chunk
                self._stream.feed(chunk)
                if seen is None and shows(self.text):
                    seen = at - self._since
            if seen is not None:
                return seen
            if time.perf_counter() > deadline:
                raise TimeoutError(f"Never saw {wanted!r} in:\n{self.text}")

    def timed(self, keys: str, wanted: str | Callable[[str], bool]) -> float:
        """The seconds from a key until its effect is drawn."""
        self.send(keys)
        if not (seconds := self.until(wanted)):
            raise ValueError(f"{wanted!r} was on screen before {keys!r}:\n{self.text}")
        return seconds

    def resident_megabytes(self) -> float:
        pages = int(Path(f"/proc/{self.process.pid}/statm").read_text().split()[1])
        return pages * os.sysconf("SC_PAGE_SIZE") / 1e6

    def cpu_seconds(self) -> float:
        tasks = Path(f"/proc/{self.process.pid}/task").glob("*/schedstat")
        return sum(int(task.read_text().split()[0]) for task in tasks) / 1e9
