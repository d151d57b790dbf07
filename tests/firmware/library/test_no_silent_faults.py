"""A pack does what its author would expect, or its check names the place."""

import pytest

from firmware.library import managing
from firmware.library.library import Library
from firmware.library.packs.reading import read_pack
from firmware.panel.pack_fit import add_warnings
from firmware.play.records import personal_bests
from games.engine.codec import decode
from games.packs import formulas
from games.packs.model import Pack
from games.packs.rehearsal import Rehearsal
from tests.support.packs import orders, write

SHEET = "action,n\ndig,1\nsell,2\ndgi,3\n"
HEAD = 'title = "T"\nsheet = "cards.csv"\ncounters.vp = { max = 9 }\ndice.d = 6\n'
HEAD += "rounds = 2\nturns_per_round = 3\n"


def checked(tmp_path, rules, sheet=SHEET):
    write(tmp_path / "cards.csv", sheet)
    return managing.check([write(tmp_path / "a.toml", HEAD + rules)], Library(), add_warnings)


@pytest.mark.parametrize(
    ("steps", "warning"),
    [
        ("""{ if = "card.action = 'dig' or 'sell'" }""", "'sell' by itself always counts"),
        ('{ if = "vp > 1 and OR(card.n = 1, 2)" }', "2 by itself always counts"),
        ('{ if = "card.n > 3" }', "'card.n > 3' can never hold"),
        ('{ if = "vp >= 0" }', "'vp >= 0' always holds"),
        ('{ if = "vp < 2 and vp * 2 > 7" }', "can never hold: 'vp' stops at 9"),
        ('{ roll = "d" }, { if = "d = 7" }', "can never hold"),
        ('{ if = "round = 3" }', "can never hold"),
        ('{ branches = [{ if = "card.n > 1" }, { if = "card.n > 2" }] }', "no trial game reached"),
        (
            """{ if = "card.action = 'dig'" }""",
            "row 4: no rule matches its action 'dgi': did you mean 'dig'",
        ),
        ('"{say(card.action)}"', "row 4: no row of the table 'say' matches 'dgi'"),
        ('{ add.vp = "card.action" }', "row 2: 'dig' counts as 0"),
        ('{ add."{card.action}" = 1 }', "there is no counter called 'sell'"),
        (
            '{ text = "Go.", icon = "sail-baot" }',
            "unknown icon 'sail-baot': did you mean 'sail-boat'",
        ),
    ],
)
def test_a_doubtful_rule_is_named(steps, warning, tmp_path):
    rules = f'tables.say = {{ dig = "a", sell = "b" }}\non.turn = [{{ draw = "automa" }}, {steps}]'
    verdict = checked(tmp_path, rules)
    assert verdict.ok
    assert warning in "\n".join(verdict.lines)


def test_a_guarded_lookup_is_not_doubted(tmp_path):
    rules = """tables.say = { dig = "a" }
    on.turn = [{ draw = "automa", text = "{if(card.n = 1, say(card.action), 'b')}" }]"""
    assert "warning" not in "".join(checked(tmp_path, rules).lines)


@pytest.mark.parametrize(
    ("rules", "problem"),
    [
        ('formulas = { a = "b + 1", b = "a" }', "uses itself"),
        ('formulas."f(x)" = "x"\nyou_win_if = "f"', "write it as f(x)"),
        ('seats = ["you", "owl"]', "list each of these once"),
        ('faces = ["day", "night"]\nface = "turn"', "no column is for the face 'day'"),
        ('on.turn = [{ picture = "../map.png" }]', "in the same folder"),
        ("examples = [{ card = 2, expect.vp = 1 }]", "this example fails: vp is 0, not 1"),
        ('examples = [{ card = 2, shows = "Fly" }]', "it does not show 'Fly'"),
        ('examples = [{ card = 9, shows = "Fly" }]', "unknown card '9'"),
        ('examples = [{ replies = "Cannot" }]', "unknown reply 'Cannot'"),
    ],
)
def test_a_mistake_fails_the_check(rules, problem, tmp_path):
    verdict = checked(tmp_path, rules)
    assert not verdict.ok
    assert problem in "\n".join(verdict.lines)


def test_the_preview_has_what_can_happen_and_nothing_else(tmp_path):
    text = """title = "T"
    counters = { age = 1, gold = 0 }
    cards = [
      { title = "Sow", fields = { young = "Walk.", old = "Limp." } },
      { title = "Reap", deck = "extra", fields = { young = "Run.", old = "Rest." } },
      { title = "Unused", deck = "spare" },
    ]
    on.setup = [{ move = { from = "extra", to = "automa" } }]
    on.turn = [
      { draw = "automa", text = "{choose(age, card.young, card.old)}" },
      { add = { age = "turn = 4", gold = 1 } },
      { if = "gold = 700", text = "Rich." },
      { if = "card.title = 'Sow' and card.young = 'Run.'", text = "Never." },
    ]"""
    pack = decode(Pack, read_pack(write(tmp_path / "a.toml", text)).contents)
    _, *samples = Rehearsal(pack, {}).samples()
    lines = {line for each in samples for line in orders(each.prompt) if ": from" not in line}
    assert lines == {"Walk.", "Limp.", "Run.", "Rest.", "Rich."}


def test_ten_times_the_cards_is_about_ten_times_the_formulas(tmp_path, monkeypatch):
    calls, parse = [], formulas.parse
    monkeypatch.setattr(formulas, "parse", lambda text: calls.append(text) or parse(text))

    def work(cards):
        calls.clear()
        write(tmp_path / "cards.csv", "name,n\n" + "".join(f"c{n},{n}\n" for n in range(cards)))
        rules = 'on.turn = [{ draw = { from = "automa", where = "card.n >= 0" } }]'
        file = write(tmp_path / "a.toml", f'title = "T"\nsheet = "cards.csv"\n{rules}')
        assert managing.check([file], Library(), add_warnings).ok
        return len(calls)

    assert work(300) < 15 * work(30)


def test_reading_gives_up_at_its_time_limit(tmp_path, monkeypatch):
    monkeypatch.setattr("firmware.library.reports.LONGEST_READING", -1)
    assert (
        "too large to read in"
        in read_pack(write(tmp_path / "a.csv", "name\nA\n")).problems[0].cause
    )


def test_a_transcript_has_each_card_and_reply(box, tmp_path):
    rules = (
        'title = "T"\nrounds = 1\nturns_per_round = 1\non.turn = [{ title = "Go", text = "Walk." }]'
    )
    box.run(
        "autoplay",
        write(tmp_path / "a.toml", rules),
        "--games=2",
        "--seed=5",
        "--transcript",
        tmp_path / "t",
    )
    text = (tmp_path / "t").read_text("utf-8")
    assert (
        text.count("\nGo: Turn 1.\n    Walk.\n    Then take your turn.\n  > I took my turn\n") == 2
    )
    assert "=== Game 2, seed 6 ===" in text


def test_where_the_lowest_wins_so_does_the_personal_best(box, tmp_path):
    rules = """title = "Golf"
    [[on.end]]
    number = { name = "yours", ask = "Strokes?", max = 9 }
    result = { you = "yours", automa = 4, lowest_wins = true }
    [[on.turn]]
    then = "end" """
    file = write(tmp_path / "golf.toml", rules)
    for strokes in 4, 1, 9:
        with box.switched_on(file) as screens:
            session = screens.advance().navigator.session
            session.answer(session.view().id, [strokes])
            assert "The lower score wins." in session.playing.run.prompt.notes
            results = session.records.results()
    assert [each.margin for each in results] == [-5, 3, 0]
    assert personal_bests(results)[0].your_score == 1
    as_stored_before = [each._replace(lowest_wins=False) for each in results]
    assert personal_bests(as_stored_before)[0].your_score == 1
