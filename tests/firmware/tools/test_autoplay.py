import json

import pytest

from firmware.cli import main
from firmware.library.plugins import coded_game
from firmware.tools.autoplay import play_game, play_on
from simulator.testing import Screens


def test_the_report_and_the_trace(tmp_path, capsys):
    trace = tmp_path / "trace.jsonl"
    arguments = ["autoplay", "rajas", "--games=4", "--seed=1", "--json", f"--trace={trace}"]
    assert main(arguments) == 0
    report = json.loads(capsys.readouterr().out)
    records = [json.loads(line) for line in trace.read_text().splitlines()]
    assert report["games"] == report["finished"] == 4
    game = coded_game("rajas")
    played = [play_game(game, game.default_options, seed) for seed in range(1, 5)]
    objected, turns = sum(p.exceptions for p in played), sum(p.parts["turn"] for p in played)
    assert report["exceptions_per_turn"] == round(objected / turns, 3)
    assert {record["game"] for record in records} == {0, 1, 2, 3}
    placed = sum(record["rule"] == "place" for record in records)
    assert round(placed / 4, 1) == report["turns_per_game"]  # a card objected to left no record


def test_every_press_is_counted():
    navigator, pressed = Screens("rajas").navigator, []

    def press(key):
        pressed.append(key)
        navigator.press(key)

    assert play_on(navigator, 1, press).presses.total() == len(pressed)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("autoplay raja", "did you mean 'rajas'"),
        ("autoplay rajas --option level=cruel", "choose from easy, medium, hard"),
        ("autoplay rajas --option levl=easy", "did you mean 'level'"),
        ("autoplay rajas --option easy", "KEY=VALUE"),
        ("autoplay rajas --games 0", "above 0"),
        ("autoplay rajas --trace no/such/folder/file", "No such file"),
        ("autoplay", "GAME"),
        ("autopaly", "did you mean 'autoplay'"),
    ],
)
def test_a_mistake_gets_one_line_and_a_failing_exit(arguments, cause, capsys):
    assert main(arguments.split()) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line
