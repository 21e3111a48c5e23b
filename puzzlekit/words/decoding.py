"""Turn a saved word list into text, or say which encoding it needs. Never guess silently."""

import codecs
import re
import unicodedata

LEGACY = {"cp1252": "Windows-1252", "gbk": "GBK", "big5": "Big5"}
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32", codecs.BOM_UTF32_BE: "utf-32", codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF16_LE: "utf-16", codecs.BOM_UTF16_BE: "utf-16",
}  # fmt: skip


def decode(data: bytes, encoding: str | None) -> str:
    """A byte order mark decides; then `encoding`; then UTF-16 if there are zeros, or UTF-8."""
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")):
        raise ValueError("this is a spreadsheet or a document: save it as CSV or plain text first")
    known = next((name for mark, name in _MARKS.items() if data.startswith(mark)), encoding)
    codec = known or "utf-8"
    if not known and b"\0" in data:
        wide = max("utf-16-le", "utf-16-be", key=lambda order: _plausible(data, order))
        line_ends, plain = _plausible(data, wide)
        head = data[:10_000]  # in ASCII text, one stray zero beside a line end proves nothing
        if 2 * line_ends > head.count(b"\n") + head.isascii() or 8 * plain > len(head):
            codec = wide
    try:
        text = data.decode(codec)
    except LookupError:
        raise ValueError(f"there is no encoding called {encoding!r}") from None
    except UnicodeError:
        raise ValueError(_advice(data, codec)) from None
    if not known and _is_garbled(text):
        raise ValueError(_advice(data, codec) + ' If it is UTF-8 after all, encoding="utf-8".')
    if re.search(r"[\x00-\x08\x0e-\x19]", text):
        advice = 'save it as CSV, or if it is UTF-16, pass encoding="utf-16-le"'
        raise ValueError(f"this is not a text file, as it has control characters: {advice}")
    return text


def _plausible(data: bytes, codec: str) -> tuple[int, int]:
    """In the right byte order, UTF-16 has line ends, and failing those, more ASCII."""
    text = data[:10_000].decode(codec, "replace")
    return text.count("\n") + text.count("\r"), sum(map(str.isascii, text))


def _is_garbled(text: str) -> bool:
    """A few Chinese words in GBK can happen to be valid UTF-8, of no language: 目录 reads Ŀ¼."""
    runs = re.findall(r"[^\x00-\x7f]{2,}", unicodedata.normalize("NFC", text[:200]))
    scripts = ({unicodedata.name(char, "").partition(" ")[0] for char in run} for run in runs)
    jumbled = sum(len(names) > 1 for names in scripts)
    narrow = bool(runs) and max(text) < "\u0800" and not re.search("[«»¡¿\xa0،؟]", text)
    return narrow and 2 * jumbled > len(runs)


def _advice(data: bytes, tried: str) -> str:
    """Name each likely encoding, with a sample, so that the reader can see which is right."""
    options = []
    for codec, name in LEGACY.items():
        try:
            sample = re.search(r"\w{0,8}[^\x00-\x7f]\w{0,8}", data.decode(codec))
        except UnicodeError:
            continue
        options.append(f'encoding="{codec}" ({name}) reads {sample[0] if sample else ""!r}')
    likely = "; ".join(options) or 'encoding= might be "cp1252", "gbk" or "big5"'
    return f"the file does not read as {tried.upper()}, so it needs its encoding: {likely}."
