"""Each mechanism of the language, on the smallest pack that shows it."""

import pytest

from games.kit import Cards, Dice, Grid
from tests.support.packs import orders, pile, title, titles

ROW = """cards = [
  { title = "A", fields.n = 1 }, { title = "B", fields.n = 2 },
  { title = "C", fields.n = 3 }, { title = "D", fields.n = 4 },
]
decks.automa.shuffled = false
decks.hand = {}
"""


def test_why_does_not_give_a_hidden_counter_away(pack):
    game = pack("""counters = { gold = 0, plot = { start = 7, hidden = true } }
    on.turn = [{ text = "Take {if(plot > 5, 2, 1)}.", add = { gold = "if(plot > 5, 2, 1)" } }]""")
    assert "Take 2." in game.draw().text
    assert "plot" not in " ".join(game.prompt.why)


def test_quiet_steps_take_no_screen_and_hidden_counters_no_line(pack):
    game = pack("""rounds = 2
    turns_per_round = 1
    counters = { gold = 0, plan = { hidden = true } }
    on.round_start = [{ add.plan = 1 }]
    on.turn = [{ title = "Act", text = "{round}.{turn_in_round}" }]
    on.round_end = [{ add.gold = 2 }]
    on.end = [{ if = "plan = 2", result = { you = 3, automa = "gold", lowest_wins = true } }]""")
    assert game.draw().text == "Act Turn 1 1.1 Then take your turn."
    assert (
        game.draw().text
        == "Act Turn 2 2.1 Gold: from 0 to 2. It is now round 2. Then take your turn."
    )
    assert "plan" not in game.table_view.lower()
    assert game.draw().run.result[:2] + game.run.result[3:] == ("won", "3 to 4", 3, 4, 1, True)


def test_the_player_ends_a_round_and_the_automa_waits_for_draw(pack):
    game = pack('rounds = 2\non.turn = ["Go."]').draw()
    assert game.reply("End the round").text == "Round 2 The automa is next."
    assert game.status["turn"] == 1


def test_an_event_is_no_turn_and_the_turn_goes_on_after_it(pack):
    game = pack(f"""{ROW}turn = ["automa", "automa"]
    events = [{{ label = "Peek", reveal = "automa.bottom", text = "{{card.n}}" }}]""").draw()
    assert game.event("Peek").text == "Peek 4 Its turn goes on."
    assert game.draw().text == "B Turn 1 Then take your turn."


@pytest.mark.parametrize(
    ("move", "left", "hand"),
    [
        ('from = "automa", to = "hand.top", count = 2', "CD", "AB"),
        ('from = "automa.bottom", to = "hand.bottom", count = 2', "AB", "DC"),
        ('from = "automa", to = "hand", title = "c"', "ABD", "C"),
        ('from = "automa", to = "hand.top", where = "card.n % 2", count = "all"', "BD", "AC"),
        ('from = "automa", to = "hand.top", at = 3, count = 9', "AB", "CD"),
    ],
)
def test_cards_move(move, left, hand, pack):
    game = pack(f"{ROW}on.turn = [{{ move = {{ {move} }} }}]").draw()
    assert ("".join(pile(game, "automa")), "".join(pile(game, "hand"))) == (left, hand)


def test_a_random_card_is_shuffled_in_anywhere(pack):
    text = f'{ROW}on.turn = [{{ move = {{ from = "automa.random", to = "automa" }} }}]'
    orders = {"".join(pile(pack(text, seed=seed).draw(), "automa")) for seed in range(25)}
    assert len(orders) > 6


def test_a_card_leaves_and_an_empty_deck_stays_empty_until_it_is_brought_back(pack):
    game = pack("""cards = [{ title = "A", once = true }, { title = "B" }]
    decks.automa = { shuffled = false, when_empty = "stop" }
    events = [{ label = "Back", move = { from = "out", to = "automa" } }]""")
    assert titles(game, 2) == ["A", "B"]
    assert "no card to draw" in game.draw().text
    assert title(game.event("Back").draw().prompt) == "A"


def test_each_cannot_takes_back_and_shows_the_next_and_the_last_draws_again(pack):
    game = pack(f"""{ROW}counters.vp = 0
    [[on.turn]]
    draw = "automa"
    try = [
      {{ text = "First", add.vp = 5, assume = "It is free." }},
      {{ if = "vp > 99", text = "Never" }},
      {{ text = "Second", add.vp = 1, undo = "Put it back." }},
      {{ redraw = true }},
    ]""").draw()
    assert game.text == "A Turn 1 if it is free First Vp: from 0 to 5. Then take your turn."
    assert game.reply("Cannot").text == "A Turn 1 Second Vp: from 0 to 1. Then take your turn."
    assert game.prompt.put_back == ["Put it back.", "Vp: back to 0."]
    assert "Not possible: First" in game.why
    assert (
        game.reply("Cannot").text
        == "B Turn 1 if it is free First Vp: from 0 to 5. Then take your turn."
    )
    assert orders(game.reply("Cannot").prompt) == ["Second", "Vp: from 0 to 1."]


def test_two_priority_lists_get_a_screen_each(pack):
    game = pack('on.turn = [{ try = ["A", "B"] }, { try = ["C", "D"] }]')
    assert orders(game.draw().reply("Cannot").prompt) == ["B", "C"]
    assert orders(game.reply("Cannot").prompt) == ["B", "D"]
    assert orders(game.draw().prompt) == ["A"]
    assert orders(game.draw().prompt) == ["C"]


def test_replies_that_read_the_same_come_one_after_another(pack):
    game = pack("""[[cards]]
    title = "Move"
    branches = ["1st", { reply = "No", text = "2nd" }, { reply = "No", text = "3rd" }]""").draw()
    assert [orders(game.reply("No").prompt) for _ in range(2)] == [["2nd"], ["3rd"]]
    assert game.prompt.labels == ["I took my turn"]


def test_a_reply_that_draws_brings_the_next_card_at_once(pack):
    game = pack("""[[cards]]
    title = "Market"
    count = 3
    branches = ["Go there.", { reply = "Taken", draw = "automa" }]""").draw()
    assert game.reply("Taken").text == "Market Turn 1 Go there. Then take your turn."
    assert game.reply("Taken").status["cards_left"] == 0


def test_a_cards_text_comes_with_its_question_and_only_once(pack):
    game = pack("""cards = [{ title = "A", text = "Turn it.", branches = [{ ask = "Red?", \
    text = "Keep it." }] }]""").draw()
    assert orders(game.prompt) == ["Turn it.", "Red?"]
    assert orders(game.reply("Yes").prompt) == ["Keep it."]


def test_setting_a_counter_shows_where_it_stands(pack):
    game = pack('counters.mode = 4\ncards = [{ title = "Switch", set.mode = 1 }]')
    assert "Mode: from 4 to 1." in game.draw().text


def test_options_answers_and_the_level_can_be_read(pack):
    text = """levels = ["easy", "hard"]
    options = { side = ["Sun", "Moon"], players = [1, 2] }
    [[on.turn]]
    number = { name = "n", ask = "How many?", max = 5, start = "players" }
    choose = { name = "way", ask = "Which way?", from = ["Left", "Right"] }
    text = "{level} {side} {players * n} {way}" """
    game = pack(text, "level=hard", "side=moon", "players=2").draw()
    assert game.prompt.fields[0].value == 2
    assert orders(game.reply([3], "Right").prompt) == ["hard Moon 6 Right"]
    assert "players * n is 6, since players is 2, n is 3." in game.why


def test_looking_uses_no_card_and_a_reshuffle_leaves_out_the_card_in_use(pack):
    game = pack(f'{ROW}on.turn = [{{ draw = "automa", text = "{{card.n}} {{next.n}}" }}]')
    pairs = [orders(game.draw().prompt)[0].split() for _ in range(60)]
    assert all(card != following for card, following in pairs)
    assert [card for card, _ in pairs[1:]] == [following for _, following in pairs[:-1]]


def test_the_previous_card_is_never_this_one(pack):
    game = pack(f'{ROW}on.turn = [{{ draw = "automa", text = "{{card.n - previous.n}}" }}]')
    assert all(orders(game.draw().prompt) != ["0"] for _ in range(60))


def test_bots_take_their_turns_in_the_order_written(pack):
    game = pack("""bots = { owl = {}, fox.name = "Red Fox", elk.if = "turn > 1" }
    cards = [
      { title = "Fly", deck = "owl" },
      { title = "Run", deck = "fox" },
      { title = "Eat", deck = "elk" },
    ]""")
    turn = ["Owl: Fly", "Red Fox: Run"]
    assert titles(game, 5) == [*turn, *turn, "Elk: Eat"]


@pytest.mark.parametrize(
    ("picture", "drawn"),
    [
        ('grid = [2, 3], mark = [1, "d"]', Grid(2, 3, [(1, 2)])),
        ('dice = "d"', Dice(["2"], [])),
        ('cards = ["{d}♠", "K♥"], mark = 2', Cards(["2♠", "K♥"], [1])),
    ],
)
def test_pictures_sounds_and_cues(picture, drawn, pack):
    step = f'roll = "d", sound = "signal 3", cue = "Roll {{d}}", picture = {{ {picture} }}'
    prompt = pack(f"dice.d = [2]\non.turn = [{{ {step} }}]").draw().prompt
    assert (prompt.picture, prompt.sound, prompt.cue) == (drawn, "signal 3", "Roll 2")


@pytest.mark.parametrize(
    "text",
    [
        'cards = [{ title = "A", count = 2000, reshuffle = true, redraw = true }]',
        'on.turn = [{ do = "a" }]\nroutines.a = [{ do = "a" }, { do = "a" }]',
        'on.turn = [{ then = "round_end" }]\non.round_end = [{ then = "round_end" }]',
    ],
)
def test_endless_rules_are_stopped_with_a_card_and_the_game_can_end(text, pack):
    game = pack(text).draw()
    assert title(game.prompt) == "The pack is stuck"
    assert game.event("End the game").reply("I won").run.result


def test_a_corrected_deck_takes_back_its_last_cards(pack):
    game = pack(ROW)
    titles(game, 3)
    assert titles(game.correct("cards_left.automa", 3), 2) == ["B", "C"]


def test_the_rest_of_a_step_runs_for_each_card_that_it_draws(pack):
    game = pack(f"""{ROW}counters.seen = 0
    on.turn = [{{ draw = {{ count = 2, from = "automa" }}, text = "{{card.n}}", add.seen = 1 }}]""")
    assert game.draw().text == "A Turn 1 1 Seen: from 0 to 1. Its turn goes on."
    assert game.draw().text == "B Turn 1 2 Seen: from 1 to 2. Then take your turn."


def test_a_step_names_the_card_that_the_player_picked_and_the_card_in_use_stays(pack):
    game = pack(f"""{ROW}[[on.turn]]
    reveal = "automa"
    move = {{ from = "automa", to = "out", ask = "Which?" }}
    text = "Lose {{card.title}}."
    [[on.turn]]
    text = "Keep {{card.title}}." """)
    assert list(orders(game.draw().reply("C").prompt)) == ["Lose C.", "Keep A."]


def test_the_set_up_list_has_a_screen_of_its_own(pack):
    game = pack(f"""{ROW}setup = "Lay the map."
    levels = ["easy", "hard"]
    on.setup = [{{ draw = "automa", text = "Mark it." }}]""")
    assert game.text == "Set up Lay the map. Level: Easy Set-up goes on."
    assert game.draw().text == "A Mark it. The automa is next."


def test_special_cards_can_be_spaced_through_a_deck(pack):
    one_pile = """{ move = [
      { from = "plain", to = "pile", count = 4 },
      { from = "special", to = "pile" },
      { from = "pile", to = "news.top", count = "all" },
    ] }"""
    game = pack(f"""decks = {{ pile = {{}}, news = {{}} }}
    cards = [
      {{ title = "-", deck = "plain", count = 8 }}, {{ title = "!", deck = "special", count = 2 }},
    ]
    on.setup = [{one_pile}, {one_pile}]
    on.turn = [{{ draw = "news" }}]""")
    news = pile(game, "news")
    assert sorted(news[:5]) == sorted(news[5:]) == ["!", "-", "-", "-", "-"]


def test_orders_on_a_card_before_a_question_are_put_back_only_once(pack):
    game = pack("""on.turn = [
      { text = "Move its ship to the nearest port that has a free berth.", undo = "Move it back." },
      { number = { name = "n", ask = "How many?", max = 5 }, text = "Take {n}." },
    ]""").draw()
    assert (game.prompt.cue, game.prompt.put_back) == ("A question follows.", ["Move it back."])
    assert game.draw().prompt.put_back == []
    assert (orders(game.reply([2]).prompt), game.prompt.put_back) == (["Take 2."], [])
