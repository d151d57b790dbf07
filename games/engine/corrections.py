"""Setting a value of the status by hand."""

import json
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from games.engine.codec import encode
from games.kit.game import AnyGame, Stat
from games.kit.parts import Cause, Change, text_of
from games.kit.prompts import Card, Prompt
from games.kit.replies import Objection
from games.kit.table import Table
from games.kit.words import say

P = TypeVar("P", bound=Prompt[Any])

KEEP_THE_CARD = Objection(say("Keep the earlier card"), "the value changed after the card", "undo")


class Corrected(NamedTuple):
    """One saved correction. Its values are as JSON gives them back."""

    key: str
    value: Any
    was: Any
    in_the_move: bool
    """Otherwise it follows the move, and the move's card stays on show."""
    after_prompts: int = 0
    """How many prompts the move has put when it goes in."""

    @classmethod
    def of(cls, stat: Stat, value: object, after_prompts: int | None) -> "Corrected":
        saved = _as_saved(value), _as_saved(stat.value)
        return cls(stat.key, *saved, after_prompts is not None, after_prompts or 0)

    def holds_in(self, game: AnyGame, table: Table[Any, Any]) -> bool:
        stat = stat_named(self.key, game, table)
        return stat is not None and _as_saved(stat.value) == self.value

    def changes(self, old: Prompt[Any], new: Prompt[Any]) -> bool:
        """Whether it changes more on a card than the move of the corrected number itself."""

        def rest(prompt: Prompt[Any], number: object) -> list[str]:
            own = [text_of(c) for c in prompt.lines if isinstance(c, Change) and c.after == number]
            return [line for line in prompt.text if line not in own or line in common]

        common = set(old.text) & set(new.text)
        return rest(old, self.was) != rest(new, self.value)

    def apply(self, game: AnyGame, table: Table[Any, Any]) -> Card:
        """Returns a card that says what changed, and what that means on the board."""
        stat = stat_named(self.key, game, table)
        if stat is None or stat.correct is None or not (values := self._values_for(stat)):
            return Card(headline=say("Corrected"))  # an objection has since made it moot
        outcome: object = stat.correct(values[0])
        now = stat_named(self.key, game, table) or stat
        card = outcome if isinstance(outcome, Card) else Card(headline=say("Corrected"))
        return replace(card, notes=[*card.notes, change_of(stat, now)])

    def shown_on(self, card: P, game: AnyGame, table: Table[Any, Any]) -> P | None:
        """The card with its move of that marker ending on the new value, if it has such a move."""
        stat = stat_named(self.key, game, table)
        marker = stat and (stat.label, self.was)
        for at, line in reversed(list(enumerate(card.lines))):
            if isinstance(line, Change) and (line.label, line.after) == marker:
                moved = _amended(line, line.before, self.value)
                return replace(card, lines=[*card.lines[:at], moved, *card.lines[at + 1 :]])
        return None

    def _values_for(self, stat: Stat) -> list[object]:
        """If the number is not what the player saw, the box is still out by as much."""
        if isinstance(stat.choices, range):
            numbers = isinstance(stat.value, int) and isinstance(self.was, int)
            moved = self.value + stat.value - self.was if numbers else self.value
            return [each for each in (moved, self.value) if stat.can_be(each)]
        listed = [c.value for c in stat.choices if _as_saved(c.value) == self.value]
        return listed or [each for each in [self.value] if stat.can_be(each)]


def from_where_it_stood(old: Prompt[Any], new: P, label: str) -> P:
    """Worked out again, the marker's move would start from a place where it never was."""
    was = [line for line in old.lines if isinstance(line, Change) and line.label == label]
    if len(was) != 1:
        return new
    lines = [
        _amended(line, was[0].before, line.after)
        if isinstance(line, Change) and line.label == label
        else line
        for line in new.lines
    ]
    return replace(new, lines=lines)


def _amended(move: Change, before: int, after: int) -> Change:
    """A marker's move between other places, with the correction as the cause of the difference."""
    if not (difference := (after - before) - (move.after - move.before)):
        return move
    causes = [*move.causes, Cause(difference, say("corrected"))]
    return move._replace(before=before, after=after, causes=causes, words="")


def change_of(old: Stat, new: Stat) -> str:
    return say("Corrected {what}: {old} → {new}", what=old.label, old=old.shown, new=new.shown)


def stat_named(key: str, game: AnyGame, table: Table[Any, Any]) -> Stat | None:
    return next((stat for stat in game.status(table) if stat.key == key), None)


def _as_saved(value: object) -> Any:
    return json.loads(encode(value))


def with_new_standby(card: Card, before: Card, after: Card) -> Card:
    """The same card, but for whatever the correction has changed in the game's standby card."""
    usual, *others = card.replies
    if before.replies[0] != after.replies[0] or usual == before.replies[0]:
        usual = after.replies[0]  # two that read alike in full may differ in brief
    gone = [reply for reply in before.replies[1:] if reply not in after.replies]
    new = [reply for reply in after.replies[1:] if reply not in (*before.replies, *others)]
    return replace(
        card,
        cue=card.cue if before.cue == after.cue else after.cue,
        replies=[usual, *(reply for reply in others if reply not in gone), *new],
        assumes=[each for each in card.assumes if each.exception not in gone],
    )
