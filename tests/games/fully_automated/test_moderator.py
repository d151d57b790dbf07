"""5 to 10 players. Test names carry the numbers of the rules in docs/games/fully-automated.md."""

from collections import Counter

import pytest

from games.fully_automated import GAME
from games.fully_automated.components import ROLES
from simulator.testing import SetPosition
from tests.games.fully_automated.positions import (
    by_seat,
    declare,
    miss_rent,
    moderated,
    named,
    seats,
    strike,
    until,
)

WORKERS = "Cy Dot Eli Fay Gus"
STRESSED = "stressed"


def produced(game):
    return until(game, "production").record["coins"]


def winner(game):
    assert game.run.result.outcome == "played"
    return game.prompt.headline, *game.run.result.winners


@pytest.mark.parametrize(
    ("players", "roles", "purses"),
    [
        (5, [2, 1, 1, 0, 1], "2, 1, 0"),
        (6, [2, 2, 1, 0, 1], "2, 1, 1, 0"),
        (7, [2, 2, 1, 1, 1], "2, 1, 1, 1, 0"),
        (8, [2, 2, 1, 1, 2], "2, 2, 1, 1, 0, 0"),
        (9, [2, 2, 2, 1, 2], "2, 2, 1, 1, 1, 0, 0"),
        (10, [2, 3, 2, 1, 2], "2, 2, 2, 1, 1, 0, 0, 0"),
    ],
)
def test_3_4_5_roles_coins_and_targets_follow_the_tables(players, roles, purses):
    game = until(SetPosition(GAME, [f"players={players}"]), "coins")
    counts = dict(zip(ROLES, roles, strict=True))
    assert game.record == {"rule": "deal", "roles": counts}
    assert Counter(by_seat(game, "role")) == +Counter(counts)
    assert f"Each boss: take {2 * players} coins" in game.text
    assert f"give workers {purses.removesuffix(', 0')} and 0 coins" in game.text
    assert f"a boss needs {5 * players + 5} coins, a Little Bourgeois {2 * players}," in game.text
    assert set(by_seat(game, "health")) == {"well"}


def test_3_any_seat_can_get_any_role():
    deals = [until(SetPosition(GAME, ["players=7"], seed), "coins") for seed in range(60)]
    assert len({(seat.number, seat.role) for g in deals for seat in g.state.seats}) == 7 * 5


def test_6_7_the_workers_elect_a_delegate_and_a_treasurer():
    game = until(SetPosition(GAME, ["players=7"]).stack("roles", *[0] * 7), "delegate")
    assert game.prompt.labels == WORKERS.split()
    game.reply("Gus", "Eli")
    assert (game.status["delegate"], game.status["treasurer"]) == (7, 5)


def test_9_stachanov_makes_5_only_once_revealed():
    assert produced(moderated()) == [12, 8]
    game = moderated().reply("Stachanov reveals", "Fay", "Show it")
    assert "Stachanov reveals" not in game.prompt.labels
    assert produced(game) == [12, 9]


def test_9_stachanov_may_reveal_before_the_first_month_and_nobody_else_can():
    game = until(SetPosition(GAME, ["players=7"]).stack("roles", *[0] * 7), "officers")
    assert game.reply("Stachanov reveals", "Eli").prompt.hidden.labels == ["Stay hidden"]
    assert "Stachanov reveals" not in moderated(players=6).prompt.labels


def test_10_52_a_boss_declares_with_the_target_at_the_end_of_a_month():
    game = moderated()
    assert "Declare victory" not in [event.label for event in GAME.events(game.table)]
    assert "Ada is 1 coin short" in declare(until(game, "month end"), Ada=39).text
    assert winner(declare(game, Ada=40)) == ("Ada wins", "boss")


@pytest.mark.parametrize(("coins", "headline"), [(41, "Ben wins"), (40, "Ada and Ben win")])
def test_10_the_richer_boss_wins_and_a_tie_is_shared(coins, headline):
    assert declare(until(moderated(), "month end"), Ada=40, Ben=coins).prompt.headline == headline


def test_11_51_a_boss_who_cannot_pay_upkeep_leaves_a_monopoly():
    assert winner(miss_rent(moderated(), "Ada").draw()) == ("Ben wins", "boss")


def test_12_workers_win_if_both_bosses_are_out():
    assert winner(miss_rent(moderated(), "Ada Ben").draw()) == ("The workers win", "workers")


def test_14_workers_need_a_red_robot_for_the_dead_too():
    game = until(moderated(robots={"Cy": 4}, health={"Gus": "out"}), "month end")
    assert until(game, "hiring").state.round == 2
    game = strike(moderated(robots={"Cy": 4}, blue=(1, 0)), "Collectivise")
    assert winner(until(game, "result")) == ("The workers win", "workers")


def test_15_nobody_wins_if_all_workers_die():
    game = moderated(health=dict.fromkeys(WORKERS.split(), STRESSED), robots={"Cy": 5})
    assert winner(miss_rent(game, f"{WORKERS} Ada").draw()) == ("Nobody wins", "nobody")


def test_16_only_a_little_bourgeois_wins_alone_and_does_so_ahead_of_a_boss():
    game = until(moderated(), "month end")
    assert "Gus is 1 coin short" in declare(game, Gus=13).text
    assert "Dot showed no Little Bourgeois" in declare(game, Dot=14).draw().text
    assert winner(declare(game, Ada=50, Gus=14).reply("Show it")) == ("Gus wins", "bourgeois")


def test_17_the_phases_come_in_order():
    order = ["assembly", "production", "script", "night", "morning", "payday", "rent", "month end"]
    game = moderated()
    assert [until(game, *order, "hiring").prompt.topic for _ in order] == order
    assert game.draw().prompt.headline == "Hiring\tMonth 2"


def test_18_a_group_contract_is_printed_to_sign_and_hires_its_workers():
    game = moderated().reply("Print a contract", "Ben", "several", ["Cy", "Dot"], [2, 3, 2, 0])
    (paper,) = game.prompt.slips
    text = " ".join(paper.lines).replace("\xa0", " ")
    assert (
        "Ben hires Cy and Dot. Wage: 2 coins a month each. It lasts 3 months. One holiday" in text
    )
    assert [line.split("\t")[0] for line in paper.notes if line] == ["Ben", "Cy", "Dot"]
    assert produced(game) == [4, 16]


def test_19_31_53_robots_cost_6_and_make_5_from_the_month_they_are_built():
    game = moderated().event("Build several robots").reply("Ben", [2])
    assert "Ben: pay 12 coins" in game.text
    assert "Ada: pay 6 coins" in game.reply("Ada builds a robot").text
    assert produced(game) == [17, 18]


def test_2_no_boss_builds_or_is_made_to_beyond_the_12_cards():
    game = moderated(blue=(6, 6)).reply("Ada builds a robot")
    assert game.prompt.headline == "No robots left"
    assert "Accelerate" not in game.draw().prompt.labels


def test_20_bosses_may_hire_nobody():
    game = until(SetPosition(GAME, ["players=5"]), "hiring").reply("Nobody is hired")
    assert game.prompt.labels == ["No strike", "New Delegate"]
    assert produced(game) == [0, 0]


def test_54_a_boss_may_fire_in_any_phase():
    game = until(moderated(), "payday").event("Hire or fire").reply([0, 1, 2, 3, 4])
    assert [game.status[f"job_{n}"] for n in range(3, 8)] == [
        [0, False], [1, False], [1, True], [2, True], [2, False],
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("kind", "guard", "health", "working", "won"),
    [
        ("Collectivise", "Eli", "well", "", True),
        ("Collectivise", "Eli", "well", "Eli", False),
        ("Collectivise", "Gus", STRESSED, "", False),
        ("Accelerate", "Eli", STRESSED, "", False),
        ("Accelerate", "Gus", "well", "", True),
    ],
)
def test_21_a_guard_who_does_not_strike_cancels_a_fist(kind, guard, health, working, won):
    game = moderated(blue=(1, 0), guard={guard: True}, health={guard: health})
    assert strike(game, kind, working=working).table.records[0]["won"] == won


def test_22_the_delegate_is_offered_the_strikes_that_can_succeed():
    game = until(moderated(), "assembly")
    assert "Cy: decide as Delegate" in game.text
    assert game.prompt.labels == ["No strike", "Accelerate: make a boss build", "New Delegate"]
    assert "Collectivise: seize a robot" in until(moderated(blue=(0, 1)), "assembly").prompt.labels


def test_23_a_dead_delegate_or_treasurer_is_replaced_at_once():
    game = miss_rent(moderated(health={"Cy": STRESSED, "Dot": STRESSED}), "Cy Dot").draw()
    assert "Cy is out. The workers vote. It takes 2 votes." in game.text
    game.reply("Fay", "Gus")
    assert (game.state.delegate, game.state.treasurer, game.state.round) == (6, 7, 1)


def test_24_with_no_strike_called_the_workers_may_elect_another_delegate():
    game = until(moderated(), "assembly").reply("New Delegate", "Eli").draw()
    assert "Eli: decide" in game.text


def test_25_26_collectivisation_takes_every_fist_and_one_robot():
    game = strike(moderated(blue=(1, 2)), "Collectivise", "Ben")
    assert by_seat(game, "robots") == [1, 1, 1, 0, 0, 0, 0]
    assert strike(moderated(blue=(1, 2)), "Collectivise", working="Gus").state.red == 0


def test_26_38_the_stressed_and_the_jobless_are_not_involved():
    game = moderated(blue=(1, 0), health={"Dot": STRESSED}, employer={"Gus": 0})
    assert strike(game, "Collectivise").table.records[0]["involved"] == 3
    assert game.state.red == 1


def test_27_28_42_strikers_make_and_earn_nothing_but_their_robots_pay():
    game = strike(moderated(blue=(1, 0), robots={"Cy": 2}), "Collectivise", working="Dot")
    assert game.draw().record["coins"] == [4 + 5, 0]
    assert "Ada: take 9 coins" in game.text
    assert "no wage: Cy, Eli, Fay, Gus. Take red robots' pay: Cy 2" in until(game, "payday").text
    assert produced(game) == [17, 8]


def test_29_30_one_bosses_staff_can_force_a_robot_next_month():
    game = strike(moderated(), "Accelerate", "Ben")
    assert (game.table.records[0]["involved"], game.state.blue) == (2, 0)
    assert named(until(game, "forced build").reply("Paid"), "Ben").robots == 1
    assert until(game, "forced build", "hiring").prompt.topic == "hiring"
    assert not strike(moderated(), "Accelerate", "Ben", working="Fay").state.must_build


def test_30_a_boss_who_cannot_pay_for_it_is_out():
    game = until(strike(moderated(), "Accelerate", "Ben"), "forced build")
    assert winner(game.reply(False)) == ("Ada wins", "boss")


def test_the_whole_night_script_comes_first_and_can_be_had_again():
    game = until(moderated(), "script")
    assert game.prompt.keepsake
    assert until(game, "night").prompt.labels == ["All awake", "Whole script"]
    assert until(game, "script", "night").prompt.topic == "night"
    script = game.reply("Whole script").text
    assert "a boss keeps time, counting aloud to 60." in script


@pytest.mark.parametrize("wrecking", ["off", "on"])
def test_36_red_robots_can_be_wrecked_only_by_the_advanced_rule(wrecking):
    game = until(moderated(f"wrecking={wrecking}", robots={"Cy": 1}), "script")
    assert ("wreck a red robot" in game.text) == (wrecking == "on")
    assert ("Cy lost a red robot" in until(game, "morning").prompt.labels) == (wrecking == "on")
    if wrecking == "on":
        game.reply("Cy lost a red robot")
    assert game.state.red == (wrecking == "off")


def test_38_48_the_bullied_cannot_strike_until_after_a_holiday():
    game = until(moderated(), "morning")
    game.reply("several", ["Dot's token is flipped", "Eli's token is flipped"])
    until(game, "holiday").reply("No holiday", "Take a holiday")
    assert [seat.can_strike for seat in seats(game, "Dot Eli")] == [False, True]


def test_40_sabotage_returns_one_blue_robot_to_the_supply():
    game = until(moderated(blue=(2, 2)), "morning")
    game.reply("several", ["Ada lost a blue robot", "Ben lost a blue robot"])
    assert "Luddists destroy only 1 blue robot" in game.text
    game.reply("Ben lost a blue robot")
    assert (by_seat(game, "robots")[:2], game.state.spare_robots) == ([2, 1], 9)


def test_47_the_treasurer_can_be_replaced_on_payday():
    game = until(moderated(), "payday").reply("New Treasurer")
    assert "takes 3 votes" in game.text
    assert game.reply("Gus").state.treasurer == 7


def test_49_50_51_a_worker_who_cannot_pay_is_stressed_and_then_out():
    game = until(moderated(), "rent")
    assert "each worker 1 coin, and each boss 2 coins" in game.text
    assert named(game.reply(named(game, "Gus").number), "Gus").health == STRESSED
    assert named(miss_rent(game, "Gus"), "Gus").health == "out"
    assert produced(game) == [12, 4]


@pytest.mark.parametrize(("timer", "seconds"), [("off", 0), ("60", 60)])
def test_55_the_timer_limits_each_waking_phase(timer, seconds):
    game = moderated(f"timer={timer}")
    for topic in "assembly", "production", "payday", "month end", "hiring":
        assert getattr(until(game, topic).prompt, "timer", 0) == seconds
    assert until(game, "night").prompt.timer == 0


def test_an_event_survives_a_correction_that_puts_the_last_worker_out():
    game = moderated(health=dict.fromkeys(["Dot", "Eli", "Fay", "Gus"], "out"))
    game.event("New Delegate").correct("health_3", "out").draw()
    assert winner(game) == ("Nobody wins", "nobody")
