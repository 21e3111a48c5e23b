"""Cut the text of a word list into rows and fields. docs/word-lists.md states the rules."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

import regex

SAMPLE = 1000  # the rules look at this many rows
BULLET = re.compile(r"^(\d+[.)、](?!\d)|\(\d+\)|\(?[a-z]\)|[•◦▪●·\uf0b7\uf0a7])\s*|^[-*](\s+|$)")

_NAMED = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_COMMENT = re.compile(
    r"""(?x) [ ]* (
      \# ( [\s#] | [\w ]+: | [^\t,，;]*$ )   # a note, or one of Anki's settings
    | // [ ]? \w [^\t]* $                    # a category, as Pleco writes it
    | sep=.$                                 # Excel's way to name the separator
    | ``` | \| [ :]* --- [-:| ]* $           # Markdown's fence, and the rule under a header
    )"""
)
_MARK = re.compile("[,，;；]")

# A typed list has a "gap" between the word and its clue. The gap is one of two things: a sign such
# as a dash, which could also be part of a word; or the start of a dictionary's explanation.
_PIPE = regex.compile(r"(?<=\w.*)\|(?=.*\w)")
_SIGNS = [
    _PIPE,
    regex.compile(r"(?<=\S)(\s+[-–]+\s+|\s*—+\s*)(?=\S)"),
    regex.compile(r"(?<=[^\s\d:])\s*[:：](?![:/])\s*(?=\S)"),
    regex.compile(r"(?<=[\w)])\s*=(?!=)>?\s*(?=\S)"),
]
_GLOSS = regex.compile(
    r"""(?x)
      (?<=[\w)）.]) \s+ (?= \[ | /\S )                                # owl [aʊl]
    | (?<=\p{Latin}) (?= \[ [^]]* \] \s* \w )                         # owl[aʊl] n.
    | (?<=\p{L}) \s+ (?= \(? [a-z]{1,6} \. [)/]? \s* [\w(（\[] )      # owl n. a bird
    | (?<=\p{L}) \s{2,} (?=[\w(（])                                   # owl    a bird
    | (?<=\p{Latin}) \s+ (?= [(（]? [\p{Lo}\p{Greek}\p{Cyrillic}] )   # owl 猫头鹰
    | (?<=[a-z]) (?=\p{Han})                                          # owl猫头鹰
    | (?<= [\p{Lo}ー] \p{M}* | [\p{Greek}\p{Cyrillic}]{2} )
      \s+ (?= \(? \p{Latin} \s? \p{Latin} )                           # 猫头鹰 owl
    | (?<=\p{Han}) \s+ (?= \p{Han}{4} | \d+ $ )                       # 猫头鹰 夜里活动的鸟
    """
)


class Unclear(ValueError):
    """A file that can be read in more than one way. `setting` is the argument that settles it.

    `suggestion` is a likely value for that argument, if the file shows one.
    """

    def __init__(self, cause: str, setting: str, advice: str, suggestion: str = "") -> None:
        super().__init__(f"{cause}: {advice}")
        self.cause, self.setting, self.suggestion = cause, setting, suggestion


class FieldRow(NamedTuple):
    fields: list[str]  # without the empty ones at the end
    text: str
    line: int

    def field(self, column: int) -> str:
        return self.fields[column] if column < len(self.fields) else ""


class FieldTable(NamedTuple):
    rows: list[FieldRow]
    separator: str  # empty if each line was cut once, at a gap
    is_html: bool
    has_tags: bool  # Anki named some columns as its own, and they were dropped


def most(facts: Iterable[object], share: float = 0.5) -> bool:
    """Are more than this share of the facts true?"""
    truths = [bool(fact) for fact in facts]
    return sum(truths) > share * len(truths)


def read_table(text: str, separator: str | None = None) -> FieldTable:
    """The rows that are neither blank nor comments. With no `separator`, we look for one."""
    lines = text.splitlines()
    top = "\n".join(lines[:20])
    gap = None
    if declared := re.search(r"(?mi)^(?:#separator:|sep=)(.+)$", top):
        separator = separator or _NAMED.get(declared[1].strip().lower(), declared[1][0])
    if not separator:
        sample = _sample(lines)
        gap = _find_gap(sample)
        separator = "" if gap else _find_mark(sample)
    if gap is _PIPE:  # unlike the other gaps, it may make many columns
        gap, separator = None, "|"
    tags = {int(n) - 1 for n in re.findall(r"(?m)^#\w+ column:(\d+)", top)}
    rows = []
    for row in _gapped_rows(lines, gap) if gap else _separated_rows(lines, separator):
        fields = [field.strip() for i, field in enumerate(row.fields) if i not in tags]
        while fields and not fields[-1]:
            fields.pop()
        if fields:
            rows.append(FieldRow(fields, row.text, row.line))
    return FieldTable(rows, separator, "#html:true" in top, bool(tags))


def unquoted(text: str) -> str:
    """The text with nothing between its quotes, where a separator does not count."""
    return re.sub(r'"[^"]*"', '""', text)


def is_machine_written(lines: Iterable[str]) -> bool:
    """Did a program write these? A person types no tabs, and puts a space after a comma."""
    return most(map(re.compile(r'\t|[,;][A-Za-z"]|\D[,;]\d').search, lines), 0.9)


def _sample(lines: list[str]) -> list[str]:
    """The first lines, without what could pass for a separator: comments, bullets and quotes."""
    kept = (line.strip() for line in lines[:SAMPLE] if not _COMMENT.match(line))
    return [unquoted(BULLET.sub("", line)) for line in kept if line]


def _find_mark(sample: list[str]) -> str:
    """The tab, comma or semicolon that most often comes first on a line."""
    firsts = (re.search("\t", line) or _MARK.search(line) for line in sample)
    votes = Counter(first[0] for first in firsts if first)
    return max(reversed(votes), key=votes.__getitem__, default="\t")


def _find_gap(sample: list[str]) -> regex.Pattern[str] | None:
    """The kind of gap that the lines have before any tab, comma or semicolon, if they have one."""
    heads = ["" if "\t" in line else _MARK.split(line[:200])[0] for line in sample]
    votes = Counter(filter(None, map(_first_gap, heads)))
    if not votes:
        return None
    [(gap, _)] = votes.most_common(1)
    found = [gap.search(head) for head in heads]
    if not most(found):
        return None
    if gap is _GLOSS:
        return gap
    if is_machine_written(sample):
        return None
    if all(found) or most(found[1:], 0.9):  # the first line may be a title
        return gap
    if most(head != line for head, line in zip(heads, sample)):
        return None
    sign = next(filter(None, found))[0]
    raise Unclear(
        f"most lines have {sign!r} in them, but some do not",
        "separator",
        f"pass separator={sign!r} if a clue follows it, or separator='\\n' for whole lines",
        suggestion=sign,
    )


def _first_gap(text: str) -> regex.Pattern[str] | None:
    starts = {gap: found.start() for gap in [_GLOSS, *_SIGNS] if (found := gap.search(text))}
    return min(starts, key=starts.__getitem__, default=None)


def _gapped_rows(lines: list[str], gap: regex.Pattern[str]) -> Iterator[FieldRow]:
    for n, line in enumerate(lines, 1):
        if _COMMENT.match(line):
            continue
        fields = [line]
        if found := gap.search(line, endpos=200) or _GLOSS.search(line, endpos=200):
            clue = " ".join(line[found.end() :].split())
            fields = [line[: found.start()], clue]
        yield FieldRow(fields, line, n)


def _separated_rows(lines: list[str], separator: str) -> Iterator[FieldRow]:
    other_comma = {",": "，", "，": ","}.get(separator)  # typed by hand, a list may mix the two
    n = 0
    while n < len(lines):
        if _COMMENT.match(lines[n]):
            n += 1
            continue
        if other_comma and other_comma in lines[n]:
            lines[n] = re.sub('^([^",，]*)[,，]', rf"\g<1>{separator}", lines[n])
        fields, used = _read_fields(lines, n, separator)
        yield FieldRow(fields, lines[n], n + used)
        n += used


def _read_fields(lines: list[str], n: int, separator: str) -> tuple[list[str], int]:
    """The fields that start on line `n`, and how many lines they take: quotes may span several."""
    if len(separator) == 1 and separator not in '\r\n"':  # all that csv takes
        rest = (lines[i].rstrip(" ") + "\n" for i in range(n, len(lines)))
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
        with suppress(csv.Error):
            return next(reader), reader.line_num
    # Not CSV, so the quotes are part of the text, unless they enclose a field.
    return [re.sub(r'^\s*"([^"]*)"\s*$', r"\1", x) for x in lines[n].split(separator)], 1
