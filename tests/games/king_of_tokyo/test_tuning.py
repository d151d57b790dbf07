"""The tuner: what it fits is what the expert then computes."""

import json

import numpy as np
import pytest

from games.king_of_tokyo.opponents.expert import appraisal
from games.king_of_tokyo.opponents.expert.network import Network
from games.king_of_tokyo.opponents.expert.tuning import fitting, tune


@pytest.mark.parametrize("seats", [["attacker", "racer"], ["classic", "racer", "cautious"] * 2])
def test_play_rates_a_position_as_the_tuner_does(seats, monkeypatch):
    record = tune.recorded(seats, seed=1)
    samples = fitting.Samples([record])
    model = fitting.Model(samples, np.ones(len(samples.won), bool), hidden=4)
    network = Network(**model.as_saved())
    monkeypatch.setattr(appraisal, "networks", lambda: {"duel": network, "crowd": network})
    fitted = np.zeros_like(samples.won)
    model.train(samples.won, 0, fitted)
    played = []
    for queue in record.positions:
        for place, (seat, me) in enumerate(queue):
            rivals = [rival for other, rival in queue if other != seat]
            judge = appraisal.outlook(rivals, in_tokyo=me.in_tokyo, waits_for=place, cards=True)
            played.append(appraisal.chance(judge(me)))
    assert played == pytest.approx(fitted.tolist(), abs=0.01)


def test_a_round_adds_its_games_and_writes_weights_that_load(tmp_path, capsys):
    output = tmp_path / "weights.json"
    for more in ["--seed", "0"], ["--seed", "3", "--duels"]:
        tune.main([str(tmp_path), "--games", "3", "--output", str(output), *more])
    assert "to 6 games" in capsys.readouterr().out
    networks = {name: Network(**each) for name, each in json.loads(output.read_bytes()).items()}
    assert set(networks) == {"duel", "crowd"}


@pytest.mark.parametrize(
    ("flags", "problem"),
    [(["--seed", "999999"], "kept for measuring"), (["--games", "0"], "no games")],
)
def test_it_refuses_the_measured_seeds_and_an_empty_folder(flags, problem, tmp_path, capsys):
    with pytest.raises(SystemExit):
        tune.main([str(tmp_path), *flags])
    assert problem in capsys.readouterr().err


def test_the_collector_and_the_veteran_are_held_out():
    pool = tune.STYLES + tune.ITSELF
    tables = [
        tune.seats_for(seed, pool, duel=duel) for seed in range(200) for duel in (False, True)
    ]
    assert {player for seats in tables for player in seats} == set(pool)
    assert not {"collector", "veteran"} & set(pool)
