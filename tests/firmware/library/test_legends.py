from copy import deepcopy
from dataclasses import replace

import pytest

from firmware.library.checking import examine
from firmware.library.packs.legend import CardRow, Legend, Setting, Symbol
from firmware.library.packs.legend_workbook import as_workbook, legend_in
from firmware.library.packs.reading import game_in, read_into, read_pack
from firmware.library.reports import FileReport
from firmware.panel.pack_fit import add_warnings
from simulator.testing import Screens
from simulator.testing.checks import scripted_runs
from tests.support.packs import EXAMPLES, orders, sit_down, write

LEGEND = Legend(
    ["Title", "Move", "Action"],
    [CardRow(["Sail", "", "sell"])],
    [
        Symbol("move", "sail-boat", "Move {value}.", cannot="It waits."),
        Symbol("sell", text="Sell.", adds="points +3", cannot="coin 2"),
        Symbol("coin", text="Take {value}.", adds="coins +value"),
        Symbol("🔴", text="=Fire."),
    ],
    [Setting("Title", "Trader", {"de": "Händler"}), Setting("Score", "points")],
)


def with_card(*cells):
    return replace(LEGEND, cards=[CardRow(["Sail", *cells])])


def play(legend, tmp_path):
    return sit_down(write(tmp_path / "trader.xlsx", as_workbook(legend))).draw()


@pytest.mark.parametrize(
    ("cells", "lines"),
    [
        (["2", ""], ["Move 2."]),
        (["0", "coin"], ["Take 1.", "Coins: from 0 to 1."]),
        (["", "2 coin + Coin x3"], ["Take 2.", "Take 3.", "Coins: from 0 to 5."]),
        (["", "coin 2 coin 3"], ["Take 2.", "Take 3.", "Coins: from 0 to 5."]),
        (["", "🔴🔴"], ["=Fire.", "=Fire."]),
        (["", "🔴 2"], ["=Fire.", "=Fire."]),
        (["", "🔴 / coin"], ["=Fire."]),
    ],
)
def test_symbols_play_as_the_legend_says(cells, lines, tmp_path):
    assert orders(play(with_card(*cells), tmp_path).prompt) == lines


def test_what_cannot_be_done_is_taken_back_for_its_fallback(tmp_path):
    game = play(LEGEND, tmp_path)
    assert game.status["points"] == 3
    assert (game.reply("Cannot").status["points"], game.status["coins"]) == (0, 2)


def test_a_legend_survives_its_workbook_and_needs_no_file(tmp_path):
    file = write(tmp_path / "trader.xlsx", as_workbook(LEGEND))
    again = legend_in(FileReport(file))
    for item in *again.cards, *again.symbols, *again.settings:
        item.row = 0
    assert again == LEGEND
    assert read_into(FileReport(tmp_path / "trader"), LEGEND).contents == read_pack(file).contents


@pytest.mark.parametrize(
    ("change", "place", "cause"),
    [
        (
            lambda x: x.cards.append(CardRow(["B", "", "slel"])),
            ("Cards", 3, "Action"),
            "did you mean 'sell'",
        ),
        (
            lambda x: setattr(x.cards[0], "cells", ["B", "", "slel"]),
            ("Cards", 2, "Action"),
            "did you mean 'sell'",
        ),
        (
            lambda x: setattr(x.symbols[1], "adds", "points + gld"),
            ("Legend", 3, "Adds"),
            "unknown name 'gld'",
        ),
        (
            lambda x: setattr(x.symbols[1], "only_if", "points >"),
            ("Legend", 3, "Only if"),
            "stops too soon",
        ),
        (lambda x: setattr(x.symbols[1], "icon", "csah"), ("Legend", 3, "Icon"), "unknown icon"),
        (
            lambda x: x.settings.append(Setting("Runds", "3")),
            ("Settings", 4, "Setting"),
            "did you mean 'rounds'",
        ),
        (
            lambda x: x.settings.append(Setting("Example", "Sail gives points = 4")),
            ("Settings", 4, "Value"),
            "points is 3, not 4",
        ),
    ],
)
def test_a_finding_has_its_tab_row_and_column(change, place, cause, tmp_path):
    change(legend := deepcopy(LEGEND))
    report = examine(read_pack(write(tmp_path / "a.xlsx", as_workbook(legend))))
    [found] = [each for each in (*report.problems, *report.warnings) if cause in each.cause]
    assert (found.tab, found.line, found.column) == place


def test_a_die_needs_no_cards(tmp_path):
    symbols = [Symbol("hop", text="Hop {d6}.", adds="steps +d6")]
    game = play(Legend(symbols=symbols, settings=[Setting("Each turn", "hop")]), tmp_path)
    assert orders(game.prompt)[0] == f"Hop {game.status['steps']}."


@pytest.mark.parametrize("name", ["smuggler", "ferryman", "beekeeper"])
def test_the_examples_are_faultless_and_play_to_the_end(name):
    report = examine(read_pack(file := EXAMPLES / f"legends/{name}.xlsx"), add_warnings)
    assert (report.problems, report.warnings, bool(report.contents["examples"])) == ([], [], True)
    *_, last = scripted_runs(game_in(file), [], 1)
    assert last.result


def test_a_fallback_repeats_by_its_own_amount(tmp_path):
    game = play(with_card("", "sell / 🔴 2"), tmp_path)
    assert orders(game.reply("Cannot", "Cannot").prompt) == ["=Fire.", "=Fire."]


def test_a_symbol_whose_value_is_only_in_its_fallback_does_not_repeat(tmp_path):
    symbols = [Symbol("raid", text="Raid.", cannot="Take {value}.")]
    game = play(Legend(symbols=symbols, settings=[Setting("Each turn", "raid 3")]), tmp_path)
    assert orders(game.prompt) == ["Raid."]
    assert orders(game.reply("Cannot").prompt) == ["Take 3."]


@pytest.mark.parametrize("adds", ["coins, points +1", "coins; points +1"])
def test_a_semicolon_in_adds_is_as_a_comma(adds, tmp_path):
    symbols = [Symbol("loot", text="Loot.", adds=adds)]
    game = play(Legend(symbols=symbols, settings=[Setting("Each turn", "loot 3")]), tmp_path)
    assert (game.status["coins"], game.status["points"]) == (3, 1)


@pytest.mark.parametrize("counter", ["VP", "victory_points"])
def test_a_counter_is_translated_however_it_is_spelt(counter, tmp_path):
    settings = [Setting("Each turn", "Go."), Setting("Counter", f"{counter} = 2", {"de": "Ruhm"})]
    file = write(tmp_path / "trader.xlsx", as_workbook(Legend(settings=settings)))
    screens = Screens(str(file), language="de")
    [mat] = screens.play.table_view()
    assert screens.session.translator.words(mat.gauges[0].label) == "Ruhm"
