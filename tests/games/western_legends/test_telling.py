"""How the cards read: what is told, in what order, and where each reply stands."""

import re

import pytest

from games.kit import Assumption, Change, Deed, Order
from games.kit.words import shortest
from games.western_legends import GAME
from games.western_legends.board import CHARACTERS, Place, Trigger
from games.western_legends.migrations import note_whose_turn_it_is
from games.western_legends.state import Story
from games.western_legends.wording.voices import VOICES
from simulator.testing import Screens
from simulator.testing.checks import play_watched, scripted_runs
from tests.games.western_legends.positions import (
    NUGGET,
    between_turns,
    his_turn,
    spaced,
    west,
    your_turn,
)


def deeds(game):
    return [spaced([d.words, d.gain]) for d in game.prompt.lines if isinstance(d, Deed)]


def test_a_turn_is_its_three_actions_with_what_each_paid_and_then_the_orders():
    game = between_turns(3, 10, 11, nuggets=4, money=20, poker="2 3").draw()
    assert deeds(game) == [
        ["Billy takes income.", "+$10 +1 card"],
        ["Billy banks the nuggets.", "-4 nuggets +$80 +4 LP"],
        ["Billy revels at the Cabaret.", "-$110 +3 LP"],
        ["Billy is broke, and draws a card.", "+$10"],
    ]
    parts = [type(line) for line in game.prompt.lines if not isinstance(line, str)]
    assert parts == [Deed, Deed, Deed, Deed, Order, Change, Order]
    assert shortest(game.prompt.headline) == "Billy's turn\tRound 2"


def test_mining_tells_only_the_nuggets_that_it_can_carry():
    game = between_turns(3, 4, 1, nuggets=0).stack("die", NUGGET, NUGGET, 5, 5, *[NUGGET] * 4)
    assert [gain for _, gain in deeds(game.draw())[1:3]] == ["+2 nuggets", "+2 nuggets"]


def test_a_gain_that_the_limit_cuts_says_so():
    assert "+$20 +3 LP (limit $120)" in west(3, nuggets=3, money=100).draw().text


@pytest.mark.parametrize("seed", range(8))
def test_the_cubes_and_the_deeds_of_a_whole_game_add_up_to_its_lp(seed):
    for run in scripted_runs(GAME, [], seed):
        if not run.finished or run.result:
            continue
        lines = [line for prompt in (*run.earlier, run.prompt) for line in prompt.lines]
        gains = " ".join(line.gain for line in lines if isinstance(line, Deed))
        start = run.setup.restore(run.position.start).state
        by_deeds = start.lp + sum(map(int, re.findall(r"([+-]\d+)\xa0LP", gains)))
        moves = [line for line in lines if isinstance(line, Change) and line.label.endswith("LP")]
        by_cubes = moves[-1].after if moves else start.lp
        assert by_deeds == by_cubes == run.table.state.lp


def test_each_character_has_a_voice_which_the_smallest_panel_leaves_out():
    assert VOICES.keys() == CHARACTERS.keys()
    assert len({line for voice in VOICES.values() for line in voice}) == 3 * len(CHARACTERS)
    said = west(16, hand="2 3").draw().prompt.lines[1]
    assert (said, shortest(said)) == ('Billy: "Bet I\'m quicker."', "")


@pytest.mark.parametrize(("outcome", "wanted"), [("I won", True), ("The Sheriff won", False)])
def test_a_fight_asks_who_won_and_gives_the_fight_cards_lp_once(outcome, wanted):
    game = your_turn(foes="K 2 3 4", you_wanted=True).reply("I fight the Sheriff", "Reveal")
    assert game.prompt.labels[:2] == ["I won", "The Sheriff won"]
    asked = game.text
    assert (asked + game.reply(outcome).text).count("1 LP") == 1
    assert game.state.you_wanted == wanted


def test_the_two_winners_of_a_duel_stand_side_by_side():
    assert west(16, hand="2 3").draw().draw().prompt.labels[:2] == ["I won", "Billy won"]


def test_the_mat_has_all_its_gear_and_the_beliefs_are_sentences():
    gear = {"items": ["Revolver", "Rifle", "Mustang"], "upgraded": ["Rifle"], "weapon": "Rifle"}
    stories = [Story(Trigger.POINT, 1), Story(Trigger.SPEND, 0, 1)]
    game = west(
        lp=9, wanted=3, money=40, hand="2", cattle=Place.SUNNY_RANCH, stories=stories, **gear
    )
    assert game.table_view == (
        "Billy: LP 9, Money 40, Nuggets 0, Wounds 0, Cards 1, Wanted 3, Revolver,"
        " upgraded Rifle in hand, Mustang, blue cattle The Sheriff is in his Office."
        " Billy has a disc on the left story. You have a disc on the right story."
        " Billy is at Mesito's Point A."
    )


def test_your_replies_have_groups_and_fixed_places_with_the_discs_first():
    game = your_turn(foes="5 3 8")
    replies = game.prompt.replies[1:]
    assert [reply.key for reply in replies[:2]] == ["disc-left", "disc-right"]
    assert all(reply.group and reply.icon for reply in replies)
    assert game.reply("I try a heist", "Reveal", "I won").prompt.replies[1:] == replies
    assert game.reply("Someone reached 20 LP", "I did, in round 2").prompt.replies[1:] == replies
    assert ("You are Wanted." in game.text, game.state.turn) == (True, 1)


def test_the_earliest_trigger_of_the_end_counts():
    game = your_turn(turn=4, last_turn=5).reply("Someone reached 20 LP", "I did, in round 5")
    assert ("Billy has 1 more turn." in game.text, game.state.last_turn) == (True, 5)


@pytest.mark.parametrize(
    ("last", "said"),
    [(2, "This is your last turn."), (3, "Round 3 is the last."), (None, "is not triggered")],
)
def test_a_corrected_last_round_says_what_it_means(last, said):
    game = your_turn(last_turn=1).correct("last_turn", last)
    assert said in " ".join(game.run.last_correction.lines)


def test_a_card_gives_all_its_orders_after_its_deeds():
    for run in scripted_runs(GAME, [], 1):
        if run.prompt.topic in ("turn", "action", "commit", "npc", "his card played"):
            parts = [line for line in run.prompt.lines if isinstance(line, Deed | Order | Change)]
            is_order = [not isinstance(line, Deed) for line in parts]
            assert is_order == sorted(is_order)


def test_your_turn_has_the_automas_gauges_and_what_to_report_on_one_page():
    screens = Screens("western-legends", seed=3)

    def check(screens):
        if screens.play.run.prompt.topic == "your turn":
            pages.append(screens.navigator.screen.dialog.page_count)

    pages = []
    play_watched(screens, 3, check)
    assert set(pages) == {1}
    text = your_turn(lp=7, money=40).text
    assert "Billy has 7 LP, $40, 0 nuggets and 0 cards." in text
    assert "before any fight or poker, when you place a story disc or become Wanted" in text


def test_a_fight_gives_the_printed_rank_for_either_weapon():
    text = your_turn(foes="9 2 3").reply("I fight the Man in Black", "Reveal").text
    assert "You win with a printed J or more." in text
    assert "(if it is, a printed 10 wins)" in text


def test_a_bandit_who_pays_no_mp_says_why():
    game = your_turn(foes="5 2").reply("I fight a bandit", "Reveal", "I won")
    assert "Its fight card forbids MP." in game.text


def test_an_arrest_after_his_duel_has_its_reason():
    assert "He arrests a Wanted loser" in his_turn(wanted=2).reply("He duels Billy").text


def test_a_story_that_is_told_again_says_to_skip_what_is_done():
    game = between_turns(stories=[Story(Trigger.POINT, 2), Story()], fresh_disc=0).draw()
    assert "Skip what you did" not in game.text
    assert "Skip what you did" in game.reply("I am Wanted").text


def test_a_correction_on_your_turn_only_brings_the_card_up_to_date():
    game = Screens("western-legends").advance(3)
    while game.play.run.prompt.topic != "your turn":
        game.advance()
    assert not game.session.correct(game.session.view_id, "lp", 9).lines
    assert "9\xa0LP" in " ".join(game.play.run.prompt.text)
    assert "Keep the earlier card" not in game.play.run.prompt.labels


def test_the_board_is_up_to_date_at_a_question_and_a_correction_there_holds():
    game = between_turns(13, 16, 1, hand="2 3", lp=5).draw()
    assert ("LP cube from 5 to 7" in game.text, game.status["lp"]) == (True, 7)
    game.reply("Reveal").correct("lp", 10)
    assert "LP cube from 10 to 12" in game.reply("Billy won").text


@pytest.mark.parametrize(
    ("saved", "seat", "goes_on"),
    [
        ({}, "you", False),
        ({"table_is_due": True}, "you", True),
        ({"actions_left": 1}, "automa", False),
        ({"table_is_due": True, "fresh_disc": 0}, "automa", False),
        ({"table_is_due": True, "last_turn": 3}, "him", False),
        ({"automa_first": True, "his_turn_is_due": True}, "you", False),
        ({"automa_first": True}, "him", False),
    ],
)
def test_an_older_save_learns_whose_turn_it_is(saved, seat, goes_on):
    state = {
        "phase": "play", "turn": 3, "actions_left": 0, "last_turn": None, "automa_first": False,
        "his_turn_is_due": False, "stories": [{"discs": 1, "your_discs": 1}],
    } | saved  # fmt: skip
    note_whose_turn_it_is(state)
    assert (state["seat"], state["turn_goes_on"]) == (seat, goes_on)


@pytest.mark.parametrize(
    ("fight", "foes", "why", "bonus"),
    [
        ("I fight a bandit", "A 2", "only ties", 1),
        ("I fight the Man in Black", "K 2 3", "counts as K", 1),
        ("I fight the Man in Black", "A 2 3", "counts as K", 2),
    ],
)
def test_an_ace_that_loses_says_why_and_what_it_lacks(fight, foes, why, bonus):
    game = your_turn(foes=foes).reply(fight, "Reveal")
    assert f"an ace is {bonus} short before reactions, as it {why}." in game.text
    assert game.prompt.labels[2] == "My weapon is upgraded"


def test_a_condition_that_can_change_the_orders_is_read_before_them():
    lines = between_turns(13, 16, 1, wanted=1, hand="2 3").draw().prompt.lines
    kinds = [type(line) for line in lines if isinstance(line, Assumption | Order | Change)]
    assert kinds == [Assumption, Change, Order]


def test_meeting_the_sheriff_repeats_no_order():
    game = between_turns(13, 16, 1, wanted=1, hand="2 3", lp=5).draw()
    assert "from 5 to 7" in game.text
    assert "from 5 to 7" not in game.reply("The Sheriff is there").text


def test_his_arrest_of_you_is_told_once():
    game = his_turn(you_wanted=True).reply("I fight the Man in Black", "Reveal", "arrested")
    assert ("LP on his card" in game.text, "any loot" in game.text) == (True, False)


def test_whiskey_is_the_cause_of_its_healing():
    gear = {"items": ["Revolver", "Provisions", "Ten-Gallon"], "wounds": 1, "money": 120}
    assert ["Whiskey heals.", "-1 wound"] in deeds(west(6, **gear).draw())


def test_the_lp_target_goes_unmentioned_once_the_end_is_triggered():
    assert "20 LP" not in your_turn(last_turn=2).text


def test_an_effect_in_a_fight_leaves_the_fight_on():
    game = between_turns(16, hand="2 3 4").draw()
    cards = len(game.state.hand)
    game.reply("I use another effect", "Discards a card")
    assert (game.prompt.topic, len(game.state.hand)) == ("commit", cards - 1)
    assert "I use another effect" in game.prompt.labels


def test_the_terms_of_a_fight_are_told_before_you_choose_a_card():
    assert (
        "Your card counts 1 less, and Billy wins a tie."
        in between_turns(16, hand="2 3").draw().text
    )


def test_a_reward_that_a_full_purse_cannot_take_shows_as_nothing():
    game = between_turns(15, 1, 1, marshal=1, money=110).draw()
    assert ["Marshal 2 pays.", "+$0 (limit $120)"] in deeds(game)


def test_a_tracks_reward_has_a_row_of_its_own():
    game = between_turns(15, 15, 15, marshal=1, money=0).draw()
    assert deeds(game)[1:5] == [
        ["Billy reports for duty.", "+$10 +1 MP"],
        ["Marshal 2 pays.", "+$20"],
        ["Billy reports for duty.", "+$10 +1 MP"],
        ["Marshal 3 pays.", "+2 LP"],
    ]


def test_a_sheriff_sent_toward_you_is_asked_about_before_the_next_turn():
    full = [Story(Trigger.POINT, 2), Story()]
    game = between_turns(stories=full, fresh_disc=0, you_wanted=True).draw().draw().draw()
    assert game.prompt.labels == [
        "Elsewhere on the board",
        "In his Office, with no fight",
        "He reached me",
    ]
    assert "First discard a card of your choice" in game.reply("He reached me").text


def test_an_arrest_says_that_it_costs_the_cattle():
    game = his_turn(wanted=2, cattle=Place.MESITO_RANCH).reply("He duels Billy")
    assert ("Billy loses the cattle." in game.text, game.state.cattle) == (True, None)
