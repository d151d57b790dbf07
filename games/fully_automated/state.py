"""All that the box remembers of a game, in either mode."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

from games import kit
from games.fully_automated.components import (
    EVENT_CARDS,
    MODERATED_FROM,
    RED_OUTPUT,
    RENT,
    ROBOT_CARDS,
    Components,
    Deal,
    Effect,
    Offer,
    Role,
)
from games.kit import Deck, Rng

Phase = Literal[
    "new", "setup", "deal", "union", "event", "contracts",
    "hiring", "strike", "production", "night", "payday", "upkeep", "over",
]  # fmt: skip
Vote = Literal["work", "fist", "thumb"]
Strike = Literal["collectivise", "accelerate"]
Ending = Literal[
    "all dead", "automation", "blue robots", "no events",
    "no bosses", "monopoly", "fortune", "own business",
]  # fmt: skip
Job: TypeAlias = tuple[int, bool]
"""With the moderator: the employer's seat, and whether it is as a guard."""

VOTES: tuple[Vote, ...] = "work", "fist", "thumb"
WINNING_SIDE: dict[Ending, str] = {
    "all dead": "nobody",
    "automation": "workers",
    "blue robots": "boss",
    "no events": "boss",
    "no bosses": "workers",
    "monopoly": "boss",
    "fortune": "boss",
    "own business": "bourgeois",
}


@dataclass
class Seat:
    number: int
    """From 1, clockwise. Wherever a seat's number is kept, 0 is nobody."""
    name: str
    role: Role = "worker"
    health: Literal["well", "stressed", "out"] = "well"
    robots: int = 0
    """Blue for a boss, red for a worker."""
    striking: bool = False

    # With the automated boss:
    coins: int = 1
    contract: Offer | None = None

    # With the moderator:
    employer: int = 0
    guard: bool = False
    revealed: bool = False
    """Has shown the Stachanov card."""

    @property
    def alive(self) -> bool:
        return self.health != "out"

    @property
    def can_strike(self) -> bool:
        return self.health == "well" and bool(self.contract or self.employer)

    def miss_rent(self) -> None:
        self.health = "stressed" if self.health == "well" and self.role != "boss" else "out"


class Harm(NamedTuple):
    """What a night can do, and the number of the seat that it is done to."""

    kind: Literal["bullied", "wrecked", "sabotaged"]
    seat: int


@dataclass
class Pig:
    effect: Effect
    amount: int
    rounds_left: int
    title: str = ""
    """Of the stand-in event that brought it."""
    drawn_in: int = 0
    """The round of its event, or 0 if that is not known."""


@dataclass
class Automa:
    """The automated boss of a game for 2 to 4."""

    events: Deck[int]
    contracts: Deck[int]
    robots: int = 0
    ordered: int = 0
    """Robots that thumbs have ordered for the next round."""
    active: int = 1
    """The seat that reveals the event and picks first."""
    pigs: list[Pig] = field(default_factory=list)
    extra_offer: Offer | None = None

    def total(self, effect: Effect) -> int:
        return sum(pig.amount for pig in self.pigs if pig.effect == effect)

    @property
    def bans_strikes(self) -> bool:
        return any(pig.effect == "ban" for pig in self.pigs)

    @property
    def rent(self) -> int:
        return max(0, RENT + self.total("rent"))

    def pay_for(self, offer: Offer | None) -> int:
        return max(0, offer.wage + self.total("wages")) if offer else 0


@dataclass
class State:
    seats: list[Seat]
    automa: Automa
    phase: Phase = "new"
    """The last one that was played."""
    round: int = 0
    delegate: int = 0
    treasurer: int = 0
    must_build: int = 0
    """The boss who lost an acceleration strike."""
    winners: list[int] = field(default_factory=list)
    """The bosses or Little Bourgeois who have won."""

    def seat(self, number: int) -> Seat:
        return self.seats[number - 1]

    @property
    def moderated(self) -> bool:
        return len(self.seats) >= MODERATED_FROM

    @property
    def bosses(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.role == "boss"]

    @property
    def workers(self) -> list[Seat]:
        """Everyone but the bosses, dead or alive, whatever their secret role."""
        return [seat for seat in self.seats if seat.role != "boss"]

    @property
    def living(self) -> list[Seat]:
        return [seat for seat in self.workers if seat.alive]

    @property
    def blue(self) -> int:
        return self.automa.robots + sum([boss.robots for boss in self.bosses])

    @property
    def red(self) -> int:
        return sum([worker.robots for worker in self.workers])

    @property
    def red_needed(self) -> int:
        return len(self.seats) - 2 if self.moderated else len(self.living)

    @property
    def spare_robots(self) -> int:
        return ROBOT_CARDS - self.blue - self.red

    @property
    def able_to_strike(self) -> list[Seat]:
        """Against the automated boss, starting with the active seat."""
        banned = self.automa.bans_strikes
        return [] if banned else [seat for seat in self.clockwise() if seat.can_strike]

    @property
    def jobs(self) -> list[Job]:
        """With the moderator. As the list wraps, each boss's plain job is next to none."""
        first, second = (boss.number for boss in self.bosses)
        return [(0, False), (first, False), (first, True), (second, True), (second, False)]

    def left_after_rent(self, seat: Seat) -> int:
        """Against the automated boss, with no wage."""
        return seat.coins + seat.robots * RED_OUTPUT - self.automa.rent

    def staff_of(self, boss: Seat) -> list[Seat]:
        return [worker for worker in self.living if worker.employer == boss.number]

    def clockwise(self) -> list[Seat]:
        """The living, starting with the active seat."""
        active, count = self.automa.active, len(self.seats)
        return sorted(self.living, key=lambda seat: (seat.number - active) % count)


Table: TypeAlias = kit.Table[State, Components]


def new_state(options: Mapping[str, str], data: Components, rng: Rng) -> State:
    names = data.seating.names[: int(options["players"])]
    stand_in = len(names) < MODERATED_FROM and options["cards"] == "stand-in"
    automa = Automa(
        Deck.shuffled("events", range(len(data.decks.events) * stand_in), rng),
        Deck.shuffled("contracts", range(len(data.decks.contracts) * stand_in), rng),
    )
    return State([Seat(number, name) for number, name in enumerate(names, 1)], automa)


def own_cards(table: Table) -> bool:
    return table.options["cards"] == "own"


def votes_are_secret(table: Table) -> bool:
    return table.options["vote"] == "secret"


def time_limit(table: Table) -> int:
    timer = table.options["timer"]
    return int(timer) if timer != "off" and table.state.moderated else 0


def last_round(table: Table) -> int:
    return EVENT_CARDS if own_cards(table) else len(table.data.decks.events)


def deal_of(table: Table) -> Deal:
    return table.data.seating.players[str(len(table.state.seats))]


def stachanov_may_reveal(table: Table) -> bool:
    """Judged by public facts alone: whether Stachanov still lives is a secret."""
    state = table.state
    if not state.bosses:
        return False
    return sum(seat.revealed for seat in state.seats) < deal_of(table).roles.get("stachanov", 0)
