"""The page under real taps."""

from dataclasses import replace

import pytest

from games.kit import Ballot, Card, Reply, Secret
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
    card = Card(headline="Many", replies=[Reply(f"Reply {n}", None) for n in range(24)])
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


def test_cards_are_read_and_cues_played_only_when_asked_for(box, tab):
    tab.page.evaluate(LISTEN)
    box.happen("bonus")
    tab.catch_up()
    assert tab.page.evaluate("heard") == []
    tab.tap("Sound")
    tab.sees("Read cards aloud")
    for switch in tab.page.get_by_role("switch").all():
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
    tab.tap("Take your seat", "Players' names")
    tab.page.get_by_label("Seat 2").fill("<b>Zoë")
    tab.tap("Save", "Take your seat", "<b>Zoë", "I am <b>Zoë")
    tab.sees("You are <b>Zoë")
    box.play_until(lambda run: isinstance(getattr(run.prompt, "hidden", None), Ballot))
    tab.catch_up()
    votes = box.run.prompt.hidden.labels
    assert not tab.page.locator(".ballot").count()
    tab.tap("Show me")
    box.play_until(lambda run: run.prompt.seat == 2)
    tab.catch_up()
    tab.tap(votes[0])
    tab.sees("Pass the box to")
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
