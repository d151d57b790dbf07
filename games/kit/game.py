"""How a game describes itself to the firmware."""

from collections.abc import Callable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from typing import Any, Generic, NamedTuple, Protocol, TypeAlias

from games.kit.chance import Rng
from games.kit.parts import Gauge, Mat, TableLine
from games.kit.past import Contestant, Past
from games.kit.prompts import Card, Flow, Move, Prompt
from games.kit.replies import Choice, Event
from games.kit.table import Data, State, Table

Options: TypeAlias = Mapping[str, str]


class Option(NamedTuple):
    """A set-up choice. One that is not `asked` waits under "More options".

    An option too open for a list has no choices. Its `check` returns the tidied value or raises
    ValueError, `ask` gets a value on the device, and `describe` puts one into words.
    """

    key: str
    label: str
    default: str
    choices: Sequence[Choice[str]] = ()
    asked: bool = True
    check: Callable[[str], str] = str
    ask: Callable[[str], Flow[str]] | None = None
    describe: Callable[[str], str] = str
    with_phones: Choice[str] | None = None
    """A value to offer, in these words, to players who take seats on phones during set-up."""

    def shown(self, value: str) -> str:
        return next((c.label for c in self.choices if c.value == value), self.describe(value))


class Stat(NamedTuple):
    """One line of the status. `value` goes to scripts, `text` (if any) to the screen.

    The player can correct a stat that has `choices`, and `correct` then receives the new value.
    If that changes the board, as when it pays a reward, `correct` returns a Card that says how.
    The `brief` ones make the table view of a game that has no other.
    """

    key: str
    label: str
    value: object
    text: str = ""
    choices: range | Sequence[Choice[Any]] = ()
    correct: Callable[[Any], Card | None] | None = None
    brief: bool = False
    scripts_only: bool = False
    """Left off the Status screen: a value that follows from others, and cannot be corrected."""
    longest_typed: int = 0
    """Besides its `choices`, it takes any text up to this length, from a client with a keyboard."""
    icon: str = ""
    on_the_table: bool = True
    """Something on the table shows it, so Check the table asks about it."""
    name_of: int = 0
    """It is the name of the player with this number. The box keeps such names distinct, and
    carries them into Play again."""

    @classmethod
    def of(
        cls,
        owner: object,
        key: str,
        label: str,
        choices: range | Sequence[Choice[Any]],
        *,
        text: str = "",
        brief: bool = False,
    ) -> "Stat":
        """The attribute `key` of `owner`, corrected by setting it."""
        value = copy(getattr(owner, key))
        return cls(key, label, value, text, choices, lambda new: setattr(owner, key, new), brief)

    def can_be(self, value: object) -> bool:
        if isinstance(self.choices, range):
            return type(value) is int and value in self.choices
        if isinstance(value, str) and value.strip() and len(value) <= self.longest_typed:
            return value.isprintable()
        return any(choice.value == value for choice in self.choices)

    @property
    def shown(self) -> str:
        if self.text or isinstance(self.choices, range):
            return self.text or str(self.value)
        return next((c.label for c in self.choices if c.value == self.value), str(self.value))


class Correction(NamedTuple):
    """What a scripted player returns to correct the stat `key` through the menu."""

    key: str
    value: object


class Look(NamedTuple):
    """A menu entry that only shows things. It runs on a copy of the table."""

    label: str
    show: Callable[[Table[Any, Any]], Flow[object]]


class Seat(NamedTuple):
    """A person who has secrets from the others."""

    number: int
    name: str
    secret: Card | None = None
    """What only they may see, such as their role, once the rules have told them."""


class Editor(NamedTuple):
    """Lets an owner enter one data file on the device. `edit` gets the data now in use."""

    label: str
    file: str
    edit: Callable[[Any], Flow[Mapping[str, object]]]
    offer: Callable[[Any], str] | None = None
    """For a file of stand-ins whose real cards every owner has. It gets the data in use too, and
    unless its sentence is empty, the first New game says that and offers to enter the cards."""


class Player(Protocol):
    def answer(self, prompt: Prompt[Any], table: Table[Any, Any]) -> object:
        """The value or label to give, or an `Event` or `Correction` to fetch from the menu."""


def player_in(module: str) -> Callable[[Rng], Player]:
    """The `ScriptedPlayer` of `module`, which is imported only if autoplay asks for it."""
    return lambda rng: import_module(module).ScriptedPlayer(rng)


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Game(Generic[State, Data]):
    """A whole game. Its package exports one as `GAME`."""

    name: str
    title: str
    icon: str = "cards"
    rules: Sequence[Card]
    """A short reference for the Rules menu, with credit to the authors."""
    options: Sequence[Option] = ()

    data_type: type[Data]
    """A dataclass with one field for each TOML file in `data_dir`."""
    data_dir: Path | None = None
    locale_dir: Path | None = None
    """Holds a plug-in's gettext catalogues, as `de/LC_MESSAGES/NAME.mo`."""
    state_type: type[State]
    new_state: Callable[[Options, Data, Rng], State]
    migrations: Sequence[Callable[[dict[str, Any]], None]] = ()
    """The nth rewrites, in place, a state that was saved when there were only n of them."""

    next_move: Callable[[Table[State, Data]], Card | Move]
    """Whatever follows the last move, starting with the set-up list."""
    moves: Mapping[str, Callable[[Table[State, Data]], Card | Move]] = field(default_factory=dict)
    events: Callable[[Table[State, Data]], Sequence[Event]] = lambda table: ()
    """The `moves` that the menu offers now."""
    standby: Callable[[Table[State, Data]], Card] = lambda table: Card(headline="")
    """The cue and replies between moves. What a correction changes here, it changes on the card."""

    status: Callable[[Table[State, Data]], Sequence[Stat]]
    table_view: Callable[[Table[State, Data]], Sequence[TableLine]] | None = None
    """The automa's public mat and what the box believes: mats, beliefs or short lines of text."""
    cards_left: Callable[[Table[State, Data]], Sequence[str]] | None = None
    """Sorted, and no more than the paper game would let a player work out."""
    seats: Callable[[Table[State, Data]], Sequence[Seat]] = lambda table: ()
    """Empty if the game, as it is set up, has no secrets."""
    rename_event: str = ""
    """The key of an event that picks a name from a list. A phone lets the player type instead."""
    looks: Callable[[Table[State, Data]], Sequence[Look]] = lambda table: ()
    editors: Sequence[Editor] = ()
    level: Callable[[Options], str] = lambda options: ""
    """What the records group this game's results by."""
    player: Callable[[Rng], Player] | None = None
    rounds: Callable[[Table[State, Data]], float] = lambda table: table.pace.counts.get("turn", 0)
    """How many rounds have been played, for autoplay."""

    clock: Callable[[Table[State, Data]], Gauge] | None = None
    """The round that the last move was in. By default it is the stat `round`, a brief stat
    `turn`, or else `rounds`."""
    scores: Callable[[Table[State, Data]], Mat] | None = None
    """What the recap plots, with the mat's `owner` for a caption. By default it is the numbers of
    the table view that count neither time nor cards."""
    recap: Callable[[Past], Sequence[Card]] = lambda past: ()
    """Cards of its own for the recap. They may tell the game's secrets."""
    contestants: Callable[[Past], Sequence[Contestant]] | None = None
    """Who played. By default they are you and the automa."""
    levels: Callable[[Options], Sequence[Options]] | None = None
    """These options at each level, the easiest first. By default it is the option `level`."""
    is_only_watched: Callable[[Options], bool] = lambda options: False
    """No person plays with these options, so nobody wins or loses."""
    coach: Callable[[Table[State, Data], Prompt[Any]], Flow[object] | None] | None = None
    """Advice on the prompt on show, or None if there is none to ask for. It runs on a copy."""
    bgg_id: int | None = None
    """Its number on BoardGameGeek."""

    @property
    def default_options(self) -> dict[str, str]:
        return {option.key: option.default for option in self.options}


AnyGame: TypeAlias = Game[Any, Any]
