"""Test names carry the numbers of the rules in docs/games/emberheart.md."""

from itertools import pairwise

import pytest

from firmware.panel.dialogs.choosing import dialog_for
from firmware.panel.layout.panels import FrameContext, panel_for
from games.kit import Deck, Order, Slots
from tests.games.emberheart.positions import (
    CAMP,
    TAVERN,
    crests,
    emberheart,
    put_back,
    rewards,
    stacked,
    title,
)

ENOUGH, TOO_FEW = "Yes, enough", "No, too few"
GLORY, ATTRIBUTES = ["difficulty=glory"], ["difficulty=attributes"]


def at_level(level, wardens, **state):
    [party] = crests("Mountain", 5)
    party.picks, party.wardens = ["Bottom", "Middle", "Top"].index(level), wardens
    return rewards([party], **state)


def test_32_the_whole_deck_is_shuffled_first():
    game = emberheart(passed=True).set(deck=Deck("decisions", [1, 2, 3], [4, 5, 6, 7, 8])).draw()
    assert sorted(game.state.deck.pile) == list(range(1, 9)) != game.state.deck.pile


def test_33_only_its_own_crests_come_up_in_order():
    game = rewards([*crests("Garrison", 5), *crests("Tavern", 2, 4), *crests("Heroes' Guild", 1)])
    for location, space in ("Heroes' Guild", 1), ("Tavern", 4), ("Tavern", 2), ("Garrison", 5):
        assert (title(game), game.record["space"]) == (location, space)
        if space == 2:
            assert game.prompt.cue.endswith("Crest on space 5 picks at the Garrison.")
        game.draw()
    assert title(game) == "End of round 1"


@pytest.mark.parametrize(("card", "of_three", "of_two"), [(TAVERN, 1, 1), (CAMP, 2, 0)])
def test_34_35_36_one_card_shows_the_pick_of_three_two_and_one(card, of_three, of_two):
    game = rewards(crests("Garrison", 3), card)
    rows = [("If 3 cards are left", 3, of_three), ("If 2 cards are left", 2, of_two)]
    assert Slots([*rows, ("If 1 card is left", 1, 0)]) in game.prompt.lines
    assert "If no card is left, Draco gets nothing." in game.text
    assert game.prompt.labels == ["Rewards are over"]
    assert (game.record["rule"], game.record["card"]) == ("claim", card)


@pytest.mark.parametrize(
    ("location", "instruction", "why"),
    [
        ("Heroes' Guild", "Give Draco this Hero", "never attaches"),
        ("Tavern", "Discard this card", "no Hirelings, and its Flame stays"),
        ("Poacher's Camp", "Give Draco this Dragon", "never attaches"),
        ("Preserve", "Discard this card", "never attaches"),
        ("Garrison", "Give Draco this card", "play area"),
    ],
)
def test_37_38_39_40_46_47_what_becomes_of_the_card(location, instruction, why):
    game = rewards(crests(location, 3))
    assert instruction in game.text
    assert why in game.why


def test_41_a_warden_spent_at_the_bottom_goes_to_the_supply():
    game = at_level("Bottom", 5)
    assert "Give Draco this Dragon" in game.text
    assert "Return 1 Warden to the supply. Move 4 Wardens up" in game.reply(1).text


@pytest.mark.parametrize("level", ["Bottom", "Middle", "Top"])
def test_the_mountain_pictures_its_pick_before_it_says_what_the_wardens_do(level):
    game = at_level(level, 3)
    assert isinstance(game.prompt.lines[1], Slots)
    assert not game.run.finished
    assert isinstance(game.draw().prompt.lines[0], Order)


def test_42_wardens_move_up_and_with_none_the_climb_ends():
    game = rewards(crests("Mountain", 1)).draw()
    assert "Move 1 Warden up" in game.text
    assert title(game.draw()) == "Party 1: Middle level"
    assert (
        rewards(crests("Mountain", 1)).reply("It shows 1 Warden icon").draw().prompt.topic
        == "reset"
    )


def test_wardens_corrected_in_mid_question_are_the_ones_that_climb():
    assert "Do Draco's 2 Wardens meet" in at_level("Top", 4).correct("wardens_5", 2).text
    game = at_level("Middle", 4).correct("wardens_5", 2).correct("crest_5", "Mountain")
    assert game.draw().status["wardens_5"] == 1


@pytest.mark.parametrize(
    ("replies", "left"),
    [
        (["It shows no Warden icon"], 3),
        (["It shows 1 Warden icon"], 2),
        (["It shows 2 Warden icons"], 1),
        (["It shows 3 Warden icons"], 0),
        (["It shows 4 Warden icons"], 0),
        (["No Dragon is left"], 4),
    ],
)
def test_43_the_middle_costs_one_warden_and_those_shown(replies, left):
    game = at_level("Middle", 4).reply(*replies)
    assert game.status["wardens_5"] == left
    assert game.draw().prompt.topic == ("top" if left else "reset")


@pytest.mark.parametrize(("holder", "wins"), [("draco", True), ("gone", False)])
def test_44_the_survivalist_wins_ties(holder, wins):
    game = at_level("Bottom", 3, aides={"Survivalist": holder}).draw()
    assert ("wins ties" in game.text) is wins


def test_45_the_top_dragon_needs_its_wardens():
    assert "Give Draco the Dragon" in at_level("Top", 2).reply("Yes, enough").text
    assert "Draco gets no Dragon" in at_level("Top", 2).reply(TOO_FEW).text


@pytest.mark.parametrize(("replies", "then"), [([ENOUGH], "top"), ([TOO_FEW], "reset")])
def test_45_failing_at_the_top_forfeits_the_rest_of_the_mountain(replies, then):
    parties = crests("Mountain", 5, 4)
    for party in parties:
        party.picks = 2
    assert rewards(parties).reply(*replies).draw().prompt.topic == then


def test_two_parties_climb_level_by_level_and_the_player_can_say_which_is_first():
    game = rewards(crests("Mountain", 2, 4)).draw().draw()
    assert (game.record["level"], game.record["space"]) == ("Bottom", 2)
    assert title(game.draw().draw()) == "Party 4: Middle level"
    game.reply("Its party from space 2 picks first").draw()
    assert (game.status["wardens_2"], game.status["wardens_4"]) == (1, 4)
    assert (game.draw().record["level"], game.record["space"]) == ("Middle", 4)


@pytest.mark.parametrize("options", [GLORY, ATTRIBUTES])
def test_59_60_it_claims_the_most_glory_and_the_card_breaks_ties(options):
    game = rewards(crests("Heroes' Guild", 3), CAMP, options=options)
    assert "Give Draco the Hero with the most Glory, if any." in game.text
    assert Slots([("If 3 tie", 3, 2), ("If 2 tie", 2, 0)]) in game.prompt.lines


def test_59_alone_brings_no_attributes():
    assert rewards(crests("Garrison", 3), options=GLORY).prompt.labels == ["Rewards are over"]
    assert at_level("Top", 2, options=GLORY).draw().state.tracks == [1, 1, 1]


@pytest.mark.parametrize("location", ["Preserve", "Garrison"])
def test_62_a_preserve_or_garrison_advances_its_track(location):
    game = rewards(crests(location, 3), options=ATTRIBUTES, tracks=[3, 1, 1]).reply(2)
    assert "marker on its second track from 1 to 2" in game.text
    assert game.state.tracks == [3, 2, 1]


def test_62_no_card_means_no_advance():
    game = rewards(crests("Preserve", 3), options=ATTRIBUTES).reply("No card was left")
    assert game.state.tracks == [1, 1, 1]


@pytest.mark.parametrize(
    ("before", "reply", "after"),
    [
        ([1, 3, 2], [ENOUGH], [1, 4, 2]),
        ([1, 2, 2], [ENOUGH], [1, 3, 2]),
        ([1, 3, 2], [TOO_FEW], [1, 3, 2]),
    ],
)
def test_63_a_dragon_from_the_top_advances_its_highest_marker(before, reply, after):
    game = at_level("Top", 2, options=ATTRIBUTES, tracks=list(before))
    assert game.reply(*reply).state.tracks == after


def test_64_a_full_track_passes_its_step_to_the_second_highest_from_then_on():
    game = rewards(crests("Garrison", 3, 2), options=ATTRIBUTES, tracks=[5, 1, 2])
    assert game.reply(1, "It is full").state.tracks == [5, 1, 3]
    assert game.draw().reply(1).state.tracks == [5, 1, 4]


def test_64_with_every_track_full_nothing_moves():
    game = rewards(crests("Garrison", 3), options=ATTRIBUTES, tracks=[5, 5, 5])
    assert "Every track is full" in game.reply(1, *["It is full"] * 3).text
    assert game.state.tracks == [5, 5, 5]


def test_a_track_can_be_corrected():
    game = emberheart(options=ATTRIBUTES).correct("track_2", 4).correct("full_tracks", [2])
    assert (game.state.tracks, game.state.full_tracks) == ([1, 4, 1], [2])


def test_a_deck_that_runs_out_in_the_reward_phase_is_reshuffled():
    game = emberheart(phase="reward", crests=crests("Tavern", 1))
    game.set(deck=Deck("decisions", [], stacked().pile))
    assert game.draw().prompt.topic == "claim"


def test_64_the_top_dragons_step_passes_on_too():
    game = at_level("Top", 2, options=ATTRIBUTES, tracks=[5, 2, 1]).reply(ENOUGH, "It is full")
    assert "second track from 2 to 3" in game.text
    assert "Its second track: back to 2." in put_back(game)


@pytest.mark.parametrize(
    ("first", "second"),
    list(
        pairwise(["Heroes' Guild", "Tavern", "Poacher's Camp", "Mountain", "Preserve", "Garrison"])
    ),
)
def test_33_the_locations_come_in_the_rulebooks_order(first, second):
    assert rewards([*crests(second, 5), *crests(first, 1)]).record["location"] == first


def test_41_undo_returns_the_wardens_that_a_level_spent_and_moved():
    assert put_back(at_level("Bottom", 5).reply("It shows 1 Warden icon")) == (
        "Move 4 Wardens of party 5 back down one level. "
        "Give party 5 its 1 Warden back from the supply."
    )


def test_above_the_bottom_the_larger_party_is_offered_first_and_the_last_word_stands():
    high, low = parties = crests("Mountain", 5, 4)
    high.picks, high.wardens, low.picks = 1, 2, 1
    game = rewards(parties)
    assert game.record["space"] == 4
    said = [f"Its party from space {space} picks first" for space in (5, 4)]
    assert game.reply(*said).record["space"] == 4


def test_undoing_a_pick_on_the_mountain_leaves_the_dragons_of_lower_levels_alone():
    assert "last pick back at the Middle level" in put_back(at_level("Middle", 3))


def test_a_party_that_cannot_pay_keeps_its_dragon():
    assert "Draco keeps the Dragon" in at_level("Middle", 1).reply("It shows 3 Warden icons").text


@pytest.mark.parametrize(("reply", "wardens"), [(ENOUGH, 5), (TOO_FEW, 9)])
def test_the_wardens_of_every_finished_party_go_to_the_supply(reply, wardens):
    parties = crests("Mountain", 5, 4)
    for party in parties:
        party.picks = 2
    assert f"{wardens} Wardens" in rewards(parties).reply(reply).text


@pytest.mark.parametrize("options", [[], GLORY])
def test_every_card_of_the_rewards_is_one_page_of_the_smallest_panel(options):
    placed = [*crests("Tavern", 1), *crests("Poacher's Camp", 2), *crests("Mountain", 5)]
    game = rewards(placed, options=options, aides={"Survivalist": "draco"})
    while game.prompt.topic != "reset":
        dialog = dialog_for(game.prompt)
        dialog.frame(FrameContext(panel_for(128, 64)))
        assert dialog.page_count == 1, game.text
        game.draw()
