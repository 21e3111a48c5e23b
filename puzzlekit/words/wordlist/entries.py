"""The word and the clue in each row of a table, once its layout is known."""

import html
import re
from typing import NamedTuple

import regex

from puzzlekit.words.wordlist import fields
from puzzlekit.words.wordlist.columns import ColumnLayout
from puzzlekit.words.wordlist.fields import BULLET, SAMPLE, FieldRow, FieldTable, Unclear, most

_SOUND = re.compile(r"\[sound:[^\[\]]*\]")
_TRADITIONAL = regex.compile(r"(?<=\p{Han}) ?\[[\p{Han}\-，]+\]$")  # as in 小猫[小貓]
_STOP = re.compile(r'\w\w[.!?]["”]?(\s|$)|。')  # the end of a sentence


class Entry(NamedTuple):
    word: str
    clue: str = ""


class Entries(tuple[Entry, ...]):
    """A file's words, and what was left out of them, which the game names."""

    titles: tuple[str, ...] = ()
    wordless: tuple[str, ...] = ()  # such as a card whose front is a picture
    unused_column: int | None = None  # the column after the word, if that makes a poor clue


def collect(table: FieldTable, columns: ColumnLayout, rows: list[FieldRow]) -> Entries:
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


def read_rows(table: FieldTable, columns: ColumnLayout, rows: list[FieldRow]) -> list[Entry]:
    """An entry for each row, whose word may be empty."""
    takes_the_rest = _clue_takes_the_rest(table, columns)
    words = [_plain(row.field(columns.word), table.is_html) for row in rows]
    clues = [_plain(_clue(row, table, columns.clue, takes_the_rest), table.is_html) for row in rows]
    if most(BULLET.match(word) and BULLET.sub("", word) for word in words[:SAMPLE]):
        words = [BULLET.sub("", word) for word in words]
    return [Entry(_TRADITIONAL.sub("", word), clue) for word, clue in zip(words, clues)]


def _clue_takes_the_rest(table: FieldTable, columns: ColumnLayout) -> bool:
    """Is the clue the last column? Then any further separator on its line is part of the clue."""
    if table.has_tags or columns.clue is None or columns.clue < columns.word:
        return False
    if columns.has_header:
        return columns.clue == len(table.rows[columns.titles].fields) - 1
    rows, separator = table.rows[columns.start :], table.separator
    spaced = (row.text for row in rows if separator + " " in row.text)
    if separator in ("，", " ") or any(separator + " " in fields.unquoted(text) for text in spaced):
        return True  # the list was typed
    is_regular = len(rows) > 1 and len({len(row.fields) for row in rows}) == 1
    return not (is_regular or columns.is_chosen)


def _clue(row: FieldRow, table: FieldTable, column: int | None, takes_the_rest: bool) -> str:
    if column is None:
        return ""
    clue = row.field(column)
    if not takes_the_rest or len(row.fields) <= column + 1:
        return clue
    if table.separator == "\t":  # tabs may be doubled, to line the clues up
        return next(filter(None, row.fields[column:]))
    text = " ".join(row.text.split()) if table.separator == " " else row.text
    rest = text.split(table.separator, column)[-1].strip(table.separator + " ")
    was_quoted = rest.startswith(f'"{clue[:1]}') and clue[:1] != '"'
    return clue if was_quoted else rest


def _plain(text: str, is_html: bool) -> str:
    """The text of a field, without Anki's sounds and markup."""
    text = _SOUND.sub("", text)
    if is_html:
        text = re.sub(r"(?i)(</?(br|div|p|li)\b[^<>]*>\s*)+", " ", text)
        text = html.unescape(re.sub(r"<[/!]?[a-zA-Z-][^<>]*>", "", text))
    return text.strip()


def refuse_prose(table: FieldTable, columns: ColumnLayout) -> None:
    """Raise if the lines are sentences, and so are the words that they would give."""
    rows = table.rows[columns.start :][:SAMPLE]
    if columns.has_header or fields.is_machine_written(row.text for row in rows):
        return
    entries = read_rows(table, columns, rows)
    if most(map(_is_idiom, entries), 0.9):
        return
    stops = sum(len(_STOP.findall(row.text)) for row in rows)
    lengths = [min(_count_words(word), 12) for word, _ in entries]  # one long line must not decide
    if sum(lengths) >= 4 * len(rows) and 4 * stops >= len(rows):
        raise Unclear(
            "this reads as prose, not as a list of words",
            "separator",
            "if it is a list, pass what follows each word as separator=, or '\\n' for whole lines",
        )


def _count_words(text: str) -> float:
    """Chinese and Japanese have no spaces, and a word is a little under two characters."""
    return max(len(text.split()), len(re.findall("[一-龥ぁ-ん]", text)) / 1.75)


def _is_idiom(entry: Entry) -> bool:
    """Is this a phrase and its meaning, and not one sentence that was cut at a comma?"""
    word, clue = entry
    is_one_sentence = word[:1].isupper() and clue[:1].islower()
    return bool(" " in word and clue and not is_one_sentence and not _STOP.search(word))
