import pytest

from puzzlekit.words import Game, load_deck

PAIRS = [("stack", "last in, first out"), ("queue", "a line")]
PLAIN = 'stack,"last in, first out"\nqueue,a line\n'


@pytest.fixture
def load(tmp_path):
    def read(content, **options):
        path = tmp_path / "words.csv"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return [(entry.word, entry.clue) for entry in load_deck(path, **options)]

    return read


@pytest.mark.parametrize(
    "text",
    [
        PLAIN,
        PLAIN.replace("\n", "\r\n"),
        PLAIN.replace("\n", "\r"),
        "stack,last in, first out\nqueue,a line",
        "stack;last in, first out\nqueue;a line",
        "stack\tlast in, first out\ttag\nqueue\ta line",
        "stack，last in, first out\nqueue,a line",
        ' "stack", "last in, first out" \n\n,\n queue , a line,,',
        "Word,Clue\n" + PLAIN,
        "单词,释义\n" + PLAIN,
        "My words\n" + PLAIN,
        "Revision\n" + PLAIN,
        "成语表\n" + PLAIN,
        'stack，"last in, first out"\nqueue,a line\n,',
        "Week 3,,\nSaved on Monday,,\n,,\nword,clue\n" + PLAIN,
        "id;Definition;Term\n1;last in, first out;stack\n2;a line;queue",
        '1,stack,"last in, first out"\n2,queue,a line',
        ',stack,"last in, first out"\n,queue,a line',
        "stack\t\tlast in, first out\nqueue\ta line",
        "1. stack,last in, first out\n2. queue,a line",
        "Word,Explanation\n" + PLAIN,
        "Saved on,Monday\nword,clue\n" + PLAIN,
        "sep=;\nstack;last in, first out\nqueue;a line",
        "```csv\n" + PLAIN + "```",
        "# my notes\n" + PLAIN,
        "#separator:Pipe\n#html:true\n#deck column:1\n"
        "CS|<b>stack</b>|last in, first out\nCS|queue&nbsp;|a line",
    ],
)
def test_lists_are_read_as_people_save_them(load, text):
    assert load(text) == PAIRS


@pytest.mark.parametrize("top", ["", "word\n", "My words\n", "Revision\n\n", "week 3:\n"])
def test_one_word_a_line(load, top):
    assert load(top + "stack\nC#\nqueue\nheap\n") == [
        (w, "") for w in ("stack", "C#", "queue", "heap")
    ]


@pytest.mark.parametrize(
    "text",
    [
        "binary search\nstack\nheap",
        "Binary search\nheap\nstack\nqueue",
        "New York\nParis\nRome",
        "Paris\n\nRome\n\nOslo",
        "stack\nqueue,a line",
        "word,a unit of text\nqueue,a line",
        "vocabulary\nstack",
        "画蛇添足\n守株待兔",
        "画蛇添足\n守株待兔,to wait for luck",
        "Paris\nRome,in Italy",
    ],
)
def test_a_first_word_is_not_mistaken_for_a_title(load, text):
    assert load(text)[0][0] == text.splitlines()[0].split(",")[0]


@pytest.mark.parametrize("pair", [("front", "back"), ("question", "answer")])
def test_opposites_that_look_like_a_header_lose_no_words(load, pair):
    pairs = [("hot", "cold"), pair, ("up", "down")]
    assert load("\n".join(map(",".join, pairs))) == pairs


@pytest.mark.parametrize(
    "text", ["id,word\n1,cat\n2,dog", ",word\n0,cat\n1,dog", "- cat\n- dog", "1、cat\n2、dog"]
)
def test_numbers_and_bullets_are_not_words(load, text):
    assert load(text) == [("cat", ""), ("dog", "")]


def test_a_heading_below_several_words_is_a_word(load):
    assert len(load("cat,pet\ndog,pet\nterm,definition\nfox,wild")) == 4


def test_a_numbering_column_is_told_from_words_that_are_numbers(load):
    assert load("1,cat\n2,dog") == [("cat", ""), ("dog", "")]
    assert load("404,not found\n200,fine") == [("404", "not found"), ("200", "fine")]


@pytest.mark.parametrize(
    ("text", "notice"),
    [
        ("Unit test\nstack\nqueue", "Skipped as a title: Unit test."),
        ("Week 3,Monday\nword,clue\nstack,a pile", "Skipped as a title: Week 3 Monday."),
        ("word,clue\nstack,a pile", ""),
    ],
)
def test_the_game_names_a_row_that_was_taken_for_a_title(tmp_path, text, notice):
    (tmp_path / "words.csv").write_text(text)
    assert Game(load_deck(tmp_path / "words.csv")).notice == notice


def test_two_lines_of_utf_16_need_no_mark_and_no_last_line_end(load):
    assert load("画蛇添足\n守株待兔".encode("utf-16-le")) == [("画蛇添足", ""), ("守株待兔", "")]


@pytest.mark.parametrize(
    ("field", "clue"),
    [
        ("<b>x</b> $x$", "<b>x</b> $x$"),
        ('"two\nlines"', "two\nlines"),
        ('"say ""hi"", twice"', 'say "hi", twice'),
        ('"Hello" in French', '"Hello" in French'),
        ('"never closed', '"never closed'),
        ("1,000 or so", "1,000 or so"),
    ],
)
def test_clues_stay_as_typed(load, field, clue):
    assert load(f"a,{field}\nb,c\n") == [("a", clue), ("b", "c")]


@pytest.mark.parametrize(
    "codec", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
@pytest.mark.parametrize("word", ["café", "一心一意", "क्षति", "🍎🍌", "кот"])
def test_unicode_needs_no_encoding(load, codec, word):
    assert load(f"{word}\n{word}\n".encode(codec)) == [(word, "")] * 2


@pytest.mark.parametrize(
    ("word", "codec"),
    [("café", "cp1252"), ("画蛇添足", "gbk"), ("目录", "gbk"), ("畫蛇添足", "big5")],
)
def test_older_encodings_are_named_and_never_garbled(load, word, codec):
    with pytest.raises(ValueError, match=f'encoding="{codec}" .*{word}'):
        load(word.encode(codec))
    assert load(word.encode(codec), encoding=codec) == [(word, "")]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "no words"),
        (b"word,clue\n", "no words"),
        (b"a,b\n,c\n", "line 2 has no word"),
        (b"PK\x03\x04", "spreadsheet"),
        (b"\x01\x02\x03", "not a text file"),
        (b"stack,a pile\0\nheap,\n", "not a text file"),
        (b"a" * 20_000_001, "20 MB"),
    ],
    ids=lambda x: x[:12],
)
def test_bad_files_name_their_fault(load, content, words):
    with pytest.raises(ValueError, match=words):
        load(content)


def test_an_unknown_encoding_is_named(load):
    with pytest.raises(ValueError, match="klingon"):
        load("a", encoding="klingon")
