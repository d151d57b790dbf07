"""Fit the two networks to recorded games, by TD(λ). It needs NumPy, which play does not.

A position's target is mostly the rating of the few that follow it, and only partly who won. That
leaves out most of the luck of later dice, so thousands of games are enough.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from games.king_of_tokyo.components import MOST_MONSTERS
from games.king_of_tokyo.opponents.expert import features
from games.king_of_tokyo.opponents.expert.features import ROLES, Standing
from games.king_of_tokyo.opponents.expert.tuning.sparring import PLAYERS
from games.king_of_tokyo.powers import POWERS

Array: TypeAlias = NDArray[Any]

LAMBDA, PASSES, BATCH, STEP = 0.5, 30, 512, 0.006
DUEL_HIDDEN, CROWD_HIDDEN = 6, 16
PULL = {"inputs": 2.0, "outputs": 2.0, "cards": 40.0, "solved": 0, "players": 0}
"""How hard each kind of weight is held to where it began. More games outweigh it."""
SEARCHERS = {"curious"}
"""A duel is learnt from their side alone: it is close to solved, and weak play would blur it."""
CARDS = sorted(card for card, power in POWERS.items() if power.is_kept)


class Record(NamedTuple):
    seats: list[str]
    positions: list[list[tuple[int, Standing]]]
    """Before each turn: the living seats, in the order in which they move."""
    winners: list[int]

    @classmethod
    def read(cls, seats: list[str], positions: list[Any], winners: list[int]) -> "Record":
        queues = [[(seat, Standing(*me)) for seat, me in queue] for queue in positions]
        return cls(seats, queues, winners)


class Samples:
    """Every position, as each of its monsters sees it."""

    def __init__(self, records: Sequence[Record]) -> None:
        queues = [queue for record in records for queue in record.positions]
        count = sum(map(len, queues))
        width = len(_features(queues[0][0][1]))
        self.monsters = np.zeros((len(queues), MOST_MONSTERS, width), np.float32)
        self.cards = np.zeros((len(queues), MOST_MONSTERS, len(CARDS)), np.int8)
        self.position = np.repeat(np.arange(len(queues)), list(map(len, queues)))
        self.is_duel = np.array([len(queue) == 2 for queue in queues])[self.position]
        self.roles = np.zeros((count, MOST_MONSTERS, len(ROLES)), np.int8)
        self.solved = np.zeros(count, np.float32)
        self.players = np.zeros((count, len(PLAYERS)), np.float32)
        """Who is playing. It is fitted and thrown away, lest skill be credited to a position."""
        self.searches = np.zeros(count, bool)
        self.won = np.zeros(count, np.float32)
        self.following = np.full(count, -1)
        """The same monster's sample one turn later, if it has one."""
        sample = position = 0
        for record in records:
            latest: dict[int, int] = {}
            for queue in record.positions:
                self._add_position(position, [me for _, me in queue])
                players = [list(PLAYERS).index(record.seats[seat]) for seat, _ in queue]
                for place, (seat, _) in enumerate(queue):
                    self._add_view(sample, place, [me for _, me in queue], players)
                    self.won[sample] = seat in record.winners
                    self.searches[sample] = record.seats[seat] in SEARCHERS
                    if seat in latest:
                        self.following[latest[seat]] = sample
                    latest[seat] = sample
                    sample += 1
                position += 1

    def _add_position(self, position: int, queue: Sequence[Standing]) -> None:
        self.monsters[position, : len(queue)] = list(map(_features, queue))
        for place, me in enumerate(queue):
            for card in me.cards:
                self.cards[position, place, CARDS.index(card)] += 1

    def _add_view(
        self, sample: int, place: int, queue: list[Standing], players: Sequence[int]
    ) -> None:
        me = queue.pop(place)
        roles = [
            features.rival_roles(n, place, opposed=rival.in_tokyo != me.in_tokyo)
            for n, rival in enumerate(queue)
        ]
        roles.insert(place, features.own_roles(place))
        self.roles[sample, : len(roles)] = roles
        if len(queue) == 1:
            self.solved[sample] = features.solved_odds(me, queue[0], place)
        skills = [0.0] * len(PLAYERS)
        for n, player in enumerate(players):
            skills[player] += 1 if n == place else -1 / len(queue)
        self.players[sample] = skills

    def targets(self, ratings: Array) -> Array:
        goes_on, later = self.following >= 0, self.following
        targets = self.won
        for _ in range(20):  # by then, what is left of λ is nothing
            blend = (1 - LAMBDA) * ratings[later] + LAMBDA * targets[later]
            targets = np.where(goes_on, blend, self.won)
        return targets


def _features(me: Standing) -> list[float]:
    """With room at the end for the worth of its cards."""
    return [*features.of_dials(*me[:3]), *features.of_belongings(*me[3:7]), 0]


class Model:
    """`network.Network` over whole batches, with its gradient and Adam's steps."""

    def __init__(self, samples: Samples, chosen: Array, hidden: int) -> None:
        self.samples, self.chosen = samples, np.flatnonzero(chosen)
        self.rng = rng = np.random.default_rng(0)
        width = len(ROLES) * samples.monsters.shape[-1]
        start = {
            "inputs": rng.normal(0, 0.1, (width, hidden + 1)),
            "outputs": rng.normal(0, 0.1, hidden),
            "cards": np.zeros(len(CARDS)),
            "solved": np.ones(1),
            "players": np.zeros(len(PLAYERS)),
        }
        self.start = {name: each.astype(np.float32) for name, each in start.items()}
        self.weights = {name: each.copy() for name, each in self.start.items()}
        self.start["inputs"][:] = self.start["outputs"][:] = 0
        self._mean = {name: np.zeros_like(each) for name, each in self.start.items()}
        self._square = {name: np.zeros_like(each) for name, each in self.start.items()}
        self._steps = 0

    def train(self, targets: Array, step: float, ratings: Array) -> None:
        """One pass. It leaves in `ratings` what it made of each sample."""
        order = self.rng.permutation(self.chosen)
        for first in range(0, len(order), BATCH):
            batch = order[first : first + BATCH]
            ratings[batch], gradients = self._gradients(batch, targets[batch])
            self._step(gradients, step)

    def _gradients(self, batch: Array, targets: Array) -> tuple[Array, dict[str, Array]]:
        samples, weights = self.samples, self.weights
        positions, roles = samples.position[batch], samples.roles[batch].astype(np.float32)
        monsters = samples.monsters[positions]
        cards = samples.cards[positions].astype(np.float32).reshape(-1, len(CARDS))
        monsters[..., -1] = (cards @ weights["cards"]).reshape(len(batch), -1)
        inputs = (roles.transpose(0, 2, 1) @ monsters).reshape(len(batch), -1)
        sums = inputs @ weights["inputs"]
        hidden = np.tanh(sums[:, :-1])
        odds = hidden @ weights["outputs"] + sums[:, -1]
        odds += weights["solved"] * samples.solved[batch]
        odds += samples.players[batch] @ weights["players"]
        ratings = 1 / (1 + np.exp(-odds))

        error = (ratings - targets) / len(batch)
        by_sum = np.column_stack([np.outer(error, weights["outputs"]) * (1 - hidden**2), error])
        width = monsters.shape[-1]
        by_role = by_sum @ weights["inputs"][width - 1 :: width].T
        by_monster = (roles @ by_role[..., None]).ravel()
        return ratings, {
            "inputs": inputs.T @ by_sum,
            "outputs": error @ hidden,
            "cards": by_monster @ cards,
            "solved": error @ samples.solved[batch, None],
            "players": error @ samples.players[batch],
        }

    def _step(self, gradients: dict[str, Array], step: float) -> None:
        self._steps += 1
        for name, weights in self.weights.items():
            gradient = gradients[name] + PULL[name] / len(self.chosen) * (
                weights - self.start[name]
            )
            self._mean[name] += 0.1 * (gradient - self._mean[name])
            self._square[name] += 0.001 * (gradient**2 - self._square[name])
            spread = np.sqrt(self._square[name] / (1 - 0.999**self._steps))
            weights -= step * self._mean[name] / (spread + 1e-8)

    def as_saved(self) -> dict[str, object]:
        weights = {name: each.astype(float).round(3) for name, each in self.weights.items()}
        by_role = weights["inputs"].reshape(len(ROLES), -1, len(weights["outputs"]) + 1)
        return {
            "inputs": {role: rows.T.tolist() for role, rows in zip(ROLES, by_role, strict=True)},
            "outputs": weights["outputs"].tolist(),
            "cards": dict(zip(CARDS, weights["cards"].tolist(), strict=True)),
            "solved": weights["solved"].item(),
        }


def fit(records: Sequence[Record]) -> dict[str, dict[str, object]]:
    samples = Samples(records)
    models = {
        "duel": Model(samples, samples.is_duel & samples.searches, DUEL_HIDDEN),
        "crowd": Model(samples, ~samples.is_duel, CROWD_HIDDEN),
    }
    ratings = samples.won.copy()
    for done in range(PASSES):
        targets = samples.targets(ratings)
        for model in models.values():
            model.train(targets, STEP * (1 - done / PASSES) ** 2, ratings)
    return {name: model.as_saved() for name, model in models.items()}
