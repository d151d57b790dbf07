import pytest

from tests.games.western_legends.positions import between_turns


def scored(yours, his=0, **position):
    *held, track, tokens = yours
    entry = [*held, max(track, 0), max(-track, 0), tokens, his]
    return between_turns(last_turn=1, **position).draw().reply("Add it up for me", entry)


def test_r22_r67_the_worked_final_score():
    gear = {"items": ["Revolver", "Mustang", "Rifle"], "upgraded": ["Revolver", "Mustang"]}
    position = {"lp": 20, "money": 110, "wounds": 1, "marshal": 5, "tokens": [1, 2, 2, 3], **gear}
    game = scored([21, 1, 120, 2, -4, 5], 12, **position)
    assert game.run.result[:2] == ("lost", "You 30, automa 32, Man in Black 12")
    assert "House ruling: Billy scores as you do." in game.text
    assert "+5 for tokens Billy's LP: from 20 to 32." in game.text
    assert "+7 for tokens" in game.text


def test_its_three_tokens_may_be_random():
    game = between_turns(last_turn=1, tokens=[1, 1, 1, 3], options=["tokens=random"])
    assert "+3 for tokens" in game.stack("tokens", 0, 0, 0).draw().reply(True, [0] * 8).text


@pytest.mark.parametrize(
    ("its", "yours", "points"), [(4, 2, (1, 3)), (2, 2, (1, 1)), (0, 1, (3, 0))]
)
def test_the_most_wanted_scores_three(its, yours, points):
    result = scored([0, 0, 0, 0, -yours, 0], wanted=its)
    while not result.run.result:
        result.reply([0])
    assert (result.run.result.your_score, result.run.result.automa_score) == points


def test_ties():
    level = [20, 0, 0, 0, 0, 0]
    assert scored(level, his=20, lp=19).prompt.headline == "Man in Black wins"
    assert scored([19, 0, 0, 0, 1, 0], lp=20).run.result.outcome == "won"
    assert scored(level, lp=20, nuggets=1).reply([0]).run.result.outcome == "lost"
    assert scored(level, lp=21, wounds=1).reply([0]).run.result.outcome == "won"
    assert scored(level, lp=20).reply([0]).run.result.outcome == "tied"


def totalled(yours, his=0, **position):
    return between_turns(last_turn=1, **position).draw().reply("I have my total", [yours, his])


def test_totals_are_enough_and_go_into_the_result():
    result = totalled(25, 12, lp=20, wanted=2).reply(True).run.result
    assert (result.outcome, result.your_score, result.automa_score) == ("won", 25, 23)


@pytest.mark.parametrize(
    ("reply", "score"), [("I have fewer, or none", 23), ("I have as many, or more", 21)]
)
def test_with_both_wanted_it_asks_who_is_more_so(reply, score):
    game = totalled(9, lp=20, wanted=4, you_wanted=True).reply(reply)
    assert game.run.result.automa_score == score


@pytest.mark.parametrize(
    ("answers", "outcome", "words"),
    [
        ([[3]], "won", "Tie-break: more MP or WP."),
        ([[2], [0]], "lost", "Tie-break: more nuggets."),
        ([[2], [1], [0]], "won", "Tie-break: fewer wounds."),
        ([[2], [1], [1]], "tied", "Level on every tie-break."),
    ],
)
def test_a_tie_says_what_decided_it(answers, outcome, words):
    game = totalled(34, lp=34, marshal=2, nuggets=1, wounds=1).reply(*answers)
    assert (game.run.result.outcome, game.prompt.lines[3]) == (outcome, words)
