import re
from base64 import b64decode

import pytest

from firmware.library import managing
from firmware.library.library import Library
from firmware.library.packs.legend import CardRow, Legend, Symbol
from firmware.library.packs.legend_workbook import as_workbook
from firmware.library.packs.reading import read_pack
from firmware.maker import shelf, starting, trying
from firmware.phone.maker_words import MAKER_WORDS
from firmware.phone.web.door import STATIC
from firmware.phone.words import WORDS
from firmware.play import translator
from games.kit.words import in_words
from tests.support.packs import EXAMPLES, write

SAIL = {"name": "sail", "icon": "sail-boat", "text": "Move {value} ports.", "cannot": "coin"}
COIN = {"name": "coin", "text": "It takes {value}.", "adds": "coins +value"}
CARDS = [["Far", "sail 3", "2"], ["Rich", "coin 2", ""]]
TITLE = ["settings", 0, "value"]


def words_on(drawn):
    cards = [each["phone"] for each in drawn["screens"]]
    lines = (line for card in cards for line in (card["headline"], *card["lines"]))
    return " ".join(line if isinstance(line, str) else line.get("words", "") for line in lines)


@pytest.mark.parametrize("name", starting.examples())
def test_an_example_is_drawn_and_is_saved_as_it_was(maker, name):
    maker.start("examples", name)
    values = maker.values
    focus = ["grids", 0, 1] if values["grids"] else ["written", 0]
    drawn = maker.ask("preview", focus=focus)
    assert drawn["screens"]
    assert "{" not in words_on(drawn)
    assert maker.ask("deck")["title"]
    maker.ask("save", replace=False)
    saved = read_pack(Library([maker.packs]).pack_file(name))
    assert saved.contents == read_pack(starting.examples()[name]).contents


def test_a_list_of_cards_and_a_zip_file_on_the_box_can_be_started_from(maker, tmp_path):
    maker.start("examples", "drone")
    (zipped := tmp_path / "a.zip").write_bytes(
        b64decode(maker.ask("download", workbook=False)["data"])
    )
    assert managing.add([zipped, EXAMPLES / "smuggler.csv"], Library(), maker.packs).ok
    assert maker.start("packs", "drone").ask("save", replace=False) == {"replaces": "Drone"}
    maker.ask("save", replace=True)
    assert read_pack(maker.packs / "drone.toml").contents["pictures"]
    drawn = maker.start("packs", "smuggler").ask("preview", focus=["grids", 0, 6])
    assert "Take 1 good from your ship." in words_on(drawn)


def test_the_preview_draws_what_is_typed_and_keeps_none_of_it(maker):
    maker.legend([SAIL, COIN], CARDS).panel = 250, 122
    typed = [[["symbols", 0, "text"], "Row {value} miles."]]
    drawn = maker.ask("preview", focus=["grids", 0, 0], changes=typed)
    [screen] = drawn["screens"]
    assert "Row 3 miles." in words_on(drawn)
    assert (screen["panel"][0]["width"], screen["slip"][0]["width"]) == (250, 384)
    assert maker.values["symbols"][0]["text"] == SAIL["text"]


def test_findings_name_their_fields_and_a_slip_elsewhere_hides_no_card(maker):
    rows = [*CARDS, ["", "", ""], ["Odd", "sial", ""]]
    maker.legend([SAIL, COIN | {"only_if": "coins >"}], rows, rounds="many +")
    drawn = maker.ask("preview", focus=["grids", 0, 0])
    places = [each["place"] for each in drawn["findings"] if each["is_problem"]]
    assert sorted(places) == [["grids", 0, 3, 1], ["settings", 1], ["symbols", 1, "only_if"]]
    assert "Move 3 ports." in words_on(drawn)


def test_a_symbol_is_checked_before_any_card_has_it(maker):
    maker.legend([COIN | {"adds": "coins +valeu"}], [["", "", ""]])
    found = maker.ask("preview", focus=["symbols", 0])["findings"]
    assert [each["place"] for each in found] == [["grids"], ["symbols", 0, "adds"]]


def test_findings_are_in_the_page_s_language(maker, monkeypatch):
    class Marked:
        def gettext(self, template):
            return "«" + re.sub(r"[a-z]+(?![^{]*})", "…", template) + "»"

    monkeypatch.setattr(translator, "_words", lambda *_: lambda text: in_words(text, Marked()))
    unused = {"name": "x", "icon": "saill"}
    wrong = [SAIL | {"then": "dance"}, COIN | {"only_if": "coins >"}, unused]
    maker.legend(wrong, [*CARDS, ["", "sial", "few"]], ties="you").language = "de"
    found = maker.ask("check")["findings"]
    [grid] = maker.start("examples", "surveyor").values["grids"]
    more = [[["grids", 0, key], 0, 0, ["reshuffle"]] for key in ("columns", "roles")]
    rows = [["maybe" * (n == 0), *row] for n, row in enumerate(grid["rows"])]
    maker.keep(*more, [["grids", 0, "rows"], rows])
    found += maker.ask("check")["findings"]
    assert len(found) > 6
    english = r"\b(is|unknown|must|mean|no)\b"
    assert [each["cause"] for each in found if re.search(english, each["cause"])] == []
    assert found[-1]["place"] == ["grids", 0, 0]


def test_undo_goes_field_by_field_and_outlasts_the_process(maker):
    maker.start("shapes", "plain")
    for change in [TITLE, "A"], [TITLE, "Ab"], [["grids", 0, "rows"], 1, 0, [["x", "y", ""]]]:
        maker.keep(change)
    assert len(maker.ask("undo", revision=3)["values"]["grids"][0]["rows"]) == 1
    assert maker.ask("undo", revision=4)["title"] == "My automa"
    assert maker.ask("redo", revision=5)["title"] == "Ab"
    assert maker.ask("shelf")["drafts"] == [[maker.draft, "Ab"]]


def test_a_page_that_has_not_seen_the_latest_changes_nothing(maker):
    maker.start("shapes", "plain").keep([TITLE, "Mine"])
    for action in "keep", "undo", "delete", "save":
        stale = {"revision": 0, "changes": [[TITLE, "Theirs"]], "replace": True}
        assert maker.send(action, draft=maker.draft, **stale)[0] == 409
    assert maker.ask("open")["title"] == "Mine"


@pytest.mark.parametrize(
    "change",
    [
        [["nowhere"], 1],
        [["grids"], []],
        [["grids", 0, "rows"], 5, 1, []],
        [["grids", 0, "rows", 0, 0], 7],
        [TITLE, "x" * (1 << 20)],
        "junk",
    ],
    ids=range(6),
)
def test_a_bad_change_is_refused_and_loses_nothing(maker, change):
    before = maker.start("shapes", "plain").values
    assert maker.send("keep", draft=maker.draft, revision=0, changes=[change])[0] in (400, 413)
    assert maker.values == before


def test_no_name_leads_out_of_its_folder(maker):
    maker.start("examples", "digger")
    outside = [[["grids", 0, "file"], "../cards.csv"]]
    assert maker.send("keep", draft=maker.draft, revision=0, changes=outside)[0] == 400
    assert maker.send("delete", draft="..")[0] == 404
    maker.legend([COIN], CARDS[1:]).keep([TITLE, "../Rajas"])
    maker.ask("save", replace=False)
    assert [each.name for each in maker.packs.iterdir()] == ["my-rajas.xlsx"]


def test_a_full_shelf_drops_only_a_draft_that_was_never_changed(maker, monkeypatch):
    monkeypatch.setattr(shelf, "MOST_DRAFTS", 2)
    maker.start("shapes", "die").keep([TITLE, "One"])
    maker.start("shapes", "die").start("shapes", "die").keep([TITLE, "Two"])
    assert "Delete one first" in maker.send("start", source="shapes", name="die")[1]["error"]
    assert sorted(title for _, title in maker.ask("shelf")["drafts"]) == ["One", "Two"]


@pytest.mark.parametrize(
    "cells",
    [
        "Qty\tName\tAction\r\n2\tFar\tsail 3\r\n\tRich\tcoin 2\r\n",
        "Far\tsail 3\t2\nRich\tcoin 2\n\n",
        "Title;Symbols;Copies\nFar;sail 3;2\nRich;coin 2;",
    ],
)
def test_pasted_cells_become_cards(maker, cells):
    maker.legend([SAIL, COIN], [["", "", ""]])
    assert maker.ask("paste", grid=0, text=cells)["rows"] == CARDS


@pytest.mark.parametrize("title", ["Attack", "Shuffle", "Event"])
def test_the_first_pasted_card_is_not_taken_for_headings(maker, title):
    maker.legend([SAIL, COIN], [["", "", ""]])
    rows = maker.ask("paste", grid=0, text=f"{title}\tHit the nearest\nMove\tGo north")["rows"]
    assert [row[0] for row in rows] == [title, "Move"]


def test_editing_written_cards_keeps_every_comment(maker):
    rules = [
        "# By me",
        'title = "Mine"',
        "[[cards]]  # the first",
        "Title = 'One'  # its name",
        "add = { points = 1 }",
        "# what it keeps",
        "[counters]",
        "points = 0",
        "",
    ]
    maker.start("examples", "mole").keep([["rules"], rules])
    edited = maker.ask("written", row=0, cells=['A "b"', "Go.", "3"])["rules"]
    copied = maker.ask("written", changes=[[["rules"], edited]], row=1, cells=[], copy_of=0)
    assert copied["rows"] == [['A "b"', "Go.", "3", "", ""]] * 2
    assert re.findall("#.*", "\n".join(copied["rules"])) == re.findall("#.*", "\n".join(rules))
    maker.keep([["rules"], copied["rules"]])
    assert [each["count"] for each in maker.ask("deck")["cards"]] == [3, 3]


def test_a_try_takes_replies_and_writes_nothing(maker):
    maker.legend([SAIL, COIN], CARDS[:1])
    before = {file: file.read_bytes() for file in maker.folder.rglob("*.*")}
    for count in range(3):
        card = maker.ask("try", seed=1, options={}, inputs=[0] * count)["card"]
        if "Cannot" in card["replies"]:
            break
    inputs = [0] * count + [card["replies"].index("Cannot")]
    card = maker.ask("try", seed=1, options={}, inputs=inputs)["card"]
    assert "It takes 1." in words_on({"screens": [{"phone": card}]})
    assert {file: file.read_bytes() for file in maker.folder.rglob("*.*")} == before


def test_many_games_give_their_length_each_level_s_score_and_the_unseen_cards(maker):
    settings = {"levels": "easy, hard", "counter": "coins = 0/10", "rounds": "2", "score": "coins"}
    rows = [CARDS[1], ["Left out", "coin", "0"]]
    maker.legend([COIN], rows, **settings, **{"turns per round": "3"})
    played = maker.ask("games")
    assert (played["games"], played["cut_short"], played["never"]) == (100, 0, ["Left out"])
    figures = {each["label"]: each["figures"][:3] for each in played["levels"]}
    assert figures["Easy"] == [["Turns", 6, 6, 6], ["Rounds", 2, 2, 2], ["Its score", 12, 12, 12]]
    assert figures["Hard"][2] == ["Its score", 22, 22, 22]


def test_many_games_keep_to_their_time(maker, monkeypatch):
    monkeypatch.setattr(trying, "LONGEST_TRIAL", 0)
    assert maker.start("shapes", "die").ask("games")["games"] == 0


def test_the_paper_deck_has_each_symbol_with_its_fallback(maker):
    far, _ = maker.legend([SAIL, COIN], CARDS).ask("deck")["cards"]
    lines = [each["words"] for each in far["lines"]]
    assert (far["count"], lines) == (2, ["Move 3 ports.", "If it cannot: It takes 1. (coins +1)"])


def test_the_scripts_parse_no_html_and_use_only_and_all_of_the_maker_s_words():
    scripts = "".join(file.read_text() for file in (STATIC / "maker").iterdir())
    assert not re.search("innerHTML|outerHTML|insertAdjacentHTML|https?://", scripts)
    assert set(re.findall(r'say\("(\w+)"', scripts)) <= {*WORDS, *MAKER_WORDS}
    assert not WORDS.keys() & MAKER_WORDS.keys()
    stems = {re.sub("^symbol_|^shape_|_detail$", "", key) for key in MAKER_WORDS}
    assert stems <= set(re.findall(r"(?:symbol_)?(\w+)", scripts.lower()))


def test_a_reshuffle_cell_in_another_language_opens_as_yes(maker):
    write(maker.packs / "mine.csv", "Title,Text,Reshuffle\nStorm,ja,ja\nCalm,Wait.,\n")
    [grid] = maker.start("packs", "mine").values["grids"]
    assert grid["rows"] == [["Storm", "ja", "yes"], ["Calm", "Wait.", ""]]


def test_a_legends_reshuffle_cell_in_another_language_opens_as_yes(maker):
    cards, symbols = [CardRow(["Storm", "go", "ja"])], [Symbol("go", text="Go.")]
    legend = Legend(["Title", "Symbols", "Reshuffle"], cards, symbols)
    write(maker.packs / "mine.xlsx", as_workbook(legend))
    [grid] = maker.start("packs", "mine").values["grids"]
    assert grid["rows"] == [["Storm", "go", "yes"]]
