"""The shape of the files in data/, and the numbers that the rulebook fixes."""

from dataclasses import dataclass
from typing import Literal

Role = Literal["boss", "worker", "luddist", "stachanov", "bourgeois"]
Effect = Literal[
    "coins", "stress", "rest",
    "occasional", "permanent",
    "wages", "rent", "lockout", "ban", "layoffs", "repossess", "expansion", "fine",
    "nothing",
]  # fmt: skip

ROLES: tuple[Role, ...] = "boss", "worker", "luddist", "stachanov", "bourgeois"
LIGHTNING, CONTRACT = ("coins", "stress", "rest"), ("occasional", "permanent")
LASTING = "wages", "rent", "lockout", "ban", "expansion", "fine"
"""The pig effects that stay in force for a card's `rounds`."""

FEWEST_PLAYERS, MODERATED_FROM, MOST_PLAYERS = 2, 5, 10
ROBOT_CARDS, EVENT_CARDS, OFFERS = 12, 18, 4
RENT, BOSS_UPKEEP, HOLIDAY, ROBOT_PRICE, SABOTAGE_PRICE = 1, 2, 2, 6, 3
WORKER_OUTPUT, STACHANOV_OUTPUT, BLUE_OUTPUT, RED_OUTPUT = 4, 5, 5, 1

WAGES, ROUNDS = range(10), range(1, EVENT_CARDS + 1)
AMOUNTS = {
    "coins": range(-9, 10),
    "occasional": WAGES,
    "permanent": WAGES,
    "wages": range(-9, 10),
    "rent": range(-RENT, 10),
    "lockout": range(1, OFFERS + 1),
    "repossess": range(1, ROBOT_CARDS + 1),
    "expansion": range(1, 4),
    "fine": range(1, 10),
}
"""What each effect that takes an amount allows."""

CARD_JOB, EXTRA_JOB = "Contract", "Event's job"
"""The jobs that are in no data file. Saves hold these values, so they cannot change."""

LONGEST_NAME, LONGEST_JOB, LONGEST_TITLE = 8, 12, 20


def _check_text(key: str, text: str, longest: int) -> None:
    if not (text.strip() and text.isprintable() and len(text) <= longest):
        raise ValueError(f"{key} must be 1 to {longest} characters on one line, not {text!r}")


def _check_number(key: str, number: int, allowed: range) -> None:
    if number not in allowed:
        raise ValueError(f"{key} must be from {allowed[0]} to {allowed[-1]}, not {number}")


@dataclass
class Offer:
    job: str
    wage: int
    permanent: bool = False

    def __post_init__(self) -> None:
        _check_text("job", self.job, LONGEST_JOB)
        _check_number("wage", self.wage, WAGES)


@dataclass
class ContractFace:
    offers: list[Offer]

    def __post_init__(self) -> None:
        if len(self.offers) != OFFERS:
            raise ValueError(f"a contract card has {OFFERS} offers, not {len(self.offers)}")


@dataclass
class EventFace:
    title: str
    effect: Effect = "nothing"
    amount: int = 0
    rounds: int = 1
    robot: bool = False

    def __post_init__(self) -> None:
        _check_text("title", self.title, LONGEST_TITLE)
        _check_number("rounds", self.rounds, ROUNDS)
        if self.effect in AMOUNTS:
            _check_number(f"the amount of {self.effect}", self.amount, AMOUNTS[self.effect])
        elif self.amount:
            raise ValueError(f"the effect {self.effect} takes no amount")
        if self.rounds > 1 and self.effect not in LASTING:
            raise ValueError(f"only these effects last for rounds: {', '.join(LASTING)}")


@dataclass
class Decks:
    events: list[EventFace]
    contracts: list[ContractFace]

    def __post_init__(self) -> None:
        if not (self.events and self.contracts):
            raise ValueError("there must be at least one event and one contract card")


@dataclass
class Deal:
    roles: dict[Role, int]
    boss_coins: int
    worker_coins: list[int]
    boss_target: int
    bourgeois_target: int

    def __post_init__(self) -> None:
        if self.roles.get("boss") != 2:
            raise ValueError("roles needs boss = 2")
        if min(*self.roles.values(), *self.worker_coins, self.boss_coins) < 0:
            raise ValueError("no count of roles or coins can be below 0")
        for key in "boss_target", "bourgeois_target":
            _check_number(key, getattr(self, key), range(1, 100))


@dataclass
class Seating:
    names: list[str]
    players: dict[str, Deal]

    def __post_init__(self) -> None:
        for name in self.names:
            _check_text("a name", name, LONGEST_NAME)
        if len(set(self.names)) < max(len(self.names), MOST_PLAYERS):
            raise ValueError(f"names needs at least {MOST_PLAYERS} names, all different")
        for count in range(MODERATED_FROM, MOST_PLAYERS + 1):
            deal = self.players.get(str(count))
            if not deal or sum(deal.roles.values()) != count:
                raise ValueError(f"players.{count} needs roles that add up to {count}")
            if len(deal.worker_coins) != count - 2:
                raise ValueError(f"players.{count} needs {count - 2} worker_coins")


@dataclass
class Components:
    decks: Decks
    seating: Seating
