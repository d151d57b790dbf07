"""What users wrote against a release, or stored with one. Add to this; never take away."""

import json
import shutil
from pathlib import Path

import pytest

import hal
from firmware.cli import COMMANDS, main
from games import kit
from tests.support.screens import box_on

FIXTURES = Path(__file__).parent / "fixtures"
SAVES = sorted(FIXTURES.glob("*/*/automabox.db"))


def assert_whole(folder, expected):
    with box_on(folder) as screens:
        while screens.name == "message":  # a corrected rule may restart the move on show
            screens.press("draw")
        report = json.loads(json.dumps(screens.report))
        assert report["step"] == expected["step"]
        assert expected["status"].items() <= report["status"].items()
        screens.advance(2)
        for step in reversed(range(expected["step"] + 2)):
            assert screens.restart().press("back").play.step == step
            assert screens.play.run.prompt.headline


def expected_of(release, game):
    return json.loads((release / "expected.json").read_text("utf-8"))[game]


@pytest.mark.parametrize("save", SAVES, ids=lambda save: "/".join(save.parts[-3:-1]))
def test_a_mid_game_save_opens_plays_on_and_undoes_to_its_start(save, tmp_path):
    shutil.copy(save, tmp_path)
    assert_whole(tmp_path, expected_of(save.parents[1], save.parent.name))


def test_there_is_a_save_of_each_of_the_five_games():
    assert len([save for save in SAVES if save.parents[1].name == "format-1"]) == 5


def test_an_exported_game_imports(tmp_path):
    release = FIXTURES / "format-1"
    assert main(["import", str(release / "exported.json"), "--data-dir", str(tmp_path)]) == 0
    assert_whole(tmp_path, expected_of(release, "western-legends"))


@pytest.mark.parametrize(
    ("offered", "promised"),
    [
        (COMMANDS, "run sim autoplay doctor pack export import bench"),
        (
            dir(hal),
            """Display DisplayError Hardware Key Keys PaperOutError Printer PrinterError Slip
            TextLine""",
        ),
        (
            dir(kit),
            """NEXT YES_OR_NO Ask Ballot Card Cards Choice Correction Deck Dice Editor Event
            Field Flow Game Grid Look Move Numbers Objection Option Pick PickMany Player
            Prompt Reply Result Rng Secret Slots Stat Table counted listed moved player_in""",
        ),
    ],
    ids=["commands", "hal", "games.kit"],
)
def test_no_promised_name_has_gone(offered, promised):
    assert set(promised.split()) <= set(offered)
