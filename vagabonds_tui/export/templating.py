"""Filling the HTML templates, with every value escaped and made printable."""

from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from vagabonds_tui.campaign import Save
from vagabonds_tui.campaign.story import colophon
from vagabonds_tui.text import printable


def page(template: str, save: Save, **values: Any) -> str:
    environment = Environment(
        loader=PackageLoader("vagabonds_tui.export"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        finalize=lambda v: printable(v) if isinstance(v, str) and not isinstance(v, Markup) else v,
    )
    shared = {"title": save.state.title, "game": save.game, "colophon": colophon(save.game)}
    return environment.get_template(template).render(**shared, **values)
