"""Where the words and clues are in a table that may have titles, a header and other columns."""

import re
from typing import NamedTuple

_WORD_HEADING = re.compile(
    "(word|term|front|answer|vocab|vocabulary|idiom|phrase|english|mot|wort|palabra)s?"
    "|[单單生]?[词詞][语語汇彙]?|成[语語]|單字|英文|शब्द"
)
_CLUE_HEADING = re.compile(
    "(clue|hint|d[eé]finition|meaning|back|question|description|translation|indice|pista)s?"
    "|chinese|hinweis|bedeutung|[释釋][义義]|解[释釋]|提示|意思|含[义義]|[线線]索|中文|अर्थ"
)
_EVERYDAY = "front", "answer", "english"  # front,back may just be two opposites
_TITLE_WORD = re.compile(r"(?i)\b(my|words?|vocab\w*|terms|deck|week|unit|lesson|chapter)\b")


class Row(NamedTuple):
    fields: list[str]  # without the empty ones at the end
    text: str
    line: int


class Layout(NamedTuple):
    titles: int  # how many rows come before the header, or before the words if there is none
    start: int  # the first row of words
    word: int  # a column
    clue: int  # another
    runs_on: bool  # no column follows the clue, so a further separator starts none


def layout(rows: list[Row], separator: str) -> Layout:
    if header := _header(rows):
        return header
    start = 0
    while start < 4 and _is_title(rows[start:100]):
        start += 1
    body = [row.fields for row in rows[start:]]
    word = min((next(c for c, x in enumerate(fields) if x) for fields in body), default=0)
    counts_up = all(fields[word] == str(n) for n, fields in enumerate(body, 1))
    if all(f[word].isdecimal() and len(f) > word + (1 if counts_up else 2) for f in body):
        word += 1  # the rows are numbered
    prose = separator == "，" or any(separator + " " in row.text for row in rows[start:])
    regular = len(body) > 1 and len(set(map(len, body))) == 1
    return Layout(start, start, word, word + 1, prose or not regular)


def _header(rows: list[Row]) -> Layout | None:
    """The layout that one of the first rows names. Rows above it are skipped, so be wary."""
    for i, row in enumerate(rows[:6]):
        names = [field.casefold().strip(" :：*") for field in row.fields]
        word = next((c for c, x in enumerate(names) if _WORD_HEADING.fullmatch(x)), None)
        clue = next((c for c, x in enumerate(names) if _CLUE_HEADING.fullmatch(x)), None)
        if word is None or len(names) == 1:
            continue
        pairs_above = sum(len(above.fields) > 1 for above in rows[:i])  # one may be a title
        if clue is not None and pairs_above <= (0 if names[word] in _EVERYDAY else 1):
            return Layout(i, i + 1, word, clue, clue == len(names) - 1)
        if not pairs_above and names[word] == "word" and all(map(_is_label, names)):  # id,word
            return Layout(i, i + 1, word, word + 1, word + 2 == len(names))
    return None


def _is_label(name: str) -> bool:
    return name.isascii() and " " not in name


def _is_title(rows: list[Row]) -> bool:
    """Is the first row a title or a lone heading: alone in its row, and unlike the rows below?"""
    if len(rows) < 2 or sum(map(bool, rows[0].fields)) > 1:
        return False
    text = rows[0].fields[-1]
    if re.fullmatch(r"(?i)words?|[单單][词詞字]|[词詞成][语語]|.*[:：]", text):
        return True
    if text.islower():
        return False
    is_set_apart = rows[1].line > rows[0].line + 1 and rows[-1].line == rows[-2].line + 1
    if is_set_apart or (" " in text and _TITLE_WORD.search(text)):
        return True
    below = rows[3:] or rows[-1:]  # two more titles might follow
    return all(len(row.fields) > 1 for row in below) and _is_unlike(text, below)


def _is_unlike(text: str, rows: list[Row]) -> bool:
    """A phrase; or the only word with a capital; or, in a script with none, of its own length."""
    words = [row.fields[0] for row in rows]
    if " " in text:
        return True
    if text[0].isupper():
        return not any(word[:1].isupper() for word in words)
    return len(text) not in map(len, words)
