import pytest

from firmware.play.stopwatch import LONG_PAUSE
from games import BUILT_IN
from games.kit import Ballot, Change, Rng
from simulator.testing import Screens
from simulator.testing.screens import assert_readable
from tests.support.packs import BEEKEEPER, SMUGGLER


class Clock:
    now = 100.0

    def __call__(self):
        return self.now


def timed(game):
    screens, clock = Screens(), Clock()
    screens.session.clock = clock
    return screens.start(game), clock


def restarted(screens, clock):
    screens._switch_on()
    screens.session.clock = clock
    return screens.do(screens.session.resume_last)


def test_a_restart_offers_the_check_over_the_same_card():
    screens, clock = timed("rajas")
    before = screens.advance(7).report
    screens = restarted(screens, clock)
    assert (screens.name, screens.replies) == ("welcome back", ["Go on", "Check the table"])
    assert "Round 2" in screens.text
    assert screens.press("print").printed[-1].prompt.topic == before["topic"]
    assert screens.press("draw").report == before
    assert screens.press("menu").choose("Leave game", "Continue").report == before


def test_a_long_pause_offers_it_too_and_is_not_time_played():
    screens, clock = timed(str(SMUGGLER))
    clock.now += 120
    screens.advance().do(screens.session.notice_a_break)
    assert screens.name == "card"
    clock.now += LONG_PAUSE
    assert screens.do(screens.session.notice_a_break).name == "welcome back"
    screens.press("back")
    clock.now += 60
    screens.advance().press("back")
    clock.now += 60
    screens.press("menu menu").do(lambda: screens.session.redo(screens.session.view_id))
    screens = restarted(screens, clock).press("draw")
    clock.now += 60
    screens.press("menu").choose("End the game", "I won")
    assert screens.play.saved.seconds == 120 + 60 + 60
    assert "Played for 4 minutes" in screens.choose("Recap").read()


@pytest.mark.parametrize("game", [*BUILT_IN, BEEKEEPER], ids=lambda g: getattr(g, "stem", g))
def test_the_check_walks_through_every_piece_and_changes_nothing(game):
    screens = Screens(str(game)).advance(3)
    rows, before, seen = screens.store.rows(), screens.report, []
    screens.press("menu").choose("Check the table")
    while screens.name == "check":
        assert_readable(screens.navigator.frame, screens.size)
        seen += screens.navigator.screen.dialog.prompt.text
        screens.press("draw")
    for stat in screens.session.correctable():
        is_a_piece = stat.on_the_table and not stat.longest_typed
        assert not is_a_piece or f"{stat.label}\t{stat.shown}" in seen
    assert (screens.store.rows(), screens.report) == (rows, before)


def test_a_piece_is_corrected_on_the_spot_and_the_check_goes_on():
    screens = Screens("rajas").advance(2).press("menu")
    screens.choose("Check the table", "Check the pieces", "Correct one", "Its fame")
    screens.press("up up draw")
    while screens.name == "undone":
        screens.press("draw")
    assert (screens.name, screens.report["status"]["fame"]) == ("check", 2)
    assert "Its fame 2" in screens.text
    assert screens.choose("Correct one", "Stop checking").name == "card"


def test_going_back_names_each_marker_once_and_redo_returns_in_one():
    screens = Screens("king-of-tokyo", "monsters=classic,classic").advance(2)
    then, there = screens.report, screens.advance(8).report
    cards = [entry.card for entry in screens.play.history()][:8]
    moves = [line for card in cards[::-1] for line in card.lines if isinstance(line, Change)]
    screens.press("menu").choose("History").press("down " * 8 + "draw")
    told = screens.choose("Go back to this card").navigator.screen.dialog.prompt.text
    first_moves = {move.label: move.undo for move in reversed(moves) if move.undo}
    assert len(moves) > len(first_moves)
    assert sorted(line for line in told if "back to" in line) == sorted(first_moves.values())
    assert screens.choose("Done").report["spoken"] == then["spoken"]
    assert screens.report["status"] == then["status"]
    told = screens.press("menu").choose("Redo").navigator.screen.dialog.prompt.lines
    labels = [line.label for line in told if isinstance(line, Change)]
    assert sorted(set(labels)) == sorted(labels) != []
    assert screens.choose("Done").report == there


def test_unfinished_games_can_be_told_apart_and_say_what_they_set_aside(monkeypatch):
    monkeypatch.setattr("firmware.play.playthrough.today", lambda: "2031-02-03")
    screens = Screens("rajas").advance(7).start("rajas", seed=2).advance().press("menu")
    assert "Round 1, 2031-02-03" in screens.choose("Leave game").text
    assert "Round 2, 2031-02-03" in screens.choose("Records", "Set aside").text
    text = screens.choose("#1 Rajas of the Ganges").read()
    assert "sets aside your game in progress (Round 1, 2031-02-03)" in text


def test_where_we_were_leaves_out_a_card_that_an_objection_replaced():
    screens = Screens("rajas").advance().choose("It is taken").advance()
    told = screens.press("menu").choose("Check the table").read()
    assert "instead" in told
    assert "Mixed market" not in told


def test_time_played_outlasts_an_undo_and_a_restart():
    screens, clock = timed("rajas")
    for _ in range(3):
        clock.now += 60
        screens.advance()
    screens = restarted(screens.press("back back"), clock).press("draw").advance()
    assert screens.store.step(screens.play.saved, screens.play.step).seconds == 180


def test_redo_after_going_back_names_the_seats_whose_votes_return():
    screens = Screens("fully-automated", "players=4", "vote=secret")
    session, player = screens.session, screens.play.game.player(Rng(1))
    while not isinstance(getattr(screens.play.run.prompt, "hidden", None), Ballot):
        screens.presser.give(player.answer(screens.play.run.prompt, screens.play.run.table))
    before = screens.play.step
    for _ in range(2):
        screens.do(lambda: session.answer(session.view_id, 0))
    screens.do(lambda: session.go_back(session.view_id, before))
    told = screens.choose("Done").press("menu").choose("Redo").navigator.screen.dialog.prompt.lines
    named = [f"{seat.name}'s secret choice counts again." for seat in screens.play.seats()[:2]]
    assert [line for line in told if "secret choice" in line] == named
    assert screens.play.step == before + 2


def test_the_last_cards_can_be_skipped():
    screens = Screens("rajas").advance(4).press("menu").choose("Check the table")
    assert "Skip to pieces More 1/" in screens.text
    assert "On the table?" in screens.press("down draw").text
