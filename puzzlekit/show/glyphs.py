"""Text as outlines, in an installed font that has its letters."""

import unicodedata
import warnings
from contextlib import suppress
from functools import cache, lru_cache

import numpy as np
from matplotlib import font_manager
from matplotlib.font_manager import FontProperties
from matplotlib.path import Path
from matplotlib.textpath import text_to_path

DEFAULT = "DejaVu Sans"


@lru_cache(maxsize=4096)
def outline(text: str) -> tuple[Path, float]:
    """The outline of `text` at size 1, starting at the origin, and its width.

    Outlines draw far faster than matplotlib's Text, and `$x$` is never taken for mathematics.
    """
    text = "".join(" " if unicodedata.category(x) in ("Cc", "Cs") else x for x in text)
    families = dict.fromkeys([DEFAULT, *map(_family, text)])
    if None in families:
        _ask_for_fonts()
    font = FontProperties(family=[name for name in families if name])
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "(Glyph|Matplotlib currently does not support)")
        points, codes = text_to_path.get_text_path(font, text, ismath=False)
    if not len(points):
        return Path([(0, 0)]), 0.0
    scaled = np.asarray(points) / text_to_path.FONT_SCALE
    ink = scaled[np.asarray(codes) != Path.CLOSEPOLY, 0]
    return Path(scaled, codes), float(ink.max() + ink.min())  # half of this is the ink's middle


@cache
def _family(char: str) -> str | None:
    if unicodedata.category(char) == "Cf" or "\ufe00" <= char <= "\ufe0f":  # joiners, selectors
        return DEFAULT
    if font_manager.get_font(font_manager.findfont(DEFAULT)).get_char_index(ord(char)):
        return DEFAULT
    for entry in _installed():
        with suppress(OSError, RuntimeError):
            font = font_manager.get_font(entry.fname)
            if font.scalable and font.get_char_index(ord(char)):
                return entry.name
    return None


@cache
def _installed() -> list[font_manager.FontEntry]:
    """Upright fonts, sans-serif first, with any that were installed since matplotlib looked."""
    manager = font_manager.fontManager
    for path in set(font_manager.findSystemFonts()) - {font.fname for font in manager.ttflist}:
        with suppress(OSError, RuntimeError, ValueError):
            manager.addfont(path)
    upright = [f for f in manager.ttflist if f.style == "normal" and f.weight in (400, "normal")]
    drawable = [f for f in upright if "Last Resort" not in f.name and "Color" not in f.name]
    return sorted(drawable, key=lambda font: ("Sans" not in font.name, font.name))


@cache
def _ask_for_fonts() -> None:
    warnings.warn(
        "No installed font has some of these letters, so pictures show boxes for them. Install "
        "Noto Sans CJK for Chinese, Japanese and Korean, Noto Emoji or Symbola for emoji, or the "
        "Noto Sans of your script, and restart the kernel.",
        stacklevel=2,
    )
