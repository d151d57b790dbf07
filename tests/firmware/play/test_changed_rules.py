"""A later release changes a game. What was shown stays as it was."""

from dataclasses import dataclass, replace

import pytest

from firmware.library.library import Library
from games.kit import Ask, Card, Reply
from simulator.testing import Screens
from tests.support import toy


def climbing(by, question="Climb {by}?", answers=("Yes", "No"), topic="climb"):
    def move(table):
        replies = [Reply(label, label[0] == "Y") for label in answers]
        asked = Ask(topic=topic, headline=question.format(by=by), replies=replies, undo=["Let go."])
        table.state.score += by * (yield from asked)
        return Card(headline=f"Climb to {table.state.score}", undo=[f"Down {by}."])

    return replace(toy.GAME, next_move=move)


def upgraded(screens, game):
    screens.library = Library(games=[game])
    return screens.restart()


def on_show(screens):
    return screens.play.run.prompt.text, screens.replies, screens.report["status"]


def test_every_finished_step_reads_the_same_and_runs_no_rules():
    screens, shown = Screens(climbing(2)), {}
    for step in range(1, 8):
        shown[step] = on_show(screens.advance())
    history = [entry.card.text for entry in screens.play.history()]
    upgraded(screens, replace(toy.GAME, next_move=toy.crash))
    for name, steps in ("undo", range(6, 0, -1)), ("redo", range(2, 8)):
        for step in steps:
            getattr(screens.session, name)(screens.session.view_id)
            assert step % 2 == 0 or on_show(screens.restart()) == shown[step]
    assert [entry.card.text for entry in screens.play.history()] == history


def test_undo_says_what_the_old_rules_moved():
    screens = upgraded(Screens(climbing(2)).advance(), climbing(3))
    assert "Down 2." in screens.press("back").text


def test_play_goes_on_from_the_state_that_the_old_rules_left():
    screens = upgraded(Screens(climbing(2)).advance(), climbing(3))
    assert "Climb to 5" in screens.advance(2).text


def test_a_reworded_question_keeps_its_old_card_and_each_reply_its_meaning():
    screens = upgraded(Screens(climbing(2)), climbing(2, "Up by {by}?", ("Nay", "Yea")))
    assert (screens.name, on_show(screens)[:2]) == ("card", (["Climb 2?"], ["Yes", "No"]))
    assert "Climb to 2" in screens.advance().text


@pytest.mark.parametrize("later", [climbing(3), climbing(2, topic="rope")])
def test_a_changed_question_starts_again_under_a_notice_with_the_old_card(later):
    screens = upgraded(Screens(climbing(2)).advance(2), later)
    text = screens.read()
    for part in "Rules updated", "Take back what you did", "Let go.", "Climb 2?":
        assert part in text
    assert screens.press("draw").replies == ["Yes", "No"]
    assert screens.report["status"] == {"score": 2}
    assert screens.play.history()[1].card.headline == "Climb 2?"


@dataclass
class Pay:
    gold: int = 0
    wood: int = 0


@dataclass
class Sell(Pay):
    pass


@pytest.mark.parametrize("other", [Pay(wood=1), Sell(gold=1), {"wood": 1}, print])
def test_replies_with_like_values_can_change_places(other):
    def paying(order):
        def move(table):
            replies = [Reply("Gold", Pay(gold=1)), Reply("Other", other)][::order]
            paid = yield from Ask(headline="Pay", replies=replies)
            yield from Card(headline="Sure?")
            return Card(headline="Gold" if paid == Pay(gold=1) else "Other")

        return replace(toy.GAME, next_move=move)

    screens = upgraded(Screens(paying(1)).choose("Other"), paying(-1))
    assert screens.advance().play.run.prompt.headline == "Other"
