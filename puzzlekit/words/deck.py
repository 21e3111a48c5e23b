"""Word lists, as people really save them. docs/word-lists.md states the rules."""

import csv
import html
import os
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from puzzlekit.words.decoding import decode

MAX_BYTES = 20_000_000
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_WORD_HEADING = re.compile(
    "(word|term|front|answer|vocab|vocabulary|idiom|phrase|english|mot|wort|palabra)s?"
    "|[单單生]?[词詞][语語汇彙]?|成[语語]|單字|英文|शब्द"
)
_CLUE_HEADING = re.compile(
    "(clue|hint|d[eé]finition|meaning|back|question|description|translation|indice|pista)s?"
    "|chinese|hinweis|bedeutung|[释釋][义義]|解[释釋]|提示|意思|含[义義]|[线線]索|中文|अर्थ"
)


class Entry(NamedTuple):
    word: str
    clue: str = ""


class _Row(NamedTuple):
    fields: list[str]  # without the empty ones at the end
    text: str
    line: int


def load_deck(path: str | os.PathLike[str], *, encoding: str | None = None) -> tuple[Entry, ...]:
    """Read a file of at most 20 MB, with one word a line or with word and clue columns."""
    with open(os.path.expanduser(path), "rb") as file:
        check_size(os.fstat(file.fileno()).st_size)
        return read_deck(file.read(MAX_BYTES + 1), encoding)


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise ValueError(f"the file is too large: {size:,} bytes, and the limit is 20 MB")


def read_deck(data: bytes, encoding: str | None = None) -> tuple[Entry, ...]:
    check_size(len(data))
    text = unicodedata.normalize("NFC", decode(data, encoding))
    lines = re.sub("[\ufeff\u200b\x1a]", "", text).splitlines()
    top = "\n".join(lines[:20])
    separator = _separator(lines, top)
    unwanted = {int(n) - 1 for n in re.findall(r"(?m)^#\w+ column:(\d+)", top)}  # Anki's tags, etc.
    rows = list(_rows(lines, separator, unwanted))
    start, word_at, clue_at, to_the_end = _layout(rows, separator)
    entries = []
    for fields, raw, line in rows[start:]:
        word, clue = (fields[i] if i < len(fields) else "" for i in (word_at, clue_at))
        if to_the_end and len(fields) > clue_at + 1 and not unwanted:  # it has bare commas in it
            rest = raw.split(separator, clue_at)[-1].strip(separator + " ")
            clue = clue if rest.startswith(f'"{clue[:1]}') and clue[:1] != '"' else rest
        if "#html:true" in top:
            word = html.unescape(re.sub("<[^<>]*>", "", word)).strip()
        if not word:
            raise ValueError(f"line {line} has no word: {raw!r:.60}")
        entries.append(Entry(word, clue))
    if not entries:
        raise ValueError("the file has no words in it")
    return tuple(entries)


def _separator(lines: list[str], top: str) -> str:
    """The one that the file declares, or else the one that most often comes first on a line."""
    if declared := re.search(r"(?mi)^(?:#separator:|sep=)(.+)$", top):
        return _SEPARATORS.get(declared[1].strip().lower(), declared[1][0])
    unquoted = (re.sub(r'"[^"]*"', "", line).strip() for line in lines[:1000])
    firsts = (re.search("\t", line) or re.search("[,，;；]", line) for line in unquoted)
    votes = Counter(first[0] for first in firsts if first)
    return max(reversed(votes), key=votes.__getitem__, default="\t")


def _rows(lines: list[str], separator: str, unwanted: set[int]) -> Iterator[_Row]:
    """The rows that are neither blank nor comments. A quoted field may span lines."""
    n = 0
    while n < len(lines):
        line, n = lines[n], n + 1
        if re.match(r"#([\s#]|[\w ]+:|[^\t,，;]*$)|sep=.$|```", line.lstrip(" ")):
            continue
        if separator in ",，":  # typed by hand, a list may mix the two commas
            line = lines[n - 1] = re.sub('^([^",，]*)[,，]', rf"\g<1>{separator}", line)
        fields = line.split(separator)
        if '"' in line:
            rest = (lines[i].rstrip(" ") + "\n" for i in range(n - 1, len(lines)))
            reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
            try:
                fields, n = next(reader), n - 1 + reader.line_num
            except csv.Error:  # the quotes are just part of the text, unless they enclose a field
                fields = [re.sub(r'^\s*"([^"]*)"\s*$', r"\1", field) for field in fields]
        fields = [field.strip() for i, field in enumerate(fields) if i not in unwanted]
        while fields and not fields[-1]:
            fields.pop()
        if fields:
            yield _Row(fields, line, n)


def _layout(rows: list[_Row], separator: str) -> tuple[int, int, int, bool]:
    """The first row of words, the word's column, the clue's, and whether the clue runs on."""
    for i, row in enumerate(rows[:6]):
        names = [field.casefold().strip(" :：*") for field in row.fields]
        word = next((c for c, x in enumerate(names) if _WORD_HEADING.fullmatch(x)), None)
        clue = next((c for c, x in enumerate(names) if _CLUE_HEADING.fullmatch(x)), None)
        if word is not None and clue is not None:
            return i + 1, word, clue, clue == len(names) - 1 and separator != "\t"
    start = 0
    while start < 4 and _is_title(rows[start:100]):
        start += 1
    body = [row.fields for row in rows[start:]]
    word = min((next(c for c, x in enumerate(fields) if x) for fields in body), default=0)
    word += all(fields[word].isdecimal() and len(fields) > word + 2 for fields in body)  # numbering
    prose = separator == "，" or any(separator + " " in row.text for row in rows[start:])
    regular = len(body) > 1 and len(set(map(len, body))) == 1
    return start, word, word + 1, separator != "\t" and (prose or not regular)


def _is_title(rows: list[_Row]) -> bool:
    """Is the first row a title or a lone heading: alone in its row, and unlike the rows below?"""
    if len(rows) < 2 or sum(map(bool, rows[0].fields)) > 1:
        return False
    text, below = rows[0].fields[-1], rows[3:] or rows[-1:]  # two more titles might follow
    if re.fullmatch(r"(?i)words?|[单單][词詞字]|[词詞成][语語]|.*[:：]", text):
        return True
    set_apart = rows[1].line > rows[0].line + 1 and rows[-1].line == rows[-2].line + 1
    words = [row.fields[0] for row in below]
    phrase, capital = " " in text, not any(word[:1].isupper() for word in words)
    unlike = phrase or (capital if text[0].isupper() else len(text) not in map(len, words))
    clued = all(len(row.fields) > 1 for row in below)
    return not text.islower() and (set_apart or (phrase and capital) or (clued and unlike))
