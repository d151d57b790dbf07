"""What the box asks about a person's dice, whether they are real or its own."""

from collections.abc import Sequence
from functools import cache

from games.king_of_tokyo.dice import DICE
from games.king_of_tokyo.state import Monster, Table
from games.king_of_tokyo.wording.names import about, dials, labelled, name, picture, shown
from games.king_of_tokyo.wording.report import turn_of
from games.king_of_tokyo.wording.table import ON_A_CARD, monster_lines, own_turn_lines, standing
from games.kit import (
    Ask,
    Card,
    Choice,
    Event,
    Field,
    Numbers,
    Pick,
    PickMany,
    Reply,
    joined,
    say,
    say_n,
)

USUAL_COUNT = 1
"""Of claws or hearts: the likeliest, with 0 and 2 on either side of it."""
LIKELY_POINTS = 0, 3, 2, 1
_AS_ROLLED = say("Enter what the final dice show. The box adds what cards and Tokyo give.")
_SKIPS = say("It skips a question that has only one answer, and hearts that can do nothing.")


@cache
def _claws(count: int) -> str:
    return say_n("{count} claw", "{count} claws", count=count) if count else say("No claws")


@cache
def claws_event(count: int) -> Event:
    return Event(_claws(count), f"claws-{count}")


def claw_counts(dice: int) -> list[int]:
    """The usual one first. The replies wrap round, so that none is one UP away."""
    return [*range(USUAL_COUNT, dice + 1), 0]


def roll_cue(me: Monster, dice: int) -> str:
    yours = say_n("You roll {count} die:", "You roll {count} dice:")
    return about(me, yours, say_n("{name} rolls {count}:", "{name} rolls {count}:"), count=dice)


def claws(table: Table, me: Monster, dice: int, why: Sequence[str]) -> Ask[int]:
    """Six monsters fit one page only if the roller's dials are the headline."""
    rivals = table.state.rivals(me)
    crowded = len(rivals) >= ON_A_CARD
    return Ask(
        topic="claws rolled",
        headline=labelled(name(me), dials(me)) if crowded else turn_of(me),
        notes=[standing(table, rival) for rival in rivals] if crowded else (),
        shows_table=not crowded,
        table_lines=own_turn_lines(table),
        cue=roll_cue(me, dice),
        replies=[Reply(_claws(count), count) for count in claw_counts(dice)],
        why=[*why, say("Roll up to three times, then say how many claws you have."), _AS_ROLLED],
    )


def _question(
    topic: str, headline: str, so_far: str, choices: Sequence[Choice[int]], selected: int
) -> Pick[int]:
    return Pick(
        topic=topic,
        headline=headline,
        notes=[so_far],
        choices=choices,
        selected=selected,
        why=[_AS_ROLLED, _SKIPS],
    )


def so_far(left: int, claws: int, energy: int | None = None, hearts: int | None = None) -> str:
    counts = [f"{n}{sign}" for n, sign in [(energy, "⚡"), (hearts, "♥")] if n is not None]
    words = say_n("{entered}; {count} die left", "{entered}; {count} dice left")
    return words.fill(entered=joined(", ", [_claws(claws), *counts]), count=left)


def energy(me: Monster, left: int, entered: str) -> Pick[int]:
    choices = [Choice(f"{count}⚡", count) for count in range(left + 1)]
    headline = about(me, say("Energy rolled?"), say("{name}: ⚡ rolled?"))
    return _question("energy rolled", headline, entered, choices, 2 if left >= DICE else 1)


def hearts(me: Monster, left: int, entered: str) -> Pick[int]:
    choices = [Choice(f"{count}♥", count) for count in range(left + 1)]
    headline = about(me, say("Hearts rolled?"), say("{name}: ♥ rolled?"))
    return _question("hearts rolled", headline, entered, choices, USUAL_COUNT)


def points(possible: Sequence[int], entered: str) -> Pick[int]:
    """With dice enough for four of a kind, a set is likelier than none."""
    order = [n for n in dict.fromkeys([*LIKELY_POINTS, *possible]) if n in possible]
    choices = [Choice(f"{each}★" if each else say("No set of three"), each) for each in order]
    usual = order.index(3) if 4 in order else 0
    return _question("points rolled", say("Points from sets?"), entered, choices, usual)


def uses(held_as: str, card: str, most: int) -> Field:
    return Field(say("{card} uses", card=card), 0, range(most + 1), key=f"uses:{held_as}")


def powers_used(fields: Sequence[Field]) -> Numbers:
    why = [say("These cards change your real dice at a cost, which the box now takes.")]
    notes = [say("How often this turn?")]
    return Numbers(topic="uses", headline=say("Cards used?"), notes=notes, fields=fields, why=why)


def which_numbers(candidates: Sequence[str]) -> Pick[str]:
    return Pick(
        topic="faces",
        headline=say("Which numbers?"),
        choices=[Choice(shown(each), each) for each in candidates],
        why=[say("A power card depends on the numbers that the dice show.")],
    )


def before_the_box_rolls(table: Table, me: Monster) -> Card:
    """With more than two monsters, their dials do not fit under the dice."""
    return Card(
        topic="before rolling",
        headline=turn_of(me),
        shows_table=True,
        table_lines=own_turn_lines(table),
        replies=[Reply(say("Roll"), None)],
        why=[say("The box rolls, and you choose which dice to keep.")],
    )


def keep(
    table: Table, me: Monster, dice: str, kept: Sequence[int], rolls_left: int
) -> PickMany[int]:
    duel = len(table.state.living) == 2
    inside = [each for each in table.state.rivals(me) if each.in_tokyo]
    return PickMany(
        topic="keep",
        headline=about(me, say("Your dice"), say("{name}'s dice")),
        picture=picture(dice),
        notes=() if duel else [standing(table, each) for each in [me, *inside[:1]]],
        shows_table=duel,
        table_lines=monster_lines(table),
        cue=say_n("{count} roll left", "{count} rolls left", count=rolls_left),
        choices=[Choice(say("Die {number}", number=n + 1), n) for n in range(len(dice))],
        ticked=kept,
        done=say("Keep lit"),
        why=[say("The lit dice are what a classic AI would keep. Keep all to stop rolling.")],
    )
