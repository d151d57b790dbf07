"""What helps an author: warnings, the preview, autoplay's report, and packs with sheets."""

import json
import os
import sys

import pytest
from PIL import Image

from firmware.library import managing
from firmware.library.packs.reading import read_pack
from games.engine.codec import decode
from games.packs.model import Pack
from games.packs.rehearsal import Rehearsal
from tests.support.packs import BEEKEEPER, EXAMPLES, SMUGGLER, orders, title, write

RULES = 'title = "T"\nsheet = "cards.csv"\non.turn = [{ draw = "automa", text = "{card.n}" }]\n'


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ('dice.d4 = 4\nsetup = "{d4}"\ncards = [{ title="A", roll="d4" }]', "not been rolled"),
        ('counters.gold = 1\non.turn = ["{gold * 1.5}"]', "only whole numbers"),
        ('counters.vp = 0\nyou_lose_if = "vp >= 1000"\non.turn = ["Go"]', "'vp' stops at 999"),
        ('cards = [{ title = "A", redraw = true }]', "without end"),
        ('cards = [{ title = "A", text = "Again", redraw = true }]', "without end"),
        ('options.a = ["sun", "moon"]\non.turn = [{ if = "a = \'mon\'" }]', "did you mean 'moon'"),
        ('on.turn = ["Go"]\nroutines.spare = ["Stop"]', "never runs"),
        ('cards = [{ title = "A", text = "{card.n + 1}", fields.n = "two" }]', "counts as 0"),
        ('on.turn = ["Go"]\ncards = [{ title = "A" }]', "no step draws"),
    ],
)
def test_a_warning(text, warning, box, tmp_path):
    status, output = box.run("pack", "check", write(tmp_path / "a.toml", f'title = "T"\n{text}'))
    assert (status, output.count(": warning: ")) == (0, 1)
    assert warning in output


def test_a_pack_is_added_and_removed_with_its_own_sheet(box, tmp_path):
    for name, number in ("one", 1), ("two", 2):
        write(tmp_path / name / "cards.csv", f"n\n{number}\n")
        assert box.run("pack", "add", write(tmp_path / name / f"{name}.toml", RULES))[0] == 0
    with box.switched_on("one") as screens:
        assert [entry.name for entry in screens.library.entries() if entry.file] == ["one", "two"]
        assert orders(screens.advance().play.run.prompt) == ["1"]
    assert box.run("pack", "remove", "one")[0] == 0
    assert sorted(file.name for file in box.packs.iterdir()) == ["two.cards.csv", "two.toml"]
    with box.switched_on() as screens:
        assert orders(screens.advance().play.run.prompt) == ["1"]
    assert "did you mean 'two'" in box.run("pack", "remove", "twoo")[1]
    assert "built in" in box.run("pack", "remove", "rajas")[1]


def test_a_sheets_problem_names_its_row_and_no_sheet_comes_from_elsewhere(tmp_path):
    write(tmp_path / "cards.csv", "n,copies\n1,x\n")
    [problem] = read_pack(write(tmp_path / "a.toml", RULES)).problems
    assert problem.in_file.startswith("line 2: cards.csv, row 2: count must be")
    outside = write(tmp_path / "in/a.toml", RULES.replace("cards.csv", "../cards.csv"))
    assert "in the same folder" in read_pack(outside).problems[0].cause


def test_an_upload_gets_the_same_messages_without_a_path(tmp_path):
    files = {"a.toml": RULES.encode(), "cards.csv": b"n\n1\n"}
    assert managing.check_upload(files).lines[-1] == "a.toml: OK, T, 1 card"
    assert not managing.add_upload({"../a.csv": b"name\nA\n"}, tmp_path / "packs").ok
    assert managing.add_upload(files, tmp_path / "packs").ok
    assert managing.added(tmp_path / "packs") == ["a"]


@pytest.mark.skipif(sys.platform != "linux", reason="others allow no such name")
def test_a_file_name_that_is_not_utf_8_gets_a_clear_line(box):
    file = write(box.packs / os.fsdecode(b"caf\xe9.csv"), SMUGGLER.read_bytes())
    for command in ("pack", "check", file), ("pack", "list"), ("autoplay", "caf"):
        assert "name is not UTF-8 text; rename it" in box.run(*command)[1]
    with box.switched_on() as screens:
        assert "rename it" in screens.choose("New game").press("up draw").text
    assert box.run("pack", "remove", "caf") == (0, f"Removed {box.packs}/caf?.csv\n")


@pytest.mark.parametrize("file", [BEEKEEPER, EXAMPLES / "curator.toml", EXAMPLES / "surveyor.toml"])
def test_the_preview_has_every_text(file):
    pack = decode(Pack, read_pack(file).contents)
    samples = Rehearsal(pack, {}).samples()
    shown = " ".join(line for sample in samples for line in orders(sample.prompt))
    for step in *pack.cards, *pack.steps:
        assert step.text.partition("{")[0] in shown
        assert step.ask in shown


@pytest.mark.parametrize(("how", "width"), [("--size=250x122", 500), ("--slips", 400)])
def test_the_preview_is_one_picture(how, width, box, tmp_path):
    status, output = box.run("pack", "preview", SMUGGLER, how, "-o", tmp_path / "all.png")
    assert (status, output) == (0, f"{tmp_path / 'all.png'}: 9 pictures\n")
    assert Image.open(tmp_path / "all.png").width % (width + 8) == 8


def test_autoplay_reaches_events_and_names_what_never_ran(box, tmp_path):
    text = """title = "T"
    counters.vp = 0
    events = [{ label = "Gift", add.vp = 1 }]
    [[on.turn]]
    branches = [
      { if = "vp > 500", text = "Rich" },
      { text = "Poor" },
    ]"""
    output = box.run(
        "autoplay", write(tmp_path / "a.toml", text), "--games=4", "--seed=1", "--json"
    )
    report = json.loads(output[1].splitlines()[0])
    assert report["never_taken"] == ["line 6: 'vp > 500'"]
    spread = report["final_counters"]["vp"]
    assert spread == {"min": 3, "median": 6, "max": 11}


def test_the_preview_names_the_card_on_each_picture_and_has_the_ending(tmp_path):
    text = """format = 2
    title = "Two decks"
    turn = ["news", "places"]
    you_lose_if = "news.left = 0"
    cards = [{ title = "Rain", deck = "news" }, { title = "Inn", deck = "places" }]"""
    pack = decode(Pack, read_pack(write(tmp_path / "two.toml", text)).contents)
    _, *samples = Rehearsal(pack, {}).samples()
    assert [(each.keys, title(each.prompt)) for each in samples] == [
        (("cards", 0), "Rain"),
        (("cards", 1), "Inn"),
        (("you_lose_if",), "The automa wins"),
    ]
