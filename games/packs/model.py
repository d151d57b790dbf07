"""What a pack holds once it has been read. A save keeps exactly this.

docs/packs-reference.md says what each key means. Whatever can be worked out is a formula, as text.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, TypeAlias

from games.engine.schema import KeyPath
from games.packs.formulas import in_braces

FORMAT = 2
MOST_CARDS = 2000
MAIN_DECK = "automa"
OUT, BOT, ALL = "out", "bot", "all"
MOMENTS = "setup", "round_start", "turn", "round_end", "end"

Outcome: TypeAlias = Literal["won", "lost", "tied"]


# No comparisons and no repr: each generated method costs start-up time.
@dataclass(kw_only=True, eq=False, repr=False)
class Counter:
    label: str
    start: int = 0
    start_by_level: dict[str, int] = field(default_factory=dict)
    min: int = 0
    max: int = 999
    hidden: bool = False


@dataclass(kw_only=True, eq=False, repr=False)
class Die:
    faces: list[str]
    again: list[str] = field(default_factory=list)
    """The faces that count and are then rolled again."""

    @property
    def numbered(self) -> bool:
        return all(face.removeprefix("-").isdecimal() for face in self.faces)


@dataclass(kw_only=True, eq=False, repr=False)
class Setting:
    """A set-up option."""

    label: str
    choices: list[str]
    default: str


@dataclass(kw_only=True, eq=False, repr=False)
class DeckRules:
    where: str = ""
    shuffled: bool = True
    when_empty: Literal["shuffle", "stop"] = "shuffle"
    after_draw: Literal["discard", "out", "return", "top", "bottom"] = "discard"


@dataclass(kw_only=True, eq=False, repr=False)
class Bot:
    name: str
    deck: str = ""
    condition: str = ""


@dataclass(kw_only=True, eq=False, repr=False)
class Place:
    deck: str = ""
    """A deck's name, `OUT` or `BOT`."""
    part: Literal["", "top", "bottom", "random", "discards"] = ""


@dataclass(kw_only=True, eq=False, repr=False)
class Take:
    """Which cards to draw, reveal or move. Only a move has a `to`."""

    source: Place = field(default_factory=Place)
    count: str = "1"
    title: str = ""
    where: str = ""
    at: str = ""
    random: bool = False
    ask: str = ""
    to: Place = field(default_factory=Place)
    shuffled: bool = False


@dataclass(kw_only=True, eq=False, repr=False)
class Question:
    """For one of `choices`, or else for a number."""

    name: str = ""
    ask: str = ""
    choices: list[str] = field(default_factory=list)
    min: int = 0
    max: int = 99
    start: str = ""


@dataclass(kw_only=True, eq=False, repr=False)
class Picture:
    """Of one kind: whichever of the first four is given."""

    grid: list[int] = field(default_factory=list)
    slots: int = 0
    dice: str = ""
    cards: list[str] = field(default_factory=list)
    mark: list[str] = field(default_factory=list)
    label: str = ""


@dataclass(kw_only=True, eq=False, repr=False)
class Ending:
    """An `outcome`, or two scores to compare."""

    outcome: Outcome | None = None
    you: str = ""
    automa: str = ""
    ties: Literal["you", "automa", "tie"] = "tie"
    lowest_wins: bool = False


@dataclass(kw_only=True, eq=False, repr=False)
class Step:
    """The one unit of rules. Cards, branches and events are all steps."""

    levels: list[str] = field(default_factory=list)
    condition: str = ""
    ask: str = ""
    reply: str = ""
    cannot: str = ""
    assume: str = ""

    roll: dict[str, int] = field(default_factory=dict)
    number: Question | None = None
    choose: Question | None = None
    reveal: Take | None = None
    draw: Take | None = None

    title: str = ""
    text: str = ""
    note: str = ""
    why: str = ""
    undo: str = ""
    cue: str = ""
    sound: str = ""
    picture: Picture | None = None

    add: dict[str, str] = field(default_factory=dict)
    set: dict[str, str] = field(default_factory=dict)
    move: list[Take] = field(default_factory=list)
    shuffle: list[str] = field(default_factory=list)
    reshuffle: bool = False

    branches: list[int] = field(default_factory=list)
    priorities: list[int] = field(default_factory=list)
    steps: list[int] = field(default_factory=list)
    each_bot: list[int] = field(default_factory=list)
    """These four hold indexes into `Pack.steps`."""
    order: str = ""
    do: str = ""

    redraw: bool = False
    then: Literal["", "stop", "round_end", "end"] = ""
    result: Ending | None = None

    def is_in(self, level: str) -> bool:
        return not self.levels or level in self.levels

    @property
    def lists(self) -> dict[str, list[int]]:
        """The steps within it, under the keys that an author writes."""
        lists = self.branches, self.priorities, self.steps, self.each_bot
        return dict(zip(("branches", "try", "steps", "each_bot"), lists, strict=True))

    def takes(self) -> Iterator[tuple[str, Take]]:
        for key, takes in ("reveal", [self.reveal]), ("draw", [self.draw]), ("move", self.move):
            yield from ((key, take) for take in takes if take)

    def questions(self) -> Iterator[tuple[str, Question]]:
        pairs = ("number", self.number), ("choose", self.choose)
        return ((key, question) for key, question in pairs if question)

    def formulas(self) -> Iterator[tuple[KeyPath, str]]:
        found: list[tuple[KeyPath, str]] = [(("if",), self.condition), (("order",), self.order)]
        for key, changes in ("add", self.add), ("set", self.set):
            found += [((key, counter), formula) for counter, formula in changes.items()]
        for key, take in self.takes():
            found += [((key,), each) for each in (take.count, take.where, take.at) if each != ALL]
        found += [((key,), question.start) for key, question in self.questions()]
        if self.picture:
            found += [(("picture",), each) for each in self.picture.mark]
        if self.result:
            found += [(("result",), self.result.you), (("result",), self.result.automa)]
        return (each for each in found if each[1])

    def texts(self) -> Iterator[tuple[str, str]]:
        """Whatever may hold formulas in braces, by key."""
        keys = "title", "text", "ask", "assume", "note", "why", "undo", "cue"
        found = [(key, getattr(self, key)) for key in keys]
        for key, question in self.questions():
            found += [(key, each) for each in (question.ask, *question.choices)]
        found += [(key, each) for key, take in self.takes() for each in (take.ask, take.title)]
        if self.picture:
            found += [("picture", each) for each in (self.picture.label, *self.picture.cards)]
        return (each for each in found if each[1])


@dataclass(kw_only=True, eq=False, repr=False)
class Face(Step):
    deck: str = MAIN_DECK
    count: int = 1
    once: bool = False
    fields: dict[str, Any] = field(default_factory=dict)


@dataclass(kw_only=True, eq=False, repr=False)
class PackEvent:
    label: str
    step: int
    condition: str = ""
    on_card: bool = False


@dataclass(kw_only=True, eq=False, repr=False)
class Outline:
    """All of a pack but its cards and steps."""

    title: str
    about: str = ""
    levels: list[str] = field(default_factory=list)
    options: dict[str, Setting] = field(default_factory=dict)
    decks: dict[str, DeckRules] = field(default_factory=dict)
    counters: dict[str, Counter] = field(default_factory=dict)
    """A bot's own are named `BOT.COUNTER`."""
    dice: dict[str, Die] = field(default_factory=dict)
    tables: dict[str, Any] = field(default_factory=dict)
    bots: dict[str, Bot] = field(default_factory=dict)
    rounds: str = ""
    turns_per_round: str = ""
    you_start: str = ""
    you_win_if: str = ""
    you_lose_if: str = ""
    table_view: list[str] = field(default_factory=list)
    on: dict[str, list[int]] = field(default_factory=dict)
    routines: dict[str, list[int]] = field(default_factory=dict)
    events: list[PackEvent] = field(default_factory=list)
    plain_text: bool = False
    """Braces are never formulas in a spreadsheet that stands alone."""
    by_hand: bool = False
    """The turn has no rules of its own, so the menu offers to draw, shuffle and roll."""

    @property
    def has_rounds(self) -> bool:
        in_steps = self.on.get("round_start") or self.on.get("round_end")
        return bool(self.rounds or self.turns_per_round or in_steps)


@dataclass(kw_only=True, eq=False, repr=False)
class Pack:
    pack_format: Literal[2]
    """Tells a pack's save from any other game's."""
    outline: Outline
    cards: list[Face]
    steps: list[Step] = field(default_factory=list)
    """Every step but the cards, each after the steps that it holds."""

    def within(self, numbers: list[int]) -> Iterator[int]:
        """These steps and all that they hold."""
        for number in numbers:
            yield number
            for inner in self.steps[number].lists.values():
                yield from self.within(inner)

    @cached_property
    def fields(self) -> set[str]:
        return {"title", "text"}.union(*(face.fields for face in self.cards))

    @cached_property
    def questions(self) -> dict[str, Question]:
        """By the name that holds the answer."""
        steps = (*self.cards, *self.steps)
        return {each.name: each for step in steps for _, each in step.questions()}

    @cached_property
    def redraws(self) -> bool:
        return any(step.redraw for step in (*self.cards, *self.steps))

    @cached_property
    def player_ends_rounds(self) -> bool:
        by_step = any(step.then == "round_end" for step in (*self.cards, *self.steps))
        return self.outline.has_rounds and not (by_step or self.outline.turns_per_round)

    @cached_property
    def reads_previous(self) -> bool:
        steps = () if self.outline.plain_text else (*self.cards, *self.steps)
        written = [formula for step in steps for _, formula in step.formulas()]
        written += [each for step in steps for _, text in step.texts() for each in in_braces(text)]
        return any("previous." in each.lower() for each in written)
