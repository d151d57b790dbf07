"""A person's turn: real dice, the box's dice, the market, and the cards that ask."""

import pytest

from games.king_of_tokyo.powers import POWERS
from tests.games.king_of_tokyo.tables import ai, person, position

BOX_DICE = ["dice=box"]


def mine(*cards, rival=None, market=(), options=(), **values):
    return position(
        person(*cards, **values), rival or ai(place="city"), market=market, options=options
    )


def pick(game, start):
    return game.reply(next(label for label in game.prompt.labels if label.startswith(start)))


def at_the_market(*cards, **values):
    return mine(*cards, **values).enters().draw()


def test_the_dice_are_one_screen_that_starts_at_zero_and_are_shown_back():
    game = mine(health=5).draw()
    assert [(each.key, each.value) for each in game.prompt.fields] == [
        ("claws", 0),
        ("energy", 0),
        ("hearts", 0),
        ("points", 0),
    ]
    game.reply([1, 1, 1, 3])
    assert (game[0].health, game[0].points, game[0].energy, game[1].health) == (6, 3, 1, 9)
    assert game.prompt.text[1] == "You rolled 1 claw, 1⚡, 1♥ and 3★."


@pytest.mark.parametrize(
    ("entry", "problem"),
    [([4, 3, 0, 0], "more than 6 dice"), ([2, 2, 0, 3], "leave 2 dice, which cannot score 3★")],
)
def test_an_entry_that_no_dice_can_show_is_asked_again(entry, problem):
    game = mine().draw().reply(entry)
    assert problem in game.text
    assert [field.value for field in game.draw().prompt.fields] == entry
    assert game.reply([0, 1, 0, 0])[0].energy == 1


def test_the_dials_do_not_move_until_the_dice_are_entered():
    game = mine(place="city", rival=ai()).draw()
    assert game.status["points_1"] == 0
    assert "from 0 to 5. +2 from Tokyo, +3 from dice" in game.reply([0, 0, 0, 3]).text


def test_a_correction_changes_the_dice_to_enter():
    game = mine().draw().correct("shrink_1", 4)
    assert game.prompt.fields[0].allowed == range(3)


@pytest.mark.parametrize("shrink", range(8))
def test_any_number_of_dice_can_be_entered(shrink):
    game = mine("gourmet", shrink=shrink).draw()
    assert (game.enters() if shrink < 6 else game).prompt.topic == "your dice"


def test_faces_are_asked_only_when_a_card_depends_on_them():
    assert mine().enters(claws=1, energy=1, points=2).run.finished
    assert mine("gourmet").enters(claws=1, energy=1, hearts=1).run.finished
    assert mine("gourmet").enters(claws=1, energy=1, hearts=1, points=1)[0].points == 3
    game = mine("gourmet").enters(claws=1, energy=1, points=2)
    assert game.prompt.labels == ["1 1 1 1", "1 2 2 2", "2 2 2 3"]
    assert game.reply("1 1 1 1")[0].points == 4


def test_an_ai_probes_real_dice():
    game = mine(rival=ai("psychic-probe", place="city")).throws("E", "probe")
    game.enters(energy=3, points=3)
    assert (game[0].points, game[0].energy) == (0, 4)
    assert "Giga's Psychic Probe turns a 3 into an energy.  Move your energy" in game.text


def test_powers_used_on_real_dice_are_paid_on_one_screen():
    game = mine("smoke-cloud", "energy-drink", "stretchy", "plot-twist", energy=4)
    game.enters().reply([2, 1, 1, 1])
    assert (game[0].energy, game[0].charges) == (1, {"smoke-cloud": 1})
    assert game.state.discards == ["plot-twist"]


def test_the_box_rolls_and_marks_only_what_was_kept_before():
    game = mine(options=BOX_DICE).throws("1133HA 333").draw()
    assert game.prompt.ticked == []
    assert game.reply([2, 3, 5]).prompt.ticked == [0, 1, 5]
    game.reply([0, 1, 2, 3, 4, 5])
    assert (game[0].points, game[1].health) == (5, 9)


@pytest.mark.parametrize(
    ("card", "dice", "answers", "points"),
    [
        ("background-dweller", "112233 12", [2], 3),
        ("herd-culler", "112233", ["Turn a 2"], 1),
        ("stretchy", "112233", ["Turn a 1", "3"], 3),
        ("plot-twist", "112233", ["Turn a 1", "2"], 2),
        ("smoke-cloud", "112233 333333", ["Roll again", [], "Stop here"], 6),
        ("energy-drink", "112233 333333", ["Roll again", [], "Stop here"], 6),
    ],
)
def test_dice_powers_on_the_boxs_dice(card, dice, answers, points):
    assert mine(card, energy=2, options=BOX_DICE).rolls(dice).reply(*answers)[0].points == points


def test_b15_b16_buying_and_sweeping_in_any_order():
    game = at_the_market(energy=9, market=["jets", "tank", "wings"])
    assert game.prompt.choices[1].detail == "Yielding Tokyo cancels the attack."
    pick(game, "Jets").set(market=["heal", "tank", "wings"]).draw()
    pick(game, "Wings")
    assert (game.prompt.headline, game[0].cards) == ("Too dear\tYou have 4⚡", ["jets"])
    pick(game.draw(), "Sweep")
    assert (game[0].energy, game.state.discards) == (2, ["heal", "tank", "wings"])
    assert game.draw().prompt.topic == "market"  # it can still pay for a sweep
    assert game.draw().prompt.topic == "turn"


def test_the_market_opens_on_buying_nothing_with_each_card_in_its_place():
    prompt = at_the_market(energy=3, market=["wings", "jets", "heal"]).prompt
    assert prompt.labels[prompt.selected :] == [
        "End my turn",
        "Wings\t6⚡",
        "Jets\t5⚡",
        "Heal\tbuy 3⚡",
        "Sweep\t2⚡",
    ]


def test_what_the_claws_did_comes_before_the_market():
    game = mine(energy=3, market=["heal"]).enters(claws=1)
    assert "Move Giga's health from 10 to 9. Giga stays in Tokyo." in game.text
    assert game.draw().prompt.topic == "market"


def test_a_winning_roll_is_shown_back_before_the_result():
    game = mine(points=18).enters(points=3)
    assert (game.run.result, game.prompt.cue) == (None, "That ends the game.")
    result = game.draw().run.result
    assert (result.outcome, result.your_score, result.automa_score) == ("won", 21, 0)


def test_the_turns_end_gets_a_card_only_if_something_happens():
    game = mine("herbivore", energy=2).enters().draw().draw()
    assert (game.prompt.headline, game[0].points) == ("Your turn ends", 1)


@pytest.mark.parametrize("card", POWERS)
def test_a_person_can_buy_any_card_and_play_on(card):
    game = mine(energy=8, health=8, market=[card], rival=ai("solar-powered", place="city"))
    game.enters().draw().reply(game.data.cards[card].name + f"\tbuy {game.data.cards[card].cost}⚡")
    while not game.run.finished:
        game.reply([]) if game.prompt.topic == "sell" else game.draw()
    assert card in (game[0].cards if POWERS[card].is_kept else game.state.discards)


def hit(*cards, dice="1122AA", **values):
    return position(ai(), person(*cards, place="city", **values)).rolls(dice)


def test_jets_asks_before_the_damage():
    assert hit("jets").reply("Yield Tokyo")[1].health == 10
    assert hit("jets").reply("Stay in Tokyo")[1].health == 8


def test_wings_asks_at_each_hit():
    assert hit("wings", energy=2).reply("Pay 2⚡")[1].health == 10
    assert hit("wings", energy=2).reply("Take the hit", "Stay in Tokyo")[1].energy == 2


def test_camouflage_asks_for_the_hearts_on_real_dice():
    assert hit("camouflage").reply([1], "Stay in Tokyo")[1].health == 9


def test_rapid_healing_asks_at_a_fatal_hit_and_waits_in_the_menu():
    game = hit("rapid-healing", health=2, energy=4).reply("Pay 2⚡", "Stay in Tokyo")
    assert game[1].health == 1
    assert (game.event("I use Rapid Healing")[1].health, game[1].energy) == (2, 0)


def test_psychic_probe_stops_the_ais_turn():
    game = position(ai(), person("psychic-probe", place="city")).throws("1", "probe")
    assert game.rolls("11223A").reply("Re-roll one", "Re-roll a claw")[0].points == 1


def test_opportunist_stops_the_ais_turn():
    game = position(ai(), person("opportunist", place="city", energy=8)).buys("corner-store")
    assert game.reply("Buy for 8⚡")[1].energy == 9


def test_healing_ray_takes_all_that_a_poor_rival_has():
    game = mine("healing-ray", rival=ai(place="city", health=5, energy=3))
    game.enters(hearts=3).reply([2])
    assert (game[1].health, game[1].energy, game[0].energy) == (7, 0, 3)


def test_hearts_go_on_tokens_as_the_person_says():
    me = mine(health=5, poison=1, shrink=1).enters(hearts=2).reply([0], [1])[0]
    assert (me.health, me.poison, me.shrink) == (5, 1, 0)


def test_freeze_time_may_be_declined():
    assert mine("freeze-time").enters(hearts=3, points=1).reply("No").state.turn == 1
    game = mine("freeze-time").enters(hearts=3, points=1).reply("I take it")
    assert "Roll 5 dice" in game.draw().text


def test_metamorph_sells_at_the_printed_cost():
    game = mine("metamorph", "jets", "friend-of-children").enters().reply(["jets"])
    assert game[0].energy == 5


def test_mimic_switches_for_1_energy():
    rival = ai("extra-head", "jets", place="city")
    game = mine("mimic", mimics="jets", energy=1, rival=rival).draw().reply("Extra Head")
    assert (game.prompt.headline, game[0].energy) == ("Your turn\tRoll 7 dice", 0)


def test_the_lab_and_the_tentacles_add_to_the_market():
    rival = ai("smoke-cloud", place="city", charges={"smoke-cloud": 1})
    game = mine("made-in-a-lab", "parasitic-tentacles", energy=9, rival=rival).set(top="jets")
    pick(pick(game.enters().draw(), "Jets").draw(), "Smoke Cloud")
    assert (game[0].cards[2:], game[0].charges) == (["jets", "smoke-cloud"], {"smoke-cloud": 1})
    assert game[1].energy == 4
