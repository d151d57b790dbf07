"""Test names carry the numbers of the rules in docs/games/emberheart.md."""

import pytest

from firmware.tools.autoplay import play_game
from games.emberheart import GAME
from games.emberheart.components import LOCATIONS, Face
from games.kit import Deck, Spaces
from tests.games.emberheart.positions import (
    GARRISON,
    GUILD,
    LEFT_AIDE,
    MOUNTAIN,
    NO_AIDES,
    RIGHT_AIDE,
    TAVERN,
    crests,
    data_with,
    emberheart,
    put_back,
    stacked,
    title,
)

ALL_SPACES = [1, 2, 3, 4, 5]
CUT_SHORT = "End the Action phase early"


def placed(game):
    return game.record["location"], game.record["space"]


def full_board():
    return {location: list(ALL_SPACES) for location in LOCATIONS}


def aide_card(spot, search):
    """Data whose first card shows that Aide."""
    cards = data_with("decisions").decisions.cards
    return data_with("decisions", cards=[Face("left", "left", None, spot, search), *cards[1:]])


def search(game):
    """The Aides that it tries, as each is reported gone."""
    tried = []
    while game.prompt.topic == "aide":
        tried.append(game.record["aide"])
        game.reply("It is gone")
    return tried


def test_13_crests_go_only_to_the_six_common_locations():
    games = [play_game(GAME, {"difficulty": "base", "aides": "several"}, n) for n in range(3)]
    visited = {r["location"] for game in games for r in game.records if r["rule"] == "crest"}
    assert visited == set(LOCATIONS)


def test_15_an_assignment_card_or_an_aide_is_enough_to_act():
    assert emberheart(GUILD, aides=dict(NO_AIDES)).draw().prompt.topic == "crest"
    no_cards = emberheart(LEFT_AIDE, crests=crests("Tavern", *ALL_SPACES))
    assert no_cards.draw().prompt.topic == "aide"


def test_16_with_neither_it_passes_and_reveals_nothing():
    game = emberheart(aides=dict(NO_AIDES), crests=crests("Tavern", *ALL_SPACES)).draw()
    assert title(game) == "Draco passes"
    assert game.state.deck == stacked()
    assert game.draw().prompt.topic == "claim"


def test_17_18_it_takes_the_highest_card_and_turns_it_over():
    game = emberheart(GUILD, TAVERN).draw()
    assert "Place Draco's Crest on space 5 at the Heroes' Guild." in game.text
    assert game.prompt.lines[2].statement == "if space 5 is free"
    assert game.status["face_up"] == [4, 3, 2, 1]
    assert placed(game.draw()) == ("Tavern", 4)


def test_19_space_taken_walks_down_and_spends_only_the_card_used():
    game = emberheart(GUILD).draw().reply("It is taken", "It is taken")
    assert placed(game) == ("Heroes' Guild", 3)
    assert game.status["face_up"] == [5, 4, 2, 1]
    assert game.state.deck.discards == [GUILD]
    assert "Occupied here: 5, 4" in game.why


def test_19_a_taken_space_is_remembered_for_the_round():
    game = emberheart(GUILD).draw().reply("It is taken").set(deck=stacked(GUILD)).draw()
    assert placed(game) == ("Heroes' Guild", 3)
    assert game.record["taken"]["Heroes' Guild"] == [4, 5]
    game.set(phase="raid").draw().set(deck=stacked(GUILD))
    assert placed(game.draw()) == ("Heroes' Guild", 5)


def test_20_a_full_location_sends_it_clockwise_from_its_highest_card():
    game = emberheart(GARRISON).draw().reply(*["It is taken"] * 5)
    assert (game.record["shown"], *placed(game)) == ("Garrison", "Heroes' Guild", 5)
    assert "went on clockwise" in game.why


def test_20_a_free_space_is_no_use_without_its_card():
    game = emberheart(GUILD, crests=crests("Preserve", 1, 2, 3, 5)).draw().reply("It is taken")
    assert placed(game) == ("Tavern", 4)


def test_20_clockwise_is_the_owners_order():
    data = data_with("locations", clockwise=list(reversed(LOCATIONS)))
    game = emberheart(GUILD, data=data, taken={"Heroes' Guild": list(ALL_SPACES)})
    assert placed(game.draw()) == ("Garrison", 5)


def test_21_two_crests_may_share_a_location():
    game = emberheart(TAVERN, GUILD, taken={"Heroes' Guild": list(ALL_SPACES)}).draw().draw()
    assert game.state.crests == crests("Tavern", 5, 4)


def test_22_the_mountain_gets_as_many_wardens_as_the_space():
    game = emberheart(MOUNTAIN).draw().reply("It is taken")
    assert "Put 4 Wardens from the supply under that Crest," in game.text
    assert "Return 4 Wardens from under Draco's Crest on the Mountain" in put_back(game)
    assert game.status["wardens_4"] == 4


def test_23_with_no_card_face_up_it_reveals_until_an_aide():
    game = emberheart(GUILD, TAVERN, RIGHT_AIDE, crests=crests("Tavern", *ALL_SPACES)).draw()
    assert game.record["aide"] == "Healer"
    assert game.state.deck.discards == [GUILD, TAVERN, RIGHT_AIDE]
    assert "passed over 2 cards first, as it can place no Crest" in game.why


@pytest.mark.parametrize(("card", "aide"), [(LEFT_AIDE, "Leader"), (RIGHT_AIDE, "Healer")])
def test_24_it_takes_the_aide_shown(card, aide):
    game = emberheart(card).draw()
    assert game.state.aides == {aide: "draco"}
    assert f"if it is still there Give Draco this Aide: the {aide}." in game.text


def test_24_the_spots_follow_the_owners_order():
    data = data_with("aides", left_to_right=["Healer", "Leader", "Defender", "Survivalist"])
    assert emberheart(LEFT_AIDE, data=data).draw().record["aide"] == "Healer"


def test_25_it_searches_in_the_direction_shown_and_remembers_what_is_gone():
    game = emberheart(RIGHT_AIDE, LEFT_AIDE).draw()
    assert game.reply("It is gone").state.aides == {
        "Healer": "gone",
        "Survivalist": "draco",
    }
    assert search(game.draw()) == ["Leader", "Defender"]


def test_25_the_search_wraps_round_the_row():
    game = emberheart(1, data=aide_card(2, "left")).draw()
    assert search(game) == ["Defender", "Leader", "Healer", "Survivalist"]


def test_26_with_no_aide_left_it_reveals_another_card():
    game = emberheart(LEFT_AIDE, RIGHT_AIDE, TAVERN).draw().reply("No Aide was left for it")
    assert placed(game) == ("Tavern", 5)
    assert game.state.aides == NO_AIDES
    assert placed(game.reply("It is taken")) == ("Tavern", 4)


def test_27_the_leader_starts_the_next_round():
    game = emberheart(LEFT_AIDE).draw()
    assert "Draco starts next round" in game.text
    assert not game.status["draco_first"]
    assert game.set(phase="raid").draw().status["draco_first"]
    assert game.prompt.labels == ["Done", "Let me start instead"]


@pytest.mark.parametrize(
    ("spot", "search", "side"),
    [(1, "right", "left"), (2, "right", "left"), (3, "left", "right"), (4, "left", "right")],
)
def test_28_the_defender_discards_on_the_side_shown(spot, search, side):
    game = emberheart(1, data=aide_card(spot, search)).draw()
    while title(game) != "Defender":
        game.reply("It is gone")
    assert f"If Draco gets it, discard the {side}-hand Raid card" in game.text
    assert f"Put the {side}-hand Raid card back if you discarded it for Draco." in put_back(game)


def test_29_the_survivalist_brings_ties_and_no_gear():
    game = emberheart(LEFT_AIDE).draw().reply("It is gone", "It is gone")
    assert "Draco wins ties on the Mountain. It takes no Gear." in game.text


def test_14_30_the_healer_leaves_the_flame_alone():
    assert "Its Flame does not move." in emberheart(RIGHT_AIDE).draw().text


def test_31_the_rulebooks_heroes_guild_example():
    game = emberheart(GUILD, crests=crests("Tavern", 5)).draw()
    assert placed(game) == ("Heroes' Guild", 4)
    assert game.reply("It is taken").record == {
        "rule": "crest",
        "round": 1,
        "card": GUILD,
        "shown": "Heroes' Guild",
        "location": "Heroes' Guild",
        "space": 3,
        "face_up": [4, 3, 2, 1],
        "taken": {location: [] for location in LOCATIONS} | {"Heroes' Guild": [4], "Tavern": [5]},
    }
    assert game.status["face_up"] == [4, 2, 1]


def test_nothing_is_assumed_when_draco_opens_the_round_with_an_aide():
    game = emberheart(LEFT_AIDE, draco_first=True).draw()
    assert (title(game), game.prompt.assumes) == ("Leader", [])


@pytest.mark.parametrize(("option", "topic"), [("several", "aide"), ("one", "crest")])
def test_a_second_aide_in_a_round_is_an_option(option, topic):
    game = emberheart(LEFT_AIDE, RIGHT_AIDE, options=[f"aides={option}"]).draw()
    assert game.draw().prompt.topic == topic


def test_with_one_aide_a_round_it_passes_while_aides_remain():
    position = {"aides": {"Healer": "draco"}, "crests": crests("Tavern", *ALL_SPACES)}
    assert emberheart(options=["aides=one"], **position).draw().prompt.topic == "pass"


def test_a_full_board_leaves_only_aides_and_then_a_pass():
    game = emberheart(GUILD, LEFT_AIDE).draw().reply(*["It is taken"] * 30)
    assert game.state.taken.keys() == set(LOCATIONS)
    assert game.record["aide"] == "Leader"
    assert title(game.draw().reply("No Aide was left for it")) == "Draco passes"
    assert game.draw().prompt.topic == "reset"


@pytest.mark.parametrize(
    ("face", "position"),
    [
        (Face("left", "left", "Tavern"), {"taken": full_board()}),
        (Face("left", "left", None, 1, "left"), {"aides": dict(NO_AIDES)}),
    ],
)
def test_a_deck_with_no_usable_card_passes(face, position):
    game = emberheart(data=data_with("decisions", cards=[face] * 8), **position)
    assert title(game.draw()) == "Draco passes"


def test_an_empty_deck_is_rebuilt_from_its_discards():
    game = emberheart(aides=dict(NO_AIDES)).set(deck=Deck("decisions", [], list(range(1, 9))))
    assert game.draw().prompt.topic == "crest"
    assert sorted(game.state.deck.pile + game.state.deck.discards) == list(range(1, 9))


def test_the_player_can_end_the_phase():
    game = emberheart(TAVERN).draw().event(CUT_SHORT).reply("End the phase for us both").draw()
    assert (game.prompt.topic, title(game)) == ("claim", "Tavern")


def test_corrections_move_crests_free_spaces_and_return_aides():
    game = emberheart(GUILD, LEFT_AIDE).draw().reply("It is taken").draw()
    game.correct("crest_4", None).correct("crest_2", "Mountain").correct("leader", None)
    assert (game.state.crests, game.state.aides) == (crests("Mountain", 2), {})
    assert game.correct("wardens_2", 1).state.crests[0].wardens == 1
    assert placed(game.correct("taken", {}).set(deck=stacked(GUILD)).draw()) == ("Heroes' Guild", 5)


def test_25_an_aide_of_its_own_stays_its_own_when_a_later_search_passes_it():
    game = emberheart(LEFT_AIDE, aides={"Leader": "draco"}).draw()
    assert game.state.aides == {"Leader": "draco", "Defender": "draco"}


def test_the_players_aides_do_not_count_toward_its_one():
    game = emberheart(LEFT_AIDE, options=["aides=one"], aides={"Leader": "gone"}).draw()
    assert game.prompt.topic == "aide"


def test_19_several_taken_spaces_are_one_reply():
    game = emberheart(GUILD, crests=crests("Tavern", 4)).draw().reply("5 and 3 are taken")
    assert placed(game) == ("Heroes' Guild", 2)


def test_16_its_pass_is_a_card_of_its_own_and_names_its_first_pick():
    game = emberheart(GUILD, aides=dict(NO_AIDES), crests=crests("Tavern", 5, 4, 3, 2)).draw()
    assert title(game.draw()) == "Draco passes"
    assert "Crest on space 1 picks at the Heroes' Guild" in game.text
    assert game.draw().prompt.topic == "claim"


@pytest.mark.parametrize("reply", [1, 2])
def test_no_other_reply_leaves_draco_an_aide_that_has_gone(reply):
    game = emberheart(LEFT_AIDE, crests=crests("Tavern", *ALL_SPACES)).draw()
    assert game.prompt.labels == [
        "I have played or passed",
        "It is gone",
        "No Aide was left for it",
    ]
    assert game.reply(game.prompt.labels[reply]).state.aides["Leader"] == "gone"


def test_the_spaces_of_a_location_are_pictured_with_their_numbers():
    game = emberheart(GUILD).draw().reply("It is taken")
    assert Spaces(["1", "2", "3", "4", "5"], [3]) in game.prompt.lines


def test_an_aide_corrected_to_yours_has_draco_search_on():
    game = emberheart(LEFT_AIDE).draw().correct("leader", "gone")
    assert (title(game), game.state.aides) == ("Defender", {"Leader": "gone", "Defender": "draco"})


def test_the_table_and_the_cards_left():
    game = emberheart(GUILD, LEFT_AIDE).draw().reply("It is taken").draw().reply("It is gone")
    assert game.table_view.replace("\xa0", " ").endswith(
        "Its Aides: Defender It can still use spaces 5, 3, 2, 1. "
        "Its Crests: Heroes' Guild 4. Known to be yours: Leader. "
        "Reported as taken: Heroes' Guild 5."
    )
    assert GAME.cards_left(game.table)[:3] == [
        "These are stand-in cards.",
        "Tavern",
        "Poacher's Camp",
    ]


def test_ending_the_phase_is_checked_and_draco_usually_plays_on():
    game = emberheart(TAVERN, GUILD).draw().event(CUT_SHORT)
    assert "costs Draco its remaining turns" in game.text
    assert "Draco's last move stands." in game.draw().text
    assert placed(game.draw()) == ("Heroes' Guild", 4)
    assert not game.state.passed


@pytest.mark.parametrize(("card", "reply"), [(GUILD, "It is taken"), (LEFT_AIDE, "It is gone")])
def test_the_card_after_an_objection_says_that_it_is_instead(card, reply):
    game = emberheart(card).draw()
    assert "Instead" not in game.text
    assert "Instead" in game.reply(reply).text


def test_27_the_leader_does_nothing_in_the_last_round():
    assert "no effect in the last round" in emberheart(LEFT_AIDE, round=5).draw().text


def test_a_crest_corrected_onto_the_mountain_says_how_many_wardens_it_needs():
    game = emberheart(GUILD).draw().correct("crest_5", "Mountain")
    assert "5 Wardens" in game.run.last_correction.text[2]
