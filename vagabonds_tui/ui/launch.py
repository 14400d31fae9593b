"""Running the app in a real terminal, and saying what became of the player's words after it."""

import sys
from pathlib import Path
from typing import Any

from vagabonds_tui.campaign import Campaign, clock
from vagabonds_tui.campaign.drafts import state_folder
from vagabonds_tui.text import printable
from vagabonds_tui.ui.app import Vagabonds
from vagabonds_tui.ui.kit.textual_internals import mend_input


def launch(folder: Path, campaign: Campaign[Any] | None, *, seat: str, keeper: bool) -> int:
    """Run the app, and return its exit status."""
    app = Vagabonds(folder, campaign, seat=seat, keeper=keeper)
    mend_input(app)
    try:
        app.run()
    finally:
        app.close_files()
    report = []
    if app.crash:
        log = state_folder() / "error.log"
        try:
            log.write_text(f"{clock.now()}\n{app.crash}", "utf-8", errors="replace")
            report.append(f"Vagabonds met a bug and had to stop. The error log is {log}")
        except OSError:
            report.append(f"Vagabonds met a bug and had to stop.\n{app.crash}")
        save = app.session.campaign.path if app.session else folder
        report.append(f"Everything that was shown is saved in {save}")
    if app.drafts.unsaved:
        report += ["The drafts could not be saved, so here they are:", *app.drafts.prose()]
    elif app.crash:
        report.append("What you were typing will be back at the next launch.")
    if report:
        print(printable("\n".join(report)), file=sys.stderr)
    return int(bool(app.crash))
