"""Fill in the Jinja2 templates of `practice`. Every value is escaped, so text stays text."""

from base64 import b64encode
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from puzzlekit.show import theme
from puzzlekit.show.values import counted

LOADER = FileSystemLoader(Path(__file__).parent)
ENVIRONMENT = Environment(
    loader=LOADER, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
)
ENVIRONMENT.globals.update(theme=theme, counted=counted, b64encode=b64encode)


def render(template: str, **values: Any) -> str:
    """The HTML of a template. Its name is a path from this folder, such as _progress/page.html."""
    return ENVIRONMENT.get_template(template).render(values)
