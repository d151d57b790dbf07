"""All that the box remembers of a game of King of Tokyo."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, TypeAlias, cast

from games import kit
from games.king_of_tokyo.components import YOU, Components
from games.king_of_tokyo.dice import DICE, ROLLS
from games.kit import Rng

Kind = Literal["human", "classic", "veteran", "expert"]
Outcome = Literal["won", "lost", "tied", "played"]
Place = Literal["outside", "city", "bay"]

HEALTH, MOST_HEALTH, WINNING_POINTS = 10, 12, 20
SLOTS, SWEEP_COST = 3, 2
USUAL_PRICE = 4
MOST_POINTS, MOST_ENERGY = 60, 99
MONSTERS_FOR_BAY = 5


@dataclass
class Monster:
    seat: int
    name: str
    kind: Kind
    health: int = HEALTH
    points: int = 0
    energy: int = 0
    place: Place = "outside"
    poison: int = 0
    shrink: int = 0
    cards: list[str] = field(default_factory=list)
    charges: dict[str, int] = field(default_factory=dict)
    mimics: str = ""
    winged: bool = False
    """Takes no more damage this turn."""
    extra_turns: list[int] = field(default_factory=list)
    """The dice that each is short of."""
    dice: int = DICE
    rolls: int = ROLLS
    top_health: int = HEALTH
    """These three are before cards. Players adjust them in light mode."""

    @property
    def alive(self) -> bool:
        return self.health > 0

    @property
    def in_tokyo(self) -> bool:
        return self.place != "outside"

    @property
    def is_person(self) -> bool:
        return self.kind == "human"

    @property
    def is_you(self) -> bool:
        """The only person at the table, who needs no name."""
        return self.name == YOU

    def copy(self) -> "Monster":
        twin = Monster(**vars(self))
        twin.cards, twin.extra_turns = list(self.cards), list(self.extra_turns)
        twin.charges = dict(self.charges)
        return twin


@dataclass
class State:
    """The deck is not stored: it is every card that is nowhere else, drawn from at random."""

    monsters: list[Monster]
    turn: int = 0
    phase: Literal["setup", "start", "buy"] = "setup"
    dice_lost: int = 0
    has_hurt: bool = False
    """The monster whose turn it is has damaged a rival."""
    market: list[str] = field(default_factory=lambda: [""] * SLOTS)
    top: str = ""
    """The deck's top card, once somebody has looked."""
    discards: list[str] = field(default_factory=list)
    prices: list[int] = field(default_factory=lambda: [USUAL_PRICE] * SLOTS)
    """Light mode's last word of the market."""
    rounds: float = 0.0
    """Each turn is a share of one, by the number of monsters alive."""

    @property
    def active(self) -> Monster:
        return self.monsters[self.turn]

    @property
    def living(self) -> list[Monster]:
        return [monster for monster in self.monsters if monster.health > 0]

    @property
    def people(self) -> list[Monster]:
        return [monster for monster in self.living if monster.is_person]

    @property
    def ais(self) -> list[Monster]:
        return [monster for monster in self.living if not monster.is_person]

    @property
    def next_to_move(self) -> Monster:
        """Between turns. A correction may have knocked out the monster whose turn it was."""
        me = self.active
        return me if me.alive else next(iter(self.rivals(me)), me)

    @property
    def after_this_turn(self) -> Monster:
        me = self.active
        return me if me.extra_turns else next(iter(self.rivals(me)), me)

    @property
    def round(self) -> int:
        return int(round(self.rounds, 6)) + 1

    @property
    def is_buying(self) -> bool:
        """A correction can knock out the buyer, or its last rival."""
        return self.phase == "buy" and self.active.alive and len(self.living) > 1

    def rivals(self, me: Monster) -> list[Monster]:
        """The other living monsters, clockwise."""
        others = self.monsters[me.seat + 1 :] + self.monsters[: me.seat]
        return [monster for monster in others if monster.health > 0]

    def vacancy(self) -> Place | None:
        taken = [monster.place for monster in self.living]
        if "city" not in taken:
            return "city"
        return "bay" if len(taken) >= MONSTERS_FOR_BAY and "bay" not in taken else None

    def winners(self) -> list[Monster] | None:
        """Who has won if the turn ends now. None while the game goes on."""
        living = self.living
        if len(living) <= 1:
            return living
        return [monster for monster in living if monster.points >= WINNING_POINTS] or None

    def outcome(self, winners: Sequence[Monster]) -> Outcome:
        """How it ended for the people."""
        if len({monster.is_person for monster in self.monsters}) == 1:
            return "played"
        if len({monster.is_person for monster in winners}) != 1:
            return "tied"
        return "won" if winners[0].is_person else "lost"

    def copy(self) -> "State":
        twin = State(**vars(self))
        twin.monsters = [monster.copy() for monster in self.monsters]
        twin.market, twin.discards = list(self.market), list(self.discards)
        return twin


Table: TypeAlias = kit.Table[State, Components]


def new_state(options: Mapping[str, str], data: Components, rng: Rng) -> State:
    kinds = cast(list[Kind], options["monsters"].split(","))
    names = iter(data.monsters.names)
    alone = kinds.count("human") == 1
    return State(
        [
            Monster(seat, YOU if alone and kind == "human" else next(names), kind)
            for seat, kind in enumerate(kinds)
        ],
    )


def deck(table: Table) -> list[str]:
    """The face-down cards that nobody has seen."""
    state = table.state
    owned = [card for monster in state.monsters for card in monster.cards]
    elsewhere = Counter([*owned, *state.market, *state.discards, state.top])
    faces = table.data.cards.items()
    return [card for card, face in faces for _ in range(face.copies - elsewhere.get(card, 0))]


def card_name(table: Table, card: str) -> str:
    return table.data.cards[card].name


def is_light(table: Table) -> bool:
    return table.options["mode"] == "light"


def has_cards(table: Table) -> bool:
    return table.options["cards"] == "on"


def follows_cards(table: Table) -> bool:
    """The box knows what each card is and does."""
    return has_cards(table) and not is_light(table)


def box_deals(table: Table) -> bool:
    return follows_cards(table) and not cards_are_real(table)


def cards_are_real(table: Table) -> bool:
    return table.options["market"] == "real"


def reprints_the_market(table: Table) -> bool:
    return box_deals(table) and table.options.get("market_slip") == "on"


def is_tracked(table: Table, monster: Monster) -> bool:
    """In light mode, people keep their own dials."""
    return not (monster.is_person and is_light(table))


def tokyo_pays_energy(table: Table) -> bool:
    return table.options["variant"] == "on" and len(table.state.monsters) == 2
