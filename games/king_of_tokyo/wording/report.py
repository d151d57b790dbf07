"""The card that tells a story: what happened, what to do on the board, and why."""

from collections.abc import Sequence
from typing import Any

from games.king_of_tokyo.state import Monster, Table, is_tracked
from games.king_of_tokyo.story import Dial, Story
from games.king_of_tokyo.wording import log, names, opponents
from games.king_of_tokyo.wording.dial_moves import change, lines_of
from games.king_of_tokyo.wording.names import about, tagged, turn_of
from games.king_of_tokyo.wording.replies import DONE
from games.kit import Card, Deed, say

_BY_THE_RULES = say("No AI had a choice to make. The rules and the cards in play decide all this.")
_BOARD_DIALS: tuple[Dial, ...] = "health", "points", "energy", "poison", "shrink"


def turn_in_round(me: Monster, number: int) -> str:
    return tagged(turn_of(me), say("Round {number}", number=number))


def turn_goes_on(me: Monster) -> str:
    return tagged(turn_of(me), say("continued"))


def turn_ends(me: Monster) -> str:
    return about(me, say("Your turn ends"), say("{name}'s turn ends"))


def does_no_more(me: Monster) -> Deed:
    return Deed(about(me, say("Nothing else changes."), say("{name} does nothing more.")), "check")


def parts(table: Table, story: Story) -> dict[str, Any]:
    """The arguments of any prompt that tells the story."""
    return {
        "lines": lines_of(table, story),
        "why": _why(story) or [_BY_THE_RULES],
        "undo": story.undo,
        "facts": {"damage": story.own_dial_damage},
    }


def card(table: Table, story: Story, topic: str, headline: str) -> Card:
    return Card(
        topic=topic, headline=headline, icon=names.MONSTER, replies=[DONE], **parts(table, story)
    )


def _why(story: Story) -> list[str]:
    """What is unusual comes first, and the rolls behind it all come last."""
    return [
        *map(opponents.golden_reason, story.golden_rules),
        *opponents.dice_reasons(story.verdicts),
        *story.choices.values(),
        *story.rolls,
    ]


def put_back(table: Table, before: Sequence[Monster]) -> list[str]:
    """For a move whose turns had no cards of their own."""
    lines = []
    for old, new in zip(before, table.state.monsters, strict=True):
        for dial in _BOARD_DIALS if is_tracked(table, old) else ():
            lines.append(change(table, old, dial, getattr(old, dial), getattr(new, dial)).undo)
        if old.place != new.place:
            lines.append(log.back_to(old, old.place))
    return list(filter(None, lines))
