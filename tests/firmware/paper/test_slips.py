"""Cards on paper, through the real driver and the virtual printer."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from firmware.paper.printing import Printing
from firmware.paper.printout import Printout
from firmware.paper.slips import slip_for
from firmware.paper.typewriter import as_dots
from firmware.tools.autoplay import play_on
from games import BUILT_IN
from games.kit import Card, Choice, Grid, Order, Pick
from hal.printer import DOTS_BY_PAPER_MM, STYLES, PrinterSettings, ThermalPrinter
from hal.printer_profiles import PROFILES
from hal.protocols import Key, TextLine
from simulator.paper import draw_roll
from simulator.printer import VirtualPrinter
from simulator.testing import Screens

AWKWARD = "Wm i\t\n\xa0\x00\x1b\x1dé\u0308½→…★龍Я1😀"
QUARRY = Printout(
    "Rajas",
    Card(
        headline="Quarry",
        picture=Grid(2, 3, [(2, 1)]),
        lines=["Take the cheapest free space on the left.", "Money\t$5 → $9"],
        cue="Your turn",
    ),
    ["Fame 9\tMoney 18", "Round 2"],
)


def printer_for(style, paper_mm=58):
    paper = VirtualPrinter(DOTS_BY_PAPER_MM[paper_mm])
    chosen = PrinterSettings(style=style, paper_mm=paper_mm)
    return ThermalPrinter(chosen, paper.open, lambda seconds: None), paper


def printed(printout, style, paper_mm=58):
    printer, paper = printer_for(style, paper_mm)
    printer.print(slip_for(printout, printer))
    return paper


def assert_fits(slip, printer):
    for part in slip:
        if isinstance(part, TextLine):
            assert len(part.text) * (1 + part.large) <= printer.columns
            assert part.text == printer.spell(part.text)
        else:
            assert part.width <= printer.dots


def test_a_plain_slip():
    assert printed(QUARRY, "plain").text()[:-4] == [
        "Rajas",
        "--------------------------------",
        "Quarry",
        " .  .  . ",
        "[X] .  . ",
        "Take the cheapest free space on",
        "the left.",
        "Money                   $5 -> $9",
        "Your turn",
        "--------------------------------",
        "Fame 9                  Money 18",
        "Round 2",
    ]


def test_wide_paper_is_used():
    assert "Take the cheapest free space on the left." in printed(QUARRY, "text", 80).text()


@pytest.mark.parametrize(
    ("style", "has_text", "has_pictures"),
    [("text", True, True), ("plain", True, False), ("raster", False, True)],
)
def test_what_each_style_sends(style, has_text, has_pictures):
    paper = printed(QUARRY, style)
    assert (any(paper.text()), len(paper.roll) > len(paper.text())) == (has_text, has_pictures)


def test_a_headline_is_large_unless_that_would_split_a_word():
    def headline(text):
        return printed(Printout("T", Card(headline=text)), "text").roll[2]

    assert headline("Sixteen_letters_").large
    assert headline("Seventeen_letters") == TextLine("Seventeen_letters", True, False, True)


def test_a_headlines_tag_is_small_below_it():
    roll = printed(Printout("T", Card(headline="Quarry\t3 of 5")), "text").roll
    assert roll[2:4] == (TextLine("Quarry", True, True, True), TextLine("3 of 5", centred=True))


def test_a_long_headline_is_broken_evenly():
    text = printed(Printout("T", Card(headline="Vote: 1 blue, 0 red")), "text").text()
    assert text[2:4] == ["Vote: 1", "blue, 0 red"]


def test_a_list_is_printed_with_its_choices():
    market = Pick(headline="Market", choices=[Choice("End turn", 0), Choice("Sweep\t2", 1)])
    assert printed(Printout("T", market), "text").text()[3:5] == [
        "- End turn",
        "Sweep".ljust(31) + "2",
    ]


def test_a_set_up_list_and_any_order_hang_from_tick_boxes():
    words = "Put the round marker on the first space."
    for card in (
        Card(headline="Set up", lines=[words], keepsake=True),
        Card(headline="Go", lines=[Order(words)]),
    ):
        text = printed(Printout("T", card), "text").text()
        assert text[3:5] == ["[ ] Put the round marker on the", "    first space."]


def drawn(**parts):
    card = Card(**{"headline": "Go", "lines": ["Words."]} | parts)
    return draw_roll(printed(Printout("T", card), "raster").roll, 384).tobytes()


def test_a_drawn_slip_keeps_accents_and_spells_what_the_fonts_lack():
    assert (
        drawn(headline="Zoe\u0308 龍") == drawn(headline="Zoë Long") != drawn(headline="Zoe Long")
    )


def test_each_keepsake_has_a_design_of_its_own():
    designs = "", "set-up", "role", "playing card", "score"
    assert len({drawn(design=design) for design in designs}) == len(designs)


GREEK = Printout(
    "Παιχνίδι",
    Card(headline="Привет", lines=["Pay 1½ coins.", "Fame +4 → 13", "Zoë\t$5", "¿Si?", "龍 1⅐"]),
)


def test_only_lines_that_would_lose_a_letter_or_an_accent_go_as_pictures():
    printer, _ = printer_for("text")
    assert slip_for(GREEK, printer) == [
        as_dots(TextLine("Παιχνίδι", centred=True), 384),
        TextLine("-" * 32),
        as_dots(TextLine("Привет", bold=True, large=True, centred=True), 384),
        as_dots(TextLine("Pay 1½ coins."), 384),
        TextLine("Fame +4 -> 13"),
        as_dots(TextLine("Zoë".ljust(30) + "$5"), 384),
        as_dots(TextLine("¿Si?"), 384),
        TextLine("Long 1 1/7"),  # the fonts have neither
    ]


def test_plain_spells_every_alphabet():
    assert printed(GREEK, "plain").text()[:4] == [
        "Paichnidi",
        "-" * 32,
        "Privet",
        "Pay 1 1/2 coins.",
    ]


def centred(part, dots):
    if isinstance(part, TextLine):
        return part
    margin = (dots - part.width) // 2
    return part.crop((-margin, 0, dots - margin, part.height))


@pytest.mark.parametrize("settings", PROFILES.values(), ids=list(PROFILES))
def test_every_profile_puts_the_slip_on_paper_dot_for_dot(settings):
    paper = VirtualPrinter(settings.width)
    printer = ThermalPrinter(settings._replace(check_paper=True), paper.open, lambda seconds: None)
    slip = [*slip_for(GREEK, printer), *slip_for(QUARRY, printer)]
    printer.print(slip)
    wanted = draw_roll([centred(part, settings.width) for part in slip], settings.width)
    assert draw_roll(paper.roll, settings.width).crop((0, 0, *wanted.size)) == wanted
    paper.has_paper = False
    assert printer.paper() == "out"


@settings(max_examples=40)
@given(st.sampled_from(STYLES), st.lists(st.text(AWKWARD, max_size=60), min_size=5, max_size=5))
def test_any_text_stays_on_the_paper_as_text(style, texts):
    title, headline, line, label, value = texts
    card = Card(headline=headline, lines=[line, f"{label}\t{value}"], cue=line)
    printer, _ = printer_for(style)
    assert_fits(slip_for(Printout(title, card, [f"{label}\t{value}"]), printer), printer)


def printouts_of(name):
    """One of each topic in a scripted game, with its mat, and any slips that it brings."""
    screens, found = Screens(name), {}

    def press(key):
        play = screens.play
        for prompt in play.run.prompt, *play.run.prompt.slips:
            printout = Printout(play.game.title, prompt, play.table_view(), icon=play.game.icon)
            found.setdefault((prompt.topic, len(prompt.lines)), printout)
        screens.navigator.press(key)

    play_on(screens.navigator, 1, press)
    press(Key.PRINT)
    return found.values()


@pytest.mark.parametrize("name", BUILT_IN)
def test_the_cards_of_a_whole_game_fit_and_lose_no_character(name):
    printers = [printer_for("plain")[0], printer_for("raster")[0], printer_for("text", 80)[0]]
    for printout in printouts_of(name):
        for printer in printers:
            assert_fits(slip_for(printout, printer), printer)
        text = " ".join([*printout.prompt.text, printout.prompt.cue])
        assert all(map(printers[0].spell, text)), text
        assert not re.search(r":\w+:", printers[0].spell(text)), text  # the name of a sign


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_slip_takes_at_most_eight_seconds_at_9600_baud(name):
    """Reckoned from the bytes sent and the pauses that the driver asks for."""
    settings, seconds = PrinterSettings(baud=9600), []
    paper = VirtualPrinter(settings.width, lambda data: seconds.append(len(data) * 10 / 9600))
    printer = ThermalPrinter(settings, paper.open, seconds.append)
    for printout in printouts_of(name):
        seconds.clear()
        printer.print(slip_for(printout, printer))
        assert sum(seconds) <= 8, printout.prompt


def test_a_role_folds_away_and_leaves_its_owners_name_in_view():
    card = Card(headline="Spy\tAda", lines=["Tell nobody."] * 3, design="role")
    text = printed(Printout("T", card), "text").text()[:-4]
    fold = next(number for number, line in enumerate(text) if line.startswith("- - "))
    assert [line for line in text[:fold] if line] == ["T", "Ada"]
    assert text[:fold].count("") >= len(text[fold:])


@pytest.mark.parametrize("has_a_printer", [True, False])
def test_a_card_counts_as_printed_only_if_there_is_a_printer(has_a_printer):
    session, sent = Screens("rajas").advance().session, []
    send = sent.append if has_a_printer else None
    printing = Printing(session, send, lambda notice: None, lambda prompt: [])
    printing.print_card()
    assert printing.has_printed_the_card == bool(sent) == has_a_printer
