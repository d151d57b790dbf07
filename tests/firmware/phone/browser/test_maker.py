"""The maker under real taps."""

from firmware.library.library import Library
from firmware.library.packs.reading import read_pack
from firmware.phone.web import routes

MARKUP = "<img src=x onerror=alert(1)>"


def type_in(tab, label, text):
    tab.page.get_by_role("textbox", name=label).first.fill(text)


def begin(tab, *taps):
    tab.page.goto(tab.page.url.split("/make")[0].rstrip("/") + "/make")
    tab.tap(*taps)
    tab.page.locator(".maker").wait_for()


def of_symbols(tab):
    begin(tab, "A deck of symbols")
    type_in(tab, "Name", "sial")
    type_in(tab, "What it does", "Move {value} ports.")
    tab.tap("Cards", "sial", "3", "Copies: more", "Copy", "Symbols")
    type_in(tab, "Name", "sail")
    tab.tap("sail-boat", "The game")
    type_in(tab, "Title", "Sailor")
    return "sailor", "Move 3 ports.", 4


def plain(tab):
    begin(tab, "A plain deck")
    tab.tap("Paste from a spreadsheet")
    type_in(tab, "Paste from a spreadsheet", f"Name\tEffect\tQty\nTrap\t{MARKUP}\t3")
    tab.tap("Add")
    tab.sees("Cards in all: 3")
    return "my-automa", MARKUP, 3


def priorities(tab):
    begin(tab, "A priority list")
    tab.tap("the best free space")
    type_in(tab, "What it does", "It builds.")
    tab.tap("The game")
    type_in(tab, "Title", "Builder")
    return "builder", "It builds.", 0


def die(tab):
    begin(tab, "A die")
    tab.tap("It rolls")
    type_in(tab, "What it does", "The die shows {d6}.")
    tab.tap("The game")
    type_in(tab, "Title", "Dicer")
    return "dicer", "The die shows", 0


def example(tab):
    begin(tab, "Examples", "Mole")
    rules = tab.page.get_by_role("textbox", name="Rules")
    tab.tap("Rules")
    rules.fill("# Mine\n" + rules.input_value())
    return "mole", "", 0


def on_the_box(tab):
    begin(tab, "Packs", "Sailor")
    type_in(tab, "What it does", "Row {value} miles.")
    return "sailor", "Row 3 miles.", 4


def try_it(tab, words):
    tab.tap("Try it")
    sheet = tab.page.locator("dialog[open]")
    for _ in range(2):
        shown = sheet.locator(".card").element_handle()
        if words in shown.inner_text():
            break
        tab.page.evaluate("fingers.rest()")
        sheet.locator("[data-reply='0']").dispatch_event("click")
        shown.wait_for_element_state("hidden")
    assert words in sheet.locator(".card").inner_text()
    tab.tap("Close")


def test_each_kind_is_made_tried_saved_downloaded_and_added_again(boxes, tabs, monkeypatch):
    monkeypatch.setattr(routes, "FILES_AT_ONCE", 100)
    monkeypatch.setattr(routes, "REQUESTS_AT_ONCE", 1000)
    box = boxes()
    tab, packs, made = tabs(box), box.folder / "packs", {}
    tab.tap("Packs", "Make an automa")
    tab.sees("Start from")
    for make in of_symbols, plain, priorities, die, example, on_the_box:
        name, words, cards = make(tab)
        try_it(tab, words)
        tab.tap("Save")
        if make is on_the_box:
            tab.sees("It replaces Sailor")
            tab.tap("Save")
        tab.sees("It is now under New game.")
        saved = read_pack(Library([packs]).pack_file(name))
        assert sum(face.count for face in saved.pack.cards) == cards
        with tab.page.expect_download() as download:
            tab.tap("Menu", "Download the pack")
        download.value.save_as(file := box.folder / "downloads" / f"{make.__name__}.zip")
        assert read_pack(file).contents == saved.contents
        made[name] = file, saved.contents
    assert (packs / "mole.toml").read_text().startswith("# Mine\n")
    tab.page.goto(tab.page.url.split("/make")[0])
    tab.tap("Packs")
    tab.page.locator("input[type=file]").set_input_files([file for file, _ in made.values()])
    tab.tap("Add to the box")
    tab.sees("It is now under New game.")
    assert all(read_pack(packs / f"{name}.zip").contents == made[name][1] for name in made)


def test_a_draft_outlasts_a_reload_and_two_phones_lose_nothing(box, tabs):
    first, second = tabs(box), tabs(box)
    for tab in first, second:
        tab.sees("New game")
    begin(first, "A priority list")
    second.page.goto(first.page.url)
    for tab in first, second:
        tab.tap("the best free space")
    type_in(first, "What it adds", "points +nine")
    first.page.reload()
    finding = first.page.locator(".entry:has-text('What it adds') .problem")
    assert "unknown name 'nine'" in finding.inner_text().lower()
    first.tap("Back")
    first.sees("Drafts")
    type_in(second, "What it does", "It digs.")
    second.sees("changed on another phone")
    with second.page.expect_navigation():
        second.tap("Keep mine as a copy")
    second.page.locator(".on-phone:has-text('It digs.')").wait_for(state="attached")
    first.tap("My automa")
    finding.wait_for()
    first.tap("Undo")
    finding.wait_for(state="detached")
    assert first.page.get_by_label("What it adds").input_value() == "points +3"


def test_an_event_follows_a_renamed_symbol_and_keeps_its_label(box, tabs):
    tab = tabs(box)
    tab.sees("New game")
    begin(tab, "A deck of symbols")
    type_in(tab, "Name", "lose")
    tab.tap("The game")
    tab.page.get_by_text("More options").tap()
    type_in(tab, "Tell the box", "Raid or lose: lose 2")
    tab.tap("Symbols")
    type_in(tab, "Name", "pay")
    tab.tap("The game")
    event = tab.page.get_by_role("textbox", name="Tell the box")
    assert event.input_value() == "Raid or lose: pay 2"
