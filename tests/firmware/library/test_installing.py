import io
import json
import re
import subprocess
import sys

import pytest

from firmware.library.listing import list_everything
from games import BUILT_IN
from games.engine.data import built_in_data
from tests.support.packs import BEEKEEPER, EXAMPLES, SMUGGLER, write

BROKEN = "title,text,count\nA,a,two\n"


def test_a_spreadsheet_of_twenty_cards_is_added_played_and_printed(box, tmp_path, monkeypatch):
    rows = "".join(f"Card {n},Move {n} spaces.\n" for n in range(1, 21))
    file = write(tmp_path / "My Rival.csv", "title,text\n" + rows)
    assert box.run("pack", "check", file) == (0, f"{file}: OK, My Rival, 20 cards\n")
    assert box.run("pack", "add", file)[0] == 0
    monkeypatch.setattr(sys, "stdin", io.StringIO("draw\nprint\n"))
    serial = write(tmp_path / "config.toml", '[printer]\nport = "/dev/serial0"')
    flags = "--game=my-rival", "--config", serial, "--paper", tmp_path / "paper"
    _, output = box.run("sim", "--headless", *flags)
    report = json.loads(output.splitlines()[-1])
    assert report["status"] == {"turn": 1, "cards_left": 19}
    assert report["text"][1].encode() in (tmp_path / "paper").read_bytes()


def test_a_file_with_a_problem_fails_and_is_not_added(box, tmp_path):
    box.run("pack", "add", SMUGGLER)
    file = write(tmp_path / SMUGGLER.name, BROKEN)
    for action in "check", "add":
        status, output = box.run("pack", action, file)
        assert status == 1
        assert f"{file}: row 2: count must be" in output
    assert (box.packs / SMUGGLER.name).read_bytes() == SMUGGLER.read_bytes()
    assert box.run("autoplay", file)[0] == 2


def test_warnings_do_not_fail(box, tmp_path):
    rows = f"A,{'word ' * 55},easy\nB,龍,hard\nC,c,hard\nD,d,hrad\n"
    status, output = box.run(
        "pack", "check", write(tmp_path / "a.csv", f"title,text,level,cuont\n{rows}")
    )
    assert status == 0
    assert "row 1: warning: the column 'cuont' is only a field: did you mean 'count'?" in output
    assert "row 2: warning: 'A' needs 3 pages" in output
    assert "row 3: warning: the panel's font has no 龍" in output
    assert "row 5: warning: only this card is at level 'hrad'" in output
    file = write(tmp_path / "b.toml", BEEKEEPER.read_text().replace("sells {honey}", "{hony}"))
    assert "warning: {hony} shows as typed: unknown name" in box.run("pack", "check", file)[1]


def test_the_examples_are_faultless(box):
    status, output = box.run("pack", "check", SMUGGLER.parent)
    assert (status, output.count("OK"), output.count("warning")) == (0, 17, 0)
    assert output.count("examples pass") == 6


def test_adding_again_replaces_the_pack_whatever_its_kind(box, tmp_path):
    box.run("pack", "add", SMUGGLER)
    box.run("pack", "add", write(tmp_path / "Smuggler.toml", BEEKEEPER.read_bytes()))
    assert box.run("pack", "add", box.packs / "Smuggler.toml")[0] == 0
    assert [file.name for file in box.packs.iterdir()] == ["Smuggler.toml"]


def test_dropped_files_are_listed_and_a_broken_one_harms_nothing(box):
    write(box.boot / "SMUGGLER.CSV", SMUGGLER.read_bytes())
    write(box.boot / "bad.csv", BROKEN)
    for clutter in "._SMUGGLER.CSV", "~$bad.xlsx", "README.txt", "Smuggler.xlsx":
        write(box.boot / clutter, b"\0\5\26\7")
    with box.switched_on() as screens:
        assert screens.choose("New game").replies == [
            *BUILT_IN.values(),
            "SMUGGLER",
            "Broken: bad.csv",
        ]
        assert "row 2: count must be" in screens.choose("Broken: bad.csv").text
        screens.press("back").choose("SMUGGLER").press("back").choose(
            "SMUGGLER", "Set up and play", "Hard"
        )
        assert screens.play.saved.level == "hard"


def test_a_mended_file_is_noticed_without_a_restart(box):
    write(box.packs / "mine.csv", BROKEN)
    with box.switched_on() as screens:
        assert screens.choose("New game").replies[-1] == "Broken: mine.csv"
        write(box.packs / "mine.csv", BROKEN.replace("two", "2"))
        assert screens.press("back").choose("New game").replies[-1] == "Mine"


def test_an_added_pack_outranks_a_dropped_one(box):
    box.run("pack", "add", SMUGGLER)
    write(box.boot / SMUGGLER.name, "title,text\nOther,\n")
    with box.switched_on("smuggler") as screens:
        assert screens.report["status"]["cards_left"] == 13
        assert "same name" in screens.library.entries()[-1].problems[0]


@pytest.mark.parametrize("fate", ["title,text\nOther,\n", BROKEN, None])
def test_a_game_outlives_its_file(fate, box, tmp_path):
    file = write(tmp_path / "mine.csv", SMUGGLER.read_bytes())
    with box.switched_on(file) as screens:
        reports = [screens.advance().report for _ in range(3)]
    write(file, fate) if fate else file.unlink()
    with box.switched_on() as screens:
        assert screens.report == reports[2]
        assert screens.press("back").report["status"] == reports[1]["status"]
        assert screens.advance().report == reports[2]


def test_autoplay_takes_a_name_or_a_path(box):
    box.run("pack", "add", BEEKEEPER)
    for game in "beekeeper", BEEKEEPER:
        assert (
            '"finished": 2, "automa_wins": 2' in box.run("autoplay", game, "--games=2", "--json")[1]
        )
    assert "did you mean 'beekeeper'" in box.run("autoplay", "bekeeper")[1]
    assert "gone.csv: no such file" in box.run("autoplay", "gone.csv")[1]


@pytest.mark.parametrize(("game", "allowed"), [("rajas", ()), (SMUGGLER, ("games.packs",))])
def test_resuming_reads_no_pack_and_no_entry_point(game, allowed, box):
    write(box.packs / "bad.csv", BROKEN)
    with box.switched_on(game):
        pass
    script = f"""
import sys, pathlib
from firmware.device.build import Library, Session, Store, build_navigator, panel_for
store = Store.open(pathlib.Path({str(box.path)!r}))
session = Session(store, Library([pathlib.Path({str(box.packs)!r})]))
navigator = build_navigator(store, session, panel_for(128, 64))
navigator.do(session.resume_last)
assert navigator.screen.name == "card"
navigator.do(session.leave)
print(*sys.modules)"""
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    costly = {"firmware.library.packs", "games.packs", "importlib.metadata", "tomllib", "csv"}
    costly |= {"chardet", "openpyxl"}
    assert costly.intersection(loaded) == set(allowed)


@pytest.mark.parametrize("name", BUILT_IN)
def test_exported_data_is_the_built_in_data_however_it_is_saved(name, box, tmp_path):
    assert box.run("pack", "export", name, tmp_path / "mine")[0] == 0
    for file in (tmp_path / "mine" / name).iterdir():
        curled = re.sub(r"(?<=\w)'(?=\w)", "’", file.read_text("utf-8"))
        write(file, curled.replace("\n", "\r\n").encode("utf-16"))
    assert box.run("pack", "add", tmp_path / "mine")[0] == 0
    with box.switched_on(name) as screens:
        game = screens.play.game
        readings = screens.library.edited_data(game)
        assert {each.file.stem: each.contents for each in readings} == built_in_data(game)


@pytest.fixture
def tracks(box, tmp_path):
    """An exported file in which the first new worker waits at fame 9."""
    box.run("pack", "export", "rajas", tmp_path)
    file = tmp_path / "rajas/tracks.toml"
    return write(file, file.read_text().replace("[15]", "[9]"))


def worker_spaces(box, game=None):
    with box.switched_on(game) as screens:
        return screens.play.run.table.data.tracks.fame.workers


def test_an_edited_copy_reaches_new_games_only(box, tracks):
    assert worker_spaces(box, "rajas") == [15]
    box.run("pack", "add", tracks)
    assert worker_spaces(box) == [15]
    assert worker_spaces(box, "rajas") == [9]


def test_an_edited_copy_can_be_tried_or_dropped_on_the_card(box, tracks):
    assert worker_spaces(box, tracks) == worker_spaces(box, tracks.parent) == [9]
    assert worker_spaces(box, "rajas") == [15]
    write(box.boot / "rajas/tracks.toml", tracks.read_bytes())
    assert worker_spaces(box, "rajas") == [9]


def test_exporting_again_keeps_the_edits(box, tracks):
    assert box.run("pack", "export", "rajas", tracks.parent)[0] == 2
    assert "[9]" in tracks.read_text()


def test_a_data_file_out_of_its_folder_says_where_it_belongs(box, tracks, tmp_path):
    loose = tracks.rename(tmp_path / tracks.name)
    assert "card data for rajas: keep it in a folder" in box.run("pack", "check", loose)[1]


def test_each_problem_in_a_data_file_has_its_line(box, tracks):
    deck = tracks.with_name("deck.toml")
    text = deck.read_text().replace('"tea"', '"coffee"', 1).replace("river = 1", "rivr = 1", 1)
    status, output = box.run("pack", "check", write(deck, text))
    assert status == 1
    for wrong in "coffee", "rivr":
        line = text[: text.index(wrong)].count("\n") + 1
        assert any(f": line {line}: " in each and wrong in each for each in output.splitlines())


def test_files_that_disagree_blame_the_edited_one(box, tmp_path):
    box.run("pack", "export", "western-legends", tmp_path)
    file = tmp_path / "western-legends/items.toml"
    write(file, file.read_text().replace("Revolver", "Pistol"))
    status, output = box.run("pack", "check", file.parent)
    assert (status, output.count("not among the items")) == (1, 1)
    assert f"{file}: 1 problem" in output


def test_a_broken_data_file_is_listed_and_the_game_says_that_it_is_unused(box, tracks):
    write(box.packs / "rajas/tracks.toml", tracks.read_bytes())
    write(box.packs / "rajas/deck.toml", "cards = 3")
    assert "broken: line 1: cards must be a list" in box.run("pack", "list")[1]
    with box.switched_on("rajas") as screens:
        assert "Own cards unused deck.toml: line 1" in screens.text
    assert worker_spaces(box) == [9]


def test_a_picture_is_noticed_when_it_is_copied_in_and_when_it_is_deleted(box, tmp_path):
    def last_title():
        return list_everything([box.packs], tmp_path / "titles.json")[-1].title

    for name in "drone.toml", "drone-cards.csv":
        write(box.packs / name, (EXAMPLES / name).read_bytes())
    assert last_title() == ""
    picture = write(box.packs / "drone-corners.png", (EXAMPLES / "drone-corners.png").read_bytes())
    assert last_title() == "The Drone"
    picture.unlink()
    assert last_title() == ""
