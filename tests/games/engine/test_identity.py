"""Which saved inputs a later release still takes."""

from dataclasses import replace

import pytest

from games.engine.identity import Given
from games.kit import NEXT, Ask, Card, Choice, Field, Numbers, Objection, PickMany, Reply
from simulator.testing import SetPosition
from tests.support import toy

ASK = Ask(headline="Stake", replies=[Reply("One", 1), Reply("Ten", 10)], topic="stake")
GOLD, LAND = Field("Gold", 0, range(9), key="gold"), Field("Land", 0, range(9), key="land")
NUMBERS = Numbers(headline="Count", fields=[GOLD, LAND])
TICKS = PickMany(headline="Tick", choices=[Choice(each.upper(), each) for each in "abc"])


@pytest.mark.parametrize(
    ("then", "answer", "changes", "now"),
    [
        (ASK, 1, {"headline": "Bet", "replies": [Reply("X", 10), Reply("I", 1)]}, 0),
        (ASK, 1, {"replies": [ASK.replies[0], Objection("No", "no"), ASK.replies[1]]}, 2),
        (ASK, 1, {"replies": [Reply("One", 1), Reply("Ten", 11)]}, None),
        (ASK, 1, {"topic": "bribe"}, None),
        (NUMBERS, [3, 5], {"fields": [LAND, GOLD._replace(label="Coins")]}, [5, 3]),
        (NUMBERS, [3, 5], {"fields": [GOLD._replace(allowed=range(90)), LAND]}, None),
        (TICKS, [0, 1], {"choices": TICKS.choices[::-1]}, [1, 2]),
        (TICKS, [], {"headline": "Any?"}, []),
    ],
)
def test_an_answer_goes_by_its_meaning(then, answer, changes, now):
    assert Given.to(then, answer).answer_to(replace(then, **changes)) == now


def test_after_an_objection_a_question_that_reads_differently_is_asked_again():
    def move(table):
        yield from replace(ASK, headline=f"Stake {len(table.objections)}")
        return Card(headline="Rolled", replies=[NEXT, Objection("Cocked", "cocked")])

    game = SetPosition(replace(toy.GAME, next_move=move))
    assert game.reply("Ten", "Cocked").prompt.headline == "Stake 1"
