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
from puzzlekit.words.layout import Layout, Row, layout

MAX_BYTES = 20_000_000
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_BULLET = re.compile(r"(\d+[.)]|[-*•])\s+|\d+、\s*")


class Entry(NamedTuple):
    word: str
    clue: str = ""


class Entries(tuple[Entry, ...]):
    """A file's words. A title can only be guessed, so the game names the rows taken for one."""

    titles: tuple[str, ...] = ()


def load_deck(path: str | os.PathLike[str], *, encoding: str | None = None) -> Entries:
    """Read a file of at most 20 MB, with one word a line or with word and clue columns."""
    with open(os.path.expanduser(path), "rb") as file:
        check_size(os.fstat(file.fileno()).st_size)
        return read_deck(file.read(MAX_BYTES + 1), encoding)


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise ValueError(f"the file is too large: {size:,} bytes, and the limit is 20 MB")


def read_deck(data: bytes, encoding: str | None = None) -> Entries:
    check_size(len(data))
    text = unicodedata.normalize("NFC", decode(data, encoding))
    lines = re.sub("[\ufeff\u200b\x1a]", "", text).splitlines()
    top = "\n".join(lines[:20])
    separator = _separator(lines, top)
    unwanted = {int(n) - 1 for n in re.findall(r"(?m)^#\w+ column:(\d+)", top)}  # Anki's tags, etc.
    rows = list(_rows(lines, separator, unwanted))
    columns = layout(rows, separator)
    if unwanted:
        columns = columns._replace(runs_on=False)
    entries = [_entry(row, columns, separator) for row in rows[columns.start :]]
    if not entries:
        raise ValueError("the file has no words in it")
    if "#html:true" in top:  # Anki again
        entries = [Entry(html.unescape(re.sub("<[^<>]*>", "", w)).strip(), c) for w, c in entries]
    if all(_BULLET.match(word) for word, _ in entries):
        entries = [Entry(_BULLET.sub("", word, count=1), clue) for word, clue in entries]
    for row, (word, _) in zip(rows[columns.start :], entries):
        if not word:
            raise ValueError(f"line {row.line} has no word: {row.text!r:.60}")
    deck = Entries(entries)
    deck.titles = tuple(" ".join(row.fields).strip() for row in rows[: columns.titles])
    return deck


def _entry(row: Row, columns: Layout, separator: str) -> Entry:
    fields = dict(enumerate(row.fields))
    word, clue = fields.get(columns.word, ""), fields.get(columns.clue, "")
    if columns.runs_on and separator == "\t":  # tabs may be doubled, to line the clues up
        clue = next(filter(None, row.fields[columns.clue :]), "")
    elif columns.runs_on and len(fields) > columns.clue + 1:  # a clue may have bare commas in it
        rest = row.text.split(separator, columns.clue)[-1].strip(separator + " ")
        was_quoted = rest.startswith(f'"{clue[:1]}') and clue[:1] != '"'
        clue = clue if was_quoted else rest
    return Entry(word, clue)


def _separator(lines: list[str], top: str) -> str:
    """The one that the file declares, or else the one that most often comes first on a line."""
    if declared := re.search(r"(?mi)^(?:#separator:|sep=)(.+)$", top):
        return _SEPARATORS.get(declared[1].strip().lower(), declared[1][0])
    unquoted = (re.sub(r'"[^"]*"', "", line).strip() for line in lines[:1000])
    firsts = (re.search("\t", line) or re.search("[,，;；]", line) for line in unquoted)
    votes = Counter(first[0] for first in firsts if first)
    return max(reversed(votes), key=votes.__getitem__, default="\t")


def _rows(lines: list[str], separator: str, unwanted: set[int]) -> Iterator[Row]:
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
            yield Row(fields, line, n)
