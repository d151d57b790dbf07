"""The stand-in deck, and what an owner enters in its place."""

import pytest

from firmware.tools.autoplay import play_on
from games.emberheart import GAME
from games.emberheart.components import Components, Face
from games.engine.codec import decode
from games.engine.data import built_in_data
from games.engine.schema import DataError
from simulator.testing import PANEL_SIZES, Screens, assert_readable

EMBERHEART = "New game", "Emberheart"
SHOW_A_DECISION = {"crest", "aide", "claim", "attribute", "bottom", "middle", "top"}
ENTRIES = [
    ("Mountain", "right", "right"),
    ("Aide spot 3, then to the left", "middle", "left"),
    ("Tavern", "left", "right"),
    ("Garrison", "middle", "right"),
    ("Heroes' Guild", "right", "left"),
    ("Aide spot 2, then to the right", "left", "left"),
    ("Preserve", "right", "left"),
    ("Poacher's Camp", "middle", "right"),
]


def key_in(screens, entry):
    fields = screens.navigator.screen.dialog.prompt.fields
    screens.presser.give([f.labels.index(v) for f, v in zip(fields, entry, strict=True)])


def at_the_summary(screens):
    screens.choose(*EMBERHEART, "Enter my real cards").presser.give(None)
    for entry in ENTRIES:
        key_in(screens, entry)
    return screens


def accept(screens):
    screens.presser.give("All correct")
    return screens.choose("OK")


def enter_cards(screens):
    return accept(at_the_summary(screens))


def with_stand_ins(**panel):
    return Screens(**panel).choose(*EMBERHEART, "Play with stand-ins")


def start(screens, difficulty="Base"):
    return screens.choose("Set up and play", difficulty).play.run.table.data


def every_screen(screens):
    """Plays the game, and returns the topic, first page and Why of all that it showed."""
    seen = []

    def press(key):
        prompt = screens.play.run.prompt
        if not screens.report["selected"]:  # or the list of replies covers the card
            seen.append(
                (prompt.topic, f"{screens.text} {' '.join(prompt.why)}".lower(), screens.text)
            )
        screens.navigator.press(key)

    play_on(screens.navigator, 1, press)
    return seen


def test_every_card_of_the_stand_in_deck_says_so():
    games = [Screens("emberheart", "difficulty=attributes", seed=seed) for seed in (1, 2)]
    seen = [each for screens in games for each in every_screen(screens)]
    assert {topic for topic, _, _ in seen} >= SHOW_A_DECISION
    assert all("Stand-in" in page for topic, _, page in seen if topic in SHOW_A_DECISION)


def test_the_owners_cards_are_kept_and_are_no_stand_in():
    screens = enter_cards(Screens()).restart().choose(*EMBERHEART)
    cards = start(screens, "Attributes").decisions.cards
    assert cards[:2] == [
        Face("right", "right", "Mountain"),
        Face("middle", "left", None, 3, "left"),
    ]
    assert [(card.of_three, card.of_two) for card in cards] == [entry[1:] for entry in ENTRIES]
    assert screens.report["status"]["stand_in"] is False
    assert not any("stand-in" in text for _, text, _ in every_screen(screens))


def test_the_first_new_game_offers_the_real_cards_first_until_it_is_answered():
    screens = Screens().choose(*EMBERHEART).press("back").choose("Emberheart")
    assert screens.replies == ["Enter my real cards", "Play with stand-ins"]
    screens = screens.choose("Play with stand-ins").restart().choose(*EMBERHEART)
    assert start(screens).decisions.stand_in


def test_the_summary_shows_what_was_entered_and_one_card_can_be_changed():
    screens = at_the_summary(Screens())
    assert "2: Aide 3, then left Top: middle. Bottom: left." in screens.text
    key_in(screens.choose("Change card 2"), ("Tavern", "right", "left"))
    assert start(accept(screens)).decisions.cards[:2] == [
        Face("right", "right", "Mountain"),
        Face("right", "left", "Tavern"),
    ]


def test_changing_the_cards_starts_from_those_entered():
    screens = enter_cards(Screens()).choose("My Decision cards", "Change")
    screens.presser.give(None)
    assert "Shows Mountain Top row right Bottom row right" in screens.text


def test_the_owner_sets_the_order_of_locations_and_aides():
    screens = with_stand_ins().choose("Order of Locations")
    screens.choose("Mountain", "Garrison", "Tavern", "Preserve", "OK")
    data = start(screens.choose("Order of Aides", "Healer", "Leader", "Survivalist", "OK"))
    assert data.locations.clockwise == [
        "Heroes' Guild", "Mountain", "Garrison", "Tavern", "Preserve", "Poacher's Camp",
    ]  # fmt: skip
    assert data.aides.left_to_right == ["Healer", "Leader", "Survivalist", "Defender"]


@pytest.mark.parametrize("size", PANEL_SIZES, ids=str)
@pytest.mark.parametrize("editor", [editor.label for editor in GAME.editors])
def test_the_editors_are_readable(editor, size):
    screens = with_stand_ins(size=size).choose(editor)
    while "Saved" not in screens.text:
        for key in ["up", "draw"] if screens.name == "numbers" else ["draw"]:
            assert_readable(screens.navigator.frame, size)
            assert "…" not in screens.text
            screens.press(key)


def cards_ending(**last):
    rows = {"of_three": "left", "of_two": "left"}
    return {"decisions": {"cards": [rows | {"location": "Tavern"}] * 7 + [rows | last]}}


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"decisions": {"cards": []}}, "needs 8 cards, not 0"),
        (cards_ending(), r"cards\[8\]: a card needs either a location or an aide"),
        (cards_ending(aide=1), "aide and search go together"),
        (cards_ending(aide=5, search="left"), "from 1 to 4, not 5"),
        (cards_ending(location="Tavern", of_two="middle"), "must be one of left, right"),
        ({"locations": {"clockwise": ["Tavern"]}}, "must name Heroes' Guild once"),
        ({"aides": {"left_to_right": ["Leader"] * 4}}, "must name Leader once, not 4"),
    ],
)
def test_a_mistake_in_the_data_is_named(files, message):
    with pytest.raises(DataError, match=message):
        decode(Components, built_in_data(GAME) | files)
