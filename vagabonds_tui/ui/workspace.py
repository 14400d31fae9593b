"""What every place in the app is given, whether or not a campaign is open."""

from pathlib import Path
from typing import NamedTuple

from vagabonds_tui.campaign.drafts import Draft, Drafts
from vagabonds_tui.ui.kit.shell import Shell


class Workspace(NamedTuple):
    shell: Shell
    folder: Path
    """The saves folder."""
    drafts: Drafts

    def draft_at(self, key: str) -> Draft:
        return Draft(self.drafts, key)

    @property
    def dark(self) -> bool:
        return self.drafts.get("theme") != "light"

    def switch_theme(self) -> None:
        self.drafts.put("theme", "light" if self.dark else "")
        self.shell.redraw()
