import pytest

from games.western_legends.board import Place
from tests.games.western_legends.positions import DUST, GRAVEL, NUGGET, TAILINGS, after, west

FORTY_DOLLARS, EXTRA_ACTION = 0, 3
UPGRADED = {"upgraded": ["Revolver"]}


@pytest.mark.parametrize(("card", "ranch"), [(1, Place.MESITO_RANCH), (2, Place.SUNNY_RANCH)])
def test_r35_r79_it_jumps_to_the_ranch_for_cattle_and_needs_no_side(card, ranch):
    assert after(west(card).draw(), "location", "cattle", "marshal", "wanted") == (
        ranch,
        ranch,
        0,
        0,
    )


@pytest.mark.parametrize("card", [1, 2])
def test_r79_it_rustles_at_the_ranch_opposite_to_its_token(card):
    game = west(card, cattle=Place.SUNNY_RANCH, wanted=2).stack("cattle", FORTY_DOLLARS).draw()
    assert after(game, "location", "cattle", "wanted", "money") == (Place.MESITO_RANCH, None, 3, 40)


def test_r15_r79_a_marshal_wrangles_and_takes_the_whole_reward():
    game = west(1, cattle=Place.SUNNY_RANCH, marshal=1).stack("cattle", EXTRA_ACTION).draw()
    assert after(game, "location", "marshal", "money") == (Place.STATION, 2, 30)
    assert len(game.table.records) == 2


@pytest.mark.parametrize(
    ("token", "changes"),
    [
        (1, {"money": 30, "cards": 1}),
        (2, {"money": 30, "wounds": 0}),
        (4, {"nuggets": 1}),
        (5, {"lp": 1}),
        (6, {"wanted": 4, "cards": 1}),
        (7, {"cards": 1}),
    ],
)
def test_r79_each_cattle_token(token, changes):
    game = west(1, cattle=Place.SUNNY_RANCH, wanted=2, wounds=1)
    game.stack("cattle", token).stack("die", GRAVEL).draw()
    unchanged = {"money": 0, "cards": 0, "wounds": 1, "nuggets": 0, "lp": 0, "wanted": 3}
    assert (unchanged | changes).items() <= game.record["after"].items()


@pytest.mark.parametrize(
    ("card", "mine"), [(3, Place.CLIFF_MINE), (4, Place.SPIKE_MINE), (5, Place.SUNNY_MINE)]
)
def test_r16_r33_r80_it_prospects_twice_up_to_four_nuggets(card, mine):
    game = west(card, nuggets=2, items=["Revolver", "Mule"])
    game.stack("die", NUGGET, NUGGET, NUGGET, DUST, DUST, TAILINGS).draw()
    assert after(game, "location", "nuggets", "money") == (mine, 4, 30)


@pytest.mark.parametrize(("effects", "nuggets"), [("on", 2), ("off", 1)])
def test_r80_its_map_rerolls_one_gravel_a_prospect(effects, nuggets):
    game = west(3, items=["Miner's Map"], options=[f"item-effects={effects}"])
    game.stack("die", GRAVEL, GRAVEL, NUGGET, GRAVEL, GRAVEL, NUGGET).draw()
    assert after(game, "nuggets") == nuggets


def test_r32_r80_a_deposit_keeps_its_lp_when_the_money_is_capped():
    game = west(3, nuggets=3, money=100).draw()
    assert after(game, "location", "nuggets", "money", "lp") == (Place.BANK, 0, 120, 3)


@pytest.mark.parametrize(
    ("card", "position", "bought", "upgraded", "money"),
    [
        (6, {"money": 50}, ["Provisions", "Whiskey"], ["Revolver"], 0),
        (6, {"money": 50, **UPGRADED}, ["Rifle", "Whiskey"], ["Revolver"], 0),
        (8, {"money": 50}, ["Mustang"], [], 0),
        (7, {"money": 60, **UPGRADED}, ["Rifle", "Provisions"], ["Revolver"], 0),
        (7, {"money": 60, "options": ["shopping=two"], **UPGRADED},
         ["Rifle", "Whiskey", "Miner's Map"], ["Revolver"], 0),
        (9, {"money": 120, "items": ["Mule", "Whiskey", "Provisions"]},
         ["Ten-Gallon"], ["Mule"], 70),
        (6, {"money": 50, "items": ["Rifle", "Shotgun"], "upgraded": ["Rifle"]},
         ["Provisions"], ["Rifle", "Shotgun"], 0),
    ],
)  # fmt: skip
def test_r31_r34_r36_r81_shopping(card, position, bought, upgraded, money):
    game = west(card, **position)
    owned = len(game.state.items)
    state = game.draw().state
    assert (state.items[owned:], state.upgraded, state.money) == (bought, upgraded, money)
    assert state.location == (Place.RED_FALLS_STORE if card % 2 else Place.DARKROCK_STORE)


def test_r37_it_takes_the_northern_space_of_a_store():
    assert "to Darkrock Store, on its north space" in west(6, money=50).draw().text


def test_r81_provisions_draw_and_whiskey_heals():
    assert after(west(6, money=50, wounds=2).draw(), "cards", "wounds") == (1, 1)


@pytest.mark.parametrize(
    ("card", "position", "money", "cards"),
    [(6, {"money": 40}, 60, 0), (11, {}, 10, 1), (13, {}, 10, 1), (16, {"hand": "2"}, 0, 3)],
)
def test_r81_r83_r84_r86_an_action_that_stays_put_shares_the_next_card(
    card, position, money, cards
):
    game = west(card, 1, actions_left=2, **position).draw()
    assert after(game, "location", "money", "cards") == (Place.MESITO_A, money, cards)
    assert "Move Billy's figure to Mesito's Point Ranch" in game.text
    assert len(game.table.records) == 2


@pytest.mark.parametrize(("money", "lp"), [(80, 2), (110, 3), (120, 4)])
def test_r82_it_revels_with_all_it_has(money, lp):
    assert after(west(10, money=money).draw(), "location", "money", "lp") == (Place.CABARET, 0, lp)


def test_r82_under_80_it_discards_its_small_items():
    game = west(10, money=70, items=["Rifle", "Whiskey", "Mule", "Provisions"]).draw()
    assert after(game, "location", "money", "lp") == (Place.STATION, 70, 2)
    assert game.state.items == ["Rifle", "Mule"]


@pytest.mark.parametrize(
    ("shown", "reading", "winnings"),
    [
        ("9 9 2 2", "card", 60),
        ("2 2 2 7", "card", 40),
        ("4 9 K K", "card", 60),
        ("3 5 7 J", "card", 0),
        ("9 9 2 2", "rank", 40),
        ("K", "card", 20),
    ],
)
def test_r60_to_r65_r83_poker(shown, reading, winnings):
    *held, drawn = shown.split()
    position = {"hand": " ".join(held), "poker": drawn, "options": [f"matches={reading}"]}
    game = west(12, money=10, foes="4 9 K", **position).draw()
    assert after(game, "location", "money", "lp", "cards") == (
        Place.RED_FALLS_SALOON,
        winnings,
        1,
        1,
    )
    assert sorted(game.state.fight_cards[-3:]) == [4, 9, 13]


def test_r62_it_shows_four_cards_at_most():
    assert after(west(11, money=10, hand="2 3 4 5 6").draw(), "cards") == 3


@pytest.mark.parametrize(("wounds", "cards", "lp"), [(2, 2, 0), (0, 0, 2)])
def test_r84_the_doctor(wounds, cards, lp):
    game = west(13, money=10, wounds=wounds).draw()
    assert after(game, "money", "wounds", "cards", "lp") == (0, 0, cards, lp)


def test_r24_r25_r85_a_nugget_makes_it_marshal_without_the_first_reward():
    game = west(15).stack("die", NUGGET).draw()
    assert after(game, "marshal", "money", "location") == (2, 30, Place.OFFICE)


@pytest.mark.parametrize("face", [TAILINGS, DUST, GRAVEL])
def test_r26_any_other_face_makes_it_wanted_and_pays_nothing(face):
    game = west(15, options=["neutral=stops"]).stack("die", face).draw()
    assert after(game, "wanted", "money", "location") == (1, 0, Place.MESITO_A)


def test_r23_r85_a_heist_won():
    game = west(15, wanted=1, money=60, hand="A", foes="2 3 4").draw()
    assert after(game, "wanted", "money", "cards", "lp") == (4, 120, 2, 0)
    assert game.state.lp == 2


def test_r53_r85_a_heist_lost():
    game = west(15, wanted=2, hand="2", foes="2 3 4").draw()
    assert after(game, "wanted", "wounds", "cards", "money") == (3, 1, 1, 0)


@pytest.mark.parametrize(
    ("space", "money", "lp"),
    [
        (1, 30, 0),
        (2, 10, 2),
        (3, 40, 0),
        (4, 40, 0),
        (5, 10, 4),
        (6, 50, 0),
        (7, 50, 0),
        (8, 10, 6),
        (9, 10, 1),
    ],
)
def test_r20_r23_the_marshal_track(space, money, lp):
    game = west(15, marshal=space).draw()
    assert after(game, "marshal", "money", "lp") == (min(9, space + 1), money, lp)


def test_r23_every_second_wanted_space_draws_a_card():
    games = [west(1, wanted=space, cattle=Place.SUNNY_RANCH) for space in range(1, 9)]
    drawn = [after(game.stack("cattle", FORTY_DOLLARS).draw(), "cards") for game in games]
    assert drawn == [1, 0, 1, 0, 1, 0, 1, 0]


def test_r80_a_nugget_is_worth_20():
    assert after(west(3, nuggets=4).draw(), "money", "lp") == (80, 4)


def test_r23_points_past_the_wanted_track_are_lp():
    assert after(west(15, wanted=8, hand="A", foes="2 3 4").draw(), "wanted", "lp") == (9, 2)


def test_r38_r54_r85_a_marshal_fights_the_nearest_bandit():
    game = west(14, marshal=1, hand="9", foes="8 2", location=Place.CLIFF_MINE).draw()
    assert game.prompt.labels[:2] == ["Mesito's Point A", "Sunny Hills B"]
    assert "On a tie, pick the one listed first." in game.text
    assert after(game.reply("Dixon Creek B"), "location", "marshal") == (Place.DIXON_B, 2)
    assert "Billy beats the bandit" in game.text
    assert "to hideout B, Dixon Creek. Remove that bandit." in game.text


def test_r85_it_may_only_wait_at_the_hideout():
    game = west(14, marshal=1, options=["hideout=waits"]).draw().draw()
    assert after(game, "marshal", "wounds") == (1, 0)


def test_r85_with_no_bandit_it_stays_for_1_lp():
    game = west(14, marshal=1).draw().reply("No bandit is left")
    assert after(game, "location", "lp") == (Place.MESITO_A, 1)


def test_r85_a_marshal_arrests_you_if_you_are_wanted():
    game = west(14, marshal=1, hand="9", sheriff_out=True).draw().reply("I am Wanted", "Reveal")
    assert "Billy arrests you." in game.reply("Billy won").text
    assert "Move your figure and the Sheriff to the Sheriff's Office" in game.text
    assert (game.state.marshal, game.state.you_wanted, game.state.sheriff_out) == (2, False, False)


def test_r85_you_can_deny_being_wanted():
    game = west(14, marshal=1, hand="9", you_wanted=True).draw().reply("I am not Wanted")
    assert game.prompt.topic == "nearest bandit"


@pytest.mark.parametrize(
    ("reply", "lp", "wounds", "cards"), [("Billy won", 2, 0, 1), ("I won", 0, 1, 2)]
)
def test_r86_the_duel(reply, lp, wounds, cards):
    game = west(16, hand="9 K").draw().reply("Reveal", reply)
    assert after(game, "location", "lp", "wounds", "cards") == (Place.YOU, lp, wounds, cards)
