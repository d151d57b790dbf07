"""Check the table, History, the coach, the recap and the records, under real taps."""

from firmware.play.bg_stats import ADDRESS
from firmware.play.stopwatch import LONG_PAUSE
from tests.support.packs import SMUGGLER


def test_after_a_break_a_piece_is_corrected_and_a_card_gone_back_to(box, tabs):
    box.start("rajas")
    box.play_until(lambda run: run.table.state.round == 2)
    tab, fame = tabs(box), box.run.table.state.fame
    box.now += LONG_PAUSE
    box.call(lambda: None)  # the loop wakes, and finds the alarm due
    assert box.panel["screen"] == "welcome back"
    tab.tap("Check the table")
    tab.sees("Where we were")
    tab.tap("Its fame", "It should be: more", "Done")
    tab.sees("Corrected")
    tab.tap("Go on")
    tab.page.locator("dialog[open]").wait_for(state="detached")
    assert box.run.table.state.fame == fame + 1
    tab.tap("Menu", "History")
    first_card = tab.page.locator("[data-back-to='0']")
    first_card.wait_for()
    tab.page.evaluate("fingers.rest()")
    first_card.tap()
    tab.sees("Redo returns")
    tab.tap("Go back to this card")
    tab.sees("Its fame: back to 0.")
    assert box.panel["step"] == 0


def test_the_coach_and_the_recap(box, tabs):
    box.start("king-of-tokyo", dice="box")
    box.play_until(lambda run: run.prompt.topic == "keep")
    tab = tabs(box)
    tab.tap("Menu", "Ask the coach")
    tab.sees("Chance to win")
    tab.tap("OK")
    box.play_until(lambda run: run.result)
    tab.catch_up()
    tab.tap("Recap")
    tab.sees("You asked the coach.")
    tab.sees("Costliest choices")
    assert tab.page.locator(".picture.race").count() == 2
    assert tab.page.get_by_role("link").get_attribute("href").startswith(ADDRESS)
    tab.tap("Print the recap")
    tab.sees("No printer")
    tab.tap("Done", "Home", "Records", "King of Tokyo")
    tab.sees("Average score")


def test_the_plot_of_results_draws_a_tie_as_one(box, tabs):
    for outcome in "I won", "A tie", "I lost":
        box.start(str(SMUGGLER))
        box.press("menu")
        box.choose("End the game", outcome)
    box.choose("Home")
    tab = tabs(box)
    tab.tap("Records", "Smuggler")
    tab.sees("Wins less losses")
    dots = tab.page.locator(".plot :is(circle, rect)")
    assert dots.evaluate_all("all => all.map(d => d.tagName)") == ["circle", "rect", "circle"]
    tab.tap("Tied", "Recap")
    tab.sees("1 earlier game")
