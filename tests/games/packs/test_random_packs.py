"""Seeded property tests: any file is refused with a reason, or plays soundly."""

import random
import re
from collections import Counter

from firmware.library import managing
from firmware.library.library import Library
from firmware.library.packs.reading import read_pack
from games.engine.runner import Run
from games.kit import Numbers
from tests.support.packs import EXAMPLES, sit_down, write

HEADING = """title = "Random"
levels = ["easy", "hard"]
options.side = ["sun", "moon"]
counters = { gold = 3, plan = { hidden = true } }
dice = { d = 4, w = ["x", "y"] }
tables.t = [1, "two", 3]
bots = { ant = { deck = "a", counters.hp = 1 }, bee = { if = "gold" } }
on.setup = [{ roll = ["d", "w"] }, { number = { name = "n", ask = "N?" } }]
"""
VALUES = "1", "2", "gold", "plan", "d", "w.x", "n", "card.k", "next.k", "previous.k", "b.next.k"
VALUES += "a.left", "t(turn)", "round", "bot.hp", "bot.card.k", "side = 'sun'", "turn % 2", "-1"
PLACES = "a", "b", "a.bottom", "b.random", "a.discards", "b.top", "bot", "bot.discards"


def random_step(dice, depth, *own_keys):
    def value():
        return f'"{dice.choice(VALUES)}"'

    def inner(*keys):
        return f"[{', '.join(random_step(dice, depth - 1, *keys) for _ in range(2))}]"

    place, target = dice.choice([*PLACES, "out"]), dice.choice([*PLACES, "out"])
    which = dice.choice([f"count = {value()}", 'count = "all"', f"where = {value()}", 'ask = "?"'])
    keys = {
        "title": '"T {turn}"',
        "text": f'"Do {{{dice.choice(VALUES)}}}."',
        "add": f"{{ gold = {value()}, bot.hp = 1 }}",
        "set": f"{{ plan = {value()} }}",
        "draw": f'"{dice.choice(PLACES)}"',
        "reveal": f'{{ from = "{dice.choice(PLACES)}", at = {value()} }}',
        "move": f'{{ from = "{place}", to = "{target}", {which} }}',
        "shuffle": '"a"',
        "number": '{ name = "gold", ask = "Gold?" }',
        "choose": '{ name = "way", ask = "Way?", from = ["{gold}", "3"] }',
        "picture": f"{{ slots = 3, mark = {value()} }}",
    }
    chosen = dict(dice.sample(sorted(keys.items()), dice.randrange(4)))
    if dice.random() < 0.12:
        jumps = ("redraw", "true"), ("then", '"stop"'), ("then", '"round_end"'), ("do", '"r"')
        chosen.update([dice.choice([*jumps, *jumps, ("then", '"end"'), ("result", '"won"')])])
    if depth and dice.random() < 0.5:
        key, extra = dice.choice([("steps", "ask"), ("try", "cannot"), ("branches", "reply")])
        chosen[dice.choice([key, key, "each_bot"]) if key == "steps" else key] = inner("if", extra)
    for key in own_keys:
        if key == "if" or dice.random() < 0.4:
            chosen[key] = value() if key == "if" else '"Word"'
    return f"{{ {', '.join(f'{key} = {each}' for key, each in chosen.items())} }}"


def random_pack(dice):
    def steps(count):
        return f"[{', '.join(random_step(dice, 2, 'if') for _ in range(count))}]"

    def extended(keys):
        step = random_step(dice, 1)
        return f"{{ {keys} }}" if step == "{  }" else f"{{ {keys}, {step[1:]}"

    cards = [
        extended(f'deck = "{deck}", count = 2, fields.k = {n}') for n, deck in enumerate("aab")
    ]
    after = dice.choice(["discard", "out", "return", "top"])
    lines = [f"on.{moment} = {steps(2)}" for moment in ("round_start", "turn", "round_end", "end")]
    lines += [f"routines.r = {steps(1)}", f"cards = [{', '.join(cards)}]"]
    lines += ["events = [" + extended('label = "E"') + "]", f'decks.a.after_draw = "{after}"']
    lines += dice.sample(["rounds = 4", "turns_per_round = 2", 'you_start = "round % 2"'], 2)
    return HEADING + "\n".join(lines)


def cards_in(state):
    return Counter(state.out + [c for d in state.decks.values() for c in d.pile + d.discards])


def assert_plays_soundly(file, dice, inputs):
    sitting = sit_down(file)
    run, game = sitting.run, sitting.game
    cards = cards_in(run.table.state)
    for _ in range(inputs):
        prompt, again = run.prompt, Run(run.setup, run.position)
        assert (repr(again.prompt), again.table.state) == (repr(prompt), run.table.state)
        assert cards_in(run.table.state) == cards
        before = run.setup.snapshot(run.table)
        events = game.events(run.table)
        game.status(run.table), game.table_view(run.table)
        assert run.setup.snapshot(run.table) == before
        if run.result:
            return
        if dice.random() < 0.1 and (events := [each for each in events if each.key != "end"]):
            run = run.interrupt(dice.choice(events).key)
        elif isinstance(prompt, Numbers):
            run = run.give([dice.choice(prompt.fields[0].allowed[:4])])
        else:
            run = run.give(dice.randrange(len(prompt.labels)))


def test_any_pack_from_the_grammar_keeps_its_cards_and_replays(tmp_path, long_run):
    for seed in range(1500 if long_run else 10):
        dice = random.Random(seed)
        file = write(tmp_path / "random.toml", random_pack(dice))
        assert managing.check([file], Library()).ok, (seed, read_pack(file).problems)
        assert_plays_soundly(file, dice, 25)


def test_an_example_with_one_slip_is_refused_or_plays(tmp_path, long_run):
    for sheet in EXAMPLES.glob("*.csv"):
        write(tmp_path / sheet.name, sheet.read_bytes())
    texts = [file.read_text("utf-8") for file in sorted(EXAMPLES.glob("*.toml"))]
    token = re.compile(r'"[^"\n]*"|\w+|\S')
    spare = sorted({word for text in texts for word in token.findall(text)})
    odd, outcomes = ['""', "[]", "{}", "-1", "0", "1.5", "[{}]", "true", "[[1]]"], Counter()
    for seed in range(8000 if long_run else 50):
        dice = random.Random(seed)
        text = dice.choice(texts)
        values = re.finditer(r'(?<== )(?:"[^"\n]*"|\w+|\[[^][]*\]|\{[^{}]*\})', text)
        slip = dice.choice([*values, *re.finditer(r"\w+(?= = )", text)])
        text = text[: slip.start()] + dice.choice(dice.choice([spare, odd])) + text[slip.end() :]
        file = write(tmp_path / "slip.toml", text)
        outcomes[ok := managing.check([file], Library()).ok] += 1
        if ok:
            assert_plays_soundly(file, dice, 10)
    assert min(outcomes[True], outcomes[False]) > 3
