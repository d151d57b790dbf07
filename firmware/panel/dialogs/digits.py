"""What the number pad's digits mean in a list, and in a number."""

import re
from collections.abc import Sequence

from games.kit import Field, say

DIGITS = "0123456789"
_OWN_NUMBER = re.compile(r"^\D?(\d+)|\s(\d+)$")
FEWEST_NUMBERED = 2
"""So many numbered rows make a list a choice of numbers."""


def in_order(count: int) -> list[str]:
    """Rows past the tenth have no digit."""
    return [DIGITS[index : index + 1] for index in range(count)]


def digits_for(labels: Sequence[str], first: int = 0) -> list[str]:
    """In order, unless the rows are numbered: the digit for "3 players" must be 3."""
    found = [_OWN_NUMBER.search(label.partition("\t")[0]) for label in labels]
    own = [match[1] or match[2] if match else "" for match in found]
    numbers = [*filter(None, own)]
    if len(numbers) < FEWEST_NUMBERED or len(set(numbers)) < len(numbers):
        own = [""] * len(labels)
    free = (digit for digit in DIGITS[first:] if digit not in own)
    return [(number if len(number) == 1 else "") if number else next(free, "") for number in own]


def typed_values(field: Field) -> dict[str, int]:
    """For a field with labels: what each digit stands for."""
    pairs = zip(digits_for(field.labels, first=1), field.allowed, strict=False)
    return {digit: value for digit, value in pairs if digit}


def takes_one_digit(field: Field) -> bool:
    return bool(field.labels) or max(field.allowed[0], field.allowed[-1]) < len(DIGITS)


def value_typed(field: Field, typed: str) -> int | None:
    if field.labels:
        return typed_values(field).get(typed)
    return int(typed) if int(typed) in field.allowed else None


def may_go_on(field: Field, typed: str) -> bool:
    """Whether more digits could still make it a number that the field allows."""
    longest = len(str(max(field.allowed[0], field.allowed[-1])))
    return not field.labels and len(typed) < longest


def what_is_allowed(field: Field) -> str:
    if field.labels:
        return say("No choice has that digit.")
    least, most = sorted((field.allowed[0], field.allowed[-1]))
    if (step := abs(field.allowed.step)) > 1:
        return say("Type {least} to {most}, in steps of {step}.", least=least, most=most, step=step)
    return say("Type {least} to {most}.", least=least, most=most)
