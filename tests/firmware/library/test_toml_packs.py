import re

import pytest

from firmware.library.packs.reading import read_pack
from tests.support.packs import BEEKEEPER, write

CLEAN = BEEKEEPER.read_text("utf-8")


@pytest.fixture
def read(tmp_path):
    return lambda contents: read_pack(write(tmp_path / "pack.toml", contents))


@pytest.mark.parametrize(
    "contents",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        re.sub(r'"(.*?)"', r"“\1”", CLEAN).encode("cp1252"),
        re.sub(r'"(.*?)"', r"‘\1’", CLEAN),
        CLEAN.replace(" = ", "\xa0=\xa0"),
        CLEAN.replace("title", "Title").replace("[[cards", "[[Cards").replace("hard", "Hard"),
        CLEAN.replace("count = 3", 'count = "3"'),
        "format = 1\n" + CLEAN,
        f"```toml\n{CLEAN}```\n",
        CLEAN.replace("Forage", "\\u001b[32mForage\\u001b[0m"),
    ],
    ids=lambda contents: str(len(contents)),
)
def test_however_it_was_typed_it_is_the_same_pack(contents, read):
    reading = read(contents)
    assert not reading.problems
    assert reading.contents == read_pack(BEEKEEPER).contents


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("count = 3", "cuont = 3", "unknown key 'cuont': did you mean 'count'?"),
        ("count = 3", "count = 1.5", "'count' must be a whole number, not 1.5"),
        ("count = 3", "count = 2001", "too many cards"),
        ("count = 3", "count = three", 'need "quotes"'),
        ("honey >= 4", "hony >= 4", "unknown name 'hony': did you mean 'honey'?"),
        ("honey >= 4", "honey => 4", "cannot work out 'honey => 4': '>' is out of place"),
        ("honey >= 4", "d4 > 2", "the die 'd4' has not been rolled"),
        ("points >= 20", "__import__('os')", "unknown table or function"),
        ("{ points = 1 }", "{ point = 1 }", "unknown counter 'point': did you mean 'points'?"),
        ("{ honey = 0 }", "{ points = 0 }", "in both 'add' and 'set'"),
        ('draw = "weather"', 'draw = "wether"', "did you mean 'weather'?"),
        ("reshuffle = true", "reshuffle = 2020-01-01", "must be true or false"),
        ("d4 = 4", "d4 = 4000000000", "100 faces at most"),
        ("d4 = 4", "d4 = { faces = [1], again = [1] }", "not rolled again"),
        ("d4 = 4", 'd4 = "four"', "a number of sides, or a list of faces"),
        ('roll = "d4"', "roll = { d4 = 999999999 }", "20 dice in all at most"),
        ("points = 0", "points = -1", "start must be from 0 to 999"),
        ("points = 0", "points = { max = 99999 }", "within ±9,999"),
        ("points = 0", "points = { start = { easy = 1 } }", "no start for level 'hard'"),
        ("count = 3", 'turn = "weather"', "goes above the first [table]"),
        ("d4 = 4", 'about = "Bees"\nd4 = 4', "goes above the first [table]"),
        ("count = 3", 'if = "honey > 3"', "'if' does not belong here: it goes in a step"),
        ("count = 3", 'reply = "No"', "it goes in an entry of 'branches'"),
        ("count = 3", 'when_empty = "stop"', "it goes under [decks.NAME]"),
        ("count = 3", 'move = { from = "weather" }', "'move' needs a 'to'"),
        ("count = 3", "steps = [{ add.points = \"'many'\" }]", "only numbers can be added"),
        ("count = 3", 'do = "dance"', "unknown routine 'dance'"),
        ("count = 3", 'sound = "signal 9"', "unknown sound"),
        ("count = 3", 'then = "round_end"', "there are no rounds"),
        ("count = 3", "picture = { grid = [9, 9] }", "up to [4, 6]"),
        ("count = 3", 'number = { name = "d4", ask = "How many?" }', "'d4' is already a die"),
        ("count = 3", "steps = " + "[{ steps = " * 50 + "[]" + "}]" * 50, "8 deep at most"),
        ("honey >= 4", "card.cost > 1", "unknown field 'cost'"),
        ('title = "The Beekeeper"', "format = 3", "needs a newer release"),
        ("count = 3", "a" + ".a" * 100_000 + " = 1", "too many dots"),
    ],
    ids=lambda text: text[:25],
)
def test_a_mistake_is_named_with_its_line(right, wrong, cause, read):
    line = CLEAN[: CLEAN.index(right)].count("\n") + 1
    [problem] = read(CLEAN.replace(right, wrong, 1)).problems
    assert problem.line == line
    assert cause in problem.cause


def test_all_the_problems_come_at_once_in_order(read):
    text = '''title = "T"
levels = ["easy"]
about = """
[[cards]]
"""
[[cards]]
title = "A"
level = "eazy"
[[cards]]
[[cards.branches]]
[[cards.branches]]
roll = "d6"
'''
    assert [problem.in_file for problem in read(text).problems] == [
        "line 8: unknown level 'eazy': did you mean 'easy'?",
        "line 9: the title is missing",
        "line 11: this branch is never reached: one above it has no 'if', 'ask' or 'level'",
        "line 12: unknown die 'd6': there is none",
    ]


@pytest.mark.parametrize("value", ["true", "-1", '""', "[[]]", "{}", "[{}]", "nan", "{ a = [] }"])
def test_a_value_of_any_type_anywhere_gives_a_problem_or_a_pack(value, read):
    for match in re.finditer(r"^\w+ = (.*)", CLEAN, re.MULTILINE):
        reading = read(CLEAN[: match.start(1)] + value + CLEAN[match.end(1) :])
        assert reading.problems or reading.contents["cards"]


@pytest.mark.parametrize("text", ["a = " + "[" * 50_000, "a = " + "9" * 50_000], ids=len)
def test_endless_values_are_refused(text, read):
    assert "not valid TOML" in read(text).problems[0].cause
