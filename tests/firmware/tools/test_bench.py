"""That the benchmark measures. How fast anything is, no test says."""

import json

import pytest

from firmware.cli import bench, main
from firmware.tools.bench import ageing, looking_back, many_packs, presses, saving, startup
from firmware.tools.bench.figure import Figure
from games import BUILT_IN


def test_bus_bytes_stay_within_their_budget(tmp_path):
    _, another_reply, unchanged = presses.bus_bytes(tmp_path, BUILT_IN)
    assert another_reply.baseline == 1030
    assert 0 < another_reply.value <= 1030 / 3
    assert unchanged.value == 0


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_the_report_marks_a_figure_over_its_limit(flags, monkeypatch, capsys):
    figures = [Figure("quick", "ms", 1.0, 1.0, 1.5), Figure("slow", "ms", 2.0, 1.0, 1.5)]
    monkeypatch.setattr(bench, "_measure", lambda *_, **__: figures)
    assert main(["bench", *flags]) == 0
    out = capsys.readouterr().out
    if flags:
        assert [(f["ratio"], f["met"]) for f in json.loads(out)["figures"]] == [
            (1, True),
            (2, False),
        ]
    else:
        assert ["OVER" in line for line in out.splitlines()[2:]] == [False, True]


def test_a_press_that_saves_syncs_once_and_writes_little(tmp_path):
    figures = {each.name: each for each in saving.presses_that_save(tmp_path, "western-legends", 1)}
    assert figures["save_syncs.western-legends"].value == 1
    assert all(each.met for name, each in figures.items() if name.startswith("save_bytes"))


def test_each_timing_has_its_limit_and_a_baseline_to_be_set_against(tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
    figures = [
        presses.key_to_bus(tmp_path / "keys", "rajas", 1),
        *ageing.resume_and_undo(tmp_path, stored_games=3, runs=2),
        next(startup.start_and_memory(tmp_path / "box", "rajas", 1)),
        next(startup.start_in_each_language(tmp_path / "de", "rajas", 1)),
        many_packs.new_game_menu(tmp_path / "packs", packs=3, runs=1),
        looking_back.recap(runs=1),
    ]
    assert {each.name: each.limit for each in figures if each.ratio} == {
        "key_to_bus.rajas": 1.5,
        "old_box.resume": 1.2,
        "old_box.undo": 1.2,
        "start.rajas": 1.6,
        "start_in.de": 1.1,
        "new_game.3_packs": 2,
        "recap.600_steps": 10,
    }
    assert looking_back.coach(games=1).value > 0
