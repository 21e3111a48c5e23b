"""Word lists, as people really save them. docs/word-lists.md states the rules."""

import os
import re
import unicodedata
from contextlib import suppress

import chardet

from puzzlekit.words.wordlist.columns import Column, layout
from puzzlekit.words.wordlist.entries import Entries, collect, refuse_prose
from puzzlekit.words.wordlist.fields import FieldTable, Unclear, read_table

MAX_BYTES = 20_000_000
ENCODINGS = {
    "cp1252": "Windows-1252", "gbk": "GBK", "big5": "Big5",
    "utf-16-le": "UTF-16 LE", "utf-16-be": "UTF-16 BE",
}  # fmt: skip
_MARKED = "utf-8-sig", "utf-16", "utf-32"  # these begin with a byte order mark
_UNICODE = *_MARKED, "utf-8", "utf-16-le", "utf-16-be"
_DOCUMENTS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf"
_OTHER_FORMATS = {
    "a notebook": r'\{\s*"(cells|metadata|nbformat)"\s*:',
    "JSON": r'(\[\s*)*\{\s*"|(\[\s*)+"|\[\s*[-\d.,\s]*\]$|\{\}$',
    "HTML or XML": r"(?is)<!doctype[^>]*>\s*<|<\?xml\s|<[!a-z](?![^\r\n]*\t).*</\w+>$",
}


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


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise ValueError(f"the file is too large: {size:,} bytes, and the limit is 20 MB")


def open_table(data: bytes, encoding: str | None, separator: str | None) -> FieldTable:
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


def _decode(data: bytes, encoding: str | None) -> str:
    """The text of a file. A byte order mark overrules `encoding`."""
    sample = data * 20 if len(data) < 100 else data  # chardet will not judge a few letters
    found = chardet.detect(
        sample, include_encodings=_UNICODE, no_match_encoding="utf-8", compat_names=False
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
