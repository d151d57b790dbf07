import pytest

from games.kit import Deck
from games.western_legends import GAME
from games.western_legends.board import CHARACTERS, Trigger
from games.western_legends.cards import card_name
from games.western_legends.state import Story
from simulator.testing import SetPosition
from tests.games.western_legends.positions import between_turns, west

POINT, LEGEND, SPEND, OUTSIDE = Trigger


def playing(character, *options):
    games = (SetPosition(GAME, list(options), seed) for seed in range(200))
    return next(game for game in games if game.state.character == character)


def test_r1_r27_r33_r66_the_rules_pages_say_what_it_leaves_out():
    text = " ".join(line for page in GAME.rules for line in page.lines)
    for words in (
        "base game only",
        "Its ability, goal cards",
        "Fool's Gold",
        "never joins your poker",
    ):
        assert words in text


def test_r2_r3_r4_r8_the_set_up_list():
    text = playing("jane").text
    assert "2 players and 20 LP, with the Man in Black and legendary tokens" in text
    assert "a ring, 2 cubes and 2 story discs" in text
    assert "Move Jane's figure to Red Falls Store, on its north space" in text


def test_r5_r9_its_character_is_random_but_never_yours():
    states = [SetPosition(GAME, ["character=doc"], seed).state for seed in range(80)]
    assert {state.character for state in states} == CHARACTERS.keys() - {"doc"}
    assert len({tuple(state.actions.pile) for state in states}) == 80


@pytest.mark.parametrize(
    ("character", "kit"),
    [
        ("billy", {"money": 0, "cards": 2, "wanted": 2}),
        ("bass", {"money": 10, "marshal": 1, "upgraded": ["Revolver"]}),
        ("jane", {"money": 20, "cards": 1, "items": ["Revolver", "Provisions"]}),
        ("doc", {"money": 40, "wounds": 1, "weapon": "Revolver"}),
    ],
)
def test_r6_it_gets_its_kit_without_track_rewards(character, kit):
    assert kit.items() <= playing(character).status.items()


def test_the_more_wanted_starts():
    assert playing("jesse").state.automa_first
    assert not playing("jesse", "character=billy").state.automa_first
    assert not playing("doc").state.automa_first


def all_that_shows(game):
    prompt = game.prompt
    return game.text, game.why, prompt.picture, prompt.put_back, prompt.labels, game.status


@pytest.mark.parametrize("action", [1, 3, 6, 10, 13, 16])
def test_r7_nothing_on_show_depends_on_its_hand_or_its_tokens(action):
    low = west(action, hand="2 3 4 5 6 7", poker="8 9", tokens=[1, 1], money=50)
    high = west(action, hand="A K Q J 10 9", poker="A K", tokens=[3, 2], money=50)
    assert all_that_shows(low.draw()) == all_that_shows(high.draw())


def test_r18_r47_the_cards_that_it_discards_and_shows_are_random():
    hand = "2 3 4 5 6 7"
    kept = {tuple(west(1, hand=hand).stack("hand", n).draw().state.hand) for n in range(6)}
    fights = (west(16, hand=hand, weapon=None).stack("hand", n).draw().draw() for n in range(6))
    assert len(kept) == len({fight.prompt.headline for fight in fights}) == 6


def test_undo_says_what_each_prompt_moved():
    game = west(3, nuggets=3, lp=4, stories=[Story(LEGEND), Story(SPEND)]).draw()
    assert game.prompt.put_back == [
        "Take Billy's disc\noff the left story.",
        "Billy's LP: back to 4.",
        "Move Billy back\nto this place: Mesito's Point A.",
    ]
    duel = west(16, hand="2 3").draw()
    assert "Move Billy back" in duel.prompt.put_back[-1]
    assert duel.reply("Reveal", "Billy won").prompt.put_back == [
        "Billy's LP: back to 0.",
        "Remove 1 wound\nand put back the card that you drew for losing.",
    ]


@pytest.mark.parametrize(
    ("automa_first", "expected"),
    [
        (False, [("turn", "Done"), ("his turn", "He is done"), ("your turn", "End my turn")]),
        (True, [("turn", "Done"), ("your turn", "End my turn"), ("his turn", "He is done")]),
    ],
)
def test_the_cards_follow_the_turn_order(automa_first, expected):
    game = west(1, automa_first=automa_first).draw()
    seen = [(game.prompt.topic, game.prompt.labels[0])]
    seen += [(game.draw().prompt.topic, game.prompt.labels[0]) for _ in expected[1:]]
    assert seen == expected
    assert game.draw().state.turn == 2


def test_where_he_closes_the_round_he_plays_once_and_may_fight_you():
    game = west(1, automa_first=True).draw().draw().draw()
    assert (
        "He plays only one card"
        in game.reply("I fight the Sheriff", "Reveal", "it won", "Done").text
    )
    assert game.reply("He wounds the unhurt", "He is done").state.turn == 2


def test_a_result_in_the_middle_of_its_turn_does_not_end_yours():
    prompt = west().event("I play poker").reply("Dealer shows").prompt
    assert (prompt.headline, prompt.cue) == ("The dealer's hand", "Billy's turn goes on.")


def test_cards_left_are_sorted():
    game = west(actions=Deck("actions", [16, 13, 1]))
    assert GAME.cards_left(game.table) == ["Cattle: Mesito's Point", "Doctor", "Duel"]


def test_r7_its_discards_are_not_named():
    game = west(1, hand="2 3 4 5 6 7 8", tokens=[3, 3]).draw()
    shown = f"{game.text} {game.why} {game.status}"
    assert not any(card_name(card) in shown for card in game.state.hand + game.state.poker.discards)
    assert game.status["tokens"] == 2


@pytest.mark.parametrize(("money", "income"), [(110, (120, 1)), (120, (120, 2))])
def test_r10_r11_income(money, income):
    before = between_turns(1, money=money).draw().table.records[0]["before"]
    assert (before["money"], before["cards"]) == income


@pytest.mark.parametrize(
    ("upgraded", "plain", "weapon"),
    [
        (["Revolver"], "on", "Revolver"),
        (["Revolver", "Rifle"], "on", "Rifle"),
        ([], "on", "Rifle"),
        ([], "off", None),
    ],
)
def test_r12_the_weapon_that_it_equips(upgraded, plain, weapon):
    game = between_turns(
        1, items=["Revolver", "Rifle"], upgraded=upgraded, options=[f"plain-weapons={plain}"]
    )
    assert game.draw().state.weapon == weapon


def test_r13_three_actions_are_one_card():
    game = between_turns(1, 13, 10, lp=7).draw()
    assert [record["rule"] for record in game.table.records] == ["WL01", "WL13", "WL10"]
    assert (
        "Move Billy's figure to the Train Station. Move Billy's LP cube from 7 to 9." in game.text
    )


def test_r14_an_empty_deck_is_reshuffled():
    assert west(actions=Deck("actions", [], [1])).draw().record["rule"] == "WL01"


@pytest.mark.parametrize(("wounds", "kept"), [(0, 5), (3, 2)])
def test_r18_r30_the_hand_limit(wounds, kept):
    assert len(west(1, hand="2 3 4 5 6 7", wounds=wounds).draw().state.hand) == kept
    assert west(1, hand="2 3 4 5 6 7", wounds=wounds).draw().record["after"]["cards"] == 6


@pytest.mark.parametrize(("wanted", "reading", "lp"), [(3, "on", 1), (7, "on", 3), (7, "off", 0)])
def test_r23_it_scores_its_wanted_row(wanted, reading, lp):
    assert west(1, wanted=wanted, options=[f"wanted-lp={reading}"]).draw().state.lp == lp


def test_r19_r21_reaching_the_target_leaves_one_more_turn():
    game = west(1, 3, 4, 10, lp=19, wanted=1).draw()
    assert "The next round is the last" in game.text
    assert game.set(lp=0).draw().draw().prompt.headline.startswith("Your last turn")
    assert [game.draw().prompt.topic for _ in range(3)] == ["turn", "his turn", "how to score"]


@pytest.mark.parametrize(
    ("automa_first", "seat", "who", "turns_left"),
    [
        (False, "you", "I did, in round 6", 2),
        (False, "you", "Man in Black, round 5", 1),
        (False, "you", "I did, in round 5", 1),
        (False, "him", "I did, in round 5", 1),
        (True, "him", "Man in Black, round 5", 1),
        (True, "you", "Man in Black, round 4", 0),
        (True, "you", "I did, in round 4", 0),
        (True, "you", "Man in Black, round 3", 0),
    ],
)
def test_r21_someone_else_triggers_the_end(automa_first, seat, who, turns_left):
    game = between_turns(automa_first=automa_first, seat=seat, turn=5)
    game.event("Someone reached 20 LP").reply(who)
    assert game.state.last_turn - game.state.turn == turns_left
    assert game.prompt.headline.startswith("Your last turn") == (
        seat == "you" and who != f"I did, in round {game.state.round}"
    )


def test_corrections_keep_the_mat_legal():
    game = between_turns(marshal=2, hand="2 3", upgraded=["Revolver"])
    game.correct("wanted", 1).correct("cards", 4).correct("items", [])
    assert {"marshal": 0, "cards": 4, "upgraded": [], "weapon": None}.items() <= game.status.items()


def test_the_weapon_the_character_and_the_turn_can_be_corrected():
    game = between_turns(items=["Revolver", "Rifle"], last_turn=2)
    game.correct("weapon", "Rifle").correct("character", "Doc Holliday").correct("turn", 5)
    assert (game.state.weapon, game.state.character, game.state.last_turn) == ("Rifle", "doc", 6)


def test_check_the_table_leaves_out_what_only_the_box_holds():
    game = between_turns()
    asked = {stat.key for stat in game.run.setup.game.status(game.table) if stat.on_the_table}
    assert {"lp", "location"} <= asked
    assert not asked & {"money", "nuggets", "wounds", "cards", "items", "tokens"}
