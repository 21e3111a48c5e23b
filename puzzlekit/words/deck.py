"""Word lists, as people really save them. docs/word-lists.md states the rules."""

import html
import os
import re
import unicodedata
from contextlib import suppress
from typing import NamedTuple

import chardet

from puzzlekit.words.layout import Column, Layout, layout
from puzzlekit.words.table import (
    BULLET,
    SAMPLE,
    Row,
    Table,
    Unclear,
    is_saved,
    most,
    read_table,
    unquoted,
    without_bullet,
)

MAX_BYTES = 20_000_000
ENCODINGS = {
    "cp1252": "Windows-1252", "gbk": "GBK", "big5": "Big5",
    "utf-16-le": "UTF-16 LE", "utf-16-be": "UTF-16 BE",
}  # fmt: skip
_MARKED = "utf-8-sig", "utf-16", "utf-32"  # these begin with a byte order mark
_UNICODE = *_MARKED, "utf-8", "utf-16-le", "utf-16-be"
_DOCUMENTS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf"
_STOP = re.compile(r'\w\w[.!?]["”]?(\s|$)|。')  # the end of a sentence
_OTHER_FORMATS = {
    "a notebook": r'\{\s*"(cells|metadata|nbformat)"\s*:',
    "JSON": r'(\[\s*)*\{\s*"|(\[\s*)+"|\[\s*[-\d.,\s]*\]$|\{\}$',
    "HTML or XML": r"(?is)<!doctype[^>]*>\s*<|<\?xml\s|<[!a-z](?![^\r\n]*\t).*</\w+>$",
}


class Entry(NamedTuple):
    word: str
    clue: str = ""


class Entries(tuple[Entry, ...]):
    """A file's words, and what was left out of them, which the game names."""

    titles: tuple[str, ...] = ()
    wordless: tuple[str, ...] = ()  # such as a card whose front is a picture
    unused_column: int | None = None  # it follows the word, and holds counts or the word again


def load_deck(
    path: str | os.PathLike[str],
    *,
    encoding: str | None = None,
    separator: str | None = None,
    word: Column | None = None,
    clue: Column | None = None,
) -> Entries:
    """The words in a file of at most 20 MB, with their clues if it has any.

    The file's own layout is found by rule. `word` and `clue` choose other columns, by heading or
    by index from 0, and `clue=False` takes no clues.
    """
    with open(os.path.expanduser(path), "rb") as file:
        check_size(os.fstat(file.fileno()).st_size)
        data = file.read(MAX_BYTES + 1)
    return read_deck(data, encoding, separator=separator, word=word, clue=clue)


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise ValueError(f"the file is too large: {size:,} bytes, and the limit is 20 MB")


def read_deck(
    data: bytes,
    encoding: str | None = None,
    *,
    separator: str | None = None,
    word: Column | None = None,
    clue: Column | None = None,
) -> Entries:
    """As `load_deck`, from the bytes of a file."""
    table = open_table(data, encoding, separator)
    columns = layout(table, word, clue)
    if separator is None and word is None:
        refuse_prose(table, columns)
    rows = table.rows[columns.start :]
    if word is None and not table.is_html:
        for row in rows:
            if not row.field(columns.word):
                cause = f"line {row.line} has no word ({row.text!r:.60})"
                advice = f"pass word={columns.word} to skip such lines, or another column"
                raise Unclear(cause, "word", advice)
    deck = collect(table, columns, rows)
    deck.titles = tuple(" ".join(row.fields).strip() for row in table.rows[: columns.titles])
    deck.unused_column = columns.passed_over
    return deck


def open_table(data: bytes, encoding: str | None, separator: str | None) -> Table:
    """The rows of a file, of which there is at least one. Other kinds of file are refused."""
    check_size(len(data))
    if separator is not None and not (isinstance(separator, str) and separator):
        raise ValueError(f"separator must be some text, such as ',', not {separator!r:.40}")
    if data.startswith(_DOCUMENTS):
        raise ValueError("this is a spreadsheet or a document: save it as CSV or plain text first")
    text = unicodedata.normalize("NFC", _decode(data, encoding))
    text = re.sub("[\ufeff\u200b\x1a]", "", text)
    for name, opening in _OTHER_FORMATS.items():
        if separator is None and re.match(opening, text.strip()):
            raise ValueError(f"this is {name}, not a word list: save the words as CSV or text")
    table = read_table(text, separator)
    if not table.rows:
        raise ValueError("the file has no words in it")
    return table


def refuse_prose(table: Table, columns: Layout) -> None:
    """Raise if the lines are sentences, and so are the words that they would give."""
    rows = table.rows[columns.start :][:SAMPLE]
    if columns.has_header or is_saved(row.text for row in rows):
        return
    entries = read_rows(table, columns, rows)
    if most(map(_is_idiom, entries), 0.9):
        return
    stops = sum(len(_STOP.findall(row.text)) for row in rows)
    are_long = most(len(x.split()) > 3 or re.search("[一-龥ぁ-ん]{7}", x) for x, _ in entries)
    if are_long and 4 * stops >= len(rows):
        raise Unclear(
            "this reads as prose, not as a list of words",
            "separator",
            "if it is a list, pass what follows each word as separator=, or '\\n' for whole lines",
        )


def _is_idiom(entry: Entry) -> bool:
    """Is this a phrase and its meaning, and not one sentence that was cut at a comma?"""
    word, clue = entry
    is_one_sentence = word[:1].isupper() and clue[:1].islower()
    return bool(" " in word and clue and not is_one_sentence and not _STOP.search(word))


def collect(table: Table, columns: Layout, rows: list[Row]) -> Entries:
    """The entries in these rows, of which there is at least one."""
    entries = read_rows(table, columns, rows)
    deck = Entries(entry for entry in entries if entry.word)
    if not deck:
        raise ValueError("the file has no words in it")
    deck.wordless = tuple(
        f"line {row.line} ({entry.clue or row.text.strip()})"
        for row, entry in zip(rows, entries)
        if not entry.word
    )
    return deck


def read_rows(table: Table, columns: Layout, rows: list[Row]) -> list[Entry]:
    """An entry for each row, whose word may be empty."""
    runs_on = _runs_on(table, columns)
    words = [_plain(row.field(columns.word), table.is_html) for row in rows]
    clues = [_plain(_clue(row, table, columns.clue, runs_on), table.is_html) for row in rows]
    if most(BULLET.match(word) and without_bullet(word) for word in words):
        words = [without_bullet(word) for word in words]
    return [Entry(word, clue) for word, clue in zip(words, clues)]


def _runs_on(table: Table, columns: Layout) -> bool:
    """Does no column follow the clue, so that a further separator is part of it?"""
    if table.has_tags or columns.clue is None or columns.clue < columns.word:
        return False
    if columns.has_header:
        return columns.clue == len(table.rows[columns.titles].fields) - 1
    rows, separator = table.rows[columns.start :], table.separator
    if separator in ("，", " ") or any(separator + " " in unquoted(row.text) for row in rows):
        return True  # the list was typed
    is_regular = len(rows) > 1 and len({len(row.fields) for row in rows}) == 1
    return not (is_regular or columns.is_chosen)


def _clue(row: Row, table: Table, column: int | None, runs_on: bool) -> str:
    if column is None:
        return ""
    clue = row.field(column)
    if not runs_on or len(row.fields) <= column + 1:
        return clue
    if table.separator == "\t":  # tabs may be doubled, to line the clues up
        return next(filter(None, row.fields[column:]))
    text = " ".join(row.text.split()) if table.separator == " " else row.text
    rest = text.split(table.separator, column)[-1].strip(table.separator + " ")
    was_quoted = rest.startswith(f'"{clue[:1]}') and clue[:1] != '"'
    return clue if was_quoted else rest


def _plain(text: str, is_html: bool) -> str:
    """The text of a field, without Anki's sounds and markup."""
    text = re.sub(r"\[sound:[^\[\]]*\]", "", text)
    if is_html:
        text = re.sub(r"(?i)(</?(br|div|p|li)\b[^<>]*>\s*)+", " ", text)
        text = html.unescape(re.sub(r"<[/!]?[a-zA-Z-][^<>]*>", "", text))
    return text.strip()


def _decode(data: bytes, encoding: str | None) -> str:
    """The text of a file. A byte order mark overrules `encoding`."""
    found = chardet.detect(
        data, include_encodings=_UNICODE, no_match_encoding="utf-8", compat_names=False
    )["encoding"]
    codec = found if found in _MARKED else encoding or found or "utf-8"
    try:
        text = data.decode(codec)
    except LookupError:
        raise ValueError(f"there is no encoding called {encoding!r}") from None
    except UnicodeError:
        cause = f"the file does not read as {codec.upper()}"
        raise Unclear(cause, "encoding", _encoding_advice(data)) from None
    if re.search(r"[\x00-\x08\x0e-\x19]", text):
        cause = "this is not a text file, as it has control characters"
        advice = 'save it as CSV, or for UTF-16, pass encoding="utf-16-le" or encoding="utf-16-be"'
        raise Unclear(cause, "encoding", advice)
    return text


def _encoding_advice(data: bytes) -> str:
    """A sample in each encoding that can read the file, so that the reader sees which is right."""
    options = []
    for codec, name in ENCODINGS.items():
        if codec in _UNICODE and b"\0" not in data:
            continue
        with suppress(UnicodeError):
            sample = re.search(r"\w{0,8}[^\x00-\x7f]\w{0,8}", data.decode(codec))
            options.append(f'encoding="{codec}" ({name}) reads {sample[0] if sample else ""!r}')
    return "; ".join(options) or 'pass its encoding=, such as "cp1252", "gb18030" or "big5"'
