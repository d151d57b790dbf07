"""Test names carry the numbers of the rules in docs/games/rajas.md."""

from collections import Counter

import pytest

from games.kit import Deck, Grid
from games.rajas import GAME
from simulator.testing import Screens, SetPosition

BRIDGE, FINISH = "Its boat passed the bridge", "Then finish your round."
CHAMBERS = [f"chamber {number}" for number in range(1, 7)]


def rajas(*top, options=(), **state):
    """A game at the end of set-up, with `top` on top of the deck."""
    rest = [card for card in range(1, 13) if card not in top]
    position = {"deck": Deck("automa", [*top, *rest]), "money": 3, "automa_first": True}
    return SetPosition(GAME, list(options)).set(**position | state)


def title(game):
    return game.prompt.headline.partition("\t")[0]


def at_income(*top, **state):
    return rajas(*top, unplaced=1, **state).draw().draw()


def test_the_deck_matches_its_checksums():
    cards = rajas().data.deck.cards
    assert Counter(card.action for card in cards) == {
        "building": 4, "market": 3, "river": 2, "palace": 2, "balconies": 1,
    }  # fmt: skip
    for level, totals in ("easy", [50, 85]), ("medium", [53, 88]), ("hard", [57, 94]):
        assert [sum(card.income[level][i] for card in cards) for i in (0, 1)] == totals
    assert len({tuple(card.tile) for card in cards}) == 12
    assert Counter(card.river for card in cards) == {1: 4, 2: 4, 3: 4}
    assert Counter(card.market for card in cards) == {
        "assorted": 6,
        "silk": 2,
        "tea": 2,
        "spices": 2,
    }
    assert Counter(card.chamber for card in cards) == {1: 1, 2: 3, 3: 2, 4: 3, 5: 1, 6: 2}
    assert all(
        n == 1 + ("balcony" in spot) for spot, n in Counter(c.balcony for c in cards).items()
    )


def test_1_the_rules_page_says_that_you_play_as_usual():
    assert "You play by the usual rules" in GAME.rules[0].lines[0]


def test_2_3_7_the_set_up_list():
    text = rajas().text
    assert "2 players" in text
    assert "only 3 workers, a boat, and its fame and money markers" in text
    assert "12 tile piles in 3 rows of 4" in text


def test_4_navaratnas_adds_its_set_up():
    assert "brown yield tile" in rajas(options=["navaratnas=on"]).text
    assert "brown" not in rajas().text


def test_5_6_the_deck_and_the_first_player_are_random():
    states = [SetPosition(GAME, seed=seed).state for seed in range(20)]
    assert len({tuple(state.deck.pile) for state in states}) == 20
    assert {(state.automa_first, state.money) for state in states} == {(True, 3), (False, 4)}


def test_8_each_card_says_who_is_next():
    game = rajas()
    assert [game.draw().prompt.cue for _ in range(4)] == [
        *["Then take your turn."] * 2, "Its income comes next.", FINISH,
    ]  # fmt: skip


def test_9_10_15_the_authors_example_is_the_silk_market():
    game = rajas(6, 3).draw()
    assert title(game) == "Silk market"
    assert (game.record["card"], game.record["top_card"]) == (6, 3)
    assert game.draw().record["card"] == 3


def test_11_13_placing_costs_a_worker_and_moves_no_marker():
    game = rajas(2, 6).draw().draw()
    assert (game.state.unplaced, game.state.fame, game.state.money) == (1, 0, 3)


def test_14_building_marks_the_tile_of_the_top_card():
    game = rajas(2, 1).draw()
    assert Grid(3, 4, [(3, 4)]) in game.prompt.lines
    assert (game.record["tile"], game.record["boat"]) == ([3, 4], 0)


def test_16_river_moves_the_boat():
    game = rajas(1, 2).draw()
    assert "Move its boat 3 empty spaces onward." in game.text
    assert (game.record["tile"], game.record["boat"]) == (None, 3)


@pytest.mark.parametrize(
    ("top", "chamber", "tile", "boat"),
    [(5, "Dancer", None, 0), (10, "Master Builder", [1, 4], 0), (3, "Portuguese", None, 6)],
)
def test_17_18_19_the_palace(top, chamber, tile, boat):
    game = rajas(4, top).draw()
    assert (title(game), game.record["tile"], game.record["boat"]) == (chamber, tile, boat)


def test_20_balconies_and_terraces():
    assert "turns 1 orange die into 2 purple" in rajas(5, 2).draw().text
    assert title(rajas(5, 1).draw()) == "Green terrace"


def test_21_a_taken_space_turns_blue_sides_until_one_is_free():
    game = rajas(6, 3, 4, 2).draw().reply("It is taken")
    assert title(game) == "Tea market"
    assert (game.state.deck.discards, game.state.unplaced) == ([3, 4, 6], 2)
    assert "Silk market" in game.why


def test_21_its_own_workers_and_reported_spaces_block_it_until_the_round_ends():
    game = rajas(6, 3, 2, 7, 4, 11, 9).draw().reply("It is taken").draw().draw()
    assert title(game) == "Spice market"
    game.draw().draw()
    assert game.state.own_spaces == game.state.taken_spaces == []


def test_21_a_full_area_draws_another_action():
    game = rajas(2, 3, 6, 11).draw().reply("It is full")
    assert (game.record["card"], title(game)) == (6, "Tea market")


def test_21_a_cards_own_back_is_no_free_space():
    assert rajas(8, 2, 1, taken_spaces=CHAMBERS[1:]).draw().record["card"] == 2


def test_21_a_full_board_spends_the_worker():
    game = rajas()
    cards = game.data.deck.cards
    spaces = [*CHAMBERS, *(f"{card.market} market" for card in cards), *(c.balcony for c in cards)]
    game.set(taken_spaces=[*spaces, "quarry", "harbour"]).draw()
    assert (title(game), game.state.unplaced) == ("No space is free", 2)


def test_22_the_last_card_reshuffles_the_others():
    game = rajas(deck=Deck("automa", [2], [1, *range(3, 13)])).draw()
    assert (len(game.state.deck.pile), game.state.deck.discards) == (11, [2])


@pytest.mark.parametrize(
    ("level", "fame", "money"), [("easy", 3, 7), ("medium", 4, 7), ("hard", 5, 8)]
)
def test_23_24_the_last_card_placed_pays_the_income(level, fame, money):
    game = at_income(2, options=[f"level={level}"])
    assert game.record == {"rule": "income", "card": 2, "fame": fame, "money": money}
    assert f"Move its money from 3 to {3 + money}." in game.text


def test_12_the_bridge_worker_is_placed_this_round():
    game = rajas(1, 2, unplaced=1).draw().reply(BRIDGE)
    assert (game.state.workers, game.prompt.cue) == (4, "Then take your turn.")
    assert game.draw().record["rule"] == "place"
    assert BRIDGE not in rajas(1, past_bridge=True).draw().prompt.labels


@pytest.mark.parametrize(("navaratnas", "workers"), [("off", 5), ("on", 6)])
def test_12_the_worker_limit(navaratnas, workers):
    game = at_income(2, options=[f"navaratnas={navaratnas}"], workers=4, fame=14, money=19)
    assert game.state.workers == workers


def test_25_26_track_rewards_come_once_and_the_worker_waits():
    game = at_income(2, fame=11, money=5)
    assert "Give it the worker from fame space 15." in game.text
    assert "Move its boat 1 empty space onward, as a" in game.text
    game.reply(BRIDGE)
    assert (game.state.workers, game.state.unplaced) == (5, 0)
    assert game.draw().state.unplaced == 5
    game.set(unplaced=1, money=5).draw().draw()
    assert "boat" not in game.text


def test_the_first_player_alternates_unless_someone_took_the_mogul():
    assert not at_income(2).draw().state.automa_first
    assert at_income(4, 8).draw().state.automa_first
    assert not at_income(4, 8, options=["mogul=blocks"]).draw().state.automa_first
    game = at_income(2, automa_first=False).draw()
    assert game.state.automa_first
    assert not game.reply("I was at the Great Mogul").state.automa_first


def test_a_mogul_reported_taken_needs_no_second_report():
    game = rajas(4, 8, 5, unplaced=1, automa_first=False).draw().reply("It is taken").draw().draw()
    assert "You are first player." in game.text


@pytest.mark.parametrize(
    ("replies", "outcome"),
    [([False], "won"), ([True, "yours"], "won"), ([True, "its"], "lost"), ([True, "level"], "won")],
)
def test_27_your_ending_pays_it_one_more_card(replies, outcome):
    game = rajas(6, 3).draw().reply("My markers met")
    assert (game.state.fame, game.state.money) == (4, 10)
    assert game.reply(*replies).run.result.outcome == outcome


def test_28_its_markers_can_meet_only_at_its_income():
    assert "Its markers met" not in rajas().draw().prompt.labels
    assert "Its markers met" in at_income().prompt.labels


@pytest.mark.parametrize(
    ("replies", "outcome"), [([False], "lost"), ([True, "yours"], "won"), ([True, "level"], "lost")]
)
def test_29_going_second_you_get_a_last_worker(replies, outcome):
    game = at_income().reply("Its markers met")
    assert "one more worker" in game.text
    assert game.reply(*replies).run.result.outcome == outcome


def test_29_going_first_you_do_not():
    assert at_income(automa_first=False).reply("Its markers met").run.result.outcome == "lost"


def test_the_bridge_card_does_not_move_the_boat_again():
    for game in rajas(1, 2).draw(), at_income(2, money=5):
        assert "Move its boat" not in game.reply(BRIDGE).text
        assert game.prompt.put_back == ["Put its new worker\nback on the bridge."]


def test_undo_says_what_to_put_back():
    assert rajas(2, 1).draw().prompt.put_back == [
        "Put the tile back\non the pile in row 3, column 4.",
        "If you made this move,\ntake its worker back: Quarry. Any earlier one stays.",
    ]
    assert rajas(1, 2).draw().prompt.put_back[0] == "Move its boat back\nby 3 empty spaces."
    markers = ["Its money: back to 3.", "Its fame: back to 0."]
    assert at_income(2).prompt.put_back == markers
    assert rajas().draw().reply("My markers met").prompt.put_back == markers
    assert "Give it the elephant again." in at_income(2).draw().prompt.put_back


def test_25_each_boat_step():
    assert "Move its boat 3 empty spaces onward, as a" in at_income(2, fame=27, money=37).text


def test_a_correction_keeps_the_cue_and_pays_no_worker_twice():
    assert at_income(2).correct("fame", 9).prompt.cue == FINISH
    game = rajas(2, unplaced=2).draw().correct("fame", 16).correct("workers", 4)
    assert game.prompt.cue == "Then take your turn."
    assert game.draw().draw().state.workers == 4


def test_a_placement_says_what_it_assumes_and_which_worker_it_is():
    game = rajas(2, 3, 9, workers=5, unplaced=3).draw()
    assert (game.prompt.headline, game.prompt.labels[1]) == ("Quarry\tWorker 3 of 5", "It is full")
    assert "if a space is free" in game.text


@pytest.mark.parametrize(("workers", "passed"), [(3, False), (3, True), (5, False)])
def test_a_card_that_moves_its_boat_names_the_bridge_while_that_can_gain_a_worker(workers, passed):
    state = {"workers": workers, "past_bridge": passed}
    for game in (
        rajas(1, 2, **state).draw(),
        rajas(4, 3, **state).draw(),
        at_income(2, money=5, **state),
    ):
        is_open = workers < 5 and not passed
        assert ("bridge" in game.text, BRIDGE in game.prompt.labels) == (is_open, is_open)


def test_every_income_card_asks_whether_its_markers_meet():
    for fame, money in (0, 3), (11, 5), (27, 37), (14, 19):
        assert "if its two markers do not meet" in at_income(2, fame=fame, money=money).text


def test_a_mogul_reported_late_takes_a_few_presses_and_moves_only_the_elephant():
    screens = Screens("rajas")
    while not (screens.play.run.table.state.mogul_assumed and screens.report["topic"] == "place"):
        screens.advance()
    before = screens.report["status"]
    screens.press("menu up up up draw")
    assert screens.play.run.prompt.text[1:] == [
        "Take the elephant.\nYou are first player.",
        "Take turns until\nyou have placed 2 workers in all.",
    ]
    assert screens.report["status"] == before | {"automa_first": False}


@pytest.mark.parametrize(
    "report", [lambda g: g.reply(BRIDGE), lambda g: g.correct("past_bridge", True)]
)
def test_12_the_bridge_pays_its_worker_however_late_it_is_reported(report):
    game = report(rajas(6, 3, unplaced=1).draw())
    assert (game.state.workers, game.state.unplaced, game.prompt.cue) == (
        4,
        1,
        "Then take your turn.",
    )
    assert BRIDGE not in game.prompt.labels
    game.correct("past_bridge", False)
    assert (game.state.workers, game.state.unplaced) == (3, 0)


def test_12_a_worker_that_it_cannot_take_is_named():
    text = at_income(2, workers=4, fame=14, money=19).text
    assert "Give it the worker from fame space 15." in text
    assert "Leave the worker on money space 20: it has its full 5." in text


def test_the_table_and_the_cards_left():
    game = rajas(6, 3, 4, 2).draw().reply("It is taken")
    assert game.table_view.endswith("Placed 1/3, Elephant its, Bridge not yet Taken: Silk market.")
    left = ["Balconies\t×1", "Building\t×3", "Market\t×2", "Palace\t×1", "River\t×2"]
    assert GAME.cards_left(game.table) == left


def test_the_records_keep_a_margin_that_is_given():
    screens = (
        Screens("rajas")
        .advance()
        .choose("My markers met", "They did not meet", "Record the winning margin")
    )
    assert screens.press("up up up draw").play.run.result.margin == 3
    assert "Your margin: +3" in screens.restart().read()


@pytest.mark.parametrize(("when", "incomes"), [("After its income", 2), ("Before its income", 1)])
def test_27_your_ending_reported_after_its_income_asks_when_it_was(when, incomes):
    game = at_income(2, 6).reply("My markers met", when)
    last = game.record["fame"]
    assert game.state.fame == last + 4 * (incomes - 1)
    assert f"Move its fame from 4 to {game.state.fame}." in game.text


def test_correcting_the_first_player_says_who_takes_the_elephant():
    game = rajas(6, 3).draw().correct("automa_first", False)
    assert "Take the elephant" in game.run.last_correction.text[1]


def test_a_marker_corrected_past_a_reward_says_when_that_comes():
    game = rajas(6, 3).draw()
    assert not game.correct("fame", 14).run.last_correction.lines
    assert (
        "Any reward comes with its income" in game.correct("fame", 15).run.last_correction.text[1]
    )


def test_a_bridge_reported_on_a_later_card_keeps_that_placement_open():
    game = rajas(2, 1).draw()
    placement = game.prompt.put_back
    assert "from the bridge" in game.reply(BRIDGE).text
    assert game.prompt.put_back[:-1] == placement
    assert (game.status["workers"], game.status["unplaced"]) == (4, 3)
    assert game.reply("It is full").status["workers"] == 4
