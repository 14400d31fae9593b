"""`run` on a pipe or a file: one action to a line."""

import shlex
from collections.abc import Iterator
from typing import Any, TextIO

import click

from vagabonds_rules.errors import Refusal
from vagabonds_tui.campaign import Campaign
from vagabonds_tui.cli.actions import obey
from vagabonds_tui.cli.output import Output
from vagabonds_tui.turns import LONGEST_TEXT, check_text


def _lines(stream: TextIO) -> Iterator[str]:
    """Each line, of which only the start is kept if it is far past the limit."""
    longest = 2 * LONGEST_TEXT
    while line := stream.readline(longest):
        rest = line
        while len(rest) == longest and not rest.endswith("\n"):
            rest = stream.readline(longest)
        yield line


def run_script(campaign: Campaign[Any], stream: TextIO, output: Output) -> bool:
    """Obey every line, and say whether all went well."""
    well = True
    for number, line in enumerate(_lines(stream), 1):
        if not line.strip() or line.lstrip().startswith("#"):
            continue
        try:
            check_text(line)
            try:
                words = shlex.split(line)
            except ValueError as error:
                raise Refusal(f"{error}; a line is split as a shell would split it.") from None
            if output.as_json and "--help" in words:
                raise Refusal("--help has no JSON form.")
            obey(campaign, words, output)
        except click.exceptions.Exit:
            pass
        except (Refusal, click.UsageError) as error:
            output.refusal(error, f"Line {number}: ")
            well = False
    return well
