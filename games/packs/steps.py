"""A step of a pack's rules, with its parts. A card is a step too."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

from games.engine.schema import KeyPath
from games.packs.formulas import in_braces

MAIN_DECK = "automa"
OUT, BOT, ALL, YOU = "out", "bot", "all", "you"

Outcome: TypeAlias = Literal["won", "lost", "tied"]


@dataclass(kw_only=True, eq=False, repr=False)
class Place:
    deck: str = ""
    """A deck's name, `OUT` or `BOT`."""
    part: Literal["", "top", "bottom", "random", "discards"] = ""


@dataclass(kw_only=True, eq=False, repr=False)
class Take:
    """Which cards to draw, reveal, look at or move. Only a move has a `to`."""

    source: Place = field(default_factory=Place)
    count: str = "1"
    title: str = ""
    where: str = ""
    until: str = ""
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
    """Of one kind: whichever of the first five is given."""

    image: str = ""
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

    repeat: str = ""
    roll: dict[str, int] = field(default_factory=dict)
    number: Question | None = None
    choose: Question | None = None
    look: Take | None = None
    reveal: Take | None = None
    draw: Take | None = None

    title: str = ""
    text: str = ""
    note: str = ""
    why: str = ""
    undo: str = ""
    cue: str = ""
    sound: str = ""
    icon: str = ""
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
        single = ("look", self.look), ("reveal", self.reveal), ("draw", self.draw)
        yield from ((key, take) for key, take in single if take)
        yield from (("move", take) for take in self.move)

    def questions(self) -> Iterator[tuple[str, Question]]:
        pairs = ("number", self.number), ("choose", self.choose)
        return ((key, question) for key, question in pairs if question)

    def formulas(self) -> Iterator[tuple[KeyPath, str]]:
        found: list[tuple[KeyPath, str]] = [(("if",), self.condition), (("order",), self.order)]
        found.append((("repeat",), self.repeat))
        for key, changes in ("add", self.add), ("set", self.set):
            found += [((key, counter), each) for counter in changes for each in in_braces(counter)]
            found += [((key, counter), formula) for counter, formula in changes.items()]
        for key, take in self.takes():
            which = take.count, take.where, take.until, take.at
            found += [((key,), each) for each in which if each != ALL]
        found += [((key,), question.start) for key, question in self.questions()]
        if self.picture:
            found += [(("picture",), each) for each in self.picture.mark]
        if self.result:
            found += [(("result",), self.result.you), (("result",), self.result.automa)]
        return (each for each in found if each[1])

    def texts(self) -> Iterator[tuple[str, str]]:
        """Whatever may hold formulas in braces, by key."""
        keys = "title", "text", "ask", "assume", "note", "why", "undo", "cue", "icon"
        found = [(key, getattr(self, key)) for key in keys]
        for key, question in self.questions():
            found += [(key, each) for each in (question.ask, *question.choices)]
        found += [(key, each) for key, take in self.takes() for each in (take.ask, take.title)]
        if self.picture:
            picture = self.picture
            found += [("picture", each) for each in (picture.label, picture.image, *picture.cards)]
        return (each for each in found if each[1])

    def worked_out(self) -> list[str]:
        """Its formulas, with those in its texts."""
        braced = [each for _, text in self.texts() for each in in_braces(text)]
        return [*(formula for _, formula in self.formulas()), *braced]


@dataclass(kw_only=True, eq=False, repr=False)
class Face(Step):
    deck: str = MAIN_DECK
    count: int = 1
    once: bool = False
    fields: dict[str, Any] = field(default_factory=dict)
    details: list[str] = field(default_factory=list)
    """Its fields as lines, in a list that has no rules to read them."""
