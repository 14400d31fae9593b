"""What every place in the app is given, whether or not a campaign is open."""

from dataclasses import dataclass
from pathlib import Path

from vagabonds_tui.campaign.drafts import Draft, Drafts
from vagabonds_tui.ui.kit.shell import Shell


@dataclass(frozen=True)
class Workspace:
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
