"""What the number pad's digits do in each dialog."""

import pytest

from firmware.library.plugins import coded_game
from firmware.panel.dialogs.choosing import dialog_for
from firmware.panel.dialogs.digits import digits_for
from firmware.panel.layout.panels import FrameContext, panel_for
from firmware.tools.autoplay import play_game
from games import BUILT_IN
from games.kit import Ask, Ballot, Choice, Dice, Field, Numbers, Pick, PickMany, Reply, Secret
from hal.protocols import Digit, Key
from simulator.testing import Screens
from simulator.testing.checks import play_watched
from simulator.testing.screens import PANEL_SIZES, assert_readable

CONTEXT = FrameContext(panel_for(128, 64), has_pad=True)
REPLIES = [Reply(label, label) for label in ("Yes", "No", "Maybe")]
CHOICES = [Choice(label, label) for label in ("Red", "Green", "Blue")]


def typed(prompt, keys):
    """The answer and the last screen. E is Enter, and < is Backspace."""
    dialog, answer = dialog_for(prompt), None
    for key in keys:
        assert answer is None
        dialog.frame(CONTEXT)
        if key == "<":
            assert dialog.step_back()
        else:
            answer = dialog.press(Key.DRAW) if key == "E" else dialog.type_digit(Digit(key))
    return answer, " ".join(dialog.frame(CONTEXT).text)


def numbers(*ranges, **more):
    return Numbers(headline="Enter", fields=[Field("Sum", r[0], r, **more) for r in ranges])


@pytest.mark.parametrize(
    ("prompt", "keys", "answer"),
    [
        (Ask(headline="Well?", replies=REPLIES), "92", 2),
        (Ask(headline="Long", lines=["A line."] * 6, replies=REPLIES), "00", 0),
        (Pick(headline="Which?", choices=CHOICES, selected=2), "1", 1),
        (PickMany(headline="Which?", choices=CHOICES, ticked=[0]), "13E", [2]),
        (PickMany(headline="Keep", choices=CHOICES, picture=Dice("123")), "23E", [1, 2]),
        (numbers(*[range(7)] * 4), "3102E", [3, 1, 0, 2]),
        (numbers(*[range(7)] * 3), "39<<2EE", [2, 0, 0]),
        (numbers(range(100), range(100)), "7E42E", [7, 42]),
        (numbers(range(-50, 300), by_tens=True), "129<8E", [128]),
        (numbers(range(31)), "45E4E", [4]),
        (numbers(range(0, 130, 10)), "4E0E", [40]),
        (numbers(range(3), range(3), labels=["Open", "Fist", "Thumb"]), "32E", [2, 1]),
    ],
)
def test_digits_give_replies_tick_rows_and_make_numbers(prompt, keys, answer):
    assert typed(prompt, keys)[0] == answer


def test_a_number_past_its_limit_is_refused_at_once_and_never_entered():
    for keys in "45", "45E":
        answer, text = typed(numbers(range(31)), keys)
        assert (answer, "Type 0 to 30." in text) == (None, True)


def test_labelled_numbers_show_their_digits():
    assert "1 Open, 2 Fist" in typed(numbers(range(2), labels=["Open", "Fist"]), "")[1]


def test_a_numbered_row_keeps_its_own_number():
    assert digits_for(["2 players", "3 players", "Other"]) == ["2", "3", "0"]
    assert digits_for(["Chamber 9", "Chamber 10"]) == ["9", ""]
    assert digits_for(["Stay", "Pay 2", "Go"]) == ["0", "1", "2"]
    assert digits_for(["Row"] * 11)[9:] == ["9", ""]


def test_every_vote_is_one_digit_and_leaves_the_same_screen():
    secret = Secret(headline="Pass it on", hidden=Ballot(headline="Vote", replies=REPLIES))
    answers, screens = zip(*(typed(secret, f"0{digit}") for digit in "012"), strict=True)
    assert (answers, len(set(screens))) == ((0, 1, 2), 1)
    assert "[2] DRAW Maybe" in screens[0]


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_game_is_the_same_with_a_pad_and_takes_no_more_presses(name):
    game = coded_game(name)
    keys, pad = (play_game(game, game.default_options, 1, with_pad=each) for each in (False, True))
    assert (pad.result, pad.records) == (keys.result, keys.records)
    assert len(pad.keys) <= len(keys.keys)


@pytest.mark.parametrize("name", BUILT_IN)
def test_the_digits_fit(name, long_run):
    def check(screens):
        assert_readable(screens.navigator.frame, screens.size)

    for size in PANEL_SIZES if long_run else PANEL_SIZES[:1]:
        screens = Screens(name, size=size)
        screens.navigator.pad.plugged(frozenset({"pad"}))
        play_watched(screens.do(), 1, check)
