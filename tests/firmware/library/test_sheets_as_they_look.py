import io
import tracemalloc
import zipfile

import pytest
from openpyxl import Workbook
from openpyxl.styles import Font

from firmware.library.packs.number_formats import as_shown
from firmware.library.packs.reading import read_pack
from tests.support.packs import on_top, orders, pile, sit_down, write


def book_of(*rows):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    return book, book.active


def saved(book, file):
    book.save(file)
    return file


@pytest.mark.parametrize(
    ("text", "title", "lines"),
    [
        ("Card,Move,Target\n1,2,nearest\n2,3,weakest\n", "Card 1", ["Move 2", "Target nearest"]),
        ("value,colour\n2,red\n1,blue\n", "Card 1", ["Value 2", "Colour red"]),
        ("Zug,Ziel\n,Turm\n3,Tor\n", "Card 1", ["Ziel Turm"]),
        ("name,step,step\nA,dig,sell\n", "A", ["Step dig", "Step sell"]),
        ("title,text,cost\nA,Go.,+2\n", "A", ["Go.", "Cost +2"]),
        (
            "title,text\nA,Lose 2 ❤️. Swap 🔴 for 🔵.\n",
            "A",
            ["Lose 2 ♥. Swap [red circle] for [blue circle]."],
        ),
    ],
)
def test_a_list_by_itself_shows_every_column(text, title, lines, tmp_path):
    game = on_top(sit_down(write(tmp_path / "deck.csv", text)), title)
    assert orders(game.draw().prompt) == lines


def test_merged_cells_count_in_each_row_and_hidden_rows_in_none(tmp_path):
    book, tab = book_of(
        ["level", "title"], ["easy", "A"], [None, "B"], ["hard", "C"], [None, "D"], [None, "E"]
    )
    tab.merge_cells("A2:A3")
    tab.merge_cells("A4:A5")
    tab.row_dimensions[6].hidden = True
    file = saved(book, tmp_path / "deck.xlsx")
    assert sorted(pile(sit_down(file, "level=easy"), "automa")) == ["A", "B"]
    assert read_pack(file).warnings[0].in_file == "row 6: this row is hidden, so it is left out"


def test_the_first_tab_is_read_though_a_later_one_looks_more_like_cards(tmp_path):
    book, _ = book_of(["Kind", "Name"], ["tool", "Rope"])
    other = book.create_sheet("Extra")
    other.append(["title", "text"])
    other.append(["Other", "No."])
    assert pile(sit_down(saved(book, tmp_path / "deck.xlsx")), "automa") == ["Rope"]


@pytest.mark.parametrize(
    ("number", "code", "text"),
    [
        (0.25, "0%", "25%"),
        (2, "+0;-0;0", "+2"),
        (-2, "+0;-0;0", "-2"),
        (3, '"$"#,##0', "$3"),
        (3, "#,##0.00\\ [$€-407]", "3.00 €"),
        (-3, '0" VP"', "-3 VP"),
        (2.5, "0", "3"),
        (0.1 + 0.2, "General", "0.3"),
        (1.5, "# ?/?", "1 1/2"),
        (0, "0;-0;;@", ""),
    ],
)
def test_a_number_shows_in_its_format(number, code, text):
    assert as_shown(number, code) == text


def test_a_formula_reads_the_number_behind_a_format(tmp_path):
    book, tab = book_of(["name", "fee"], ["A", 3])
    tab["B2"].number_format = '"$"0'
    saved(book, tmp_path / "cards.xlsx")
    rules = 'title = "T"\nsheet = "cards.xlsx"\n'
    rules += 'on.turn = [{ draw = "automa", text = "{card.fee} {2 * card.fee}" }]'
    assert orders(sit_down(write(tmp_path / "a.toml", rules)).draw().prompt) == ["$3 6"]


def peak_while_reading(file):
    tracemalloc.start()
    try:
        return read_pack(file), tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def test_a_far_cell_costs_nothing_and_an_endless_row_is_refused(tmp_path):
    book, tab = book_of(["title"], ["A"])
    tab["A1000000"].font = Font(bold=True)
    file = saved(book, tmp_path / "deck.xlsx")
    read_pack(file)
    report, peak = peak_while_reading(file)
    assert (len(report.contents["cards"]), peak < 5 << 20) == (1, True)
    row = b'<row r="3">' + b"<c/>" * 200_000 + b'</row><row r="1000000"'
    with (
        zipfile.ZipFile(file) as old,
        zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b'<row r="1000000"', row))
    report, peak = peak_while_reading(write(file, data.getvalue()))
    assert (report.problems[0].in_file[:31], peak < 20 << 20) == (
        "row 3: this row is far too long",
        True,
    )
