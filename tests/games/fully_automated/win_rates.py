"""How often scripted workers beat the stand-in cards. Run it after changing them:

python -m tests.games.fully_automated.win_rates
"""

from firmware.library.options import parse_options
from games.engine.codec import decode
from games.engine.data import built_in_data
from games.engine.position import Setup
from games.engine.runner import Run
from games.fully_automated import GAME
from games.fully_automated.player.workers import Workers
from games.kit import Rng

GAMES = 1000


class NeverStrike(Workers):
    def vote(self, table, seat):
        return "work"


def win_rate(people, players, games, data=None):
    """The games that `automabox autoplay --seed 0` plays, without the screens."""
    data = data or decode(GAME.data_type, built_in_data(GAME))
    options, wins = parse_options(GAME, [f"players={players}"]), 0
    for seed in range(games):
        setup, workers = Setup(GAME, data, options, seed), people(Rng(~seed))
        run = Run(setup, setup.opening())
        while not run.result:
            run = run.give(run.prompt.answer_for(workers.answer(run.prompt, run.table)))
        wins += run.result.outcome == "won"
    return wins / games


if __name__ == "__main__":
    for players in 2, 3, 4:
        cooperating, meek = (win_rate(people, players, GAMES) for people in (Workers, NeverStrike))
        print(f"{players} players: {cooperating:.1%} cooperating, {meek:.1%} never striking")
