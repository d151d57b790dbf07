import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.packs.formulas import FormulaError, fill, parse

VALUES = {"money": 80, "wounds": 0, "gold.dust": 2}


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("2 + 3 * 4", 14),
        ("(2 + 3) × 4", 20),
        ("10 - 3 - 2", 5),
        ("Money / 30", 2),
        ("-money / 30", -3),
        ("money / wounds", 0),
        ("+10", 10),
        ("min(3, money) + max(1, gold.dust)", 5),
        ("money ≥ 80 and wounds = 0", 1),
        ("money > 80 or wounds != 0", 0),
        ("not money < 80 and wounds", 0),
        ("1 or 0 and 0", 1),
        ("(" * 99 + "7" + ")" * 99, 7),
    ],
)
def test_a_formula_is_worked_out(formula, value):
    assert parse(formula).value(VALUES) == value


@pytest.mark.parametrize(
    "text",
    ["", "1 +", "(1", "1 2", "1.5", "9 ** 9", "1 < 2 < 3", "$80", "open('x')", "1+" * 200 + "1"],
)
def test_anything_else_is_refused(text):
    with pytest.raises(FormulaError):
        parse(text)


@given(st.text("0123456789²٣ ()+-*/<>=!,.minaxdot", max_size=30))
def test_whatever_parses_has_a_value(text):
    try:
        formula = parse(text)
    except FormulaError:
        return
    assert type(formula.value(dict.fromkeys(formula.names, 3))) is int


def test_only_formulas_of_known_names_are_filled_in():
    kept = "{2}{W} {} {0} {money!r} {money.__class__} {other} { %s"
    assert fill("{money} {Money / 30} " + kept, VALUES, {}) == "80 2 " + kept
