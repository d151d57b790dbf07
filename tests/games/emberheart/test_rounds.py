"""Test names carry the numbers of the rules in docs/games/emberheart.md."""

import pytest

from games.emberheart import GAME
from games.kit import Deck
from simulator.testing import Screens, SetPosition
from tests.games.emberheart.positions import crests, emberheart, title

YOUR_TURN = "Then take your turn, unless you have passed."


def scoring(*options):
    return emberheart(options=options, phase="raid", round=5).draw().reply("Item by item")


@pytest.mark.parametrize(
    "instruction",
    [
        pytest.param("Set up for 2 players.", id="1"),
        pytest.param("a play area for the cards that Draco claims", id="2"),
        pytest.param("5 Crests of one colour", id="4"),
        pytest.param(
            "Block spaces with the spare Crests, as the 2-player cards say.", id="4 spares"
        ),
        pytest.param("no player board, Attribute markers, Grunts or Gear", id="6"),
        pytest.param("They come from the supply, and always go back there.", id="7"),
        pytest.param("3 face-up decks by colour, lowest Glory on top", id="8"),
        pytest.param("slots with the top card of each deck, shuffled", id="9"),
        pytest.param("Flame 4 spaces left of the start", id="10"),
        pytest.param("You are First Player.", id="11"),
    ],
)
def test_1_2_4_6_7_8_9_10_11_the_set_up_list(instruction):
    assert instruction in emberheart().reply("List every step").text


def test_the_set_up_list_is_short_until_more_is_asked_for():
    assert Screens("emberheart").navigator.screen.dialog.page_count <= 5
    for words in "Put away its Decision", '"Stand-in" means', "After you pass", "your turn now":
        assert words in emberheart().text


def test_3_5_the_deck_is_shuffled_and_every_assignment_card_is_face_up():
    games = [SetPosition(GAME, seed=seed) for seed in range(5)]
    assert len({tuple(game.state.deck.pile) for game in games}) == 5
    assert all(game.status["face_up"] == [5, 4, 3, 2, 1] for game in games)


def test_12_13_14_the_rules_page():
    page = " ".join(GAME.rules[0].lines)
    assert "You play every phase as usual" in page
    assert "never uses Special Locations, and its Flame never moves" in page


def test_48_draco_skips_the_raid():
    assert "Face the Raid as usual. Draco skips it. Reset" in emberheart(phase="reward").draw().text
    assert "Draco skips it." in emberheart(phase="reward", round=5).draw().text


def test_49_50_the_reset():
    game = emberheart(
        phase="raid",
        passed=True,
        crests=crests("Mountain", 5),
        taken={"Tavern": [5]},
        aides={"Healer": "draco"},
    )
    state = game.set(deck=Deck("decisions", [1, 2, 3], [4, 5, 6, 7, 8])).draw().state
    assert "discard the cards left in its slots" in game.text
    assert "with the top card of each deck, shuffled" in game.text
    assert sorted(state.deck.pile) == list(range(1, 9)) != state.deck.pile
    assert (state.round, state.face_up, state.taken, state.aides) == (2, [5, 4, 3, 2, 1], {}, {})
    assert game.draw().prompt.topic in ("crest", "aide")


@pytest.mark.parametrize(
    ("was_first", "aides", "is_first", "objection"),
    [
        (True, {}, True, "I took the Leader"),
        (False, {}, False, "Let Draco start instead"),
        (True, {"Leader": "gone"}, False, "Let Draco start instead"),
    ],
)
def test_without_the_leader_the_player_has_the_last_word(was_first, aides, is_first, objection):
    game = emberheart(phase="raid", draco_first=was_first, aides=aides).draw()
    assert game.status["draco_first"] is is_first
    assert game.reply(objection).status["draco_first"] is not is_first


def test_51_52_53_54_55_56_the_solo_targets_come_before_your_glory():
    game = scoring().reply([0, 0, 0, 0])
    for target in (
        "6 Dragons of its type",
        "8 Hirelings of its type",
        "6 Garrison, Preserve or Hero cards",
        "8 Gear",
        "next-to-last space",
    ):
        assert target in game.text
    assert title(game.draw()) == "Your Glory"


@pytest.mark.parametrize(("yours", "outcome"), [(55, "lost"), (56, "tied"), (57, "won")])
def test_57_58_draco_scores_its_cards_and_flame(yours, outcome):
    game = scoring()
    assert game.prompt.labels == ["Dragons", "Heroes", "Garrison", "Glory for Flame"]
    game.reply([30, 20, 12, -4]).draw().reply([yours, 2])
    assert game.run.result[:2] == (outcome, f"{yours + 2} to 58")


def test_57_one_total_a_side_is_enough():
    game = emberheart(phase="raid", round=5).draw().draw().reply([58]).draw().reply([61])
    assert game.run.result[:5] == ("won", "61 to 58", (), 61, 58)


def test_61_with_attributes_it_gets_its_board():
    game = emberheart(options=["difficulty=attributes"])
    assert "its player board with a marker on each track's first space" in game.text
    assert [game.status[f"track_{track}"] for track in (1, 2, 3)] == [1, 1, 1]


def test_65_with_attributes_it_scores_them():
    game = scoring("difficulty=attributes")
    assert game.prompt.labels[3] == "Attributes"
    assert game.reply([30, 20, 12, 9, 0]).draw().reply([70, 0]).run.result.summary == "70 to 71"


def test_draw_alone_plays_five_rounds_but_records_no_score():
    screens, raids = Screens("emberheart"), []
    while screens.play.run.prompt.topic != "no glory":
        if screens.advance().play.run.prompt.topic in ("reset", "raid"):
            raids.append(screens.report["status"]["round"])
    assert raids == [2, 3, 4, 5, 5]
    assert screens.advance().play.run.prompt.topic == "itemise"


def test_a_score_of_0_can_be_confirmed_and_the_status_then_says_that_the_game_is_over():
    game = emberheart(phase="raid", round=5).draw().draw().reply([58]).draw().reply([0])
    assert game.reply("Record these scores").run.result.summary == "0 to 58"
    assert [s.text for s in GAME.status(game.table) if s.key == "phase"] == ["Game over"]


def test_changing_who_starts_neither_orders_nor_takes_back_a_second_reset():
    game = emberheart(phase="raid").draw()
    assert game.prompt.put_back
    assert "Finish the Reset if you have not" in game.reply("Let Draco start instead").text
    assert not game.prompt.put_back


@pytest.mark.parametrize(
    ("position", "cue"),
    [
        ({}, ""),
        ({"draco_first": True}, "Draco takes the first turn."),
        ({"draco_first": True, "crests": crests("Tavern", 5)}, YOUR_TURN),
        ({"draco_first": True, "aides": {"Healer": "draco"}}, YOUR_TURN),
        ({"passed": True}, "Then give out the other rewards."),
        ({"phase": "reward"}, "Then give out the other rewards."),
        ({"phase": "raid"}, "The Reset comes next."),
        ({"phase": "raid", "round": 5}, "The scoring comes next."),
    ],
)
def test_a_correction_says_who_acts_next(position, cue):
    assert emberheart(**position).stand_by().prompt.cue == cue


def test_who_starts_can_be_changed_back():
    game = emberheart(phase="raid").draw().reply("Let Draco start instead", "Let me start instead")
    assert (game.status["draco_first"], game.prompt.labels[0]) == (False, "I have played or passed")


def test_correcting_who_is_first_works_the_set_up_out_again():
    game = emberheart(phase="setup").draw().correct("draco_first", True)
    assert ("Let Draco go first." in game.text, "Take your turn now." in game.text) == (True, False)


def test_correcting_who_is_first_works_the_reset_out_again():
    game = emberheart(phase="reward", aides={"Leader": "draco"}).draw()
    assert "Let Draco go first." in game.text
    assert "Let me start instead" in game.prompt.labels
    game.correct("draco_first", False)
    assert ("Let Draco go first." in game.text, "Take your turn now." in game.text) == (False, True)
    assert game.status["draco_first"] is False
