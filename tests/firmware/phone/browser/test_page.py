"""The page under real taps."""

from dataclasses import replace

import pytest

from games.kit import Ballot, Card, Field, Numbers, Reply, Secret
from tests.firmware.phone.browser.tab import HOST
from tests.support import toy

MARKUP = "<img src=x onerror=alert(1)>"
LISTEN = """() => {
    window.heard = [];
    speechSynthesis.speak = (speech) => heard.push(speech.text);
    OscillatorNode.prototype.start = function () { heard.push(this.frequency.value); };
    OscillatorNode.prototype.stop = () => {};
}"""
POOR_TARGETS = """() => [...document.querySelectorAll("button, input:not([hidden]), select")]
    .filter((node) => {
        const { width, height, right } = node.getBoundingClientRect();
        const name = node.ariaLabel || node.innerText || node.labels?.[0]?.innerText;
        return !node.hidden && (Math.min(width, height) < 44 || right > innerWidth || !name);
    }).map((node) => node.outerHTML)"""


@pytest.fixture
def tab(box, tabs):
    box.start(toy.GAME)
    tab = tabs(box)
    tab.catch_up()
    return tab


def test_pairing_by_a_typed_code_and_being_forgotten(box, tabs):
    tab = tabs(box, address=f"http://127.0.0.1:{box.port}/P/WRONG")
    tab.sees("not accepted")
    tab.page.get_by_label("code").fill(box.address[-6:].lower())
    tab.tap("Pair", "King of Tokyo", "Monsters", "3 monsters")
    tab.page.get_by_role("button", name="3 monsters").wait_for(state="detached")
    tab.page.evaluate("fingers.acceptTheRest()")
    tab.tap("Start the game")
    tab.sees("Undo")
    assert len(box.run.table.state.monsters) == 3
    box.do(box.page.site.forget_phones)
    tab.sees("Pair this phone")


def test_every_form_has_large_named_controls_and_gives_its_answer(box, tab):
    for event in "pick", "tick", "dice", "numbers", "tens":
        box.happen(event)
        tab.catch_up()
        assert tab.page.evaluate(POOR_TARGETS) == []
    glory = tab.page.get_by_role("spinbutton", name="Glory")
    glory.fill("100")
    tab.tap("Done")
    glory.fill("41")
    tab.tap("Glory: more", "Done")
    tab.sees("Heard")
    assert box.run.table.state.heard == ["[42]"]


def test_replies_below_the_edge_are_pointed_to(box, tabs):
    card = Card(headline="Many", replies=[Reply(f"Reply {n}", None) for n in range(33)])
    box.start(replace(toy.GAME, next_move=lambda table: card))
    tab = tabs(box)
    tab.tap("More below")
    tab.page.get_by_text("More below").wait_for(state="hidden")


def test_a_double_tap_does_not_skip_a_card(box, tab):
    tab.page.evaluate("fingers.rest(); const t = performance.now(); performance.now = () => t")
    tab.page.locator(".primary").tap()
    tab.sees("Rolled")
    tab.page.locator(".primary").tap()
    tab.page.evaluate("fetch('/api/view').then(() => null)")
    assert box.panel["step"] == 1


def test_it_says_when_it_is_out_of_touch_and_catches_up(boxes, tabs):
    box = boxes()
    box.start("rajas")
    tab, port = tabs(box), box.port
    tab.catch_up()
    box.close()
    tab.sees("Out of touch")
    tab.box = box = boxes(port=port)
    box.press(*["draw"] * 6)
    tab.catch_up()
    assert not tab.page.get_by_text("Out of touch").count()


def test_an_uploaded_pack_plays_and_its_text_stays_text(box, tabs):
    tab = tabs(box)
    tab.tap("Packs")
    deck = f"title,text\n{MARKUP},{MARKUP}\n".encode()
    file = {"name": "deck.csv", "mimeType": "text/csv", "buffer": deck}
    tab.page.locator("input[type=file]").set_input_files(file)
    tab.tap("Add to the box")
    tab.sees("It is now under New game.")
    tab.tap("Close", "Deck", "Start the game")
    tab.sees("Undo")
    for _ in range(3):
        tab.give(box.run.prompt.replies[0])
    tab.tap("Menu", "History")
    tab.sees(MARKUP)
    assert not tab.page.locator("img").count()


def test_records_are_plotted_and_downloaded(box, tabs):
    for seed in range(3):
        box.start("rajas", seed)
        box.play_until(lambda run: run.result)
    tab = tabs(box)
    tab.tap("Menu", "Records", "Rajas")
    tab.sees("game by game")
    assert tab.page.locator(".plot circle").count() == 3
    with tab.page.expect_download() as download:
        tab.tap("Back", "Back", "Downloads", "Results")
    assert download.value.path().read_bytes() == box.call(box.session.records.results_file)
    with tab.page.expect_download() as download:
        tab.tap("Backup")
    tab.page.locator("input[type=file]").set_input_files(download.value.path())
    tab.sees("It has 3 results")
    tab.tap("Restore it")
    tab.sees("The backup is restored")


def test_cards_are_read_and_cues_played_only_when_asked_for(box, tab):
    tab.page.evaluate(LISTEN)
    box.happen("bonus")
    tab.catch_up()
    assert tab.page.evaluate("heard") == []
    tab.tap("Sound")
    tab.sees("Read cards aloud")
    for switch in tab.page.get_by_role("switch").all():
        tab.page.evaluate("fingers.rest()")
        switch.tap()
    tab.page.evaluate("heard.length = 0")
    box.happen("win")
    tab.catch_up()
    assert tab.page.evaluate("heard")[-5:] == ["Won.", 1047, 1319, 1568, 2093]


def test_a_ballot_is_covered_never_spoken_and_stays_open_while_others_vote(box, tabs):
    box.start("fully-automated", players="3", vote="secret")
    tab = tabs(box)
    tab.page.evaluate(LISTEN)
    tab.page.evaluate("localStorage.voice = 'on'")
    tab.tap("Change a name")
    tab.page.get_by_label("Seat 2").fill("<b>Zoë")
    tab.tap("Save", "Take your seat", "<b>Zoë", "Take this seat")
    tab.sees("You are <b>Zoë")
    box.play_until(lambda run: isinstance(getattr(run.prompt, "hidden", None), Ballot))
    tab.catch_up()
    votes = box.run.prompt_for(2).hidden.labels
    assert not tab.page.locator(".ballot").count()
    tab.tap("Show me")
    box.play_until(lambda run: run.prompt.seat == 2)
    tab.catch_up()
    tab.tap(votes[0])
    tab.sees("Your choice is in")
    assert isinstance(box.run.prompt, Secret)
    assert not set(votes) & set(tab.page.evaluate("heard"))


def test_the_page_conducts_and_then_gives_the_usual_reply(box, tabs):
    steps = [Card(headline="Shut", sound="signal 1"), Card(headline="Open", timer=1)]
    night = Card(headline="Night", conducted=steps)
    box.start(replace(toy.GAME, moves=toy.MOVES | {"bonus": lambda table: night}))
    box.happen("bonus")
    tab = tabs(box)
    tab.page.evaluate(LISTEN)
    tab.tap("Call it with sounds", "Next")
    tab.sees("Stake")
    assert tab.page.evaluate("heard") == [1400]


def test_a_night_outlasts_stray_touches_and_never_stops_in_silence(box, tabs):
    steps = [Card(headline="Shut", timer=60), Card(headline="Open", sound="signal 1", timer=1)]
    box.start(replace(toy.GAME, next_move=lambda table: Card(headline="Night", conducted=steps)))
    tab = tabs(box)
    tab.page.evaluate(LISTEN)
    tab.tap("Call it with sounds")
    tab.sees("Shut")
    tab.page.evaluate("history.back()")
    assert tab.page.locator("#screen footer button:visible").all_inner_texts() == ["Stop it"]
    assert tab.page.evaluate("heard") == []
    box.choose("Stop it")
    tab.sees("open your eyes")
    assert tab.page.evaluate("heard") == [1400]


def test_a_form_s_last_field_is_seen_before_done_and_its_entries_outlast_a_reload(box, tabs):
    form = Numbers(headline="Many", fields=[Field(f"Field {n}", 0, range(99)) for n in range(8)])
    box.start(replace(toy.GAME, next_move=toy.hearing(form)))
    tab = tabs(box, size={"width": 568, "height": 320})
    tab.page.get_by_role("spinbutton", name="Field 0").fill("7")
    assert not tab.page.get_by_role("button", name="Done").count()
    tab.page.reload()
    tab.tap("Done")
    tab.sees("Heard")
    assert box.run.table.state.heard == [str([7, *[0] * 7])]
    tab.page.locator("[data-tool=undo]").focus()
    tab.page.evaluate("fingers.rest()")
    tab.page.keyboard.press("Enter")
    tab.sees("Many")
    assert tab.page.evaluate("document.activeElement.dataset.tool") == "undo"


def test_back_closes_a_sheet_and_typed_cards_outlast_that_and_a_reload(box, tabs):
    tab = tabs(box)
    tab.tap("Emberheart", "Enter my real cards")
    tab.page.get_by_text("Play with stand-ins").wait_for(state="detached")
    tab.page.evaluate("fingers.acceptTheRest(3)")
    reached = tab.page.locator("dialog .card").inner_text()
    tab.page.go_back()
    tab.sees("Start the game")
    tab.page.go_back()
    tab.page.locator("dialog").wait_for(state="hidden")
    tab.page.reload()
    tab.tap("Emberheart")
    tab.sees("earlier entries are kept")
    assert tab.page.locator("dialog .card").inner_text() == reached


def test_failed_first_requests_are_tried_again_and_home_and_sheets_follow_the_box(box, tabs):
    tab = tabs(box)
    tab.sees("New game")
    for path in "words", "games":
        tab.page.route(f"**/api/{path}", lambda route: route.abort(), times=1)
    tab.page.reload()
    for words in "Trying to reach the box", "Trying again", "New game":
        tab.sees(words)
    box.start("rajas")
    box.do(box.session.leave)
    tab.sees("Continue")
    box.do(lambda: box.session.records.delete(box.session.records.waiting()[0]))
    tab.page.get_by_text("Continue").wait_for(state="detached")
    box.start(toy.GAME)
    tab.tap("Menu", "History")
    tab.page.locator(".history").wait_for()
    box.press("draw")
    tab.sees("You chose: One")


def test_what_only_a_real_phone_needs(box, tab):
    assert not tab.page.evaluate("isSecureContext")
    cookies = tab.page.context.cookies()
    link = f'<a href="{box.address.replace("127.0.0.1", HOST)}">Play</a>'
    tab.page.evaluate("localStorage.awake = localStorage.voice = localStorage.cues = 'on'")
    tab.page.route("http://chat.test/", lambda r: r.fulfill(body=link, content_type="text/html"))
    tab.page.goto("http://chat.test/")
    tab.page.get_by_text("Play").click()
    tab.sees("Stake")
    assert [each["value"] for each in tab.page.context.cookies()] == [cookies[0]["value"]]
    tab.page.evaluate(LISTEN)
    tab.page.evaluate("navigator.audioSession = {}")
    tab.tap("Why?")
    assert tab.page.evaluate("[heard, navigator.audioSession.type]") == [[""], "playback"]
    tab.page.wait_for_function("() => fingers.video?.currentTime > 0")
