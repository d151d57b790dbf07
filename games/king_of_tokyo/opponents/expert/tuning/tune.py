"""Tune the expert: play games among a pool of styles, then fit weights.json to all on record.

    python -m games.king_of_tokyo.opponents.expert.tuning.tune FOLDER --seed 0 --games 3000

Each run is one round, in which the expert plays with the weights of the round before.
"""

import json
from argparse import ArgumentParser
from collections.abc import Sequence
from pathlib import Path

from games.king_of_tokyo.opponents.expert import network
from games.king_of_tokyo.opponents.expert.features import Standing
from games.king_of_tokyo.opponents.expert.tuning import match
from games.king_of_tokyo.opponents.expert.tuning.fitting import Record, fit
from games.kit import Rng

STYLES = ["attacker", "attacker", "racer", "cautious", "classic"]
ITSELF = ["curious"] * 5
TABLE_SIZES = [2] * 6 + [3] * 2 + [4] * 9 + [5] * 2 + [6]


def seats_for(seed: int, pool: Sequence[str], *, duel: bool) -> list[str]:
    rng = Rng(seed)
    if duel:
        return rng.shuffled("pool", [ITSELF[0], rng.choice("pool", [*pool, *["classic"] * 3])])
    return [rng.choice("pool", pool) for _ in range(rng.choice("pool", TABLE_SIZES))]


def recorded(seats: list[str], seed: int) -> Record:
    positions = []
    for state in match.states(seats, seed):
        if (winners := state.winners()) is not None:
            break
        queue = [state.active, *state.rivals(state.active)]
        positions.append([(me.seat, Standing.of(me)) for me in queue])
    return Record(seats, positions, [me.seat for me in winners or ()])


def main(arguments: Sequence[str] | None = None) -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds the games of every round")
    parser.add_argument("--games", type=int, default=3000, help="0 only fits")
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    parser.add_argument(
        "--afresh", action="store_true", help="leave today's expert out of the pool"
    )
    parser.add_argument("--duels", action="store_true", help="only games of two, with the expert")
    parser.add_argument("--output", type=Path, default=network.FILE)
    args = parser.parse_args(arguments)
    if args.seed + args.games > match.FIRST_MEASURED_SEED:
        parser.error(f"seeds from {match.FIRST_MEASURED_SEED} are kept for measuring")
    if args.games > 0:
        pool = STYLES if args.afresh else STYLES + ITSELF
        args.folder.mkdir(parents=True, exist_ok=True)
        seeds = range(args.seed, args.seed + args.games)
        games = [recorded(seats_for(seed, pool, duel=args.duels), seed) for seed in seeds]
        (args.folder / f"{args.seed:06}.json").write_text(json.dumps(games), "utf-8")
    files = sorted(args.folder.glob("[0-9]*.json"))
    records = [Record.read(*game) for file in files for game in json.loads(file.read_bytes())]
    if not records:
        parser.error(f"{args.folder} holds no games")
    args.output.write_text(json.dumps(fit(records), separators=(",", ":")) + "\n", "utf-8")
    print(f"Fitted {args.output} to {len(records)} games.")


if __name__ == "__main__":
    main()
