"""Where the words and clues are in a table that may have titles, a header and other columns."""

import re
from string import ascii_lowercase
from typing import NamedTuple

from puzzlekit.words.wordlist.fields import BULLET, SAMPLE, FieldRow, FieldTable, most

Column = int | str  # an index from 0, or a heading

_WORD_HEADING = re.compile(
    "(key |vocabulary |english |英[文语])?"
    "((word|term|front|answer|vocab|vocabulary|idiom|phrase|english|mot|wort|palabra)s?"
    "|[单單生]?[词詞][语語汇彙]?|成[语語]|單字|英文|शब्द)"
)
_SPELLING_HEADING = re.compile("expression|headword|lemma|kanji|hanzi|simplified|[汉漢]字|単語")
_CLUE_HEADING = re.compile(
    "(english |chinese |中文)?"
    "((clue|hint|d[eé]finition|meaning|back|question|description|translation|indice|pista)s?"
    "|chinese|hinweis|bedeutung|[释釋][义義]|解[释釋]|提示|意思|含[义義]|[线線]索|中文|अर्थ"
    "|翻[译譯]|[词詞][义義]|意味)"
)
_OTHER_HEADING = re.compile(r"no\.|序[号號]|reading|kana|pinyin|拼音|音[标標]|[词詞][性频頻]")
_ENGLISH = "english", "英文"  # the word beside a clue, but the clue beside another word
_EVERYDAY = "front", "answer", "english", "expression"  # front,back may just be two opposites
_TITLE_WORD = re.compile(r"(?i)\b(my|words?|vocab\w*|terms|deck|week|unit|lesson|chapter)\b")


class ColumnLayout(NamedTuple):
    titles: int  # how many rows come before the header, or before the words if there is none
    start: int  # the first row of words
    word: int  # a column
    clue: int | None  # another
    passed_over: int | None = None  # the column after the word, if it would make a poor clue
    is_chosen: bool = False  # the clue's column was asked for, so the file does have columns

    @property
    def has_header(self) -> bool:
        return self.start > self.titles


def layout(
    table: FieldTable, word: Column | None = None, clue: Column | None = None
) -> ColumnLayout:
    """The layout that the rules find, but with any column that is given. False means no clue."""
    rows = table.rows[:SAMPLE]
    headings = [column for column in (word, clue) if isinstance(column, str)]
    header = _header_with(rows, headings) if headings else _known_header(rows)
    titles = _count_titles(rows) if header is None else header
    if header is None and _heads_numbers(rows[titles:]):
        header = titles
    start = titles if header is None else header + 1
    names = [] if header is None else _names(rows[header])
    named_word, named_clue = _named_columns(names)

    width = max(len(row.fields) for row in table.rows)
    word_at = _index("word", word, names, width)
    clue_at = None if clue is False else _index("clue", clue, names, width)
    first = _first_column(rows[start:]) if named_word is None else named_word
    if word_at is None:
        word_at = int(first == 0) if first == clue_at else first
    if word_at == clue_at:
        raise ValueError(f"word= and clue= are one column, {word_at}: choose two")
    if clue is not None:
        return ColumnLayout(titles, start, word_at, clue_at, is_chosen=True)
    if named_clue not in (None, word_at):
        named = [c for c, name in enumerate(names) if _CLUE_HEADING.fullmatch(name)]
        filled = [c for c in named if c != word_at and _is_filled(rows[start:], c)]
        return ColumnLayout(titles, start, word_at, (filled or [named_clue])[0])
    if first != word_at == width - 1:  # the list is to be played backwards
        return ColumnLayout(titles, start, word_at, first)
    clue_at = _clue_column(rows[start:], word_at, width, table.separator)
    passed_over = word_at + 1 if word_at + 1 < width and clue_at != word_at + 1 else None
    return ColumnLayout(titles, start, word_at, clue_at, passed_over)


def _index(setting: str, column: Column | None, names: list[str], width: int) -> int | None:
    if column is None:
        return None
    if isinstance(column, str):
        return names.index(_name(column))
    if isinstance(column, bool) or not hasattr(column, "__index__"):
        raise TypeError(f"{setting} must be a column's heading or its index, not {column!r:.40}")
    if not 0 <= column < width:
        raise ValueError(f"{setting}={column} is not a column: they run from 0 to {width - 1}")
    return column


def _name(heading: str) -> str:
    return heading.casefold().strip(" :：*")


def _names(row: FieldRow) -> list[str]:
    return [_name(field) for field in row.fields]


def _header_with(rows: list[FieldRow], headings: list[str]) -> int:
    for i, row in enumerate(rows[:20]):
        if all(_name(heading) in _names(row) for heading in headings):
            return i
    wanted = " and ".join(map(repr, headings))
    raise ValueError(
        f"no header has {wanted}. The first row is {rows[0].fields!r:.200}; "
        "word= and clue= take a heading, or an index from 0"
    )


def _known_header(rows: list[FieldRow]) -> int | None:
    """Which of the first rows names the columns. The rows above it will be skipped as titles."""
    for i, row in enumerate(rows[:6]):
        names = _names(row)
        word, clue = _named_columns(names)
        if word is None or len(names) == 1:
            continue
        pairs_above = sum(len(above.fields) > 1 for above in rows[:i])  # one may be a title
        if clue is not None and pairs_above <= (0 if names[word] in _EVERYDAY else 1):
            return i
        are_labels = names[word] == "word" and all(x.isascii() and " " not in x for x in names)
        if not pairs_above and (are_labels or any(map(_OTHER_HEADING.fullmatch, names))):
            return i
    return None


def _named_columns(names: list[str]) -> tuple[int | None, int | None]:
    """The word column and the clue column, as far as these headings name them."""

    def find(heading: re.Pattern[str]) -> int | None:
        return next((c for c, name in enumerate(names) if heading.fullmatch(name)), None)

    word, spelling, clue = find(_WORD_HEADING), find(_SPELLING_HEADING), find(_CLUE_HEADING)
    if word is None:
        return spelling, clue
    if spelling is not None and clue is None and names[word] in _ENGLISH:
        return spelling, word
    return word, clue


def _heads_numbers(rows: list[FieldRow]) -> bool:
    """Is the first row a header because the rows are numbered from the second on?"""
    if len(rows) < 3 or len(rows[0].fields) < 2 or rows[0].fields[0].isdecimal():
        return False
    return _counts_up(rows[1:], 0)


def _counts_up(rows: list[FieldRow], column: int) -> bool:
    numbers = (row.field(column).rstrip(".") for row in rows)
    return all(number == str(n) for n, number in enumerate(numbers, 1))


def _first_column(rows: list[FieldRow]) -> int:
    """The first column that is not empty, and holds neither bullets nor row numbers."""
    first = min((next(c for c, x in enumerate(row.fields) if x) for row in rows), default=0)
    marks = [row.field(first) for row in rows]
    are_bullets = most(map(BULLET.fullmatch, marks)) and not {"-", "*"} <= set(marks)  # operators
    are_lettered = len(marks) > 1 and marks[:26] == [f"{x}." for x in ascii_lowercase[: len(marks)]]
    after = min((len(row.fields) - first - 1 for row in rows), default=0)
    are_numbers = all(map(str.isdecimal, marks)) and after > (0 if _counts_up(rows, first) else 1)
    has_more = most(len(row.fields) > first + 1 for row in rows)
    return first + 1 if are_numbers or (has_more and (are_bullets or are_lettered)) else first


def _clue_column(rows: list[FieldRow], word: int, width: int, separator: str) -> int | None:
    """The column after the word. If that is a poor clue, the last column that is a good one."""
    usual = word + 1 if word + 1 < width and _is_clue(rows, word, word + 1) else None
    has_padding_tabs = separator == "\t" and len({len(row.fields) for row in rows}) > 1
    if usual and (has_padding_tabs or _is_filled(rows, usual)):
        return usual
    for column in reversed(range(word + 2, min(width, 50))):
        distinct = {row.field(column) for row in rows} - {""}  # tags would repeat
        if 2 * len(distinct) > len(rows) and _is_clue(rows, word, column):
            return column
    return usual


def _is_filled(rows: list[FieldRow], column: int) -> bool:
    return most(row.field(column) for row in rows)


def _is_clue(rows: list[FieldRow], word: int, column: int) -> bool:
    """Can this column be a clue? Not if it holds numbers, or the word in either Chinese script."""
    pairs = [(row.field(word), row.field(column)) for row in rows]
    are_numbers = most((re.fullmatch(r"\d[\d,.]*", clue) for _, clue in pairs), 0.9)
    if are_numbers and not all(re.search(r"\d,\d{3} \w", row.text) for row in rows):  # 1,000 m
        return False
    repeats = [text == clue for text, clue in pairs]
    same_length = most((len(text) == len(clue) for text, clue in pairs), 0.9)
    is_respelt = same_length and any(text == clue and not text.isascii() for text, clue in pairs)
    return not (most(repeats, 0.9) or is_respelt)


def _count_titles(rows: list[FieldRow]) -> int:
    titles = 0
    while titles < 4 and _is_title(rows[titles:100]):
        titles += 1
    return titles


def _is_title(rows: list[FieldRow]) -> bool:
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


def _is_unlike(text: str, rows: list[FieldRow]) -> bool:
    """Does the text differ from the words below it: by a space, a capital letter or its length?"""
    words = [row.fields[0] for row in rows]
    if " " in text:
        return True
    if text[0].isupper():
        return not any(word[:1].isupper() for word in words)
    return len(text) not in map(len, words)
