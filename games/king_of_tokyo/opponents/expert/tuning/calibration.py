"""Check that the coach's chances are honest.

    python -m games.king_of_tokyo.opponents.expert.tuning.calibration

The expert plays in a person's seat, against each line-up in turn. Its chance is noted before every
turn, as the recap would plot it, and held against how the game then ends.
"""

from argparse import ArgumentParser
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from games.king_of_tokyo.opponents.expert import chances
from games.king_of_tokyo.opponents.expert.tuning.match import FIRST_MEASURED_SEED, tables
from games.king_of_tokyo.opponents.expert.tuning.sparring import PLAYERS
from games.king_of_tokyo.state import Monster

RIVALS = (
    "classic",
    "veteran",
    "expert",
    "classic,classic,classic",
    "veteran,veteran",
    "classic,veteran,expert",
    "expert,expert",
    "veteran,veteran,expert,expert",
)


class Rating(NamedTuple):
    game: int
    chance: float
    won: bool
    raw: float = 0.5
    """The expert's rating, before it is made a chance."""
    rivals: Sequence[Monster] = ()


class Band(NamedTuple):
    """The positions whose rating is nearest to `tenths` × 10%."""

    tenths: int
    positions: int
    games: int
    rated: float
    won: float


def rate(seeds: range, player: str = "expert") -> Iterator[Rating]:
    """Positions in which the monster is out, or the game is over, are left out."""
    for number, seed in enumerate(seeds):
        seats = RIVALS[number % len(RIVALS)].split(",")
        seat = number // len(RIVALS) % (len(seats) + 1)
        seats.insert(seat, player)
        rated = []
        for table in tables(seats, seed):
            me, winners = table.state.monsters[seat], table.state.winners()
            if winners is not None or not me.alive:
                break
            rivals = [_as_set_up(each, seats[each.seat]) for each in table.state.rivals(me)]
            rated.append((chances.rating_between_turns(table, me), rivals))
        for raw, rivals in rated:
            yield Rating(seed, chances.as_a_chance(raw, rivals), me in (winners or ()), raw, rivals)


def _as_set_up(monster: Monster, player: str) -> Monster:
    """A match gives every seat but the classic AI's the expert's kind."""
    return Monster(monster.seat, monster.name, "veteran" if player == "veteran" else monster.kind)


def fit(ratings: Sequence[Rating], company: str) -> list[float]:
    """Logistic regression, by Newton's method."""
    import numpy as np

    known = [each for each in ratings if chances.company(each.rivals) == company]
    known = [each for each in known if chances.SURE < each.raw < 1 - chances.SURE]
    terms = np.array([chances.terms(each.raw, each.rivals) for each in known])
    won, weights = np.array([each.won for each in known]), np.zeros(terms.shape[1])
    for _ in range(20):
        expected = 1 / (1 + np.exp(-terms @ weights))
        curvature = terms.T * (expected * (1 - expected)) @ terms + np.eye(len(weights))
        weights += np.linalg.solve(curvature, terms.T @ (won - expected) - weights)
    return [round(float(each), 2) for each in weights]


def bands(ratings: Iterable[Rating]) -> list[Band]:
    by_tenths: dict[int, list[Rating]] = {}
    for each in ratings:
        by_tenths.setdefault(round(10 * each.chance), []).append(each)
    return [
        Band(
            tenths,
            len(held),
            len({each.game for each in held}),
            sum(each.chance for each in held) / len(held),
            sum(each.won for each in held) / len(held),
        )
        for tenths, held in sorted(by_tenths.items())
    ]


def main(arguments: Sequence[str] | None = None) -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=FIRST_MEASURED_SEED, help="of the first game")
    parser.add_argument("--player", choices=PLAYERS, default="expert", help="in the rated seat")
    parser.add_argument("--fit", action="store_true", help="also print new weights for chances.py")
    args = parser.parse_args(arguments)
    ratings = list(rate(range(args.seed, args.seed + args.games), args.player))
    print("| Rated about | Positions | From games | Mean rating | Won |\n|---|---|---|---|---|")
    for tenths, positions, games, rated, won in bands(ratings):
        print(f"| {10 * tenths}% | {positions:,} | {games:,} | {rated:.1%} | {won:.1%} |")
    if args.fit:
        print({company: fit(ratings, company) for company in chances.WEIGHTS})


if __name__ == "__main__":
    main()
