import csv
import io
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from firmware.library.packs.reading import read_pack
from tests.support.packs import write

ROWS = [
    ["title", "text", "count", "level", "reshuffle"],
    ["Café", 'Say "go", then; stop', "2", "", ""],
    ["Raid", "It's here\nPay €3", "", "easy, hard", "yes"],
]
CARDS = [
    {"title": "Café", "text": 'Say "go", then; stop', "count": 2},
    {"title": "Raid", "text": "It's here\nPay €3", "levels": ["easy", "hard"], "reshuffle": True},
]


def saved(rows=ROWS, **dialect):
    text = io.StringIO()
    csv.writer(text, **{"lineterminator": "\n"} | dialect).writerows(rows)
    return text.getvalue()


def each_cell(change):
    return saved([list(map(change, row)) for row in ROWS])


AS_SAVED = {
    "clean": saved(),
    "semicolons": saved(delimiter=";"),
    "tabs": saved(delimiter="\t"),
    "all quoted": saved(quoting=csv.QUOTE_ALL),
    "BOM": saved().encode("utf-8-sig"),
    "Unicode Text": saved(delimiter="\t").replace("\n", "\r\n").encode("utf-16"),
    "Windows-1252": saved(delimiter=";", lineterminator="\r\n").encode("cp1252"),
    "CR": saved().replace("\n", "\r"),
    "headers": saved([[" Card Title", "TEXT ", "Count", "Levels", "Reshuffle?"], *ROWS[1:]]),
    "blank rows": saved([[], ROWS[0], [""] * 5, ROWS[1], [], ROWS[2], [" ", ""]]),
    "title above": "sep=;\nMy deck, v2;;\n\n" + saved(delimiter=";"),
    "header again": saved([*ROWS[:2], ROWS[0], ROWS[2]]),
    "pasted from a chat": f"```csv\n{saved()}```\n",
    "total": saved([*ROWS, ["Total", "", "3"]]),
    "other columns": saved([["", *reversed(row), ""] for row in ROWS]),
    "curly quotes": each_cell(lambda cell: cell.replace('"go"', "“go”").replace("'", "’")),
    "split accents": unicodedata.normalize("NFD", saved()),
    "padding": each_cell(lambda cell: f" {cell}\xa0"),
    "spellings": each_cell(
        lambda c: {"2": "2,0", "yes": "TRUE", "easy, hard": "Easy/HARD"}.get(c, c)
    ),
}


@pytest.fixture
def read(tmp_path):
    return lambda contents, name="deck.csv": read_pack(write(tmp_path / name, contents))


def problems(reading):
    return [problem.in_file for problem in reading.problems]


@pytest.mark.parametrize("form", AS_SAVED)
def test_however_it_was_saved_it_is_the_same_deck(form, read):
    reading = read(AS_SAVED[form])
    assert not reading.problems
    assert reading.contents["cards"] == CARDS
    assert reading.contents == read(saved()).contents


def test_typed_quotes_hold_a_cell_together_even_when_curled(read):
    cards = read('title, text\nA, "Go, stop"\nB,“Go, stop”\n').contents["cards"]
    assert [card["text"] for card in cards] == ["Go, stop"] * 2


@pytest.mark.parametrize(
    ("cells", "levels"),
    [
        (["hard", "easy medium", "all"], ["easy", "medium", "hard"]),
        (["very hard", "easy and hard"], ["easy", "hard", "very hard"]),
        (["10", "1-3"], ["1", "2", "3", "10"]),
        (["hard", ""], ["normal", "hard"]),
        (["Old Hand", "Rookie"], ["old hand", "rookie"]),
    ],
)
def test_the_levels_on_offer(cells, levels, read):
    text = saved([["title", "text", "level"], *(["A", "a", cell] for cell in cells)])
    assert read(text).contents["outline"]["levels"] == levels


def test_every_problem_is_named_with_the_row_that_the_spreadsheet_shows(read):
    rows = [
        ["My deck"],
        [],
        *ROWS,
        [],
        ["A", "", "1.5"],
        ["", "", "2"],
        ["C", "#NAME?", "", "", "2"],
    ]
    assert problems(read(saved(rows) + "D,go, then stop,1,,yes\n")) == [
        "row 7: count must be a whole number from 0, not '1.5'",
        "row 8: the title is missing",
        "row 9: the text is #NAME?: type ' before text that starts with +, - or =",
        "row 9: reshuffle must be yes, no or empty, not '2'",
        "row 10: more cells than the header has; put \"quotes\" round text with ','",
    ]


@pytest.mark.parametrize(
    ("contents", "problem"),
    [
        ("", "the file is empty"),
        ("title,text\n", "there are no cards"),
        ("Fair;Go\nRaid;Stop\n", "row 1: it needs a header row"),
        ("Raid;Go\nFair;Action\nFog;Go\n", "row 1: it needs a header row"),
        ("title,text,Title\nA,a,B\n", "row 1: there are two 'title' columns"),
        ('title,text\nA,"open\nB,b\nC,c\n', 'row 2: a cell that starts with " must end'),
        ('title,text\nA,"open\nB,"b"\n', 'row 2: a cell that starts with " must end'),
        ("title,text,count\nA,a,0\n", "the automa has no card to draw"),
        ("title,text,count\nA,a,-1\n", "row 2: count must be"),
        ("title,text\nA," + "a" * 2001, "row 2: too many characters in the text"),
        ("title,text\nA," + "a" * 200_000, "row 2: a cell is far too long"),
        ("title,text,count\nA,a,2000\nB,b,1\n", "row 3: too many cards; the limit is 2,000"),
        ("title,text,count\nA,a,999999999\n", "row 2: too many cards"),
        ("title,text\n" + "A,a\n" * 200_000, "row 2002: too many cards"),
        ("title,text\n" + "A,a\n" * 300_000, "too large; the limit is 1 MB"),
        (b"PK\x03\x04\0\0\0\xd8\xd8", "not a text file"),
    ],
    ids=lambda value: repr(value[:30]),
)
def test_a_bad_file_is_refused_with_its_cause(contents, problem, read):
    assert problems(read(contents))[0].startswith(problem)


def test_the_limit_itself_is_allowed(read):
    assert not read("title,text\n" + "A,a\n" * 2000).problems


@pytest.mark.parametrize(
    ("name", "cause"),
    [("Rajas.csv", "already a game"), ("deck.ods", "Save As"), ("+.csv", "name")],
)
def test_a_file_name_that_will_not_do(name, cause, read):
    assert cause in problems(read(saved(), name))[0]


def test_no_text_makes_the_reader_raise(read):
    @given(st.text('a1,;\t\n"“”-{\x1b²', max_size=40))
    def check(body):
        reading = read("title,text,count,level\n" + body)
        assert reading.problems or reading.contents["cards"]

    check()
