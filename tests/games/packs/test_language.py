"""Rules that an author would expect to work, each on the smallest pack that shows it."""

import pytest

from firmware.library.packs.reading import game_in
from games.kit import Mat
from games.kit.words import from_plain, to_plain
from games.packs.limits import LONGEST_CARD
from simulator.testing import Screens
from simulator.testing.checks import scripted_runs
from tests.support.packs import EXAMPLES, orders, pile, sit_down, title, titles, write

ROW = """decks.automa.shuffled = false
cards = [
  { title = "A", fields = { side = "east" } },
  { title = "B", fields = { n = 2, side = "west" } },
  { title = "C", fields = { n = 3, side = "east" } },
]
"""


def shown(game):
    return " ".join(orders(game.prompt))


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("AND(a > 0, b > 0) + OR(a > 5, b > 5)", "1"),
        ("=SUM(a; b; 4) + MOD(7, 4)", "10"),
        ("least(b, a)", "a"),
        ("most(9 - a, 9 - b, a)", "a"),
        ("counter(most(a, b))", "2"),
        ("twice(total) + twice(a)", "8"),
        ("2 + 2 * tough + (tough = true)", "5"),
        ("traits.old_hand + 10 * traits.swift + 100 * traits", "101"),
    ],
)
def test_a_formula(formula, value, pack):
    text = f"""counters = {{ a = 1, b = 2 }}
    options = {{ tough = false, traits = {{ tick = ["Old Hand", "Swift"] }} }}
    formulas = {{ total = "a + b", "twice(x)" = "2 * x" }}
    on.turn = ["{{{formula}}}"]"""
    assert shown(pack(text, "tough=yes", "traits=old hand").draw()) == value


def test_a_table_keeps_a_name_that_a_function_also_has(pack):
    assert shown(pack('tables.sum = [7, 8]\non.turn = ["{sum(2)}"]').draw()) == "8"


def test_a_bot_answers_to_its_key_and_its_name(pack):
    game = pack("""bots.shade.name = "Long Shadow"
    tables.cry = { shade = "Boo." }
    [[on.turn]]
    each_bot = [{ if = "bot = 'shade' and bot = 'long shadow'", text = "{cry(bot)}" }]""")
    assert shown(game.draw()) == "Boo."


def test_a_counter_holds_a_word_and_can_be_corrected_to_another(pack):
    game = pack(f"""{ROW}counters.wind = 0
    on.turn = [{{ draw = "automa", set.wind = "card.side" }}, "It blows {{wind}}."]""").draw()
    assert shown(game) == "It blows east. Wind: east"
    assert game.correct("wind", "west").status["wind"] == "west"


def test_a_quiet_counter_has_no_line_but_is_on_the_mat(pack):
    game = pack("""counters.vp = { quiet = true, max = 9, icon = "star" }
    on.turn = [{ text = "Go.", icon = "sword", add.vp = 2 }]""").draw()
    assert game.prompt.lines == [("Go.", "sword", "")]
    [mat] = game.game.table_view(game.table)
    assert isinstance(mat, Mat)
    assert mat.gauges[0] == ("Vp", "2", "star", 9)
    assert game.correct("vp", 5).status["vp"] == 5


@pytest.mark.parametrize(("count", "total"), [(3, 5), (0, 0)])
@pytest.mark.parametrize(("key", "name"), [("reveal", "card"), ("look", "seen")])
def test_a_step_that_reads_its_cards_runs_for_each(count, total, key, name, pack):
    step = f'{key} = {{ from = "automa", count = {count} }}, add = {{ n = "{name}.n", runs = 1 }}'
    status = pack(f"{ROW}counters = {{ n = 0, runs = 0 }}\non.turn = [{{ {step} }}]").draw().status
    assert (status["n"], status["runs"]) == (total, count)


def test_a_look_leaves_the_turns_card_alone(pack):
    game = pack(f"""{ROW}on.turn = [
      {{ draw = "automa" }},
      {{ look = {{ from = "automa", until = "card.n > 2" }} }},
      {{ text = "{{card.title}} {{seen.title}}" }},
    ]""").draw()
    assert (shown(game), pile(game, "automa")) == ("A C", [])


def test_a_step_repeats_and_each_time_can_be_denied(pack):
    game = pack('on.turn = [{ repeat = "1 + 1", try = ["Dig.", "Rest."] }]').draw()
    assert shown(game.reply("Cannot")) == "Rest. Dig."
    assert shown(game.reply("Cannot")) == "Rest. Rest."


def test_a_redraw_keeps_words_that_came_with_a_change(pack):
    game = pack(f"""{ROW}counters.coins = 0
    on.turn = [
      {{ draw = "automa" }}, {{ text = "Pay.", add.coins = 1 }},
      {{ if = "not card.n", redraw = true }},
    ]""")
    assert [shown(game.draw()) for _ in range(2)] == [
        "Pay. Coins: from 0 to 1.",
        "Pay. Coins: from 1 to 2.",
    ]


@pytest.mark.parametrize("moment", ["setup", "round_start", "turn", "round_end"])
def test_a_routine_redraws_its_own_card_at_any_moment(moment, pack):
    game = pack(f"""{ROW}turns_per_round = 1
    counters.fights = 0
    on.{moment} = [{{ add.fights = 1 }}, {{ do = "fight" }}]
    routines.fight = [
      {{ reveal = "automa" }}, {{ if = "not card.n", redraw = true }}, "{{card.n}} swords.",
    ]""")
    while "swords" not in shown(game):
        game.draw()
    assert ("2 swords." in orders(game.prompt), game.status["fights"]) == (True, 1)


def test_a_where_compares_with_the_card_of_another_deck(pack):
    game = pack("""decks.plain.shuffled = false
    cards = [
      { deck = "plain", title = "Hunt", fields.kind = 1 },
      { deck = "plain", title = "Fish", fields.kind = 2 },
      { deck = "wild", title = "Net", fields.kind = 2 },
    ]
    [[on.turn]]
    reveal = "wild"
    move = { from = "plain", to = "out", where = "card.kind = wild.card.kind" }""")
    assert pile(game.draw(), "plain") == ["Hunt"]


def test_set_up_counts_only_the_cards_in_play(pack):
    cards = '[{ title = "A", count = 4 }, { title = "B", deck = "reserve", count = 10 }]'
    assert pack(f'levels = ["1", "2"]\ncards = {cards}').prompt.notes == [
        "Level 1: 4 cards shuffled"
    ]


def test_a_cards_finished_text_has_a_limit(pack):
    game = pack(f"""cards = [{{ title = "A", fields.f = "{"word " * 399}" }}]
    on.turn = [{{ reveal = "automa" }}, {{ repeat = 20, text = "{"{card.f}" * 200}" }}]""").draw()
    assert len(shown(game)) < LONGEST_CARD + 10
    assert len(game.why) < 2 * LONGEST_CARD
    assert "cut off" in game.text


def test_you_play_at_your_seat_as_the_first_player_moves_on():
    game, rounds = sit_down(EXAMPLES / "envoys.toml"), ["", "", "", ""]
    while game.state.round < 4:
        if game.prompt.topic == "card":
            rounds[game.state.round] += title(game.prompt)[0]
        rounds[game.state.round] += "y" * (game.prompt.labels[0] == "I took my turn")
        game.draw()
    assert rounds[1:] == ["AyJAyJ", "yJAyJA", "JAyJAy"]


def test_the_glossary_explains_a_card_and_is_in_the_menu():
    screens = Screens(str(EXAMPLES / "warden.toml"), "first_card=2").advance()
    assert screens.play.run.prompt.why[0].startswith("Move a worker: Take the worker nearest")
    assert (
        "Move its nearest warden"
        in screens.press("menu").choose("Glossary", "Attack a worker").text
    )


def test_a_pack_speaks_the_boxs_language_even_from_a_save():
    screens = Screens(str(EXAMPLES / "digger.toml"), "first_card=study").advance()
    screens.navigator.session.translator.choose("de")
    prompt, words = screens.play.run.prompt, screens.navigator.session.translator.words
    assert words(from_plain(to_plain(prompt.lines[0].words))) == "Ziehe seine Lupe 1 hoch."
    assert (words(prompt.headline).split("\t")[0], title(prompt)) == ("Forschen", "Study")


def test_with_real_cards_the_box_asks_which_came_up_and_which_is_next():
    game = sit_down(EXAMPLES / "ferryman.toml", "own_cards=yes").draw()
    assert game.prompt.headline == "Draw a card. Which is it?"
    assert game.reply(3).prompt.headline == "Which card is now on top?"
    assert "ferry to the orchard" in game.reply(2).text
    assert game.draw().prompt.headline == "Which card is now on top?"
    assert title(game.reply(0).prompt) == "Load"


@pytest.mark.parametrize("name", ["surveyor", "blight", "omens", "envoys"])
def test_any_pack_can_be_played_with_real_cards_and_keeps_them_all(name):
    sizes = set()
    for run in scripted_runs(game_in(EXAMPLES / f"{name}.toml"), ["own_cards=yes"], 1):
        state = run.table.state
        sizes.add(len(state.out) + sum(len(d.pile + d.discards) for d in state.decks.values()))
    assert (len(sizes), bool(run.result)) == (1, True)


def test_a_face_replaces_a_cards_own_words(pack, tmp_path):
    write(tmp_path / "cards.csv", "title,day text,night text\nOwl,It sleeps.,It hunts.\n")
    game = pack('sheet = "cards.csv"\nfaces = ["day", "night"]\nface = "turn"')
    assert [shown(game.draw()) for _ in range(2)] == ["It sleeps.", "It hunts."]
    assert titles(game, 1) == ["Owl"]


def test_with_real_cards_a_corrected_deck_has_its_top_card_named_again():
    game = sit_down(EXAMPLES / "ferryman.toml", "own_cards=yes").draw().reply(3, 2)
    game.correct("cards_left", game.status["cards_left"] - 1)
    assert game.draw().prompt.headline == "Draw a card. Which is it?"


def test_a_bot_on_the_mat_and_a_card_in_why_are_in_the_packs_own_translation(tmp_path):
    text = """title = "Test"
    bots.owl = { name = "Owl", name_de = "Eule", counters.mice.icon = "star" }
    cards = [{ title = "Hunt", title_de = "Jagd", deck = "owl" }]"""
    screens = Screens(str(write(tmp_path / "pack.toml", text)), language="de").advance()
    words = screens.session.translator.words
    assert [words(mat.owner) for mat in screens.play.table_view() if mat.owner] == ["Eule"]
    assert words(screens.play.run.prompt.why[0]).endswith(" Jagd.")
