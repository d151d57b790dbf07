"""2 to 4 players. Test names carry the numbers of the rules in docs/games/fully-automated.md."""

import pytest

from games.fully_automated import GAME
from games.fully_automated.components import EventFace
from simulator.testing import SetPosition
from tests.games.fully_automated.positions import (
    QUIET,
    against_boss,
    by_seat,
    causes,
    until,
    vote,
    voters,
)

ROBOT = EventFace("Fair", robot=True)
RICH = [9, 9, 9, 9]


def outcome(game):
    result = until(game, "result").run.result
    return result.outcome, *result.winners


@pytest.mark.parametrize("players", [2, 3, 4])
def test_56_57_58_all_start_as_workers_with_a_coin_and_no_officers(players):
    game = SetPosition(GAME, [f"players={players}"])
    assert by_seat(game, "coins") == [1] * players
    assert game.record["roles"] == {
        "boss": 0, "worker": players, "luddist": 0, "stachanov": 0, "bourgeois": 0,
    }  # fmt: skip
    assert "Leave out the roles and the fund" in game.text
    assert not {"delegate", "treasurer"} & game.status.keys()
    assert ("2 thumbs" in game.text) == (players == 2)


def test_59_workers_win_after_rent_with_a_red_robot_each():
    game = vote(against_boss(players=2, blue=1, robots=[1, 0]), "fist fist")
    assert not game.run.result
    assert outcome(game) == ("won", "workers")
    assert game.state.round == 1


def test_59_only_the_living_count_so_a_death_can_win():
    game = against_boss(
        players=2, wages=[0] * 4, robots=[1, 0], coins=[0, 0], health=["well", "stressed"]
    )
    assert outcome(game) == ("won", "workers")


def test_59_workers_win_when_both_sides_qualify():
    assert outcome(against_boss(players=2, blue=2, robots=[1, 1])) == ("won", "workers")


def test_15_nobody_wins_when_all_are_dead():
    game = against_boss(players=2, wages=[0] * 4, coins=[0, 0], health=["stressed"] * 2)
    assert outcome(game) == ("lost", "nobody")


def test_60_67_the_boss_pays_every_wage_and_never_builds_unasked():
    game = against_boss(wages=[9] * 4)
    until(game, "result")
    assert (game.state.blue, by_seat(game, "coins")) == (0, [1 + 17 * 8] * 4)


def test_61_the_boss_wins_with_as_many_robots_as_workers():
    assert outcome(vote(against_boss(players=2), "thumb thumb")) == ("lost", "boss")


def test_61_a_strike_can_answer_its_last_robot_unless_it_wins_at_once():
    game = vote(against_boss(ROBOT, players=2, blue=1), "fist fist")
    assert until(game, "event").state.round == 2
    game = against_boss(ROBOT, players=2, blue=1, options=["boss-wins=at-once"]).draw()
    assert game.prompt.cue == "This ends the game."
    assert game.draw().run.result.outcome == "lost"


def test_62_the_last_event_gets_its_round_and_then_the_boss_wins():
    game = against_boss()
    assert outcome(game) == ("lost", "boss")
    assert (game.state.round, game.state.automa.events.pile) == (18, [])
    game = against_boss(blue=1, robots=[1, 1, 1, 0]).set(round=17)
    assert outcome(vote(game, "fist fist fist work")) == ("won", "workers")


def test_63_66_a_round_is_event_contracts_vote_and_upkeep():
    game, topics = against_boss(players=2), []
    every = "event", "contract", "show of hands", "upkeep"
    while game.state.round < 2:
        topics.append(until(game, *every).prompt.topic)
    assert topics == ["event", "contract", "contract", "show of hands", "upkeep", "event"]


def test_64_the_reveal_passes_to_the_right_and_skips_the_dead():
    game = against_boss(health=["well", "well", "out", "well"])
    assert [until(game, "event").state.automa.active for _ in range(4)] == [1, 4, 2, 1]


def test_65_the_drawer_picks_first_then_clockwise_and_an_offer_goes_once():
    game = until(until(against_boss(wages=(0, 3, 1, 2)), "event"), "event")
    picks = [(game.draw().prompt.headline, len(game.prompt.labels))]
    picks += [(game.draw().prompt.headline, len(game.prompt.labels)) for _ in range(3)]
    assert [(headline.split(":")[0], count) for headline, count in picks] == [
        ("Dot", 5), ("Ada", 4), ("Ben", 3), ("Cy", 2),
    ]  # fmt: skip
    assert [offer.wage for offer in by_seat(until(game, "show of hands"), "contract")] == [
        2,
        1,
        0,
        3,
    ]


@pytest.mark.parametrize(
    ("hands", "red"),
    [
        ("fist fist fist work", 1),
        ("fist fist fist fist", 1),
        ("fist fist work work", 0),
        ("fist fist thumb work", 0),
        ("fist fist work", 1),
        ("fist work work", 0),
        ("fist fist", 1),
        ("fist work", 0),
    ],
)
def test_69_72_a_majority_of_fists_seizes_one_robot(hands, red):
    game = vote(against_boss(players=len(hands.split()), blue=2), hands)
    assert (game.state.red, game.state.blue) == (red, 2 - red + hands.count("thumb"))


def test_72_the_majority_is_of_the_able_unless_set_to_the_living():
    health = ["well", "well", "stressed", "stressed"]
    for majority, red in ("able", 1), ("living", 0):
        game = against_boss(blue=1, health=health, options=[f"majority={majority}"])
        assert vote(game, "fist fist").state.red == red


def test_70_no_contract_no_strike_but_a_wage_of_0_will_do():
    game = until(against_boss(wages=[0] * 4), "contract").reply("No job")
    assert voters(game) == [2, 3, 4]


def test_71_each_thumb_builds_a_robot_that_the_same_vote_cannot_seize():
    game = vote(against_boss(), "fist fist fist thumb")
    assert game.record == {
        "rule": "vote", "able": 4, "fists": 3, "thumbs": 1,
        "blue_before": 0, "blue_after": 1, "red_before": 0, "red_after": 0,
    }  # fmt: skip
    assert vote(against_boss(), "thumb thumb thumb work").state.blue == 3


def test_71_thumbs_can_be_set_to_build_next_round():
    game = vote(against_boss(options=["thumbs=next-round"]), "thumb thumb work work")
    assert game.state.blue == 0
    assert until(game, "event").state.blue == 2
    assert until(game, "event").state.blue == 2


def test_2_there_are_only_12_robots():
    game = vote(against_boss(blue=3, robots=[2, 2, 2, 2]), "thumb thumb thumb work")
    assert game.state.blue == 4


def test_27_28_42_strikers_lose_the_wage_win_or_lose_but_red_robots_pay():
    game = vote(against_boss(blue=1, robots=[2, 0, 0, 0]), "fist thumb work work")
    assert by_seat(until(game, "upkeep"), "coins") == [2, 0, 2, 2]
    assert causes(game, "Ada") == "on strike, +2 robots, -1 rent"


def test_26_the_neediest_is_offered_the_robot_and_it_pays_that_round():
    game = against_boss(blue=1, robots=[1, 0, 0, 0], coins=[0, 3, 2, 3])
    until(vote(game, "fist fist fist fist"), "upkeep")
    assert (by_seat(game, "robots"), by_seat(game, "coins")) == ([1, 0, 1, 0], [0, 2, 2, 2])


def test_a_dead_holders_robot_passes_to_a_survivor():
    game = against_boss(robots=[1, 0, 0, 0], health=["out", "well", "well", "well"]).draw()
    assert by_seat(game.reply("Pick someone else", 3), "robots") == [0, 0, 1, 0]


@pytest.mark.parametrize(
    ("event", "key", "before", "after"),
    [
        (EventFace("E", "coins", 2), "coins", 1, 3),
        (EventFace("E", "coins", -2), "coins", 1, 0),
        (EventFace("E", "stress"), "health", "well", "stressed"),
        (EventFace("E", "stress"), "health", "stressed", "stressed"),
        (EventFace("E", "rest"), "health", "stressed", "well"),
    ],
)
def test_73_lightning_strikes_only_its_drawer(event, key, before, after):
    game = against_boss(event, **{key: [before] * 4}).draw()
    assert by_seat(game, key) == [after, before, before, before]
    assert bool(game.prompt.put_back) == (before != after)


@pytest.mark.parametrize(("effect", "kept"), [("occasional", False), ("permanent", True)])
def test_74_an_event_offers_its_drawer_a_contract_first(effect, kept):
    game = vote(against_boss(EventFace("E", effect, 3), coins=RICH), "thumb work work work")
    assert game.state.seats[0].contract.wage == 3
    assert bool(until(game, "event").state.seats[0].contract) == kept


def test_74_a_permanent_contract_ends_by_choice_or_by_layoffs():
    job = EventFace("E", "permanent", 3)
    game = until(against_boss(job, players=2), "upkeep")
    until(game, "contract").draw()
    assert game.prompt.labels[0] == "Keep my job\twage 3"
    assert [each.detail for each in game.prompt.choices[:2]] == ["", "It ends the permanent job."]
    assert until(game.reply("Job 2\twage 2"), "upkeep").draw().state.seats[0].contract is None
    game = until(against_boss(job, EventFace("E", "layoffs")), "upkeep")
    assert game.draw().state.seats[0].contract is None


@pytest.mark.parametrize(
    ("pig", "coins"),
    [
        (EventFace("E", "wages", -1), [9, 10, 11]),
        (EventFace("E", "wages", -5, rounds=2), [8, 7, 8]),
        (EventFace("E", "rent", 2), [8, 9, 10]),
        (EventFace("E", "lockout", 4), [8, 9, 10]),
    ],
)
def test_75_a_pig_changes_the_boss_for_as_long_as_it_says(pig, coins):
    game = against_boss(pig, coins=RICH)
    assert [until(game, "upkeep").state.seats[0].coins for _ in coins] == coins


def test_75_a_lockout_withdraws_the_best_offers():
    game = until(against_boss(EventFace("E", "lockout", 2), wages=(0, 3, 1, 2)), "show of hands")
    assert [offer and offer.wage for offer in by_seat(game, "contract")] == [1, 0, None, None]


def test_75_a_ban_skips_the_vote():
    game = against_boss(EventFace("E", "ban", rounds=2))
    assert until(game, "show of hands").state.round == 3


def test_75_repossession_takes_from_whoever_has_most():
    game = against_boss(EventFace("E", "repossess", 2), robots=[0, 2, 1, 0], coins=[1, 1, 5, 1])
    assert (by_seat(game.draw(), "robots"), game.state.blue) == ([0, 1, 0, 0], 2)
    assert against_boss(EventFace("E", "repossess", 2)).draw().state.blue == 0


def test_75_an_expansion_builds_with_each_event_while_it_lasts():
    game = against_boss(EventFace("E", "expansion", 1, rounds=2, robot=True))
    assert [until(game, "event").state.blue for _ in range(3)] == [2, 3, 3]


def test_75_a_fine_falls_on_each_striker_before_rent_and_makes_no_debt():
    game = against_boss(EventFace("E", "fine", 2), coins=[5, 5, 1, 5])
    assert "Strikers pay 2 coins" in until(game, "show of hands").text
    until(vote(game, "fist thumb fist work"), "upkeep")
    assert by_seat(game, "coins") == [2, 2, 0, 6]
    assert causes(game, "Cy") == "-1 fine, cannot pay rent"


def test_76_a_robot_symbol_builds_at_once_and_can_be_seized_that_round():
    game = against_boss(ROBOT).draw()
    assert "blue robots from 0 to 1. +1 for this event" in game.text
    assert vote(game, "fist fist fist work").state.red == 1


def test_77_missing_rent_stresses_and_then_kills():
    game = against_boss(QUIET, wages=(2, 2, 2, 0), coins=[1, 1, 1, 0])
    assert by_seat(until(game, "upkeep"), "health") == ["well", "well", "well", "stressed"]
    until(game, "contract").reply(None, "Keep it")
    assert 4 not in voters(game)
    assert by_seat(until(game, "upkeep"), "health")[3] == "out"


def test_48_a_holiday_comes_between_pay_and_rent_and_only_if_it_leaves_the_rent():
    game = until(against_boss(players=2, coins=[1, 0], health=["stressed"] * 2), "holiday")
    assert "Ada will have 3 coins" in game.text
    assert game.prompt.labels == ["No holiday", "Take a holiday"]
    assert game.reply(True).prompt.topic == "upkeep"
    assert (by_seat(game, "coins"), by_seat(game, "health")) == ([0, 1], ["well", "stressed"])


def test_gifts_are_an_option():
    assert "Give coins" not in against_boss().draw().prompt.labels
    game = against_boss(coins=[3, 1, 1, 1], options=["gifts=on"]).draw().reply("Give coins")
    assert by_seat(game.draw().reply("Cy", [2]), "coins") == [1, 1, 3, 1]


def test_owners_of_the_real_cards_tell_the_box_the_effect_and_the_wages():
    game = against_boss(players=2, options=["cards=own"]).draw()
    game.reply("Wages change", [-1, 2, 1])
    assert "tand-in" not in game.text + game.why
    assert (game.state.blue, game.status["pigs"]) == (1, ["wages"])
    game.draw().reply("The card says 4\twage 3", "The card says 4\twage 3")
    assert game.prompt.topic == "show of hands"
    assert by_seat(until(game, "upkeep"), "coins") == [3, 3]


def test_the_stand_in_cards_say_so():
    game = SetPosition(GAME)
    assert "stand-in" in game.text
    assert "Stand-in" in game.draw().text
    assert "Stand-in" in until(game, "contract").text


def test_a_name_comes_from_the_list_and_is_never_shared():
    game = against_boss().reply("Change a name", "Ben\tseat 2")
    assert "Ada" not in game.prompt.labels
    assert "Ada, Zoe, Cy and Dot" in game.reply("Zoe").text
