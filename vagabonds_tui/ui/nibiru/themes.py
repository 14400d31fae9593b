"""Nibiru is dim, vast and lonely, in colours that grow stranger as recall climbs."""

from functools import cache

from textual.theme import Theme

from vagabonds_tui.ui.kit.themes import Colours, theme

NIGHTS = (
    Colours("#0a0e16", "#151c2b", "#2c374d", "#e8edf5", "#8490a8", "#7fa9d6", "#9fd3e0"),
    Colours("#090f16", "#131e2a", "#29394b", "#e7eff4", "#8194a6", "#74b2d2", "#8fdcc8"),
    Colours("#0b0e19", "#181b31", "#32365a", "#eaebf7", "#8a8eb0", "#94a2ee", "#84e0b4"),
    Colours("#0f0c1a", "#1f1832", "#3e335e", "#eeeaf7", "#968bb2", "#b394f0", "#b4e485"),
    Colours("#140a18", "#28152f", "#4f2d5a", "#f3e9f5", "#a688ae", "#de8ae0", "#e4e070"),
    Colours("#170810", "#301222", "#5e2642", "#f8eaee", "#b58799", "#f784ab", "#ffc266"),
)
DAYS = (
    Colours("#f2f5f9", "#e0e6ef", "#b0bbcc", "#1e2532", "#566178", "#28588f", "#136073"),
    Colours("#f0f6f8", "#dde8ed", "#a9bec9", "#1c272f", "#526572", "#1d5f83", "#0e6652"),
    Colours("#f3f4fb", "#e2e4f3", "#b3b7d6", "#222338", "#5a5e80", "#3f4bab", "#14683f"),
    Colours("#f6f3fb", "#e8e1f3", "#c0b3d8", "#282036", "#665a82", "#6639b0", "#3f6510"),
    Colours("#faf2fa", "#f0dff0", "#d2aed4", "#2f1d32", "#75567a", "#922a96", "#635d00"),
    Colours("#fcf1f4", "#f5dde5", "#dcaabd", "#341a24", "#7e5263", "#a81f52", "#874c00"),
)


@cache
def theme_at(recall: int, dark: bool) -> Theme:
    return theme(f"nibiru-{recall}", (NIGHTS if dark else DAYS)[recall - 1], dark)
