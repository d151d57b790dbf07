"""What the coach says when it is asked."""

from typing import Any

from games.king_of_tokyo.behaviours import context_for
from games.king_of_tokyo.coach import ratings
from games.king_of_tokyo.dice import FACES
from games.king_of_tokyo.opponents.expert.controller import Expert
from games.king_of_tokyo.rules import resolving
from games.king_of_tokyo.state import Monster, Table, is_light
from games.king_of_tokyo.wording import coach as wording
from games.king_of_tokyo.wording import light
from games.kit import Flow, Prompt


def advise(table: Table, prompt: Prompt[Any]) -> Flow[None]:
    """`table` is a copy, as it stands at `prompt`."""
    state, topic, facts = table.state, prompt.topic, prompt.facts
    if topic == "keep" and facts:
        expert = ratings.stand_in(table, state.turn)
        yield from _on_dice(expert, facts["dice"], facts["rolls_left"])
    elif topic in ("final dice", "light own turn") and state.next_to_move.is_person:
        yield from _on_real_dice(table, state.next_to_move)
    elif topic == "yield" and facts:
        yield from _ask_for_dials(table)
        rated = ratings.yielding(ratings.stand_in(table, facts["seat"]), facts)
        yield from wording.on_yielding(*rated)
    elif topic == "opportunist" and facts:
        rated = ratings.snapping_up(ratings.stand_in(table, facts["seat"]), facts["offer"])
        yield from wording.on_snapping_up(*rated)
    elif state.is_buying and state.active.is_person and topic in wording.AT_THE_MARKET:
        yield from wording.on_shopping(
            table, *ratings.shopping(ratings.stand_in(table, state.turn))
        )
    else:
        yield from wording.nothing_to_weigh()


def _ask_for_dials(table: Table) -> Flow[None]:
    for person in table.state.people if is_light(table) else ():
        person.health, person.points = yield from light.dials(person)


def _on_real_dice(table: Table, me: Monster) -> Flow[None]:
    """The box sees only the last of a real roll, so it asks what shows now."""
    yield from _ask_for_dials(table)
    table.state.turn = me.seat
    move = context_for(table)
    count, rolls = move.dice_of(me), me.rolls + sum(power.rolls for power in move.powers(me))
    counts = yield from wording.which_dice(count, is_again=False)
    while sum(counts) != count:
        counts = yield from wording.which_dice(count, is_again=True)
    rolls_left = (yield from wording.rolls_left(rolls - 1)) if rolls > 2 else 1
    expert = ratings.stand_in(table, me.seat)
    resolving.collect_income(expert.move, expert.me)
    dice = "".join(face * times for face, times in zip(FACES, counts, strict=True))
    yield from _on_dice(expert, dice, rolls_left)


def _on_dice(expert: Expert, dice: str, rolls_left: int) -> Flow[None]:
    yield from wording.on_dice(dice, *ratings.keeping(expert, dice, rolls_left))
