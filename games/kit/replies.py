"""The kinds of reply that a card can offer."""

from typing import Generic, NamedTuple, TypeVar

from games.kit.words import Message, say

T_co = TypeVar("T_co", covariant=True)


class Reply(NamedTuple, Generic[T_co]):
    """Every kind of reply can have an icon, and a `group` that heads it and those next to it."""

    label: str
    value: T_co
    icon: str = ""
    group: str = ""


class Objection(NamedTuple):
    """A reply that runs the move again from its start, with `fact` in `Table.objections`."""

    label: str
    fact: str
    icon: str = ""
    group: str = ""


class Event(NamedTuple):
    """A reply or menu entry that starts the move `Game.moves[key]`."""

    label: str
    key: str
    icon: str = ""
    group: str = ""


class Assumption(NamedTuple):
    """What a card takes for granted about the table, and the reply that says it is not so."""

    statement: str
    """A condition that starts with a small letter: "if the space is free"."""
    exception: Objection | Event

    @property
    def condition(self) -> str:
        """A statement that is written as a fact must not look like one."""
        statement = self.statement
        if statement[:1].islower():
            return statement
        if statement.partition(" ")[0] in _NEVER_A_NAME and not isinstance(statement, Message):
            return f"if {statement[0].lower()}{statement[1:].removesuffix('.')}"
        # Translators: it must start with a small letter.
        return say("assuming: {statement}", statement=statement)


_NEVER_A_NAME = {"A", "An", "The", "It", "Its", "You", "Your", "There", "No", "Nobody", "This"}


class Choice(NamedTuple, Generic[T_co]):
    label: str
    value: T_co
    detail: str = ""
    icon: str = ""
    group: str = ""
