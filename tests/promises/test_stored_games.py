"""What users stored with a release, as its own code wrote it. Add to this; never take away."""

import json
import shutil
from pathlib import Path

import pytest

from firmware.cli import main
from firmware.paper.printing import AUTO_PRINT, ON_REQUEST
from firmware.phone.seats import Seats
from firmware.play.preferences import entered_data
from firmware.tools.autoplay import play_on
from tests.support.folders import held_in
from tests.support.games import box_on

FIXTURES = Path(__file__).parents[1] / "fixtures"
RELEASES = FIRST, SECOND, THIRD = [FIXTURES / f"format-{number}" for number in (1, 2, 3)]


def expected_in(folder):
    return json.loads((folder / "expected.json").read_text("utf-8"))


def named(path):
    return path.relative_to(FIXTURES).as_posix() if isinstance(path, Path) else ""


MID_GAME = [
    (folder / name, expected)
    for folder in (FIRST, FIRST / "moments", SECOND / "moments")
    for name, expected in expected_in(folder).items()
]
EXPORTS = [
    (folder / "exported.json", expected)
    for folder, expected in MID_GAME
    if "moments" in folder.parts
]
EXPORTS.append((FIRST / "exported.json", expected_in(FIRST)["western-legends"]))
LIVED_IN_GAMES = [
    (release / f"lived-in/game-{number}.json", game)
    for release in RELEASES
    for number, game in expected_in(release / "lived-in")["games"].items()
]


def text_on_show(screens):
    """A move that starts again has the old card under its notice."""
    card = screens.play.run.prompt
    return card.notes[1:] if screens.play.must_restart else card.text


def assert_undoes_and_redoes(screens):
    session, saved, end = screens.session, screens.play.saved, screens.play.step
    cards = [entry.card.text for entry in screens.play.history()][::-1]
    for step in [*range(end - 1, -1, -1), *range(1, end + 1)]:
        go = session.undo if step < screens.play.step else session.redo
        screens.do(lambda: go(session.view_id))  # noqa: B023
        assert (screens.play.step, screens.name != "error") == (step, True)
        assert text_on_show(screens) == cards[step]
    assert screens.play.saved == saved


def assert_whole(folder, expected):
    with box_on(folder) as screens:
        report, position = json.loads(json.dumps(screens.report)), screens.play.run.position
        assert report["step"] == expected["step"]
        assert text_on_show(screens) == expected.get("text", text_on_show(screens))
        if screens.play.must_restart:
            assert "Rules updated" in screens.text
        else:
            assert expected["status"].items() <= report["status"].items()
            assert list(position.objections) == expected.get("objections", [*position.objections])
        assert_undoes_and_redoes(screens.advance())


@pytest.mark.parametrize(("folder", "expected"), MID_GAME, ids=named)
def test_a_mid_game_save_opens_plays_on_undoes_and_redoes(folder, expected, tmp_path):
    shutil.copy(folder / "automabox.db", tmp_path)
    assert_whole(tmp_path, expected)


@pytest.mark.parametrize(("folder", "expected"), MID_GAME, ids=named)
def test_a_mid_game_save_can_be_played_to_its_end(folder, expected, tmp_path):
    shutil.copy(folder / "automabox.db", tmp_path)
    with box_on(tmp_path) as screens:
        screens.store.folder = None  # the rest is played in memory, for speed
        assert play_on(screens.advance().navigator, 1).result


@pytest.mark.parametrize(("file", "expected"), EXPORTS, ids=named)
def test_an_exported_game_imports(file, expected, tmp_path):
    assert main(["import", str(file), "--data-dir", str(tmp_path)]) == 0
    assert_whole(tmp_path, expected)


@pytest.fixture(params=RELEASES, ids=named)
def lived_in(request, tmp_path):
    return shutil.copytree(request.param / "lived-in", tmp_path / "box")


def test_a_lived_in_folder_keeps_every_game_and_setting(lived_in):
    expected = expected_in(lived_in)
    with box_on(lived_in) as screens:
        assert screens.name != "repaired"
        assert screens.session.preferences[AUTO_PRINT] == ON_REQUEST
        for name, files in expected["entered"].items():
            assert screens.session.preferences[entered_data(name)] == files
        for key, value in expected.get("settings", {}).items():
            assert screens.store.setting(key) == value
        for number, game in expected["games"].items():
            assert int(number) in [saved.id for saved in screens.store.games(game["standing"])]
        for number, game in expected["games"].items():
            saved = screens.store.game(int(number))
            assert (saved.outcome, saved.summary) == (game["outcome"], game["summary"])
            assert saved.date == game.get("date", "")
            screens.session.resume(saved)
            assert screens.do().play.step == game["step"]
            assert screens.play.can_redo == bool(game.get("undone"))
            assert bool(screens.session.view().result) == bool(game["outcome"])
            assert_undoes_and_redoes(screens)


@pytest.mark.parametrize("lived_in", [SECOND], indirect=True)
def test_phones_keep_their_seats(lived_in):
    with box_on(lived_in) as screens:
        assert Seats(screens.session).claims() == {"a" * 32: 1, "b" * 32: 4}


@pytest.mark.parametrize(
    ("lived_in", "release"), [(SECOND, SECOND), (THIRD, THIRD)], indirect=["lived_in"], ids=named
)
def test_a_backup_restores_what_its_box_held(lived_in, release, tmp_path):
    assert main(["restore", str(release / "backup.zip"), "--data-dir", str(tmp_path / "new")]) == 0
    assert held_in(tmp_path / "new") == held_in(lived_in)
    for pack in (lived_in / "packs").iterdir():
        assert (tmp_path / "new/packs" / pack.name).read_bytes() == pack.read_bytes()


def test_its_results_export_with_the_released_columns_first(lived_in, tmp_path):
    assert main(["export", str(tmp_path / "now.csv"), "--data-dir", str(lived_in)]) == 0
    now, then = (
        file.read_text("utf-8").splitlines()
        for file in (tmp_path / "now.csv", lived_in / "results.csv")
    )
    assert all(new == old or new.startswith(f"{old},") for new, old in zip(now, then, strict=True))


@pytest.mark.parametrize(("file", "game"), LIVED_IN_GAMES, ids=named)
def test_each_of_its_games_imports_and_keeps_its_result_through_an_undo(file, game, tmp_path):
    assert main(["import", str(file), "--data-dir", str(tmp_path)]) == 0
    with box_on(tmp_path) as screens:
        saved, results = screens.play.saved, screens.session.records.results()
        assert (screens.play.step, saved.outcome) == (game["step"], game["outcome"])
        assert (saved.summary, saved.date) == (game["summary"], game.get("date", ""))
        screens.do(lambda: screens.session.undo(screens.session.view_id))
        assert screens.press("menu").choose("Redo").session.records.results() == results
