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
from games.kit import (
    NEXT,
    Ask,
    Assumption,
    Card,
    Cards,
    Change,
    Choice,
    Dice,
    Event,
    Field,
    Grid,
    Numbers,
    Objection,
    Order,
    Pick,
    Reply,
    Slots,
    with_short,
)
from hal.protocols import Key
from simulator.testing import PANEL_SIZES, assert_readable

WORD = st.text("aWmé.\n", max_size=6)
WORDS = st.lists(WORD, max_size=25).map(" ".join)
PICTURES = [
    None,
    Grid(3, 4, [(1, 1)]),
    Dice(["1", "2", "3", "heart", "bolt", "claw", "claw", "claw"], [3]),
    Cards(["10♠", "10♥", "10♦", "", "10♣", "Q♠", "K♠", "A♠"], [0]),
    Slots([("Of 3", 3, 1), ("Of 2", 2, None)]),
]


def pages_of(prompt, size=(128, 64), **others):
    dialog, context = dialog_for(prompt), FrameContext(panel_for(*size), **others)
    frames = [dialog.frame(context)]
    while not dialog.on_last_page:
        dialog.press(Key.DRAW)
        frames.append(dialog.frame(context))
    return frames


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
    assert wrap("aaa bbb\xa0ccc", fonts.load("small"), 40) == ("aaa", "bbb ccc")


def test_large_panels_use_larger_type():
    def tallest(size):
        frame = dialog_for(Card(headline="", lines=["Go"])).frame(FrameContext(panel_for(*size)))
        return next(mark.font.height for mark in frame.marks if mark[2] == "Go")

    assert all(tallest(size) > tallest((128, 64)) for size in PANEL_SIZES[3:])


@pytest.mark.parametrize("height", [8, 13, 122])
def test_the_canvas_draws_where_it_is_told(height):
    painted = paint([Fill(2, 1, 5, 6), Bitmap(3, 2, (1,))], 20, height)
    expected = Image.new("1", (20, height))
    expected.paste(1, (2, 1, 7, 7))
    expected.putpixel((3, 2), 0)
    assert painted.tobytes() == expected.tobytes()


def test_a_letter_that_the_font_lacks_loses_its_accent():
    font = fonts.load("small")
    assert font.columns("ạ") == font.columns("a")
    assert font.columns("龍") == font.columns("\ufffd")


@pytest.mark.parametrize("size", PANEL_SIZES)
def test_a_notice_never_lands_on_the_row_of_a_full_list(size):
    for count in range(1, 20):
        pick = Pick(headline="Score", lines=["Line"] * count, choices=[Choice("Total", 0)])
        frame = pages_of(pick, size, notice="Undone")[-1]
        assert_readable(frame, size)
        is_the_tag = frame.text[:2] == ["Score", "Undone"]
        assert frame.text[-2:] == (["Line", "Total"] if is_the_tag else ["Total", "Undone"])


@pytest.mark.parametrize(
    ("row", "running"), [("Coins\t3", "Coins: 3"), ("Flip it,\t3\t4", "Flip it, 3 4"), ("A", "A")]
)
def test_a_row_as_running_text_gains_a_colon_only_where_it_has_no_mark(row, running):
    assert untabbed(row) == running


def test_the_check_fails_on_a_broken_word():
    [frame] = pages_of(Card(headline="Go", lines=["Donaudampfschifffahrtsgesellschaftskapitän"]))
    with pytest.raises(AssertionError, match="a word is broken"):
        assert_readable(frame, (128, 64))


def test_only_the_smallest_panel_takes_the_short_wording():
    card = Card(headline="Go", lines=[with_short("In full.", "Short.")])
    shown = [pages_of(card, size)[0].text[1] for size in PANEL_SIZES]
    assert shown == ["Short.", *["In full."] * 4]


def test_a_change_is_two_numbers_or_a_sentence_and_says_what_to_put_back():
    card = Card(headline="Go", lines=[Change("Its fame", 9, 13, "star")])
    assert pages_of(card)[0].text[1] == "Its fame 9 → 13"
    assert pages_of(card, (264, 176))[0].text[1] == "Its fame: from 9 to 13."
    assert card.put_back == ["Its fame: back to 9."]


def test_a_condition_stays_on_the_page_of_its_order():
    is_free = Assumption("if it is free", Objection("It is taken", "taken"))
    lines = [Order("Move it\nto the mill."), Order("Place it\nin the barn."), is_free]
    last = pages_of(Card(headline="Go", lines=lines))[-1]
    assert last.text[1:4] == ["Place it", "in the barn.", "if it is free"]


@pytest.mark.parametrize("size", PANEL_SIZES)
def test_replies_in_view_never_cost_a_page(size):
    others = [Event(f"Event {number}", str(number)) for number in range(9)]
    for count in range(12):
        lines = ["A line."] * count
        crowded = Card(headline="Go", lines=lines, replies=[NEXT, *others])
        assert len(pages_of(crowded, size)) == len(pages_of(Card(headline="Go", lines=lines), size))


def test_the_foot_never_names_a_reply_under_a_condition_that_it_does_not_answer():
    is_free = Assumption("if it is free", Objection("It is taken", "taken"))
    is_dry = Assumption("if it is dry", Objection("It is wet by now", "wet"))
    lines = [Order("Place it\nin the barn."), is_free, Order("Move it\nto the mill."), is_dry]
    hints = [frame.text[-2] for frame in pages_of(Card(headline="Go", lines=lines))]
    assert hints == ["↓ It is taken", "↓ 2 other replies"]


@pytest.mark.parametrize("name", ["small", "small-bold", "medium", "medium-bold", "large-bold"])
def test_an_r_and_an_n_do_not_join_into_an_m(name):
    font = fonts.load(name)
    assert not font.columns("r")[-1] & font.columns("n")[0]


@pytest.mark.parametrize("size", PANEL_SIZES)
def test_only_an_objection_can_be_given_while_an_order_is_unread(size):
    replies = [NEXT, Objection("It is taken", "taken"), Reply("Yield", None)]
    dialog = dialog_for(Card(headline="Go", lines=[Order("Move it.")] * 12, replies=replies))
    frame = dialog.frame(FrameContext(panel_for(*size)))
    assert (dialog.replies, "Yield" in " ".join(frame.text)) == (["More", "It is taken"], False)
    while not dialog.on_last_page:
        dialog.press(Key.DRAW)
    assert dialog.replies == ["Next", "It is taken", "Yield", "Page back"]


def test_a_closing_question_stays_with_its_list():
    lines = [Order("Move it\nto the mill."), "It is hunting.", "Which is nearest?"]
    pick = Pick(headline="Hunt", lines=lines, choices=[Choice("North", 1), Choice("South", 2)])
    assert pages_of(pick)[-1].text[1:] == ["Which is nearest?", "North", "South"]


def test_an_objection_behind_an_answer_does_not_let_that_answer_skip_an_order():
    replies = [Reply("None", 0), Reply("One", 1), Objection("The other is first", "other")]
    dialog = dialog_for(Ask(headline="Go", lines=[Order("Move it\nfar.")] * 4, replies=replies))
    dialog.frame(FrameContext(panel_for(128, 64)))
    assert dialog.replies == ["More"]


def test_a_long_form_still_says_how_its_keys_work():
    fields = [Field(f"Number {n}", 0, range(9)) for n in range(8)]
    [frame] = pages_of(Numbers(headline="Score", fields=fields))
    assert frame.text[-1] == "↕ changes, DRAW: next row"
