"""Measure the AIs against each other.

    python -m games.king_of_tokyo.opponents.expert.tuning.match expert,classic

The first seat always starts, and the line-up moves round one seat for each game.
"""

from argparse import ArgumentParser
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from math import sqrt
from statistics import median
from time import process_time
from typing import NamedTuple

from games.engine.codec import decode
from games.engine.data import built_in_data
from games.engine.position import Setup
from games.engine.runner import Run
from games.king_of_tokyo import GAME
from games.king_of_tokyo.components import FEWEST_MONSTERS, MOST_MONSTERS
from games.king_of_tokyo.opponents.expert.tuning.sparring import PLAYERS
from games.king_of_tokyo.state import State, Table

FIRST_MEASURED_SEED = 1_000_000
"""Tuning keeps below it."""


class Match(NamedTuple):
    wins: Counter[str]
    seconds: Mapping[str, list[float]]
    """The CPU time of each turn, by player: rules, search, wording and the save's snapshot."""


@cache
def _card_data() -> object:
    return decode(GAME.data_type, built_in_data(GAME))


def states(seats: Sequence[str], seed: int, **options: str) -> Iterator[State]:
    return (table.state for table in tables(seats, seed, **options))


def tables(seats: Sequence[str], seed: int, **options: str) -> Iterator[Table]:
    """One game, as it stands before the first turn and after each."""
    kinds = [player if player == "classic" else "expert" for player in seats]
    line_up = {"monsters": ",".join(kinds), "sparring": ",".join(seats)}
    options = GAME.default_options | {"first": "seat"} | options | line_up
    setup = Setup(GAME, _card_data(), options, seed)
    run = Run(setup, setup.opening())
    while not run.result:
        yield run.table
        run = run.give(0)


def play(players: Sequence[str], seeds: range, **options: str) -> Match:
    wins: Counter[str] = Counter()
    seconds = defaultdict(list)
    for number, seed in enumerate(seeds):
        shift = number % len(players)
        seats = [*players[shift:], *players[:shift]]
        game = states(seats, seed, **options)
        state = next(game)
        while (winners := state.winners()) is None:
            player, start = seats[state.next_to_move.seat], process_time()
            state = next(game)
            seconds[player].append(process_time() - start)
        wins.update({seats[winner.seat] for winner in winners})
    return Match(wins, seconds)


def main(arguments: Sequence[str] | None = None) -> None:
    wanted = f"2 to 6 of {', '.join(PLAYERS)}, with commas between"
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("monsters", help=wanted)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=FIRST_MEASURED_SEED, help="of the first game")
    parser.add_argument("--cards", choices=["on", "off"], default="on")
    parser.add_argument("--variant", choices=["on", "off"], default="off")
    args = parser.parse_args(arguments)
    players = args.monsters.split(",")
    if not (FEWEST_MONSTERS <= len(players) <= MOST_MONSTERS and set(players) <= set(PLAYERS)):
        parser.error(f"monsters must be {wanted}")
    if args.games < 1:
        parser.error("--games must be at least 1")
    seeds = range(args.seed, args.seed + args.games)
    wins, seconds = play(players, seeds, cards=args.cards, variant=args.variant)
    for player in dict.fromkeys(players):
        share = wins[player] / args.games
        margin = 1.96 * sqrt(share * (1 - share) / args.games)
        print(
            f"{player:8} won {wins[player]} of {args.games} ({share:.1%},"
            f" par {players.count(player) / len(players):.1%}),"
            f" median turn {median(seconds[player] or [0]) * 1000:.2f} ms,"
            f" 95% margin {margin:.1%}"
        )


if __name__ == "__main__":
    main()
