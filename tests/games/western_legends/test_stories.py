import pytest

from games.kit import Order
from games.western_legends.board import Place, Trigger
from games.western_legends.state import Story
from games.western_legends.wording.replies import MY_DISC
from simulator.testing import Screens
from tests.games.western_legends.positions import between_turns, west, your_turn

POINT, LEGEND, SPEND, OUTSIDE = Trigger


@pytest.mark.parametrize(
    ("trigger", "card", "position", "met"),
    [
        (SPEND, 10, {"money": 80}, True),
        (SPEND, 6, {"money": 70}, False),
        (LEGEND, 15, {"marshal": 2}, True),
        (LEGEND, 11, {"money": 10, "wanted": 9}, False),
        (POINT, 15, {"marshal": 9}, True),
        (POINT, 13, {"money": 10}, False),
        (OUTSIDE, 1, {}, True),
        (OUTSIDE, 10, {}, True),
        (OUTSIDE, 13, {"money": 10}, False),
    ],
)
def test_r17_r68_each_trigger(trigger, card, position, met):
    stories = [Story(SPEND if trigger != SPEND else POINT), Story(trigger)]
    game = west(card, stories=stories, **position).draw()
    assert ("Put Billy's disc on the right story" in game.text, game.state.stories[1].discs) == (
        met,
        met,
    )


def discs(game):
    return [(story.discs, story.your_discs) for story in game.state.stories]


def test_r17_a_trigger_met_earlier_in_the_turn_counts_once():
    game = west(15, 13, actions_left=2, marshal=1, stories=[Story(POINT), Story(LEGEND)])
    assert discs(game.draw()) == [(1, 0), (0, 0)]


def test_r17_your_space_may_be_a_location_outside_town():
    game = west(16, hand="2 3", stories=[Story(OUTSIDE), Story(SPEND)]).draw().draw().draw()
    assert "loses the fight" in game.text
    assert "Is Billy at a location outside town" in game.text
    assert "Put Billy's disc on the left story" in game.reply("Yes").text
    assert "loses the fight" not in game.text


@pytest.mark.parametrize(
    ("before", "placed"),
    [
        ([(0, 0), (0, 0)], [1, 0]),
        ([(0, 0), (0, 1)], [0, 1]),
        ([(0, 0), (1, 0)], [0, 2]),
        ([(0, 1), (1, 0)], [1, 1]),
        ([(1, 0), (1, 0)], [2, 0]),
    ],
)
def test_r69_with_both_triggered_the_fuller_story_or_the_left(before, placed):
    game = west(1, stories=[Story(OUTSIDE, *counts) for counts in before]).draw()
    assert [story.discs for story in game.state.stories] == placed


def test_r67_r70_r71_r72_a_story_full_of_its_discs_gives_you_no_reward():
    game = west(1, stories=[Story(OUTSIDE, 1), Story(SPEND)], tokens=[1, 1]).draw().draw()
    assert ("you take no reward." in game.text, "Our ruling" in game.why) == (True, True)
    assert "Billy gains 2 legendary tokens" in game.text
    assert "reveal the next story." in game.draw().text
    assert game.reply(LEGEND).prompt.topic == "his turn"
    assert (len(game.state.tokens), game.state.stories[0]) == (4, Story(LEGEND))


def test_its_disc_joins_yours_and_the_story_resolves_unasked():
    game = your_turn(3, 4, 1, stories=[Story(SPEND), Story(OUTSIDE)]).stack("die", *[5] * 8)
    assert "You have a disc on the right story." in game.reply("My disc: right").text
    assert "take its reward" in game.draw().draw().text
    game.reply("Done", POINT)
    assert (len(game.state.tokens), game.state.stories[1]) == (1, Story(POINT))


def test_r71_it_gets_its_token_whoever_fills_the_story_while_the_supply_lasts():
    for supply in [2], []:
        game = your_turn(stories=[Story(SPEND), Story(POINT, 1)], token_supply=list(supply))
        assert game.reply("My disc: right", "Done", POINT).state.tokens == supply
        assert game.prompt.topic == "your turn"


def test_a_story_that_you_fill_is_resolved_before_the_next_trigger_is_asked():
    game = your_turn(stories=[Story(POINT, 1), Story(SPEND)], wanted=1)
    assert game.reply("My disc: left").prompt.headline == "Left story is full"
    assert ("Move the Sheriff" in game.text, game.state.sheriff_out) == (True, True)
    assert game.reply("Done", LEGEND).prompt.topic == "sheriff now"
    assert game.state.stories[0] == Story(LEGEND)


def story_that_you_filled():
    game = your_turn(stories=[Story(POINT, 1), Story(SPEND)], wanted=1, hand="")
    return game.reply("My disc: left", "Done", LEGEND)


@pytest.mark.parametrize(
    ("reply", "is_out", "wanted"),
    [
        ("Elsewhere on the board", True, 1),
        ("In his Office, with no fight", False, 1),
        ("He reached Billy", False, 0),
    ],
)
def test_the_box_asks_where_you_moved_the_sheriff(reply, is_out, wanted):
    game = story_that_you_filled().reply(reply)
    assert (game.state.sheriff_out, game.state.wanted, game.state.seat) == (is_out, wanted, "you")


def test_with_both_your_discs_out_one_moves_over():
    game = your_turn(stories=[Story(SPEND, 0, 1), Story(POINT, 0, 1)])
    assert discs(game.reply("My disc: left", "Done", POINT)) == [(0, 0), (0, 0)]


def test_a_disc_of_yours_that_is_corrected_in_has_its_story_resolved():
    game = west(1, stories=[Story(OUTSIDE), Story(SPEND)], wanted=1).draw()
    assert game.correct("your_left_discs", 1).prompt.cue == "A story is full."
    assert "Sheriff away from Billy" in game.draw().text


def filled_by_it(**position):
    game = between_turns(
        stories=[Story(POINT, 1, 1), Story(SPEND)], fresh_disc=0, seat="automa", **position
    )
    return game.draw()


def test_no_trigger_is_asked_after_its_last_turn():
    game = west(1, stories=[Story(OUTSIDE, 1), Story(SPEND)], last_turn=1).draw().draw()
    assert game.draw().prompt.topic == "his turn"
    assert (len(game.state.tokens), game.state.full_story) == (2, None)


def test_where_it_is_first_your_turn_and_his_follow_its_story():
    game = west(1, stories=[Story(OUTSIDE, 1), Story(SPEND)], automa_first=True).draw().draw()
    assert game.reply("Done", POINT).prompt.topic == "your turn"
    assert game.draw().prompt.topic == "his turn"


@pytest.mark.parametrize(
    ("position", "order", "out"),
    [
        ({}, "Leave the Sheriff", False),
        ({"wanted": 1}, "Sheriff away from Billy, as far as", True),
        ({"you_wanted": True}, "Sheriff toward you, as far as", True),
        ({"wanted": 1, "you_wanted": True}, "Sheriff toward you", True),
        ({"wanted": 1, "you_wanted": True, "location": Place.YOU}, "Leave the Sheriff", False),
    ],
)
def test_r73_r74_r75_how_it_moves_the_sheriff(position, order, out):
    game = filled_by_it(**position)
    assert (order in game.text, game.state.sheriff_out) == (True, out)
    if "away" in order:
        assert not game.reply("The Sheriff stays where he is").state.sheriff_out
    assert game.reply("Done", LEGEND).state.stories[0] == Story(LEGEND)
    assert (game.prompt.topic == "sheriff now") == ("toward you" in order)


def test_r75_the_same_space_counts_wherever_you_meet():
    game = filled_by_it(wanted=1, location=Place.CLIFF_MINE)
    assert (game.prompt.assumes[0].statement, game.prompt.labels[1]) == (
        "if you are not Wanted",
        "I am Wanted",
    )
    assert "if you are not in Billy's space" in game.reply("I am Wanted").text
    assert "Leave the Sheriff" in game.reply("We share a space").text
    assert not game.state.sheriff_out


LATE = "I did not report my story disc"


def orders(game):
    return [line.words.replace("\n", " ") for line in game.prompt.lines if isinstance(line, Order)]


@pytest.mark.parametrize("cards_later", range(3))
def test_a_late_disc_gives_only_the_net_change_on_any_card_of_the_round(cards_later):
    game = west(1, stories=[Story(OUTSIDE), Story(OUTSIDE)]).draw()
    for _ in range(cards_later):
        game.draw()
    before = game.status
    game.reply(LATE, "Right story")
    assert orders(game) == [
        "Move Billy's disc from the left story to the right.",
        *["Check Billy's pieces: Mesito's Point Ranch, 0\xa0LP, Neutral."] * (not cards_later),
    ]
    changed = {key for key, value in game.status.items() if value != before[key]}
    assert changed == {"left_discs", "right_discs", "your_right_discs"}
    game.reply("Done", "Done", POINT)
    assert game.prompt.topic == ("your turn" if cards_later == 2 else "his turn")


def test_a_late_disc_that_changes_nothing_says_so():
    game = west(1, stories=[Story(OUTSIDE), Story(SPEND)]).draw().draw()
    game.reply(LATE, "Right story")
    assert ("Move nothing more for Billy." in game.text, discs(game)) == (True, [(1, 0), (0, 1)])


@pytest.mark.parametrize("side", [0, 1])
@pytest.mark.parametrize("left", [(0, 0), (1, 0), (0, 1)])
@pytest.mark.parametrize("right", [(0, 0), (1, 0), (0, 1)])
def test_a_late_disc_ends_as_one_in_time_would_have(side, left, right):
    def start():
        stories = [Story(OUTSIDE, *left), Story(OUTSIDE, *right)]
        return your_turn(3, 4, 1, stories=stories).stack("die", *[5] * 8)

    def play_on(game, topics):
        while game.prompt.topic not in topics:
            game.reply(OUTSIDE) if game.prompt.topic.startswith("trigger") else game.draw()
        return game

    in_time = play_on(start().reply(MY_DISC[side]), ["turn"])
    late = play_on(start().draw().reply(LATE, side), ["late disc"])
    assert late.status == in_time.status


def test_a_late_disc_costs_five_presses_at_most_from_the_last_page():
    screens = Screens("western-legends", seed=5)
    while not (
        screens.play.run.prompt.topic == "turn" and screens.navigator.screen.dialog.on_last_page
    ):
        screens.press("draw")
    screens.press("down").press("draw").press("draw")
    assert screens.play.run.prompt.topic == "late disc"
    assert screens.press("draw").press("draw").play.run.prompt.topic != "late disc"
