"""The game through the page's routes, and how it and the panel follow each other."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from firmware.device.idle import SLEEP_AFTER
from games.kit import Card
from tests.firmware.phone.rig import Phone
from tests.support import toy


def test_the_panel_and_the_page_follow_each_other(box, phone):
    watcher = phone.watch()
    assert watcher.next_view()["replies"] == ["One", "Ten"]
    view = phone.give("answer", answer=1).json
    assert view["headline"] == box.panel["text"][0] == watcher.next_view()["headline"]
    box.press("draw")
    assert watcher.next_view()["headline"] == "Stake"


def test_a_tap_wakes_a_dark_panel(box, phone):
    box.now = SLEEP_AFTER + 1
    box.call(box.device.loop.pump)
    assert box.device._panel.asleep
    phone.give("answer", answer=0)
    assert not box.call(lambda: box.device._panel.asleep)


def test_of_many_answers_to_one_view_one_counts(box, phone):
    phones, view = [Phone(box) for _ in range(6)], phone.view
    with ThreadPoolExecutor(6) as pool:
        answers = pool.map(lambda each: each.post("answer", id=view["id"], answer=0), phones)
        assert sorted(each.status for each in answers) == [200, *[409] * 5]
    assert box.panel["step"] == 1


@pytest.mark.parametrize("path", ["undo", "redo", "event", "correct", "leave", "start", "resume"])
def test_every_input_to_an_old_view_is_refused(box, phone, path):
    old = phone.view["id"]
    new = phone.give("answer", answer=0).json["id"]
    assert phone.post(path, id=old, key="bonus", game="rajas", options={}).status == 409
    assert phone.view["id"] == new


def test_what_is_no_answer_changes_nothing_and_leaves_the_panel_alone(box, phone):
    for answer in -1, 2, True, "0", None, 0.5, [0], {}, 10**30:
        assert phone.give("answer", answer=answer).status == 400
    for body in b"", b"[]", b"{", b"\xff", b"[" * 9000, b'{"id": "1"}', b'{"key": "\\ud800"}':
        assert phone.send("POST", "/api/answer", body).json["error"]
    assert (box.panel["step"], box.panel["screen"]) == (0, "card")


@pytest.mark.parametrize(
    ("event", "kind", "answer", "heard"),
    [
        ("pick", "pick", 2, "c"),
        ("tick", "ticks", [1, 2], "['b', 'c']"),
        ("dice", "dice", [], "[]"),
        ("numbers", "numbers", [40, 1], "[40, 1]"),
        ("timed", "card", 0, "done"),
    ],
)
def test_each_kind_of_prompt(box, phone, event, kind, answer, heard):
    assert phone.give("event", key=event).json["kind"] == kind
    assert phone.give("answer", answer=answer).status == 200
    assert box.run.table.state.heard == [heard]


def test_a_timer_is_sent_as_the_time_left(box, phone):
    box.happen("timed")
    box.now = 30
    assert phone.view["timer"] == 60


def test_undo_says_what_to_put_back_and_redo_returns(phone):
    rolled = phone.give("answer", answer=0).json["headline"]
    view = phone.give("undo").json
    assert view["news"]["headline"].startswith("Undone")
    assert [line["words"] for line in view["news"]["lines"]] == ["Move the marker back."]
    assert (view["can_undo"], view["can_redo"]) == (False, True)
    assert phone.give("redo").json["headline"] == rolled
    latest, first = phone.get("/api/history").json["steps"]
    assert (latest["headline"], first["reply"]) == (rolled, "One")


def test_a_correction_is_checked(box, phone):
    assert phone.give("correct", key="score", number=999).status == 400
    assert phone.give("correct", key="nothing", number=1).status == 404
    assert phone.give("correct", key="score", number=7).json["table"][0]["gauges"][0]["value"] == 7


def test_a_result_leads_home(box, phone):
    view = phone.give("event", key="win").json
    assert (view["replies"][:3], view["sound"]) == (["Home", "Play again", "Rematch"], "won")
    assert phone.give("answer", answer=0).json["game"] is None
    assert box.panel["screen"] == "home"
    assert phone.give("answer", answer=0).status == 400


def test_a_bug_in_a_game_is_reported_and_play_goes_on(box, phone):
    assert phone.give("event", key="crash").status == 500
    assert box.panel["screen"] == "error"
    (box.folder / "errors.log").unlink()
    assert phone.give("answer", answer=0).status == 200
    assert box.panel["screen"] == "card"


def test_a_game_is_started_by_its_name_and_never_by_a_path(box, phone, tmp_path):
    (deck := tmp_path / "deck.csv").write_text("title,text\nA,B\n")
    assert phone.give("start", game=str(deck), options={}).status == 404
    assert phone.give("start", game="fully-automated", options={"players": "99"}).status == 400
    view = phone.give("start", game="fully-automated", options={"players": "6"}).json
    assert len(view["seats"]) == 6
    options = phone.post("set-up", game="fully-automated").json["options"]
    assert {each["key"]: each["value"] for each in options}["players"] == "6"


def test_a_phone_that_never_reads_holds_up_neither_keys_nor_other_phones(box, phone):
    stuck, watcher = Phone(box).connect("GET", "/api/views"), phone.watch()
    half_sent = phone.connect("POST", "/api/answer", **{"Content-Length": "50"})
    box.press(*["draw"] * 200)
    last = phone.view["id"]
    while watcher.next_view()["id"] != last:
        pass
    assert box.panel["step"] == 200
    stuck.close()
    half_sent.close()


def test_words_leave_in_the_player_s_language_and_keys_stay_as_they_are(box, phone, monkeypatch):
    monkeypatch.setattr(box.session.translator, "words_of", lambda game: lambda text: f"«{text}»")
    view = phone.give("event", key="tick").json
    assert (view["done"], view["kind"], view["headline"]) == ("«Done»", "ticks", "Tick")
    assert phone.get("/api/words").json["words"]["undo"] == "«Undo»"
    assert phone.post("undo", id=0).json["error"] == "«The game has moved on.»"


def test_names_are_typed_at_once_and_a_form_is_taken_whole_or_not_at_all(box):
    box.start("fully-automated", players="3")
    phone = Phone(box)

    def rename(names):
        status = phone.post("names", saved=1, names=names).status
        return status, [seat.name for seat in box.run.table.state.seats]

    assert rename({"1": " Zoe\u0308\n", "2": "Al", "3": "Bo"}) == (200, ["Zoë", "Al", "Bo"])
    for clash in "ZOË", "zoe\u0308", "", "x" * 50, 7:
        assert rename({"2": "Kim", "3": clash}) == (400, ["Zoë", "Al", "Bo"])
    assert rename({"2": "Bo", "3": "Al"}) == (200, ["Zoë", "Bo", "Al"])
    assert "Zoë, Bo and Al" in " ".join(box.run.prompt.text)
    phone.give("undo")
    assert rename({}) == (200, ["Zoë", "Al", "Bo"])
    assert phone.post("names", saved=2, names={"1": "Kim"}).status == 409


def test_while_a_phone_conducts_every_screen_says_so_and_no_other_moves_on(box):
    night = Card(headline="Night", conducted=[Card(headline="Shut", timer=5)])
    box.start(replace(toy.GAME, next_move=lambda table: night))
    conductor, other = Phone(box), Phone(box)
    assert conductor.give("conduct").json["conducts"]
    assert other.view["conducting"]
    assert [other.give(path, answer=0).status for path in ("answer", "undo", "leave")] == [409] * 3
    for key in "draw", "back", "menu", "draw":
        assert (box.press(key)["screen"], box.panel["step"]) == ("conducted by a phone", 0)
    assert box.choose("Stop it")["screen"] == "card"
    assert "conducting" not in conductor.view


def test_the_page_follows_the_box_s_language_and_can_choose_it(box, phone):
    watcher = phone.watch()
    assert watcher.next_view()["language"] == "en"
    box.do(lambda: box.session.translator.choose("fr"))
    assert watcher.next_view()["language"] == "fr"
    assert phone.post("language", language="de").json["language"] == "de"
    assert phone.post("language", language="xx").status == 400
