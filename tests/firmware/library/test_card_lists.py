"""Card lists as people publish them."""

import io
import zipfile

import pytest
from openpyxl import Workbook

from firmware.library.packs.reading import read_pack
from tests.support.packs import pile, sit_down, write


@pytest.fixture
def read(tmp_path):
    return lambda contents, name="deck.csv": read_pack(write(tmp_path / name, contents))


def cards(report):
    assert not report.problems
    return [(c["title"], c["text"], c.get("count", 1)) for c in report.contents["cards"]]


def workbook(**tabs):
    book, data = Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in tabs.items():
        tab = book.create_sheet(name)
        for row in rows:
            tab.append(row)
    book.save(data)
    return data.getvalue()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Name,Qty\nWolf,5\n", [("Wolf", "", 5)]),
        ("name,type,quantity,effect\nWell,Hut,7,Drink.\n", [("Well", "Drink.", 7)]),
        ("CardID,Description,Option1\n1,Flood.,Dam\n", [("#1", "Flood.", 1)]),
        ("card_name;main text;# of cards;@art\nA;a;3;a.png\n", [("A", "a", 3)]),
        ("Karte;Beschreibung;Anzahl\nA;a;2\n", [("A", "a", 2)]),
        ("Name,Number\nA,2\nB,2\n", [("A", "", 2), ("B", "", 2)]),
        ("Number,Name\n1,A\n2,B\n", [("A", "", 1), ("B", "", 1)]),
        ("Suit,Qty in deck\nHearts,13\n", [("Hearts", "", 13)]),
        ("Text\nGo north, then stop.\n", [("", "Go north, then stop.", 1)]),
        ("Cards\n\nName,Copies\nA,2\nTotal,2\n", [("A", "", 2)]),
        ("title,name,text,effect\nA,B,a,b\n", [("A", "a", 1)]),
    ],
)
def test_columns_go_by_their_usual_names(text, expected, read):
    assert cards(read(text)) == expected


def test_the_check_says_which_column_it_took_for_what(box, tmp_path):
    file = write(tmp_path / "a.csv", "name,Type,cost,quantity,effect\nWell,Hut,2,7,Drink.\n")
    took = "took 'name' as title, 'effect' as text, 'quantity' as count; fields type, cost"
    assert all(took in box.run("pack", action, file)[1] for action in ("check", "add"))
    assert read_pack(file).contents["cards"][0]["fields"] == {"type": "Hut", "cost": 2}


def test_copies_are_never_lost_in_silence(read):
    assert "not 'lots'" in read("name,qty\nA,lots\n").problems[0].cause
    assert "one of each" in read("title,text,qty\nA,a,lots\n").warnings[0].cause
    assert "call it 'count'" in read("name,number\nA,4\nB,2\n").warnings[0].cause
    assert "did you mean 'quantity'" in read("name,quantty\nA,4\n").warnings[0].cause
    unsaved = workbook(Cards=[["name", "qty"], ["A", "=2*2"]])
    assert "not '=2*2'" in read(unsaved, "deck.xlsx").problems[0].cause


def test_decks_levels_and_a_reshuffle_under_other_names(tmp_path):
    text = "title,copies,deck,difficulty,shuffle\nMove,3,action,easy,\nStorm,1,event,hard,yes\n"
    file = write(tmp_path / "deck.csv", text)
    assert pile(sit_down(file, "level=easy"), "action") == ["Move"] * 3
    assert "Storm Turn 1 Deck reshuffled" in sit_down(file, "level=hard").draw().text


def test_a_level_with_a_plus_is_that_one_and_up(tmp_path):
    file = write(tmp_path / "deck.csv", "title,level\nWalk,1\nRun,2+\nRide,3+\nRest,\n")
    assert read_pack(file).contents["outline"]["levels"] == ["1", "2", "3"]
    assert sorted(pile(sit_down(file, "level=3"), "automa")) == ["Rest", "Ride", "Run"]


def test_a_list_with_no_header_is_shown_one(read):
    assert "such as title;text" in read("Curfew;Stay in\nFair;Gain 1, then go\n").problems[0].cause


@pytest.mark.parametrize(
    ("encoding", "title", "text"),
    [
        ("cp1250", "Łódź", "Weź złoto i połóż żeton."),
        ("cp1251", "Набег", "Возьмите две карты."),
        ("cp1253", "Επιδρομή", "Πάρε δύο κάρτες από τη στοίβα."),
        ("cp1252", "Tempête", "Déplacez le navire près de la côte."),
        ("cp1252", "Señor", "Avanza dos casillas y pasa el día."),
        ("cp1252", "Pay £3", "Move 2 spaces."),
    ],
)
def test_a_windows_code_page_is_guessed_and_named(encoding, title, text, read):
    report = read(f"title;text\r\n{title};{text}\r\n".encode(encoding))
    assert cards(report) == [(title, text, 1)]
    assert report.notes[0].endswith(f"guessed: Windows-{encoding[2:]}")


def test_a_workbook_is_read_from_its_tab_of_cards(read):
    rows = [["My deck"], [], ["Name", "Qty", "Effect"], ["A", 2.0, "One\nTwo"], [7, None, None]]
    report = read(workbook(Notes=[["Thanks to all"]], Cards=rows), "deck.xlsx")
    assert cards(report) == [("A", "One\nTwo", 2), ("7", "", 1)]
    assert "'Cards' is read, and not 'Notes'" in report.warnings[0].cause


def test_a_pack_takes_a_deck_from_each_tab(tmp_path):
    write(tmp_path / "Book.xlsx", workbook(One=[["name"], ["A"]], Two=[["name"], ["B"]]))
    decks = "\n".join(f'decks.{n} = {{ sheet = "book.xlsx", tab = "{n}" }}' for n in ("one", "two"))
    game = sit_down(write(tmp_path / "pack.toml", f'title = "T"\n{decks}'))
    assert (pile(game, "one"), pile(game, "two")) == (["A"], ["B"])


def test_a_workbook_that_is_damaged_or_unpacks_too_far_is_refused(read):
    whole = workbook(Cards=[["name"], ["A"]])
    assert "not a workbook" in read(whole[:-40], "deck.xlsx").problems[0].cause
    with zipfile.ZipFile(data := io.BytesIO(whole), "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/big.xml", b" " * (11 << 20))
    assert "10 MB unpacked" in read(data.getvalue(), "deck.xlsx").problems[0].cause
