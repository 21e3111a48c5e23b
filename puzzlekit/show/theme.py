"""The colours and symbols of all boards, games and animations.

The hues are Okabe and Ito's, which colour-blind readers can tell apart. Even so, nothing differs
by colour alone: each kind has its own symbol, and each state of a cell its own mark.
"""

import unicodedata

INK, MUTED, EDGE = "#1f2933", "#66707a", "#b8b2a3"
PAPER, EMPTY, TILE = "#ffffff", "#f1f3f5", "#fff9ec"
BLUE, SKY, ORANGE, RED, GREEN = "#0072b2", "#c4e4f7", "#e69f00", "#d55e00", "#009e73"
CURRENT, FRONTIER, ABANDONED, SHADED = "#ffbf47", "#d5f2e8", "#d9dcdf", "#cfc8b8"
WALL, VIOLET = "#46505a", "#5b3fa8"
SHADES = PAPER, "#efeafa", "#e4dcf5", "#d9cdf0", "#cdbeeb", "#c2b0e6", "#b6a1e0", "#aa92da"
SETS = (  # a fill and a dot for each set of cells
    ("#d3dde6", "#52677a"), ("#f9d3b8", RED), ("#f2c9e0", "#b0508a"), ("#f7f1a3", "#8a7d00"),
)  # fmt: skip

SYMBOLS = (
    "★●■▲◆♠♣♥☀☂☎☯♞♜♛♪⚑⚓✈✂✿❄⚡☾✚✖✉✎⌘⚖⚙☺⚛∞Ω☕"  # all are in DejaVu Sans, which matplotlib ships
)
# No tile is orange, because orange marks the current cell.
TINTS = "#d9ccf5", "#bfe3f8", "#b5e8d5", "#f7f5b0", "#f5c6dc", "#d2e8a0", "#e2e2ea"
# Every colour that fills an area. A GIF's palette starts with these, so that they stay exact.
FLAT: tuple[str, ...] = INK, PAPER, EMPTY, TILE, BLUE, SKY, RED, GREEN, CURRENT, FRONTIER, ABANDONED
FLAT += SHADED, WALL, VIOLET, MUTED, EDGE, *TINTS, *SHADES
FLAT += tuple(colour for pair in SETS for colour in pair)


def face(kind: int) -> tuple[str, str, str]:
    """A tile's symbol, colour and spoken name. Past the last symbol, a kind shows its number.

    >>> face(1), face(37)[0]
    (('★', '#d9ccf5', 'star'), '37')
    """
    tint = TINTS[(kind - 1) % len(TINTS)]
    if kind > len(SYMBOLS):
        return str(kind), tint, f"number {kind}"
    symbol = SYMBOLS[kind - 1]
    return symbol, tint, unicodedata.name(symbol).lower().removeprefix("black ")
