"""The coach's part of the recap: the chances turn by turn, and the costliest choices."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from games.king_of_tokyo.coach import ratings
from games.king_of_tokyo.coach.ratings import Ratings
from games.king_of_tokyo.dice import hand
from games.king_of_tokyo.state import Monster, Table, is_light
from games.king_of_tokyo.wording import coach as wording
from games.kit import Answered, Card, Line, Past

COSTLIEST = 3
LEAST_COST = 0.01


class Weighed(NamedTuple):
    """One choice, and how much less it rates than the best."""

    cost: float
    lines: list[Line]


def review(past: Past) -> list[Card]:
    """None in light mode, where the box knows neither the people's dials nor their cards."""
    last: Table = past.last
    people = [me for me in last.state.monsters if me.is_person]
    if is_light(last) or not people:
        return []
    turns = [table for table in past.tables() if table.state.phase == "start"]
    if not turns[1:]:
        return []
    chances = [[ratings.chance_between_turns(table, me.seat) for table in turns] for me in people]
    weighed = list(_weighed(past))
    costly = sorted((each for each in weighed if each.cost >= LEAST_COST), key=lambda s: -s.cost)
    told = [line for each in costly[:COSTLIEST] for line in each.lines]
    are_real = last.options["dice"] == "real"
    return [wording.chances(people, chances), wording.costliest(told, len(weighed), are_real)]


def _weighed(past: Past) -> Iterator[Weighed]:
    for answered in past.answers("keep", "yield", "market", "opportunist"):
        table, topic = answered.table, answered.prompt.topic
        me: Monster = table.state.monsters[answered.prompt.facts.get("seat", table.state.turn)]
        (chances, best), chosen = _rated(answered, me)
        if chosen in chances:
            own, better = (wording.choice(table, topic, c, answered.prompt) for c in (chosen, best))
            round_ = table.state.round
            lines = wording.mistake(me, round_, own, better, chances[chosen], chances[best])
            yield Weighed(chances[best] - chances[chosen], lines)


def _rated(answered: Answered, me: Monster) -> tuple[Ratings, Any]:
    prompt, table, chosen = answered
    expert, facts = ratings.stand_in(table, me.seat), prompt.facts
    if prompt.topic == "keep":
        kept = hand(facts["dice"][index] for index in chosen)
        return ratings.keeping(expert, facts["dice"], facts["rolls_left"], kept), kept
    if prompt.topic == "yield":
        return ratings.yielding(expert, facts), chosen
    if prompt.topic == "opportunist":
        return ratings.snapping_up(expert, facts["offer"]), chosen
    return ratings.shopping(expert), chosen
