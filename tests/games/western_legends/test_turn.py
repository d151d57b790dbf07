import pytest

from games.kit import Deck
from games.western_legends import GAME
from games.western_legends.board import CHARACTERS, Trigger
from games.western_legends.cards import card_name
from games.western_legends.state import Story
from simulator.testing import SetPosition
from tests.games.western_legends.positions import between_turns, spaced, west, your_turn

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
    assert "2 players and 20 LP, with the Man in Black (MiB) and legendary tokens" in text
    assert "a ring, 2 cubes and 2 story discs" in text
    assert "Jane starts at: Red Falls Store, north space" in text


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
    return game.text, game.why, prompt.picture, prompt.undo, prompt.labels, game.status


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
    assert spaced(game.prompt.undo) == [
        "Move Billy back: Mesito's Point A.",
        "Billy's cubes: LP 4, Neutral.",
        "Take Billy's new left disc off.",
    ]
    duel = west(16, hand="2 3").draw()
    assert "Move Billy back" in duel.prompt.undo[0]
    assert "You: 1 wound, draw 1" in duel.reply("Reveal", "Billy won").text
    assert spaced(duel.prompt.undo) == [
        "Billy's cubes: LP 0, Neutral.",
        "Undo your wound and your draw.",
    ]


@pytest.mark.parametrize(
    ("automa_first", "expected"),
    [
        (False, [("Draw for MiB", "MiB done"), ("Your turn", "Start Billy")]),
        (True, [("", "My turn"), ("Your turn", "MiB's turn"), ("Man in Black", "Start Billy")]),
    ],
)
def test_the_cards_follow_the_turn_order(automa_first, expected):
    game = west(1, automa_first=automa_first).draw()
    seen = [(game.prompt.cue, game.prompt.labels[0])]
    seen += [(game.draw().prompt.headline, game.prompt.labels[0]) for _ in expected[1:]]
    assert seen == expected
    assert game.draw().state.turn == 2


def test_where_he_closes_the_round_he_plays_once_and_may_fight_you():
    game = west(1, automa_first=True).draw().draw().draw()
    assert {"I fight MiB", "I play poker", "End triggered"} <= set(game.prompt.labels)
    prompt = game.reply("MiB wounds Billy").prompt
    assert (prompt.headline, prompt.labels[0]) == ("Round over", "Start Billy")


def test_a_short_outcome_shares_your_turns_card():
    prompt = your_turn(hand="2").reply("I attack Billy", "Duel", "I won").prompt
    assert (prompt.headline, prompt.lines) == ("Your turn", ["You gain 2 LP."])
    assert (prompt.shows_table, prompt.labels[0]) == (True, "Start Billy")


def test_events_return_to_your_turns_card_whose_list_keeps_its_order():
    game = your_turn()
    labels = game.prompt.labels
    prompt = game.reply("I play poker", "Dealer shows").prompt
    assert (prompt.headline, prompt.labels) == ("Your turn", labels)
    assert game.reply("I fight MiB", "Reveal").prompt.labels[0] == "Done"
    assert (game.draw().prompt.shows_table, game.prompt.labels) == (True, labels)
    assert game.reply("I am Wanted").prompt.labels.index("I am not Wanted") == labels.index(
        "I am Wanted"
    )
    assert (game.state.turn, game.state.you_wanted) == (1, True)


def test_a_result_in_the_middle_of_its_turn_does_not_end_yours():
    prompt = west().event("I play poker").reply("Dealer shows").prompt
    assert (prompt.headline, prompt.cue) == ("Dealer's hand", "Billy goes on")


@pytest.mark.parametrize(("money", "toll_counts"), [(50, False), (60, True), (70, False)])
def test_after_its_last_turn_he_offers_only_what_changes_its_score(money, toll_counts):
    labels = west(1, money=money, hand="2", last_turn=1).draw().prompt.labels
    assert ("MiB: all lose $10" in labels, "MiB: all discard" in labels) == (toll_counts, False)


@pytest.mark.parametrize(("trigger", "on_the_card"), [(SPEND, True), (POINT, False)])
def test_a_fight_is_left_to_why_only_when_orders_fill_the_page(trigger, on_the_card):
    game = west(15, wanted=1, hand="A", foes="2 3 4", stories=[Story(trigger), Story(SPEND)])
    assert ("Beats the guard" in game.draw().text) == on_the_card
    assert "Beats the guard" in game.why


def test_the_table_view():
    position = {"lp": 9, "wanted": 3, "money": 40, "nuggets": 2, "wounds": 1, "hand": "2 3"}
    game = west(upgraded=["Revolver"], stories=[Story(POINT, 1), Story(SPEND)], **position)
    assert game.table_view == (
        "Billy: 9 LP, Wanted 3 $40 2 nuggets, 1 wound 2 cards Revolver+ 0 tokens"
        " You: not Wanted Sheriff in Story discs Billy / none"
    )


def test_cards_left_are_sorted():
    game = west(actions=Deck("actions", [16, 13, 1]))
    assert GAME.cards_left(game.table) == ["Cattle: Mesito's Point", "Doctor", "Duel"]


def test_a_second_windfall_is_not_an_echo():
    assert "Billy: Gains $20. Gains $20 more." in west(6, 7, actions_left=2).draw().text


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
    assert game.prompt.headline == "→ Train Station"
    assert "Billy: LP +2 → 9" in game.text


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
    assert "Next round is the last" in game.text
    assert game.set(lp=0).draw().prompt.headline == "Your last turn"
    assert game.draw().reply("Scores").prompt.headline == "Add up your score"


@pytest.mark.parametrize(
    ("automa_first", "who", "turns_left"),
    [(False, ["I did"], 2), (False, [False], 1), (True, [], 1)],
)
def test_r21_someone_else_triggers_the_end(automa_first, who, turns_left):
    game = between_turns(automa_first=automa_first).event("End triggered").reply(*who)
    assert game.state.last_turn - game.state.turn == turns_left


def test_corrections_keep_the_mat_legal():
    game = between_turns(marshal=2, hand="2 3", upgraded=["Revolver"])
    game.correct("wanted", 1).correct("cards", 4).correct("items", [])
    assert {"marshal": 0, "cards": 4, "upgraded": [], "weapon": None}.items() <= game.status.items()


def test_the_weapon_the_character_and_the_turn_can_be_corrected():
    game = between_turns(items=["Revolver", "Rifle"], last_turn=2)
    game.correct("weapon", "Rifle").correct("character", "Doc Holliday").correct("turn", 5)
    assert (game.state.weapon, game.state.character, game.state.last_turn) == ("Rifle", "doc", 6)
