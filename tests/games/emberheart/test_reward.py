"""Test names carry the numbers of the rules in docs/games/emberheart.md."""

from itertools import pairwise

import pytest

from games.kit import Deck, Slots
from tests.games.emberheart.positions import CAMP, TAVERN, crests, emberheart, rewards, stacked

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
    seen = [game.prompt.headline, *(game.draw().prompt.headline for _ in range(4))]
    assert seen == ["Heroes' Guild 1", "Tavern 4", "Tavern 2", "Garrison 5", "Raid phase"]


@pytest.mark.parametrize(("card", "of_three", "of_two"), [(TAVERN, 1, 1), (CAMP, 2, 0)])
def test_34_35_36_one_card_shows_the_pick_of_three_two_and_one(card, of_three, of_two):
    game = rewards(crests("Garrison", 3), card)
    assert game.prompt.picture == Slots([("3 cards", 3, of_three), ("2 cards", 2, of_two)])
    assert "Or the only card." in game.text
    assert game.prompt.labels == ["Next"]
    assert (game.record["rule"], game.record["card"]) == ("claim", card)


@pytest.mark.parametrize(
    ("location", "instruction", "why"),
    [
        ("Heroes' Guild", "Draco keeps this Hero.", "never attaches"),
        ("Tavern", "Discard this card.", "no Hirelings, and its Flame stays"),
        ("Poacher's Camp", "Draco keeps this Dragon.", "never attaches"),
        ("Preserve", "Discard this card.", "never attaches"),
        ("Garrison", "Draco keeps this card.", "play area"),
    ],
)
def test_37_38_39_40_46_47_what_becomes_of_the_card(location, instruction, why):
    game = rewards(crests(location, 3))
    assert instruction in game.text
    assert why in game.why


def test_41_a_warden_spent_at_the_bottom_goes_to_its_play_area():
    game = at_level("Bottom", 5)
    assert "Draco keeps this Dragon." in game.text
    assert "Put 1 Warden in Draco's play area. Move 4 Wardens up" in game.reply("Yes").text


def test_42_wardens_move_up_and_with_none_the_climb_ends():
    game = rewards(crests("Mountain", 1))
    assert "Move 1 Warden up to the Middle." in game.reply("No").text
    assert game.draw().prompt.headline == "Mountain 1: Middle"
    assert rewards(crests("Mountain", 1)).reply("Yes").draw().prompt.topic == "raid"


@pytest.mark.parametrize(
    ("reply", "left"), [("0", 3), ("1", 2), ("2", 1), ("3 or more", 0), ("No card left", 4)]
)
def test_43_the_middle_costs_one_warden_and_those_shown(reply, left):
    game = at_level("Middle", 4).reply(reply)
    assert game.status["wardens_5"] == left
    assert game.draw().prompt.topic == ("top" if left else "raid")


@pytest.mark.parametrize(("holder", "wins"), [("draco", True), ("gone", False)])
def test_44_the_survivalist_wins_ties(holder, wins):
    game = at_level("Bottom", 3, aides={"Survivalist": holder}).draw()
    assert ("Draco wins ties" in game.text) is wins


def test_45_the_top_dragon_needs_its_wardens():
    assert "2 Wardens enough?" in at_level("Top", 2).text
    assert "Draco keeps the Dragon." in at_level("Top", 2).reply("Yes").text
    assert "Draco gets no Dragon" in at_level("Top", 2).reply("No").text


@pytest.mark.parametrize(("reply", "then"), [("Yes", "Mountain 4: Top"), ("No", "Raid phase")])
def test_45_failing_at_the_top_forfeits_the_rest_of_the_mountain(reply, then):
    parties = crests("Mountain", 5, 4)
    for party in parties:
        party.picks = 2
    assert rewards(parties).reply(reply).draw().prompt.headline == then


def test_two_parties_climb_level_by_level_and_the_player_can_say_which_is_first():
    game = rewards(crests("Mountain", 2, 4)).draw().draw()
    assert game.prompt.headline == "Mountain 2: Bottom"
    assert game.draw().draw().prompt.headline == "Mountain 4: Middle"
    game.reply("Crest 2 is first", "0")
    assert (game.status["wardens_2"], game.status["wardens_4"]) == (1, 4)
    assert game.draw().prompt.headline == "Mountain 4: Middle"


@pytest.mark.parametrize("options", [GLORY, ATTRIBUTES])
def test_59_60_it_claims_the_most_glory_and_the_card_breaks_ties(options):
    game = rewards(crests("Heroes' Guild", 3), CAMP, options=options)
    assert "Keeps top-Glory Hero. No Glory: all tie." in game.text
    assert game.prompt.picture == Slots([("If 3 tie", 3, 2), ("If 2 tie", 2, 0)])


def test_59_alone_brings_no_attributes():
    assert rewards(crests("Garrison", 3), options=GLORY).prompt.labels == ["Next"]
    assert at_level("Top", 2, options=GLORY).reply("Yes").state.tracks == [1, 1, 1]


@pytest.mark.parametrize("location", ["Preserve", "Garrison"])
def test_62_a_preserve_or_garrison_advances_its_track(location):
    game = rewards(crests(location, 3), options=ATTRIBUTES, tracks=[3, 1, 1]).reply("Track 2")
    assert "Advance track 2. Marker +1 → 2" in game.text
    assert game.state.tracks == [3, 2, 1]


def test_62_no_card_means_no_advance():
    game = rewards(crests("Preserve", 3), options=ATTRIBUTES).reply("No card left")
    assert game.state.tracks == [1, 1, 1]


@pytest.mark.parametrize(
    ("before", "reply", "after"),
    [([1, 3, 2], "Yes", [1, 4, 2]), ([1, 2, 2], "Yes", [1, 3, 2]), ([1, 3, 2], "No", [1, 3, 2])],
)
def test_63_a_dragon_from_the_top_advances_its_highest_marker(before, reply, after):
    game = at_level("Top", 2, options=ATTRIBUTES, tracks=list(before))
    assert game.reply(reply).state.tracks == after


def test_64_a_full_track_passes_its_step_to_the_second_highest_from_then_on():
    game = rewards(crests("Garrison", 3, 2), options=ATTRIBUTES, tracks=[5, 1, 2])
    assert game.reply("Track 1", "Track is full").state.tracks == [5, 1, 3]
    assert game.draw().reply("Track 1").state.tracks == [5, 1, 4]


def test_64_with_every_track_full_nothing_moves():
    game = rewards(crests("Garrison", 3), options=ATTRIBUTES, tracks=[5, 5, 5])
    assert "Every track is full." in game.reply("Track 1", *["Track is full"] * 3).text
    assert game.state.tracks == [5, 5, 5]


def test_a_track_can_be_corrected():
    game = emberheart(options=ATTRIBUTES).correct("track_2", 4).correct("full_tracks", [2])
    assert (game.state.tracks, game.state.full_tracks) == ([1, 4, 1], [2])


def test_a_deck_that_runs_out_in_the_reward_phase_is_reshuffled():
    game = emberheart(phase="reward", crests=crests("Tavern", 1))
    game.set(deck=Deck("decisions", [], stacked().pile))
    assert game.draw().prompt.topic == "claim"


def test_the_top_dragon_is_handed_over_and_taken_back_by_one_card_only():
    game = at_level("Top", 2, options=ATTRIBUTES, tracks=[5, 2, 1])
    assert not game.prompt.undo
    assert "Draco keeps the Dragon." in game.reply("Yes").text
    assert "Put the Dragon back at the Top." in game.prompt.undo
    assert "Dragon" not in game.reply("Track is full").text
    assert game.prompt.undo == ["Move its marker on track 2 back to space 2."]


@pytest.mark.parametrize(
    ("first", "second"),
    list(
        pairwise(["Heroes' Guild", "Tavern", "Poacher's Camp", "Mountain", "Preserve", "Garrison"])
    ),
)
def test_33_the_locations_come_in_the_rulebooks_order(first, second):
    assert rewards([*crests(second, 5), *crests(first, 1)]).record["location"] == first


def test_41_undo_returns_the_wardens_that_a_level_spent_and_moved():
    assert at_level("Bottom", 5).reply("Yes").prompt.undo == [
        "Give the party back 1 Warden.",
        "Move 4 Wardens back down.",
    ]


def test_above_the_bottom_the_larger_party_is_offered_first_and_the_last_word_stands():
    high, low = parties = crests("Mountain", 5, 4)
    high.picks, high.wardens, low.picks = 1, 2, 1
    game = rewards(parties)
    assert game.prompt.headline == "Mountain 4: Middle"
    assert game.reply("Crest 5 is first", "Crest 4 is first").record["space"] == 4
