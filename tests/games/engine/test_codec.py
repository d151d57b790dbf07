import json
import re
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal

import pytest

from games.engine.codec import decode, encode
from games.engine.schema import DataError
from games.kit import Deck


class Side(StrEnum):
    LEFT = "left"


@dataclass
class Seat:
    side: Side | None
    mood: Literal["calm", "cross"] = "calm"


@dataclass
class Sample:
    seats: list[Seat]
    deck: Deck[Side] | None = None
    by_number: dict[int, tuple[str, ...]] = field(default_factory=dict)


def test_a_state_survives_json_with_its_types():
    sample = Sample([Seat(Side.LEFT), Seat(None)], Deck("d", [Side.LEFT]), {3: ("é",)})
    back = decode(Sample, json.loads(encode(sample)))
    assert back == sample
    assert back.deck.pile[0] is Side.LEFT


@pytest.mark.parametrize(
    ("plain", "message"),
    [
        ({}, "'seats' is missing"),
        ({"seats": 3}, "seats must be a list, not 3"),
        (
            {"seats": [{"side": None}, {"side": "up"}]},
            "seats[2].side must be one of left, not 'up'",
        ),
        ({"seats": [{"side": None, "mod": 1}]}, "seats[1].mod: unknown key"),
    ],
)
def test_an_error_names_the_place_and_the_cause(plain, message):
    with pytest.raises(DataError, match=re.escape(message)):
        decode(Sample, plain)


def test_true_is_not_a_number():
    with pytest.raises(DataError, match="whole number"):
        decode(int, True)
