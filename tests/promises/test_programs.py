"""What programs written against a release rely on. The release's own code described it."""

import json
import sys
from functools import cache
from importlib import import_module
from pathlib import Path

import pytest

from firmware.library.options import parse_options
from firmware.library.plugins import coded_game
from firmware.tools.autoplay import play_game, summarise
from games import BUILT_IN
from simulator.testing import Screens
from simulator.testing.checks import finishes, resumes_at_every_step
from tests.promises import interface


@pytest.fixture(params=["format-1", "format-2"])
def release(request):
    return Path(__file__).parents[1] / "fixtures" / request.param


@pytest.fixture
def promises(release):
    return json.loads((release / "interface.json").read_text("utf-8"))


def assert_takes_the_same_calls(now, then):
    def positional(parameters):
        return [name for name, kind, _ in parameters if kind != "KEYWORD_ONLY"]

    assert positional(now)[: len(positional(then))] == positional(then)
    assert [each for each in then if each not in now] == []
    assert [
        name for name, kind, default in now if default is None and [name, kind, None] not in then
    ] == []


def test_every_export_keeps_its_fields_and_signatures(promises):
    now = interface.exports()
    for name, members in promises["exports"].items():
        for member, parameters in members.items():
            assert_takes_the_same_calls(now[name][member], parameters)


def test_every_command_keeps_its_flags(promises):
    now = interface.flags()
    for command, flags in promises["flags"].items():
        assert set(flags) <= set(now[command]), command


def test_headless_keeps_its_fields(promises):
    fields = {"screen", "game", "step", "over", "text", "replies", "selected", "status"}
    assert fields | set(promises.get("headless", ())) <= Screens("rajas").report.keys()


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_game_keeps_its_options_and_their_values(name, promises):
    now = interface.options(coded_game(name))
    for key, option in promises["games"][name]["options"].items():
        assert now[key]["default"] == option["default"]
        assert set(option["values"]) <= set(now[key]["values"])


@cache
def games_of(name, *options):
    game = coded_game(name)
    return [play_game(game, parse_options(game, options), seed) for seed in range(3)]


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_game_keeps_its_status_keys_report_and_trace_fields(name, promises):
    game, promised, traced = coded_game(name), promises["games"][name], set()
    for setup in promised["setups"]:
        status = interface.shapes(Screens(name, *setup["options"]).report["status"])
        assert setup["status"].items() <= status.items()
        played = games_of(name, *setup["options"])
        while not set(setup["report"]) <= summarise(played).keys():
            assert len(played) < 12, setup
            played.append(play_game(game, parse_options(game, setup["options"]), len(played)))
        for record in (record for each in played for record in each.records):
            assert set(promised["trace"].get(record["rule"], ())) <= record.keys(), record
            traced.add(record["rule"])
    assert promised["trace"].keys() <= traced


def test_the_released_guides_plug_in_plays(monkeypatch, release):
    monkeypatch.syspath_prepend(release / "plug-in")
    game = import_module("hill_climb").GAME
    del sys.modules["hill_climb"]
    for check in finishes, resumes_at_every_step:
        check(game, ["level=hard"], 1)
    assert Screens(game).advance().choose("Path blocked").report["status"] == {"height": 0}
