"""What the voice says, and when."""

from dataclasses import replace

import pytest

from firmware.play.spoken import spoken
from firmware.voice import DEEDS, EVERYTHING, ORDERS, READS, pronounced
from games.kit import Artwork, Card, Cause, Change, Deed, Order, Secret
from hal.protocols import Digit, NoEngineError, SpeechError
from simulator.testing import Screens
from simulator.testing.checks import play_watched
from simulator.testing.screens import assert_readable
from tests.firmware.test_sound import Buzzer
from tests.support import toy
from tests.support.speaker import FakeSpeaker

TURN = Card(
    headline="Her turn",
    lines=[
        Deed("She mines."),
        Order("Move her\nto the Bank."),
        Change("Her LP", 1, 3, causes=[Cause(2, "for gold")]),
    ],
    notes=["She is rich."],
)
LONG = Card(headline="Set-up", lines=[Order(f"Lay out pile {n}.") for n in range(1, 7)])
CARDS = {"bonus": TURN, "win": LONG}
GAME = replace(toy.GAME, moves=toy.MOVES | {k: lambda _, c=c: c for k, c in CARDS.items()})


@pytest.fixture
def speaker():
    return FakeSpeaker()


def speaking(speaker, reads, game=GAME, *options, **parts):
    screens = Screens(game, *options, open_speaker=lambda: speaker, **parts)
    screens.navigator.voice.choose(reads)
    return screens.do()


def event(screens, name):
    return screens.press("draw menu").choose(name)


def test_it_is_not_even_loaded_until_it_is_switched_on(speaker):
    opened = []
    screens = event(Screens(GAME, open_speaker=lambda: opened.append(1) or speaker), "bonus")
    assert "Say again" not in screens.press("menu").replies
    assert not opened
    screens.choose("Settings", "Voice", "Orders").press("menu")
    assert (screens.session.preferences[READS], speaker.heard[0]) == (ORDERS, "Her turn.")


def test_it_reads_the_orders_or_all_of_the_card_from_the_same_sentences(speaker):
    screens = event(speaking(speaker, ORDERS), "bonus")
    assert speaker.heard == ["Her turn.", "Move her to the Bank.", "Her LP: from 1 to 3."]
    assert set(speaker.heard) < set(screens.report["spoken"])
    event(speaking(speaker, DEEDS), "bonus")
    assert speaker.heard == screens.report["spoken"]


def test_a_press_cuts_it_short_and_the_menu_says_it_again(speaker):
    screens = event(speaking(speaker, ORDERS), "bonus")
    said = speaker.heard
    screens.press("menu down menu")
    assert speaker.heard == []
    screens.press("menu").choose("Say again")
    assert speaker.heard == said


def test_turning_a_page_reads_on_from_that_page(speaker):
    screens = event(speaking(speaker, ORDERS), "win")
    assert len(speaker.heard) == 7
    first_on_the_page = screens.press("draw").navigator.frame.text[1]
    assert speaker.heard[:2] == ["Page 2 of 2.", first_on_the_page]
    assert speaker.heard[-1] == "Lay out pile 6."


def test_the_box_can_be_played_without_seeing_it(speaker):
    screens = speaking(speaker, EVERYTHING, None)
    assert speaker.heard[:2] == ["Automa Box.", "New game."]
    screens.press("down")
    assert speaker.heard == ["Records."]
    screens.navigator.pad.plugged(frozenset({"pad"}))
    screens.start("rajas").advance().read()
    assert "1: It is taken." in speaker.heard


def test_it_speaks_the_boxs_language(speaker):
    screens = speaking(speaker, DEEDS, "rajas", language="de")
    assert (speaker.languages, speaker.heard[0]) == ({"de"}, screens.report["spoken"][0])


def test_nothing_of_a_secret_is_spoken_whatever_is_pressed(speaker):
    screens = speaking(speaker, EVERYTHING, "fully-automated", "players=7", "vote=secret")
    screens.navigator.pad.plugged(frozenset({"pad"}))
    said = set()

    def listen(screens):
        if screens.name == "secret":
            said.update(speaker.heard)
        elif isinstance(prompt := screens.navigator.screen.dialog.prompt, Secret):
            assert f"{prompt.hidden.headline}." not in speaker.heard

    play_watched(screens, 1, listen)
    assert said == {"This is secret, so it is not read aloud."}


def test_with_no_speaker_at_all_it_says_so_once_and_plays_on():
    screens = Screens(GAME).press("menu").choose("Settings", "Voice", "Orders")
    assert screens.navigator.notice.text == "No speaker"
    assert "No speaker" not in screens.press("menu").advance(2).text


def test_trouble_is_told_once_until_it_is_mended(speaker):
    screens, told = speaking(speaker, ORDERS), []
    for trouble in NoEngineError(), NoEngineError(), None, SpeechError(), SpeechError():
        screens.press("up").navigator.voice.spoke(trouble)
        told.append(screens.navigator.notice.text)
    assert told == ["No speech engine", "", "", "No speaker", ""]


def test_the_speaker_plays_the_cues_unless_there_is_a_buzzer(speaker):
    event(speaking(speaker, ORDERS, toy.GAME, buzzer=(buzzer := Buzzer())), "win")
    assert (len(buzzer.tunes), speaker.tunes) == (1, [])
    event(speaking(speaker, ORDERS, toy.GAME), "win")
    assert len(speaker.tunes) == 1


def test_a_packs_own_picture_is_read_by_its_label():
    card = Card(headline="Go", picture=Artwork(4, ["f"], "an arrow to the left"))
    assert spoken(card, (), str, only_orders=True) == ["Go.", "An arrow to the left."]


def test_signs_are_read_as_words():
    said = pronounced("Pay $1, $80 and 2⚡. Show Q♥ 4♣. Dial 10♥ → 7♥.", str)
    assert said == (
        "Pay 1 dollar, 80 dollars and 2 energy. Show queen of hearts 4 of clubs. "
        "Dial 10 hearts to 7 hearts."
    )


def until(screens, topic):
    while screens.session.view().prompt.topic != topic:
        screens.press("draw")
    return screens


def test_a_typed_digit_is_read_back_with_the_next_question(speaker):
    screens = until(speaking(speaker, ORDERS, "king-of-tokyo"), "final dice")
    screens.read()
    screens.navigator.press(Digit.THREE)
    assert [each.partition(": ")[2] for each in speaker.heard] == ["3.", "0."]


def test_it_narrates_the_night_with_no_count_no_signal_and_no_press(speaker):
    screens = until(speaking(speaker, ORDERS, "fully-automated", "players=7"), "night")
    step = screens.play.step
    screens.press("draw")
    while screens.play.step == step:
        assert_readable(screens.navigator.frame, screens.size)
        screen = screens.navigator.screen
        assert screen.seconds_left
        screens.do(lambda screen=screen: screen.count_down(screen.seconds_left))
    assert [each for each in speaker.heard if "eyes" in each] == [
        "Everyone, shut your eyes.",
        "Bosses, open your eyes.",
        "Bosses, shut your eyes.",
        "If you have a note, open your eyes.",
        "Everyone, shut your eyes.",
        "Luddists, open your eyes.",
        "Luddists, shut your eyes.",
        "Everyone, open your eyes.",
    ]


@pytest.mark.parametrize(
    ("trouble", "buzzer", "words"),
    [
        (None, Buzzer(), "calls the night aloud"),
        (SpeechError(), Buzzer(), "Two beeps"),
        (SpeechError(), None, "counting aloud"),
    ],
)
def test_the_printed_script_follows_whichever_conducts(trouble, buzzer, words):
    screens = speaking(FakeSpeaker(trouble), ORDERS, "fully-automated", "players=7", buzzer=buzzer)
    assert words in " ".join(until(screens, "script").printed[-1].prompt.text)
