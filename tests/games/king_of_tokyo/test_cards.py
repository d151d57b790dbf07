"""Each power card in an AI's hands (solo rule 21). A test is named after its card."""

import pytest

from games.king_of_tokyo.powers import POWERS
from tests.games.king_of_tokyo.tables import ai, duel, position

NOTHING, ONE_CLAW, TWO_CLAWS = "112233", "11223A", "1122AA"
UNTOUCHED = {"health": 6, "points": 6, "energy": 0}, {"health": 10, "points": 7, "energy": 5}

DISCARDS = {
    "apartment-building": ({"points": 9}, {}),
    "commuter-train": ({"points": 8}, {}),
    "corner-store": ({"points": 7}, {}),
    "death-from-above": ({"points": 9, "place": "city"}, {"place": "outside"}),
    "energize": ({"energy": 9}, {}),
    "evacuation-orders": ({}, {"points": 2}),
    "flame-thrower": ({}, {"health": 8}),
    "gas-refinery": ({"points": 8}, {"health": 7}),
    "heal": ({"health": 8}, {}),
    "high-altitude-bombing": ({"health": 3}, {"health": 7}),
    "jet-fighters": ({"points": 11, "health": 2}, {}),
    "national-guard": ({"points": 8, "health": 4}, {}),
    "nuclear-power-plant": ({"points": 8, "health": 9}, {}),
    "skyscraper": ({"points": 10}, {}),
    "tank": ({"points": 10, "health": 3}, {}),
    "vast-storm": ({"points": 8}, {"energy": 3}),
}


def holder(*cards, **values):
    """Seat 2 holds the cards in Tokyo, and seat 1 attacks it."""
    return duel(rival=ai(*cards, place="city", **values))


def inside(*cards, **values):
    return position(ai(*cards, place="city", **values), ai())


def test_every_card_has_a_test():
    named = {name.removeprefix("test_").replace("_", "-") for name in globals()}
    assert POWERS.keys() - named == DISCARDS.keys()


@pytest.mark.parametrize("card", DISCARDS)
def test_a_discard_card(card):
    game = position(ai(**UNTOUCHED[0]), ai(place="city", **UNTOUCHED[1])).buys(card)
    for me, before, change in zip(game.state.monsters, UNTOUCHED, DISCARDS[card], strict=True):
        assert (before | change).items() <= vars(me).items()
    assert (game[0].cards, game.state.discards) == ([], [card])


def test_frenzy():
    game = duel().buys("frenzy")
    assert game.state.turn == 0
    assert game.rolls(NOTHING).state.turn == 1


def test_acid_attack():
    assert duel("acid-attack").rolls(NOTHING)[1].health == 9
    assert duel("spiked-tail", "acid-attack").rolls(NOTHING)[1].health == 8


def test_alien_origin():
    assert duel("alien-origin").buys("jets")[0].energy == 1


def test_alpha_monster():
    assert [duel("alpha-monster").rolls(dice)[0].points for dice in (NOTHING, TWO_CLAWS)] == [0, 1]


def test_armor_plating():
    game = holder("armor-plating", health=3).rolls(ONE_CLAW)
    assert (game[1].health, game.traced("yield")) == (3, [])
    assert holder("armor-plating").rolls(TWO_CLAWS)[1].health == 8


def test_background_dweller():
    assert duel("background-dweller").rolls("112233 3E E")[0].energy == 2
    assert duel("background-dweller").rolls("112333")[0].points == 3


def test_battery_monster():
    game = duel().buys("battery-monster").set(market=["", "", ""])
    game[0].cards.append("friend-of-children")
    assert [game.rolls(NOTHING).rolls(NOTHING)[0].energy for _ in range(4)] == [2, 4, 6, 6]
    assert game.state.discards == ["battery-monster"]


def test_burrowing():
    assert inside("burrowing").rolls(NOTHING)[1].health == 9
    assert duel("burrowing").rolls(NOTHING)[1].health == 10
    assert holder("burrowing", health=3).rolls(ONE_CLAW)[0].health == 9


def test_camouflage():
    assert holder("camouflage").throws("H1H", "camouflage").rolls("112AAA")[1].health == 9


def test_complete_destruction():
    game = duel("complete-destruction").rolls("123EHA")
    assert (game[0].points, game[0].energy, game[1].health) == (9, 1, 9)
    assert duel("complete-destruction").rolls("123EEA")[0].points == 0
    assert duel("complete-destruction", "acid-attack").rolls("123EEH")[0].points == 9


def test_detritivore():
    assert [duel("detritivore").rolls(d)[0].points for d in (NOTHING, "123333", "1122EE")] == [
        2,
        6,
        0,
    ]


def test_eater_of_the_dead():
    game = position(ai(), ai("it-has-a-child", place="city", health=1), ai("eater-of-the-dead"))
    assert game.rolls(ONE_CLAW)[2].points == 3


def test_energy_drink():
    game = duel("energy-drink", energy=3).rolls("123HHH 123HHH")
    assert (game[0].energy, game.table.rng.used["dice"]) == (2, 12)


def test_energy_hoarder():
    me = duel("energy-hoarder", energy=13).rolls(NOTHING)[0]
    assert (me.points, me.energy) == (2, 13)


def test_even_bigger():
    game = duel().buys("even-bigger")
    assert game[0].health == 12
    game.context.discard(game[0], "even-bigger")
    assert game[0].health == 10


def test_extra_head():
    assert duel("extra-head", "extra-head").rolls("EEEEEEEE")[0].energy == 8


def test_fire_breathing():
    game = position(ai("fire-breathing"), ai(place="city"), ai(), ai()).rolls(ONE_CLAW)
    assert [me.health for me in game.state.monsters] == [10, 8, 10, 9]
    assert duel("fire-breathing").rolls(ONE_CLAW)[1].health == 8
    assert duel("fire-breathing").rolls(NOTHING)[1].health == 10


def test_freeze_time():
    game = duel("freeze-time").rolls("111223")
    assert len(game.rolls("11122").dice) == 5
    assert len(game.rolls("1122").dice) == 4
    assert (game.state.turn, game.state.dice_lost) == (1, 0)
    assert duel("freeze-time", health=2, poison=1).rolls("111223").state.turn == 1


def test_friend_of_children():
    assert [duel("friend-of-children").rolls(d)[0].energy for d in (NOTHING, "1122EE")] == [0, 3]


def test_giant_brain():
    assert duel("giant-brain").throws("123HHH" * 3 + "EEEEEE").draw()[0].energy == 6


def test_gourmet():
    assert [duel("gourmet").rolls(dice)[0].points for dice in ("111123", "222113")] == [4, 2]


def test_healing_ray():
    game = position(ai("healing-ray", place="city"), ai(health=6, energy=3)).rolls("1122HH")
    assert (game[1].health, game[1].energy, game[0].energy) == (7, 1, 2)
    game = position(ai("healing-ray", place="city"), ai(health=4, energy=3)).rolls("1122HH")
    assert game[1].health == 4


def test_herbivore():
    assert [duel("herbivore").rolls(dice)[0].points for dice in (NOTHING, ONE_CLAW)] == [1, 0]
    assert duel("herbivore").buys("flame-thrower")[0].points == 0


def test_herd_culler():
    assert duel("herd-culler").rolls("112EEE")[0].points == 1
    assert duel("herd-culler").rolls("11EEEE")[0].energy == 4
    assert duel("herd-culler").rolls("11333E")[0].points == 3


def test_it_has_a_child():
    me = holder("it-has-a-child", "gourmet", health=1, points=9, energy=4).rolls(ONE_CLAW)[1]
    assert (me.health, me.points, me.energy, me.cards, me.place) == (10, 0, 4, [], "outside")


def test_jets():
    game = holder("jets", health=2).rolls(TWO_CLAWS)
    assert (game[1].health, game[1].place, game.traced("yield")[0]["plain"]) == (
        2,
        "outside",
        False,
    )
    assert holder("jets").rolls(TWO_CLAWS)[1].health == 8


def test_made_in_a_lab():
    game = duel("made-in-a-lab", energy=5).set(top="jets").throws("E", "buy").rolls(NOTHING)
    assert game[0].cards == ["made-in-a-lab", "jets"]
    game = duel("made-in-a-lab", energy=5).set(top="jets").throws("1", "buy").rolls(NOTHING)
    assert "Jets" not in game.why + game.text + str(game.status)


def test_media_friendly():
    assert duel().buys("media-friendly")[0].points == 0
    assert duel("media-friendly").buys("jets")[0].points == 1


def test_metamorph():
    assert duel("metamorph", "jets", points=15).rolls(NOTHING)[0].cards == ["metamorph", "jets"]
    me = duel("metamorph", "energy-hoarder", "nova-breath", points=19).rolls(NOTHING)[0]
    assert (me.points, me.energy) == (20, 7)
    me = duel("metamorph", "rapid-healing", health=1, poison=1).rolls(NOTHING)[0]
    assert (me.health, me.cards) == (1, ["rapid-healing"])


def test_mimic():
    game = holder("gourmet", "extra-head").buys("mimic").set(market=["", "", ""])
    assert (game[0].mimics, game.context.dice_of(game[0])) == ("extra-head", 7)
    game.context.discard(game[1], "extra-head")
    game[0].energy = 1
    game.rolls(NOTHING).rolls("111223")
    assert (game[0].mimics, game[0].energy, game[0].points) == ("gourmet", 0, 3)


def test_nova_breath():
    game = position(ai("nova-breath"), ai(place="city"), ai()).rolls(TWO_CLAWS)
    assert [me.health for me in game.state.monsters] == [10, 8, 8]


def test_opportunist():
    game = holder("opportunist", energy=3).set(market=["corner-store", "", ""], top="herd-culler")
    game[0].energy = 3
    game.throws("EE", "buy").rolls(NOTHING)
    assert (game[1].cards, game[1].energy) == (["opportunist", "herd-culler"], 0)
    assert game.state.market[0]


def test_parasitic_tentacles():
    game = duel("parasitic-tentacles", energy=5, rival=ai("gourmet", "jets", "wings", place="city"))
    game.throws("E", "buy").rolls(NOTHING)
    assert (game[0].cards[1:], game[0].energy) == (["jets"], 0)
    assert (game[1].cards, game[1].energy) == (["gourmet", "wings"], 5)


def test_plot_twist():
    me = duel("plot-twist").rolls("1233EE")[0]
    assert (me.points, me.cards) == (3, [])
    assert duel("plot-twist").rolls("1123EE")[0].cards == ["plot-twist"]


def test_poison_quills():
    assert [duel("poison-quills").rolls(d)[1].health for d in (NOTHING, "222113")] == [10, 8]


def test_poison_spit():
    game = duel("poison-spit").rolls(TWO_CLAWS)
    assert (game[1].poison, game[1].health) == (1, 8)
    assert game.rolls(NOTHING)[1].health == 7


def test_psychic_probe():
    game = holder("psychic-probe").throws("E", "probe").rolls("112333")
    assert (game[0].points, game[0].energy, game[1].cards) == (0, 1, ["psychic-probe"])
    game = holder("psychic-probe", health=1).throws("H", "probe").rolls("11333A")
    assert (game[1].health, game[1].cards) == (1, [])


def test_rapid_healing():
    me = inside("rapid-healing", health=2, energy=7).rolls(NOTHING)[0]
    assert (me.health, me.energy) == (4, 3)
    assert holder("rapid-healing", health=1, energy=4).rolls(TWO_CLAWS)[1].health == 1
    assert holder("rapid-healing", health=1, energy=3).rolls(TWO_CLAWS)[1].health == 0


def test_regeneration():
    assert duel("regeneration", health=4).rolls("1122HH")[0].health == 7
    assert duel("regeneration", health=4).buys("heal")[0].health == 7


def test_rooting_for_the_underdog():
    for its_points, gain in (1, 1), (0, 0):
        game = duel("rooting-for-the-underdog", rival=ai(place="city", points=its_points))
        assert game.rolls(NOTHING)[0].points == gain


def test_shrink_ray():
    game = duel("shrink-ray").rolls(TWO_CLAWS)
    assert len(game.rolls("11223").dice) == 5


def test_smoke_cloud():
    game = duel("smoke-cloud").rolls("123HHH EEEEE1")
    assert (game[0].energy, game[0].charges) == (5, {"smoke-cloud": 2})
    assert duel("smoke-cloud").rolls("123HHH" * 4)[0].cards == []


def test_solar_powered():
    assert [duel("solar-powered", energy=e).rolls(NOTHING)[0].energy for e in (0, 2)] == [1, 2]


def test_spiked_tail():
    assert [duel("spiked-tail").rolls(d)[1].health for d in (NOTHING, ONE_CLAW)] == [10, 8]


def test_stretchy():
    game = duel("stretchy", energy=5, rival=ai(place="city", health=2)).rolls(ONE_CLAW)
    assert (game[0].energy, game[1].health) == (3, 0)


def test_urbavore():
    game = inside("urbavore").rolls(ONE_CLAW)
    assert (game[0].points, game[1].health) == (3, 8)
    game = duel("urbavore").rolls(ONE_CLAW)
    assert (game[0].points, game[1].health) == (0, 9)


def test_were_only_making_it_stronger():
    card = "were-only-making-it-stronger"
    assert [holder(card).rolls(dice)[1].energy for dice in (ONE_CLAW, TWO_CLAWS)] == [0, 1]


def test_wings():
    assert holder("wings", energy=2).rolls(ONE_CLAW)[1].health == 9
    game = holder("wings", energy=2).set(market=["flame-thrower", "", ""], top="energize")
    game[0].energy = 3
    game.throws("E", "buy").rolls(TWO_CLAWS)
    assert (game[1].health, game[1].energy, game.state.discards) == (10, 0, ["flame-thrower"])
    assert game.rolls(NOTHING).rolls(TWO_CLAWS)[1].health == 8
