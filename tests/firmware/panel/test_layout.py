import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from firmware.menus.screen import dialog_for
from firmware.panel import fonts
from firmware.panel.canvas import paint
from firmware.panel.layout.marks import Bitmap, Fill
from firmware.panel.layout.panels import FrameContext, panel_for
from firmware.panel.layout.text import untabbed, wrap
from games.kit import Ask, Card, Cards, Choice, Dice, Grid, Pick, Reply, Slots
from hal.protocols import Key
from simulator.testing import PANEL_SIZES, assert_readable

WORDS = st.text("aWm é.\n", max_size=150)
PICTURES = [
    None,
    Grid(3, 4, [(1, 1)]),
    Dice(["1", "2", "3", "heart", "bolt", "claw", "claw", "claw"], [3]),
    Cards(["10♠", "10♥", "10♦", "", "10♣", "Q♠", "K♠", "A♠"], [0]),
    Slots([("Of 3", 3, 1), ("Of 2", 2, None)]),
]


@given(WORDS, st.lists(WORDS, max_size=4), st.sampled_from(PICTURES), st.sampled_from(PANEL_SIZES))
def test_any_card_is_paged_with_nothing_lost(headline, lines, picture, size):
    headline = headline[:10].replace("\n", "") if picture else headline
    dialog = dialog_for(Card(headline=headline, lines=[*lines, "x"], picture=picture))
    context, shown = FrameContext(panel_for(*size), ("Fame\t12",)), ""
    while True:
        frame = dialog.frame(context)
        assert_readable(frame, size)
        shown += "".join(frame.text)
        if dialog.press(Key.DRAW) is not None:
            break
    letters = iter(shown)
    assert all(letter in letters for letter in "".join("".join([headline, *lines, "x"]).split()))


def test_a_row_too_long_for_a_list_is_repeated_in_full_below_it():
    label = "The Fully Automated Boardgame of Everything"
    pick = Pick(headline="Games", choices=[Choice(label, 1), Choice("Short", 2)])
    assert label in " ".join(dialog_for(pick).frame(FrameContext(panel_for(128, 64))).text)


def test_a_row_with_no_detail_leaves_the_room_to_the_list():
    pick = Pick(headline="Games", choices=[Choice(str(n), n, "More " * n) for n in range(5)])
    assert dialog_for(pick).frame(FrameContext(panel_for(128, 64))).text == ["Games", *"01234"]


def test_text_that_a_list_cannot_hold_is_flagged():
    pick = Pick(headline="Games", choices=[Choice("One", 1, "word " * 60)])
    assert not dialog_for(pick).frame(FrameContext(panel_for(128, 64))).fits


def test_a_no_break_space_keeps_words_together():
    assert wrap("aaa bbb\xa0ccc", fonts.load("6x10"), 50) == ["aaa", "bbb ccc"]


def test_large_panels_use_larger_type():
    def tallest(size):
        frame = dialog_for(Card(headline="", lines=["Go"])).frame(FrameContext(panel_for(*size)))
        return next(mark.font.height for mark in frame.marks if mark[2] == "Go")

    assert all(tallest(size) > tallest((128, 64)) for size in PANEL_SIZES[1:])


@pytest.mark.parametrize("height", [8, 13, 122])
def test_the_canvas_draws_where_it_is_told(height):
    painted = paint([Fill(2, 1, 5, 6), Bitmap(3, 2, (1,))], 20, height)
    expected = Image.new("1", (20, height))
    expected.paste(1, (2, 1, 7, 7))
    expected.putpixel((3, 2), 0)
    assert painted.tobytes() == expected.tobytes()


def test_a_letter_that_the_font_lacks_loses_its_accent():
    font = fonts.load("6x10")
    assert font.columns("ạ") == font.columns("a")
    assert font.columns("龍") == font.columns("\ufffd")


@pytest.mark.parametrize("size", PANEL_SIZES)
def test_a_notice_never_lands_on_the_row_of_a_full_list(size):
    for count in range(1, 20):
        pick = Pick(headline="Score", lines=["Line"] * count, choices=[Choice("Total", 0)])
        frame = dialog_for(pick).frame(FrameContext(panel_for(*size), (), "Undone"))
        assert_readable(frame._replace(fits=True), size)
        assert frame.text[-2:] == ["Total", "Undone"]


@pytest.mark.parametrize(
    ("row", "running"), [("Coins\t3", "Coins: 3"), ("Flip it,\t3\t4", "Flip it, 3 4"), ("A", "A")]
)
def test_a_row_as_running_text_gains_a_colon_only_where_it_has_no_mark(row, running):
    assert untabbed(row) == running


@pytest.mark.parametrize(("cue", "heading"), [("You roll:", "You roll:"), ("You next", "Giga")])
def test_a_cue_that_introduces_the_replies_heads_their_list(cue, heading):
    replies = [Reply(f"{count} claws", count) for count in range(6)]
    dialog, context = (
        dialog_for(Ask(headline="Giga", cue=cue, replies=replies)),
        FrameContext(panel_for(128, 64)),
    )
    dialog.frame(context)
    dialog.press(Key.DOWN)
    assert dialog.frame(context).text[:3] == [heading, "0 claws", "1 claws"]
