"""All that the box remembers of a game of Western Legends."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

from games import kit
from games.kit import Deck, Rng
from games.western_legends.board import Place, Trigger
from games.western_legends.cards import POKER_DECK, RANKS
from games.western_legends.components import Components

ACTION_CARDS = range(1, 17)
LEFT, RIGHT = 0, 1
DISCS_TO_FILL = 2
DISCS_EACH = 2

Seat: TypeAlias = Literal["automa", "you", "him"]
"""The third is the Man in Black's."""


@dataclass
class Story:
    trigger: Trigger = Trigger.POINT
    discs: int = 0
    """The automa's own."""
    your_discs: int = 0

    @property
    def all_discs(self) -> int:
        return self.discs + self.your_discs

    @property
    def is_full(self) -> bool:
        return self.all_discs >= DISCS_TO_FILL


@dataclass
class State:
    character: str
    location: Place
    actions: Deck[int]
    poker: Deck[int]
    fight_cards: list[int]
    token_supply: list[int]

    money: int = 0
    nuggets: int = 0
    wounds: int = 0
    lp: int = 0
    marshal: int = 0
    wanted: int = 0
    cattle: Place | None = None
    hand: list[int] = field(default_factory=list)
    items: list[str] = field(default_factory=list)
    upgraded: list[str] = field(default_factory=list)
    weapon: str | None = None
    tokens: list[int] = field(default_factory=list)

    stories: list[Story] = field(default_factory=lambda: [Story(), Story()])
    triggers_met: list[Trigger] = field(default_factory=list)
    fresh_disc: int | None = None
    """The story that got a disc at the end of its latest turn."""
    fresh_disc_came_over: bool = False
    """From the other story, since both were out."""
    its_disc_can_change: bool = False
    """The stories are as its latest turn left them, so a late disc of yours can still go first."""
    sheriff_out: bool = False
    you_wanted: bool = False
    your_upgrade: bool | None = None
    """Whether the player's weapon is upgraded. Until they say, it is as in their starting kit."""

    phase: Literal["setup", "stories", "play"] = "setup"
    automa_first: bool = False
    turn: int = 0
    actions_taken: int = 0
    actions_left: int = 0
    last_turn: int | None = None
    seat: Seat = "him"
    """Whose turn is on show. The first round starts after his, like any other."""
    turn_goes_on: bool = False
    """An event broke into your turn or his, whose card must come again."""

    @property
    def full_story(self) -> int | None:
        return next((side for side in (LEFT, RIGHT) if self.stories[side].is_full), None)

    @property
    def round(self) -> int:
        """`turn` counts the automa's turns, so it lags while the player opens a round."""
        return self.turn + (self.seat == "you" and not self.automa_first)

    @property
    def is_last_round(self) -> bool:
        return self.last_turn is not None and self.round >= self.last_turn

    @property
    def turns_are_over(self) -> bool:
        return not self.actions_left and self.last_turn is not None and self.turn >= self.last_turn


class Standing(NamedTuple):
    """The automa's public values at one moment."""

    money: int
    nuggets: int
    wounds: int
    cards: int
    lp: int
    marshal: int
    wanted: int
    cattle: Place | None
    location: Place

    @classmethod
    def of(cls, state: State) -> "Standing":
        purse = state.money, state.nuggets, state.wounds, len(state.hand)
        return cls(*purse, state.lp, state.marshal, state.wanted, state.cattle, state.location)


Table: TypeAlias = kit.Table[State, Components]


def your_weapon_is_upgraded(table: Table) -> bool:
    if table.state.your_upgrade is not None:
        return table.state.your_upgrade
    yours = table.data.characters.get(table.options["character"])
    upgraded = yours.upgraded if yours else []
    return any(table.data.items[item].kind == "weapon" for item in upgraded)


def new_state(options: Mapping[str, str], data: Components, rng: Rng) -> State:
    character = rng.choice("character", [c for c in data.characters if c != options["character"]])
    return State(
        character,
        rng.choice("character", data.characters[character].start),
        Deck.shuffled("actions", ACTION_CARDS, rng),
        Deck.shuffled("poker", POKER_DECK, rng),
        rng.shuffled("fight", RANKS),
        rng.shuffled("tokens", data.pieces.legendary_tokens),
    )
