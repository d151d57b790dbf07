"""What a pack holds once it has been read. A save keeps exactly this.

docs/packs-reference.md says what each key means. Whatever can be worked out is a formula, as text.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal

from games.packs.formulas import parsed_or_none
from games.packs.steps import Face, Question, Step

FORMAT = 2
MOST_CARDS = 2000
NO_TOP = 999
"""Where a counter stops if its author gives no `max`."""
MOMENTS = "setup", "round_start", "turn", "round_end", "end"


# No comparisons and no repr: each generated method costs start-up time.
@dataclass(kw_only=True, eq=False, repr=False)
class Counter:
    label: str
    start: int = 0
    start_by_level: dict[str, int] = field(default_factory=dict)
    min: int = 0
    max: int = NO_TOP
    hidden: bool = False
    quiet: bool = False
    """Its changes get no line on the card."""
    icon: str = ""
    start_word: str | None = None
    """In place of `start`, for a counter that is there to hold words."""


@dataclass(kw_only=True, eq=False, repr=False)
class NamedFormula:
    text: str
    parameters: list[str] = field(default_factory=list)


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
    ticks: bool = False
    """Any number of the choices can be ticked. The value lists them, with commas between."""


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
class Bitmap:
    """One of the author's own pictures, as `games.kit.Artwork` holds it."""

    width: int
    rows: list[str]


@dataclass(kw_only=True, eq=False, repr=False)
class Example:
    """What the author expects of one turn, or of one other moment or event."""

    cards: list[Any] = field(default_factory=list)
    """Each by its title, its number or some of its fields."""
    given: dict[str, Any] = field(default_factory=dict)
    moment: str = "turn"
    event: str = ""
    replies: list[str] = field(default_factory=list)
    expect: dict[str, Any] = field(default_factory=dict)
    shows: list[str] = field(default_factory=list)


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
    author: str = ""
    version: str = ""
    licence: str = ""
    icon: str = ""
    levels: list[str] = field(default_factory=list)
    options: dict[str, Setting] = field(default_factory=dict)
    decks: dict[str, DeckRules] = field(default_factory=dict)
    counters: dict[str, Counter] = field(default_factory=dict)
    """A bot's own are named `BOT.COUNTER`."""
    dice: dict[str, Die] = field(default_factory=dict)
    tables: dict[str, Any] = field(default_factory=dict)
    bots: dict[str, Bot] = field(default_factory=dict)
    formulas: dict[str, NamedFormula] = field(default_factory=dict)
    faces: list[str] = field(default_factory=list)
    face: str = ""
    seats: list[str] = field(default_factory=list)
    first_seat: str = ""
    glossary: dict[str, str] = field(default_factory=dict)
    language: str = ""
    translations: dict[str, dict[str, str]] = field(default_factory=dict)
    """By the text as it is written, then by language."""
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

    @cached_property
    def languages(self) -> list[str]:
        return sorted({language for each in self.translations.values() for language in each})

    def behind(self, written: Iterable[str]) -> list[str]:
        """These formulas, and the named ones that they use at any remove."""
        found = list(dict.fromkeys(written))
        for text in found:  # it grows as it is read
            parsed = parsed_or_none(text) if self.formulas else None
            for token in parsed.tokens if parsed else ():
                if (named := self.formulas.get(token)) and named.text not in found:
                    found.append(named.text)
        return found

    def names_in(self, written: Iterable[str]) -> set[str]:
        parsed = filter(None, map(parsed_or_none, self.behind(written)))
        return {name for formula in parsed for name in formula.names}


@dataclass(kw_only=True, eq=False, repr=False)
class Pack:
    pack_format: Literal[2]
    """Tells a pack's save from any other game's."""
    outline: Outline
    cards: list[Face]
    steps: list[Step] = field(default_factory=list)
    """Every step but the cards, each after the steps that it holds."""
    pictures: dict[str, Bitmap] = field(default_factory=dict)
    examples: list[Example] = field(default_factory=list)

    def within(self, numbers: list[int]) -> Iterator[int]:
        """These steps and all that they hold."""
        for number in numbers:
            yield number
            for inner in self.steps[number].lists.values():
                yield from self.within(inner)

    @cached_property
    def fields(self) -> set[str]:
        """With `action` for `night_action` or `action_night`, if `night` is a face."""
        own = {"title", "text"}.union(*(face.fields for face in self.cards))
        for face in self.outline.faces:
            own |= {name.removeprefix(f"{face}_").removesuffix(f"_{face}") for name in own}
        return own

    @cached_property
    def ranges(self) -> dict[object, list[int | str]]:
        """What `games.packs.ranges` has worked out so far."""
        return {}

    @cached_property
    def titles(self) -> set[str]:
        return {face.title.lower() for face in self.cards}

    @cached_property
    def all_steps(self) -> list[Step]:
        return [*self.cards, *self.steps]

    def cards_read_by(self, steps: Iterable[Step]) -> set[str]:
        """Such as `card`, `next` and `events.previous`."""
        written = [] if self.outline.plain_text else [f for s in steps for f in s.worked_out()]
        return {
            name.removesuffix(f".{last}")
            if (last := name.rpartition(".")[2]) in self.fields
            else name
            for name in self.outline.names_in(written)
        }

    def acts_on_each_card(self, step: Step) -> bool:
        """Whether a step that turns up several cards reads them one by one."""
        inner = [
            n
            for each in (*step.lists.values(), self.outline.routines.get(step.do, []))
            for n in each
        ]
        rest = [replace(step, condition="", look=None, reveal=None)]
        read = self.cards_read_by([*rest, *(self.steps[number] for number in self.within(inner))])
        which = {name.rpartition(".")[2] for name in read}
        return ("card" if step.reveal else "seen") in which and not (
            step.draw or "previous" in which
        )

    @cached_property
    def seated_step(self) -> int | None:
        """The turn's last `each_bot`, in which the player takes a seat."""
        turn = self.within(self.outline.on.get("turn", []) if self.outline.seats else [])
        return next((n for n in reversed([*turn]) if self.steps[n].each_bot), None)

    @cached_property
    def searches(self) -> set[int]:
        """The steps of each routine that turns up cards, and redraws them, all by itself."""
        found: set[int] = set()
        for numbers in self.outline.routines.values():
            steps = [self.steps[number] for number in self.within(numbers)]
            if any(s.reveal or s.look for s in steps) and not any(s.draw for s in steps):
                found.update(self.within(numbers))
        return found

    @cached_property
    def questions(self) -> dict[str, Question]:
        """By the name that holds the answer."""
        return {each.name: each for step in self.all_steps for _, each in step.questions()}

    @cached_property
    def growing_counters(self) -> set[str]:
        """Those that steps add to, or that the player is asked for."""
        added = {name for step in self.all_steps for name in step.add}
        own = {name: f"bot.{name.partition('.')[2]}" for name in self.outline.counters}
        asked = {name for name, question in self.questions.items() if not question.choices}
        return {name for name, as_bots in own.items() if {name, as_bots} & (added | asked)}

    @cached_property
    def redraws(self) -> bool:
        return any(step.redraw for step in self.all_steps)

    @cached_property
    def player_ends_rounds(self) -> bool:
        by_step = any(step.then == "round_end" for step in self.all_steps)
        return self.outline.has_rounds and not (by_step or self.outline.turns_per_round)

    @cached_property
    def reads_previous(self) -> bool:
        return any(name.endswith("previous") for name in self.cards_read_by(self.all_steps))
