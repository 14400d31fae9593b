"""`python -m vagabonds_tui` is the `vagabonds` command."""

from vagabonds_tui.cli import main

main()
