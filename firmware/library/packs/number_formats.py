"""A number as a spreadsheet shows it in a cell of a given format."""

import re
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction

_PART = re.compile(
    r'"[^"]*"|\\.|[_*].|\[[^]]*\]|general|[0#?][0#?,.]*(?: ?\?+/[?\d]+)?|.', re.I | re.S
)


def as_shown(number: float, code: str) -> str:
    sections: list[list[str]] = [[]]
    for part in _PART.findall(code[:200]):
        if part == ";":
            sections.append([])
        else:
            sections[-1].append(part)
    which = 1 if number < 0 else 2 if number == 0 else 0
    has_its_own = which < len(sections) and sections[which] != ["@"]
    parts = sections[which] if has_its_own else sections[0]
    if {"@", "E", "e"} & {*parts} or abs(number) >= 1e15:
        return _general(number)
    amount = abs(number) * (100 if "%" in parts else 1)
    shown, has_digits = [], False
    for part in parts:
        if part[0] in "0#?" or part.lower() == "general":
            shown.append("" if has_digits else _digits(amount, part))
            has_digits = True
        elif part[0] == "[":
            shown.append(part[2:-1].partition("-")[0] if part.startswith("[$") else "")
        elif part[0] not in "_*":
            shown.append(part.strip('"') if part[0] == '"' else part[-1])
    return "-" * (number < 0 and not has_its_own) + "".join(shown).strip()


def _general(number: float) -> str:
    return f"{number:.15g}"


def _digits(amount: float, pattern: str) -> str:
    if "/" in pattern:
        whole, rest = divmod(Fraction(amount).limit_denominator(99), 1)
        return f"{whole or ''} {rest or ''}".strip() or "0"
    if pattern.lower() == "general":
        return _general(amount)
    before, _, after = pattern.partition(".")
    places = min(len(after.replace(",", "")), 10)
    rounded = Decimal(_general(amount)).quantize(Decimal(10) ** -places, ROUND_HALF_UP)
    units, _, decimals = f"{rounded:{',' if ',' in before else ''}f}".partition(".")
    units = "" if units == "0" and "0" not in before else units.zfill(before.count("0"))
    decimals = decimals.rstrip("0").ljust(after.count("0"), "0")
    return f"{units}.{decimals}" if decimals else units
