"""Read and press a screen of widgets, with no browser."""

import html
import re

import ipywidgets as widgets


def parts(widget):
    yield widget
    for child in getattr(widget, "children", ()):
        yield from parts(child)


def find(screen, description="", placeholder=None):
    name, value = ("placeholder", placeholder) if placeholder else ("description", description)
    return next(part for part in parts(screen) if getattr(part, name, None) == value)


def press(screen, label):
    find(screen, label).click()


def shown(screen):
    texts = [part.value for part in parts(screen) if isinstance(part, widgets.HTML)]
    return html.unescape(re.sub("<.*?>", " ", " ".join(texts)))
