"""The game in docs/writing-a-game.md, installed as its own pyproject.toml says."""

import re
import sys
import tomllib

import pytest

from tests.support.packs import DOCS, write


def files_in_the_guide():
    guide = (DOCS / "writing-a-game.md").read_text("utf-8")
    return dict(re.findall(r"^`([\w/]+\.\w+)`.*\n\n```\w+\n((?s:.*?))^```", guide, re.MULTILINE))


@pytest.fixture
def install(tmp_path, monkeypatch):
    def install(files, entry_points):
        site = tmp_path / "site"
        for name, text in files.items():
            write(site / name, text)
        lines = [f"{name} = {value}" for name, value in entry_points.items()]
        write(site / "mine-1.dist-info/METADATA", "Name: mine\nVersion: 1\n")
        write(site / "mine-1.dist-info/entry_points.txt", "\n".join(["[automabox.games]", *lines]))
        monkeypatch.syspath_prepend(site)

    yield install
    sys.modules.pop("hill_climb", None)


@pytest.fixture
def guide(install):
    files = files_in_the_guide()
    project = tomllib.loads(files["pyproject.toml"])["project"]
    install(files, project["entry-points"]["automabox.games"])


def test_the_guides_game_plays_resumes_and_is_recorded(guide, box):
    with box.switched_on() as screens:
        screens.choose("New game", "Hill Climb", "Hard").advance()
        assert screens.report["status"]["height"] in (2, 3, 4, 5)  # a card, and 1 more on hard
        before = screens.choose("Path blocked").report
        assert before["status"] == {"height": 0}
    with box.switched_on() as screens:
        assert screens.report == before
        while not screens.report["over"]:
            screens.advance()
        assert "0 won, 1 lost" in screens.choose("Home", "Records").text


def test_the_guides_game_autoplays_and_exports_its_data(guide, box, tmp_path):
    assert '"finished": 5' in box.run("autoplay", "hill-climb", "--games=5", "--json")[1]
    box.run("pack", "export", "hill-climb", tmp_path)
    write(tmp_path / "hill-climb/deck.toml", "climbs = [99]")
    box.run("pack", "add", tmp_path / "hill-climb")
    with box.switched_on("hill-climb") as screens:
        assert screens.advance().report["status"]["height"] == 99


def test_the_guides_tests_pass(guide):
    tests = {}
    exec(files_in_the_guide()["test_hill_climb.py"], tests)
    for name in "test_a_blocked_path_stops_it", "test_all_that_every_game_must_do":
        tests[name]()


def test_the_guide_names_all_that_the_kit_offers():
    from games import kit

    guide = (DOCS / "writing-a-game.md").read_text("utf-8")
    assert [name for name in kit.__all__ if not re.search(rf"`{name}\b", guide)] == []


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("import no_such_module", "No module named 'no_such_module'"),
        ("raise SystemExit('bye')", "SystemExit: bye"),
        ("GAME = 3", "is not a games.kit.Game"),
        ("from games.rajas import GAME", "needs its game's name"),
    ],
)
def test_a_broken_plug_in_is_listed_with_its_reason(source, reason, install, box):
    install({"hill_climb.py": source}, {"hill-climb": "hill_climb:GAME"})
    with box.switched_on() as screens:
        assert "Rajas of the Ganges" in screens.choose("New game").replies
        screens.choose("Broken: hill-climb")
        assert reason in screens.navigator.screen.dialog.prompt.lines[0]
