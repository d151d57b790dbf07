import pytest

from games.western_legends.board import Place
from games.western_legends.cards import Category, hand_of
from games.western_legends.wording.replies import I_FIGHT
from tests.games.western_legends.positions import after, between_turns, cards, his_turn, ranks, west

UPGRADED = {"upgraded": ["Revolver"]}


def test_r39_the_sheriff_is_in_his_office_until_told():
    assert west(1, wanted=1).draw().run.finished
    assert west(1, marshal=1, sheriff_out=True).draw().run.finished
    assert west(1, wanted=1, sheriff_out=True, location=Place.MESITO_RANCH).draw().run.finished
    game = between_turns(1, wanted=1).event("The Sheriff moved").reply("Out on the board")
    game.draw()
    assert game.prompt.labels == ["No Sheriff is there", "The Sheriff is there"]
    assert game.state.cattle is None


def test_r40_r41_having_beaten_the_sheriff_it_acts():
    game = (
        west(1, wanted=1, sheriff_out=True, hand="A", foes="K 2 3 4")
        .draw()
        .reply("The Sheriff is there")
    )
    assert game.record["met_sheriff"]
    assert (game.state.cattle, game.state.sheriff_out) == (Place.MESITO_RANCH, False)


@pytest.mark.parametrize(
    ("reading", "left"), [("full", (30, 1, None)), ("light", (70, 3, Place.SUNNY_RANCH))]
)
def test_r42_r48_an_arrest_forfeits_the_action(reading, left):
    position = {"money": 70, "nuggets": 3, "wanted": 5, "cattle": Place.SUNNY_RANCH}
    game = west(
        3,
        actions_left=2,
        sheriff_out=True,
        hand="K",
        foes="K 2 3 4",
        options=[f"arrest={reading}"],
        **position,
    )
    game.draw().reply("The Sheriff is there")
    assert after(game, "money", "nuggets", "cattle") == left
    assert after(game, "wanted", "wounds", "cards", "lp", "location") == (0, 1, 1, 0, Place.OFFICE)
    assert game.state.actions_left == 1


@pytest.mark.parametrize("hand", ["2", ""])
def test_r40_coming_to_you_at_the_office_meets_the_sheriff(hand):
    game = west(14, wanted=1, hand=hand).draw().reply("The Sheriff is there")
    assert "Billy is arrested" in game.text


def test_the_sheriff_reaching_it_costs_a_card_first():
    game = between_turns(wanted=1, hand="A").event("The Sheriff moved").reply("He reached Billy")
    assert (game.state.wanted, game.state.location) == (0, Place.OFFICE)


@pytest.mark.parametrize(
    ("position", "wins"),
    [
        ({"hand": "9"}, False),
        ({"hand": "10"}, True),
        ({"hand": "9", **UPGRADED}, True),
        ({}, False),
    ],
)
def test_r43_r44_r48_r51_against_fight_cards(position, wins):
    game = west(15, wanted=2, foes="3 9 2 A", **position).draw()
    assert after(game, "money") == 80 * wins


@pytest.mark.parametrize("foes", ["3 2", "10 2", "K 2"])
def test_r28_r29_only_ranks_count(foes):
    game = west(14, marshal=3, hand="A", foes=foes).draw().draw()
    assert after(game, "marshal", "lp", "wounds", "cards") == (4, 0, 0, 0)


@pytest.mark.parametrize(
    ("weapon", "hand", "shown"),
    [("Revolver", 5, 2), ("Shotgun", 5, 3), ("Rifle", 5, 4), ("Rifle", 2, 2), (None, 5, 1)],
)
def test_r47_r50_r52_the_weapon_decides_how_many_cards_show(weapon, hand, shown):
    game = west(16, weapon=weapon, hand=" ".join("23456"[:hand])).draw()
    assert "Billy shows" not in game.text + game.why
    faces = game.reply("Reveal").prompt.lines[0].words.split()[2:]
    assert len(faces) == shown
    assert game.prompt.headline.startswith(f"Billy plays {max(faces)[0]}")
    assert len(game.state.hand) == hand - 1


def test_it_may_discard_all_that_it_showed():
    assert not west(16, hand="2 3", options=["discard=shown"]).draw().draw().state.hand


@pytest.mark.parametrize(
    ("position", "its_attack", "your_attack"),
    [
        ({}, "J", "10"),
        (UPGRADED, "Q", "J"),
        ({"options": ["penalty=single"], **UPGRADED}, "J", "10"),
    ],
)
def test_r45_r46_r49_r51_the_card_that_you_need(position, its_attack, your_attack):
    game = west(16, hand="9 9", **position).draw().reply("Reveal")
    assert f"a printed {its_attack} or more" in game.text
    assert "bonuses and reactions" in game.why
    game = between_turns(hand="9 9", **position).event("I attack Billy").reply("I duel")
    assert f"a printed {your_attack} or more" in game.text


def test_no_card_drops_below_2():
    game = between_turns(hand="2", **UPGRADED).event("I attack Billy").reply("I duel")
    assert "Any card of yours wins" in game.text


def test_your_rifle_annie_a_restart_and_declining():
    game = (
        west(16, hand="2 3 4 5", options=["character=annie"]).draw().reply("I peek with my Rifle")
    )
    assert len(game.prompt.picture.faces) == 2
    assert (
        len(game.reply("I use Annie's ability", "Reveal", "A card restarts the fight").state.hand)
        == 2
    )
    assert after(game.reply("I decline, and lose"), "lp", "cards") == (2, 2)


def test_its_shotgun_draws_after_a_win():
    game = (
        west(16, items=["Shotgun"], weapon="Shotgun", hand="2 3").draw().draw().reply("Billy won")
    )
    assert after(game, "cards") == 2


@pytest.mark.parametrize(
    ("nuggets", "money", "yours", "any_loot", "strict_loot"),
    [
        (2, 0, {"nuggets": 3, "money": 30}, "2 nuggets", "2 nuggets"),
        (3, 110, {"nuggets": 3, "money": 30}, "$20", "$20"),
        (4, 120, {"nuggets": 1, "money": 30}, "1 nugget", "1 nugget"),
        (3, 120, {"nuggets": 1, "money": 0}, "1 nugget", "1 nugget"),
        (3, 0, {"nuggets": 1, "money": 0}, "1 nugget", "nothing"),
        (0, 0, {"nuggets": 0, "money": 10}, "$10", "nothing"),
        (3, 0, {"nuggets": 0, "money": 40}, "$20", "$20"),
        (3, 120, {"nuggets": 0, "money": 120}, "$60", "$60"),
        (0, 120, {"nuggets": 0, "money": 120}, "$60", "nothing"),
        (0, 0, {"nuggets": 0, "money": 0}, "nothing", "nothing"),
    ],
)
def test_r55_r56_r57_r85_the_robbery_table(nuggets, money, yours, any_loot, strict_loot):
    for reading, loot in ("any", any_loot), ("strict", strict_loot):
        game = west(
            14, wanted=2, hand="9", nuggets=nuggets, money=money, options=[f"loot={reading}"]
        )
        game.draw().draw().reply("Reveal", "Billy won")
        while game.prompt.topic != "your cattle":
            money_row = yours["money"] + yours["money"] % 20
            game.reply([money_row if "money" in game.prompt.topic else yours["nuggets"]])
        assert (loot if loot == "nothing" else f"Return {loot} ") in game.reply("No").text
        assert after(game, "wanted") == 3


def test_a_robber_takes_your_cattle():
    game = (
        west(14, wanted=2, hand="9")
        .draw()
        .draw()
        .reply("Reveal", "Billy won", [2], "Yes, a blue token")
    )
    assert after(game, "nuggets", "cattle") == (1, Place.SUNNY_RANCH)


def test_r20_you_rob_or_arrest_it():
    position = {"hand": "2", "money": 50, "nuggets": 3, "wanted": 2, "cattle": Place.SUNNY_RANCH}
    game = (
        between_turns(**position)
        .event("I attack Billy")
        .reply("I rob", "I won", "$30", "Take them")
    )
    assert (game.state.money, game.state.cattle, game.state.you_wanted) == (20, None, True)
    assert "cattle token of the blue kind" in game.text
    assert "You are now Wanted." in game.text
    game = between_turns(**position).event("I attack Billy").reply("I arrest", "I won")
    assert (game.state.wanted, game.state.money, game.state.wounds) == (0, 20, 1)


def test_with_no_card_it_loses_and_as_defender_it_wins_nothing():
    assert "Take 2 LP" in between_turns().event("I attack Billy").reply("I duel").text
    assert (
        between_turns(hand="A").event("I attack Billy").reply("I duel", "Billy won").state.lp == 0
    )


@pytest.mark.parametrize(
    ("effect", "key", "value"),
    [
        ("Takes a wound", "wounds", 2), ("Heals a wound", "wounds", 0),
        ("Discards a card", "cards", 1), ("Gives you a card", "cards", 1),
        ("Draws a card", "cards", 3),
        ("Loses $10", "money", 10), ("Gains $10", "money", 30), ("Loses a nugget", "nuggets", 0),
        ("Loses 1 LP", "lp", 4), ("Gains 1 LP", "lp", 6),
    ],
)  # fmt: skip
def test_r20_effects_hit_it(effect, key, value):
    game = between_turns(wounds=1, hand="2 3", money=20, nuggets=1, lp=5).event(
        "An effect hits Billy"
    )
    assert game.reply(effect).status[key] == value


@pytest.mark.parametrize(
    ("deed", "position", "key", "value"),
    [
        ("toll", {"money": 20}, "money", 10),
        ("discard", {"hand": "2"}, "cards", 0),
        ("wound", {}, "wounds", 1),
        ("duel", {"hand": "10", "foes": "9 2 3"}, "wounds", 1),
        ("duel", {"hand": "J", "foes": "9 2 3"}, "wounds", 0),
        ("duel", {"hand": "J", "foes": "2 3 Q"}, "wounds", 1),
        ("duel", {"wanted": 3}, "wanted", 0),
        ("rob", {"nuggets": 3, "money": 50}, "nuggets", 1),
        ("rob", {"money": 50}, "money", 20),
    ],
)
def test_r44_the_man_in_black(deed, position, key, value):
    assert (
        between_turns(**position)
        .event("I did not report the Man in Black's card")
        .reply(deed)
        .status[key]
        == value
    )


def test_r59_his_replies_keep_their_places_even_when_harmless():
    poor, rich = his_turn(wounds=1), his_turn(money=10, hand="2", you_wanted=True)
    assert poor.prompt.labels == rich.prompt.labels
    assert "Billy has no money to lose." in poor.reply("All lose $10").text
    assert poor.reply("He wounds the unhurt").state.wounds == 1
    assert "absent from his poker game" in rich.why


def test_his_arrest_of_you_updates_the_belief():
    game = his_turn(you_wanted=True, sheriff_out=True).reply("He arrested me")
    assert (game.state.you_wanted, game.state.sheriff_out) == (False, False)
    game = his_turn(you_wanted=True).reply("I fight the Man in Black", "Reveal", "arrested")
    assert ("Give up all your WP" in game.text, game.state.you_wanted) == (True, False)


def test_r77_his_10_restarts_nothing():
    game = between_turns(foes="10 3 4").event("I fight the Man in Black").reply("Reveal")
    assert "a printed Q or more" in game.text
    assert game.reply("I won").run.finished


def test_your_upgraded_weapon_counts_from_your_kit_and_can_be_changed():
    game = between_turns(hand="8", options=["character=bass"]).event("I attack Billy")
    assert "a printed 8 or more" in game.reply("I duel").text
    assert "if your weapon is upgraded" in game.text
    assert "a printed 9 or more" in game.reply("My weapon is not upgraded").text
    game.reply("I won").set(fight_cards=ranks("9 2 3 4 5 6 7 8 10 J Q K A"))
    game.reply("My weapon changed", "My weapon is upgraded", "I fight a bandit", "Reveal")
    assert "a printed 9 or more" in game.text


@pytest.mark.parametrize(
    ("character", "words"),
    [
        ("kit", " and outside town, your ability makes 9 enough."),
        ("jesse", ", your ability makes 9 enough, or 8 outside town."),
    ],
)
def test_fight_abilities_are_worked_out(character, words):
    game = west(16, hand="9 9", options=[f"character={character}"]).draw().reply("Reveal")
    assert "a printed 10 or more" in game.text
    assert f"Only from 5 LP{words}" in game.text.replace("\xa0", " ")


@pytest.mark.parametrize(
    ("hand", "words"),
    [
        ("K", "beats the guard, K to 9."),
        ("9", "loses to the guard, 9 to 9. +1 wound +1 card The guard wins ties."),
        ("", "has no card, and loses to the guard."),
    ],
)
def test_a_heist_is_told_card_against_card(hand, words):
    assert words in west(15, wanted=2, hand=hand, foes="9 2 3").draw().text


def test_with_the_sheriff_out_each_action_is_told_only_once_he_is_known_to_be_elsewhere():
    game = between_turns(3, 11, 1, wanted=1, sheriff_out=True)
    for place, deed in ("Cliff Junction Mine", "mines"), ("Darkrock Saloon", "plays poker"):
        assert f"Move Billy's figure to {place}" in game.draw().text
        assert "Is the Sheriff in Billy's space?" in game.text
        assert f"Billy {deed}" not in game.text
    assert "Billy plays poker" in game.draw().text
    assert game.draw().prompt.topic == "turn"


def test_a_wanted_turn_says_where_it_takes_the_sheriff_to_be():
    game = west(1, wanted=1).draw()
    assert "The Sheriff is in his Office, so Billy moves safely." in " ".join(game.prompt.why)
    assert game.reply("The Sheriff is out").prompt.topic == "sheriff there"


def test_the_bandit_hunt_says_that_you_are_not_wanted():
    prompt = west(14, marshal=1).draw().prompt
    assert prompt.assumes[0].statement == "if you are not Wanted"
    assert prompt.labels[-1] == "I am Wanted"


def test_your_orders_come_before_its_score():
    text = west(14, marshal=5, hand="9", you_wanted=True).draw().reply("Reveal", "Billy won").text
    assert text.index("Take 1 wound") < text.index("Move your figure") < text.index("LP cube")


@pytest.mark.parametrize(("foe", "played"), [("bandit", "5"), ("guard", "8"), ("sheriff", "Q")])
def test_r76_it_plays_an_npcs_highest_card_against_you(foe, played):
    game = between_turns(foes="5 3 8 Q A").event(I_FIGHT[foe].label).reply("I peek with my Rifle")
    assert game.prompt.picture.faces == ["5", "3"]
    assert game.reply("Reveal").prompt.headline.endswith(f" {played}\tWho won?")
    assert "as his fight card says" in game.reply("I won").text


def test_r76_the_guard_makes_you_wanted_and_the_sheriff_may_arrest_you():
    game = between_turns(foes="5 3 8 Q A 2 4").event("I try a heist").reply("Reveal", "it won")
    assert ("You are now Wanted." in game.text, game.state.you_wanted) == (True, True)
    game.reply("I fight the Sheriff", "Reveal", "The Sheriff won")
    assert ("Give up all your WP" in game.text, game.state.you_wanted) == (True, False)


def test_a_hand_that_it_must_show_is_a_picture_and_so_stays_out_of_the_history():
    game = between_turns(hand="K♠ 2♥").event("An effect hits Billy").reply("Shows you all cards")
    assert game.prompt.picture.faces == ["K♠", "2♥"]
    assert "K♠" not in game.text + game.why


def test_r77_the_10_restarts_a_fight_that_you_would_win():
    game = between_turns(foes="10 3 4 5").event("I fight a bandit").reply("Reveal", "I won")
    assert "Discard your played card, and draw 1 poker card" in game.text
    assert game.reply("Reveal").prompt.headline.startswith("Bandit plays 5")


def test_r58_r78_the_dealer_plays_its_best_two_of_four_fresh_cards():
    game = between_turns(hand="A♠", poker="9♥ 9♦ K♥ 2♣ K♠ K♦ 9♣").event("I play poker")
    assert game.prompt.picture.faces == ["9♥", "9♦", "K♥"]
    assert "Full house: K and 9" in game.draw().text
    assert game.state.hand == cards("A♠")


def test_poker_hands_rank_in_order():
    hands = [
        "A♠ K♥ 9♠ 4♠ 2♠", "2♥ 2♠ 5♠ 4♠ 3♠", "2♥ 2♠ 3♥ 3♠ 4♠", "2♥ 2♠ 2♦ 3♠ 4♠", "A♥ 2♠ 3♠ 4♠ 5♠",
        "7♠ 2♠ 3♠ 4♠ 5♠", "2♥ 2♠ 2♦ 3♠ 3♥", "2♥ 2♠ 2♦ 2♣ 3♥", "A♠ 2♠ 3♠ 4♠ 5♠", "A♠ K♠ Q♠ J♠ 10♠",
    ]  # fmt: skip
    assert [hand_of(cards(hand)).category for hand in hands] == list(Category)
    assert hand_of(cards(hands[4])) < hand_of(cards("6♥ 2♠ 3♠ 4♠ 5♠"))


def test_the_sheriffs_fight_in_your_space_is_told_before_yours():
    text = west(16, wanted=1, hand="A A", foes="9 2 3 4").draw().reply("The Sheriff is there").text
    assert "Billy beats the Sheriff, A to 9. Billy comes to duel you." in text
    assert "Move Billy's figure" not in text
    assert text.index("to his Office") < text.index("Play one of your cards")
