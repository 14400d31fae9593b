"""Kill real processes at random, and race real writers, and check that no word is lost."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping
from pathlib import Path
from random import Random

import click

from benchmarks.terminal import Terminal
from vagabonds_rules.games import load_game
from vagabonds_tui.campaign import Campaign
from vagabonds_tui.storage.save import load

VAGABONDS = [sys.executable, "-m", "vagabonds_tui"]
KILLS_TO_A_CAMPAIGN = 50
MOST_FILES = 8
"""The save, its lock, temporary file and two backups; the drafts, their lock and temporary file."""


def check(holds: bool, fault: str) -> None:
    if not holds:
        raise click.ClickException(fault)


def notes(save: Path) -> list[str]:
    return [entry.prose for entry in load(save, thorough=True).journal]


def writer(save: Path, words: list[str]) -> subprocess.Popen[bytes]:
    with tempfile.TemporaryFile() as script:
        script.write("".join(f"note {each}\n" for each in words).encode())
        script.seek(0)
        command = [*VAGABONDS, "run", str(save), "--json"]
        return subprocess.Popen(command, stdin=script, stdout=subprocess.PIPE)


def killed_script(save: Path, turn: int, luck: Random) -> list[str]:
    """The notes that a script had reported when it was killed, in the thick of writing more."""
    with writer(save, [f"{turn}.{n}" for n in range(2000)]) as process:
        assert process.stdout
        first = process.stdout.readline()
        check(bool(first), "A script could not write to the save.")
        time.sleep(luck.uniform(0, 0.03))
        process.kill()
        answers = (first + process.stdout.read()).split(b"\n")[:-1]
    return [json.loads(answer)["prose"] for answer in answers]


def killed_app(save: Path, turn: int, luck: Random, env: Mapping[str, str]) -> list[str]:
    """The notes that the app had put in the story when it was killed."""
    typed = [f"<{turn}.{n}>" for n in range(8)]
    with Terminal([*VAGABONDS, "play", str(save)], env) as app:
        app.until("What happens?")
        app.send("\x15" + "\r".join(typed) + "\r")
        time.sleep(luck.uniform(0, 0.15))
        app.process.kill()
        app.until(lambda text: True)
        return [each for each in typed if each in app.text.partition(" Dice ")[0]]


@click.command()
@click.option("--kills", default=1000, help="One in ten is of the full-screen app.")
@click.option("--writers", default=8)
@click.option("--entries", default=200, help="For each writer.")
def main(kills: int, writers: int, entries: int) -> None:
    luck, shown, mid_write = Random(1), 0, 0
    with tempfile.TemporaryDirectory() as root:
        for turn in range(kills):
            folder = Path(root, str(turn // KILLS_TO_A_CAMPAIGN))
            save = folder / "story.toml"
            if not save.exists():
                Campaign.create(save, load_game("nibiru"), "Story")
            before, env = notes(save), dict(os.environ, VAGABONDS_STATE=str(folder))
            new = (
                killed_script(save, turn, luck) if turn % 10 else killed_app(save, turn, luck, env)
            )
            after = notes(save)
            check(
                after[: len(before)] == before and set(new) <= set(after),
                f"Kill {turn} lost words.",
            )
            files = [path.name for path in folder.rglob("*") if path.is_file()]
            check(len(files) <= MOST_FILES, f"Kill {turn} left litter: {files}")
            shown, mid_write = shown + len(new), mid_write + ("new.tmp" in files)
        click.echo(
            f"{kills:,} kills, {mid_write:,} in mid-write: all {shown:,} entries shown were kept."
        )

        save = Campaign.create(Path(root, "shared.toml"), load_game("rats"), "Shared").path
        scripts = [[f"{who}.{n}" for n in range(entries)] for who in range(writers)]
        racing = [writer(save, words) for words in scripts]
        # A writer blocks on a full pipe, but never while it holds the lock.
        for process in racing:
            process.communicate()
        kept = notes(save)
        for who, words in enumerate(scripts):
            check(
                [each for each in kept if each.startswith(f"{who}.")] == words,
                f"Writer {who} lost words.",
            )
        click.echo(f"{writers} writers at once: all {len(kept):,} entries were kept, in order.")


main()
