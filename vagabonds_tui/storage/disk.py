"""Writing a file so that a crash leaves the old one or the new one, and never a mixture."""

import os
import shutil
from codecs import BOM_UTF8
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import cast

from vagabonds_tui.storage.save import SEAL_LENGTH
from vagabonds_tui.storage.toml import FileFault

HIDDEN = ".vagabonds"
PATIENCE = 30

Stamp = tuple[object, ...]


def sidecar(save: Path) -> Path:
    """The hidden folder for a save's lock, temporary file and backups."""
    real = Path(os.path.realpath(save))
    return real.parent / HIDDEN / f"{real.stem}.d"


def scratch(save: Path) -> Path:
    """The one temporary file for a save and its backups, used under its lock."""
    return sidecar(save) / "new.tmp"


START = SEAL_LENGTH + len(BOM_UTF8)


def stamp(path: Path) -> Stamp:
    """Changes whenever a save does. The checksum line catches writes within one clock tick."""
    try:
        with path.open("rb", buffering=0) as file:
            stat = os.fstat(file.fileno())
            return (
                stat.st_ino,
                stat.st_size,
                (stat.st_mtime_ns, stat.st_mode),
                file.read(START),
            )
    except OSError:
        return ()


def _seal_in(stamp: Stamp) -> str:
    """A save's checksum line, however an editor has encoded it."""
    return cast(bytes, stamp[3]).decode("utf-8-sig", "replace").partition("\n")[0].strip()


def same_start(one: Stamp, other: Stamp | None) -> bool:
    """Whether two stamps are of files with one checksum line, which an editor leaves as it was."""
    return bool(one and other and _seal_in(one) == _seal_in(other))


def stamp_of(path: Path, pieces: Sequence[bytes]) -> Stamp | None:
    """The stamp of a file that was just written, unless another has already taken its place."""
    found = stamp(path)
    ours = sum(map(len, pieces)), b"".join(piece[:START] for piece in pieces)[:START]
    return found if found[1::2] == ours else None


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turn a full disk or a read-only folder into a message."""
    try:
        yield
    except OSError as error:
        cause = f"cannot be written: {error.strerror or error}. Nothing was changed"
        raise FileFault(path, cause) from None


@contextmanager
def locked(save: Path) -> Iterator[None]:
    """Be the only writer of a save. The system frees the lock if this process dies."""
    from filelock import FileLock, Timeout  # noqa: PLC0415 (17 ms)

    with writing(save):
        sidecar(save).mkdir(parents=True, exist_ok=True)
        try:
            with FileLock(sidecar(save) / "lock").acquire(PATIENCE, poll_interval=0.005):
                yield
        except Timeout:
            raise FileFault(save, f"another program has held its lock for {PATIENCE} s") from None


def replace(
    path: Path,
    pieces: Iterable[bytes],
    temporary: Path,
    *,
    like: Path | None = None,
    sync: bool = True,
    last_check: Callable[[], None] = lambda: None,
) -> None:
    """Write a temporary file, then rename it over the path, following any symlink.

    Callers hold a lock and reuse one temporary name, so that kills leave no growing litter.
    The new file gets the mode of `like`, or else of the file that it replaces.
    """
    real = Path(os.path.realpath(path))
    try:
        with temporary.open("wb") as file:
            with suppress(FileNotFoundError):
                shutil.copymode(like or real, temporary)
            file.writelines(pieces)
            file.flush()
            if sync:
                os.fsync(file.fileno())
        last_check()
        temporary.replace(real)
    except BaseException:
        temporary.unlink(missing_ok=True)
        raise
    if sync:
        # The rename must outlast a power cut too. Windows cannot open a folder, and needs not.
        with suppress(OSError):
            folder = os.open(real.parent, os.O_RDONLY)
            try:
                os.fsync(folder)
            finally:
                os.close(folder)
