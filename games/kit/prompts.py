"""What a game can put in front of the player. Prompts carry meaning, never layout.

A move asks with `value = yield from prompt`. What the player did is saved as an `Answer`, which
`value_of` turns into that value. `answer_for` goes the other way, for scripted players.
"""

from collections.abc import Generator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Generic, Literal, NamedTuple, TypeAlias, TypeVar

from games.kit.parts import Line, put_back, text_of
from games.kit.pictures import Dice, Picture
from games.kit.replies import Assumption, Choice, Event, Objection, Reply
from games.kit.words import joined, say

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)

Answer: TypeAlias = int | list[int]


LONGEST_WRAPPING = 13
NEXT = Reply(say("Next"), None)
YES_OR_NO = Choice(say("Yes"), True), Choice(say("No"), False)


class Field(NamedTuple):
    """One number to enter. With `labels`, the nth allowed number shows as the nth label."""

    label: str
    value: int
    allowed: range
    labels: Sequence[str] = ()
    by_tens: bool = False
    """For a number far from its start: UP and DOWN move by ten until DRAW, and then by one."""
    key: str = ""
    """Names the field for saves and scripted players, so that fields can change places."""
    icon: str = ""

    @property
    def wraps(self) -> bool:
        """Going down from 0 must not make a score of 297."""
        return bool(self.labels) or (len(self.allowed) <= LONGEST_WRAPPING and not self.by_tens)


class Result(NamedTuple):
    """How it ended for the people at the table. `played` is for a game with no automa."""

    outcome: Literal["won", "lost", "tied", "played"]
    summary: str = ""
    winners: Sequence[str] = ()
    your_score: int | None = None
    automa_score: int | None = None
    margin: int | None = None
    """Your lead, below 0 for a loss, where a game has one but no scores."""
    lowest_wins: bool = False


# Subclasses inherit `__init__` where they can: each generated method costs start-up time.
@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Prompt(Generic[T_co]):
    """What every prompt has."""

    headline: str
    """On a card, what follows a tab is a small tag at the right, such as "3 of 5"."""
    icon: str = ""
    lines: Sequence[Line] = ()
    """Deeds, orders, changes and pictures, in the order in which they happen, or plain text."""
    notes: Sequence[str] = ()
    """What is good to know, after the lines."""
    assumes: Sequence[Assumption] = ()
    """Named on the first page, unless they stand among the lines. On a card or a Pick, their
    exceptions follow the usual reply."""
    shows_table: bool = False
    """The table view is part of it, as on the card of the player's own turn."""
    table_lines: int | None = None
    """With `shows_table`, only so many of the view's first entries matter to this card."""
    picture: Picture | None = None
    cue: str = ""
    """Who acts next."""
    why: Sequence[str] = ()
    undo: Sequence[str] = ()
    """What to put back if this prompt is taken back, besides its orders and changes."""
    topic: str = ""
    """Names the prompt for saves and scripted players, whatever becomes of its words."""
    facts: Mapping[str, Any] = field(default_factory=dict)
    """What a person reads off the card, as values, for a scripted player."""
    keepsake: bool = False
    """Worth paper even when not every card is printed: a set-up list, a final score."""
    design: Literal["", "set-up", "role", "playing card", "score"] = ""
    """What it is on paper. Without one, a result is a score and any other keepsake a set-up."""
    slips: Sequence["Card"] = ()
    """Printed when this prompt comes up, whatever the setting: only on the player's request."""
    sound: str = ""
    """The name of a cue to play as it comes up."""
    seat: int = 0
    """The number of the `Seat` that a secret or a slip is for. If that seat has a phone, only the
    phone shows the secret, and the slip is not printed."""

    def __post_init__(self) -> None:
        placed = [line for line in self.lines if isinstance(line, Assumption)]
        if placed := [each for each in placed if each not in self.assumes]:
            object.__setattr__(self, "assumes", [*self.assumes, *placed])

    def __iter__(self) -> Generator["Prompt[Any]", Any, T_co]:
        value: T_co = yield self
        return value

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.topic}: {self.headline} {list(self.lines)}>"

    @property
    def text(self) -> list[str]:
        """The headline and all that stands under it. Of a secret, that is only its cover."""
        return [self.headline, *filter(None, map(text_of, self.lines)), *self.notes]

    @property
    def all_lines(self) -> list[Line]:
        """With its picture before them, and after them any assumptions that are not among them."""
        lines: list[Line] = [*filter(None, [self.picture]), *self.lines]
        return [*lines, *(each for each in self.assumes if each not in lines)]

    @property
    def put_back(self) -> list[str]:
        return [*self.undo, *put_back(self.lines)]

    @property
    def labels(self) -> list[str]:
        raise NotImplementedError

    @property
    def exceptions(self) -> list[Objection | Event]:
        """The objections and events among the replies."""
        return []

    def value_of(self, answer: Any) -> object:
        raise NotImplementedError

    def answer_for(self, wanted: Any) -> Answer:
        raise NotImplementedError

    def filled_in(self, entries: list[int]) -> "Prompt[T_co]":
        """A form that starts from an earlier answer. Any other prompt stays as it is."""
        return self

    def offers(self, exception: Objection | Event) -> bool:
        return _is_among(exception, self.exceptions)

    def accepts(self, answer: object) -> bool:
        return _is_index(answer, self.labels)

    def describe(self, answer: Any) -> str:
        """The answer in words, for the history."""
        return self.labels[int(answer)]


def _is_among(reply: Sequence[object], others: Sequence[Any]) -> bool:
    return any(type(reply) is type(other) and reply[1] == other[1] for other in others)


def _is_index(answer: object, options: Sequence[object]) -> bool:
    return type(answer) is int and 0 <= answer < len(options)


def _index(wanted: object, options: Sequence[Sequence[object]]) -> int:
    """Find a reply or choice by itself, else by its value, else by its label."""
    for index, option in enumerate(options):
        if isinstance(wanted, Objection | Event) and _is_among(wanted, [option, option[1]]):
            return index
    if isinstance(wanted, Reply | Objection | Event | Choice) and wanted not in options:
        wanted = wanted[1]  # its words may differ from those on show
    for part in slice(None), 1, 0:
        for index, option in enumerate(options):
            if option[part] == wanted:
                return index
    raise LookupError(f"{wanted!r} is not among {[option[0] for option in options]}")


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Ask(Prompt[T_co]):
    """A card with replies, the usual one first. When `timer` seconds pass, that one is given."""

    replies: Sequence[Reply[T_co] | Objection | Event]
    timer: int = 0
    conducted: Sequence["Card"] = ()
    """A box with sound shows these in its place, each with its cue and for its timer, and then
    gives the usual reply. If the first has a slip, that is printed in its place."""
    narrated: Sequence["Card"] = ()
    """The same, for a box with a voice, which reads each of them aloud."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.assumes:
            first = [each.exception for each in self.assumes]
            usual, *others = [each for each in self.replies if not _is_among(each, first)]
            object.__setattr__(self, "replies", [usual, *first, *others])

    @property
    def labels(self) -> list[str]:
        return [reply.label for reply in self.replies]

    def value_of(self, answer: int) -> object:
        reply = self.replies[answer]
        return reply.value if isinstance(reply, Reply) else reply

    def answer_for(self, wanted: object) -> int:
        return _index(wanted, self.replies)

    @property
    def exceptions(self) -> list[Objection | Event]:
        values = map(self.value_of, range(len(self.replies)))
        return [each for each in values if isinstance(each, Objection | Event)]


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Card(Ask[None]):
    """Something to do or to know. A move ends by returning one; a `result` ends the game."""

    replies: Sequence[Reply[None] | Objection | Event] = (NEXT,)
    result: Result | None = None

    def with_replies(self, replies: Sequence[Reply[None] | Objection | Event]) -> "Card":
        """Exactly these, in this order, whatever the card assumes."""
        card = replace(self)
        object.__setattr__(card, "replies", replies)
        return card


class Ballot(Ask[T_co]):
    """Three replies on UP, DOWN and DRAW, or two on the last two: every vote is one press.

    Shuffle the replies for each voter, or a neighbour learns the vote by watching a finger.
    """


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Pick(Prompt[T_co]):
    """One from a list, with the cursor starting on index `selected`."""

    choices: Sequence[Choice[T_co]]
    selected: int = 0

    def __post_init__(self) -> None:
        super().__post_init__()
        new = [each.exception for each in self.assumes]
        if new := [each for each in new if not _is_among(each, self.exceptions)]:
            choices: list[Choice[Any]] = [*self.choices]
            choices[self.selected + 1 : self.selected + 1] = [
                Choice(e.label, e, "", e.icon) for e in new
            ]
            object.__setattr__(self, "choices", choices)

    @property
    def labels(self) -> list[str]:
        return [choice.label for choice in self.choices]

    def value_of(self, answer: int) -> object:
        return self.choices[answer].value

    def answer_for(self, wanted: object) -> int:
        return _index(wanted, self.choices)

    @property
    def exceptions(self) -> list[Objection | Event]:
        return [each.value for each in self.choices if isinstance(each.value, Objection | Event)]


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class PickMany(Prompt[list[T]]):
    """Any from a list. With a `Dice` picture of one die per choice, the dice are the list."""

    choices: Sequence[Choice[T]]
    ticked: Sequence[int] = ()
    done: str = say("Done")

    @property
    def is_of_dice(self) -> bool:
        return isinstance(self.picture, Dice) and len(self.picture.faces) == len(self.choices)

    @property
    def labels(self) -> list[str]:
        return [choice.label for choice in self.choices]

    def value_of(self, answer: list[int]) -> object:
        return [self.choices[index].value for index in answer]

    def answer_for(self, wanted: Sequence[object]) -> list[int]:
        return sorted(_index(each, self.choices) for each in wanted)

    def filled_in(self, entries: list[int]) -> "PickMany[T]":
        return replace(self, ticked=entries)

    def accepts(self, answer: object) -> bool:
        if not isinstance(answer, list) or not all(_is_index(n, self.choices) for n in answer):
            return False
        return answer == sorted(set(answer))

    def describe(self, answer: list[int]) -> str:
        return joined(", ", [self.labels[index] for index in answer]) or say("none")


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Numbers(Prompt[list[int]]):
    """A row of numbers, entered one after another."""

    fields: Sequence[Field]

    @property
    def labels(self) -> list[str]:
        return [each.label for each in self.fields]

    def value_of(self, answer: list[int]) -> object:
        return list(answer)

    def answer_for(self, wanted: Sequence[int]) -> list[int]:
        for each, number in zip(self.fields, wanted, strict=True):
            if number not in each.allowed:
                raise LookupError(f"{each.label} cannot be {number}")
        return list(wanted)

    def filled_in(self, entries: list[int]) -> "Numbers":
        pairs = zip(self.fields, entries, strict=True)
        return replace(self, fields=[each._replace(value=number) for each, number in pairs])

    def accepts(self, answer: object) -> bool:
        if not isinstance(answer, list) or len(answer) != len(self.fields):
            return False
        pairs = zip(self.fields, answer, strict=True)
        return all(type(number) is int and number in each.allowed for each, number in pairs)

    def shown(self, index: int, number: int) -> str:
        each = self.fields[index]
        return each.labels[each.allowed.index(number)] if each.labels else str(number)

    def describe(self, answer: list[int]) -> str:
        pairs = ([label, self.shown(i, answer[i])] for i, label in enumerate(self.labels))
        return joined(", ", [joined(" ", pair) for pair in pairs])


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Secret(Prompt[T_co]):
    """Its own headline and lines are a cover. Only `hidden` is secret, and its answer."""

    hidden: Prompt[T_co]
    reveal: str = say("Show me")

    @property
    def labels(self) -> list[str]:
        return [self.reveal]

    def value_of(self, answer: Answer) -> object:
        return self.hidden.value_of(answer)

    def answer_for(self, wanted: object) -> Answer:
        return self.hidden.answer_for(wanted)

    @property
    def exceptions(self) -> list[Objection | Event]:
        return self.hidden.exceptions

    def accepts(self, answer: object) -> bool:
        return self.hidden.accepts(answer)

    def describe(self, answer: Answer) -> str:
        return ""


Flow: TypeAlias = Generator[Prompt[Any], Any, T]
"""Asks questions, then returns a value."""

Move: TypeAlias = Generator[Prompt[Any], Any, Card]
"""Asks questions, applies every effect, then returns the card that stays on show."""
