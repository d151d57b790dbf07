"""Seats: a secret reaches its own phone, and nothing else that leaves the box depends on it."""

from functools import partial
from itertools import product
from urllib.parse import urlsplit

import pytest

from firmware.phone.web import routes
from games.kit import Ballot, Rng, Secret
from tests.firmware.phone.rig import Phone, seated
from tests.support import toy

GAME = "fully-automated"


def is_dealing(run):
    return isinstance(run.prompt, Secret)


def is_voting(run):
    return is_dealing(run) and isinstance(run.prompt.hidden, Ballot)


@pytest.fixture
def voting(box):
    box.start(GAME, players="4", vote="secret")
    box.play_until(is_voting)
    return box


def ask_for_everything(phone, watcher, seats):
    """All that a phone can read, and all that it can try without moving the game on."""
    view = phone.view
    read = {name: phone.get(f"/api/{name}").json for name in routes.READINGS}
    for look, seat in product(range(len(read["menu"]["looks"])), range(seats)):
        phone.post("look", look=look, answers=[seat])
        phone.post("look", look=look, answers=[seat, 1])
    if view["kind"] == "cover":
        for answer in range(4):
            phone.post("answer", id=view["id"], answer=answer)
    while watcher.latest != view:
        phone.received.append(watcher.next_view())


@pytest.fixture
def no_rate_limit(monkeypatch):
    monkeypatch.setattr(routes, "REQUESTS_AT_ONCE", 10_000)


@pytest.mark.usefixtures("no_rate_limit")
def test_no_byte_for_one_seat_depends_on_the_roles_of_the_others(boxes, monkeypatch):
    def evening(name, hidden_roles):
        def dealt(rng, stream, items):
            if stream != "roles":
                return shuffled(rng, stream, items)
            return ["boss", "worker", "boss", *hidden_roles]

        monkeypatch.setattr(Rng, "shuffled", dealt)
        box = boxes(name)
        box.session.view_id = 0
        box.start(GAME, players="6")
        phones, onlooker = seated(box, *range(1, 7)), Phone(box)
        watchers = {each: each.watch() for each in (phones[2], phones[4], onlooker)}
        panels = []
        for watcher in watchers.values():
            watcher.next_view()
        while not box.run.table.state.round:
            phones[box.run.prompt.seat or 1].give("answer", answer=0)
            for phone, watcher in watchers.items():
                ask_for_everything(phone, watcher, 6)
            panels.append(box.panel)
        assert phones[2].view["secret"]
        for name in routes.DOWNLOADS:
            phones[2].post(f"download/{name}", saved=1)
        return phones[2].received, onlooker.received, panels, phones[4].received

    shuffled = Rng.shuffled
    one = evening("one", ["luddist", "stachanov", "bourgeois"])
    other = evening("other", ["bourgeois", "luddist", "stachanov"])
    assert one[:3] == other[:3]
    assert one[3] != other[3]


@pytest.mark.usefixtures("no_rate_limit")
def test_no_byte_for_one_seat_depends_on_a_vote_until_all_are_in(boxes):
    def vote(name, answer):
        box = boxes(name)
        box.session.view_id = 0
        box.start(GAME, players="4", vote="secret")
        box.play_until(is_voting)
        phones = seated(box, 1, 2, 3, 4)
        watcher = phones[3].watch()
        for seat in 4, 1, 2:
            ask_for_everything(phones[3], watcher, 4)
            assert phones[seat].give("answer", answer=answer).status == 200
        ask_for_everything(phones[3], watcher, 4)
        return phones[3].received, box.panel

    assert vote("one", 0) == vote("other", 1)


def test_votes_cast_at_once_count_as_if_cast_in_turn(boxes, voting):
    phones, answers = seated(voting, 1, 3, 4), {1: 2, 2: 0, 3: 1, 4: 2}
    opened = phones[1].view["id"]
    for seat in 4, 1, 3:
        assert phones[seat].post("answer", id=opened, answer=answers[seat]).status == 200
    assert (voting.run.prompt.seat, voting.panel["screen"]) == (2, "cover")
    voting.call(lambda: voting.keys.give(voting.run.prompt.value_of(answers[2])))
    in_turn = boxes("in turn")
    in_turn.start(GAME, players="4", vote="secret")
    in_turn.play_until(is_voting)
    for answer in answers.values():
        in_turn.do(partial(in_turn.session.answer, in_turn.session.view_id, answer))
    assert voting.call(lambda: voting.run.table.state) == in_turn.run.table.state
    assert phones[1].post("answer", id=opened, answer=0).status == 409
    assert voting.panel["text"] == in_turn.panel["text"]


def test_no_phone_answers_for_another_seat_or_for_the_box(voting):
    stranger, step = Phone(voting), voting.panel["step"]
    assert stranger.give("answer", answer=0).status == 403
    assert voting.panel["step"] == step
    voting.start(toy.GAME)
    view = stranger.give("event", key="vote")
    assert b"Hush" not in view.body
    assert stranger.give("answer", answer=0).status == 403


def test_a_seat_has_one_phone_and_a_phone_one_seat(voting):
    first, second = seated(voting, 1)[1], Phone(voting)
    claims = (second, 1), (first, 2), (second, 9), (first, 1)
    assert [phone.post("claim", seat=seat).status for phone, seat in claims] == [409, 409, 400, 200]


def test_the_panel_cannot_open_a_claimed_seat_until_it_is_freed_there(voting):
    voting.call(voting.keys.read_to_the_end)
    assert voting.press("draw")["screen"] == "secret"
    phone = seated(voting, 1, 2, 3, 4)[1]
    step = voting.panel["step"]
    for key in "draw", "draw", "print", "draw":
        assert (voting.press(key)["screen"], voting.panel["step"]) == ("phone", step)
    assert voting.choose("Free seat", "Free it")["screen"] == "cover"
    assert "hidden" not in phone.view


def test_nor_can_a_look(box):
    box.start(GAME, players="6")
    box.play_until(lambda run: run.setup.game.looks(run.table))
    phone = seated(box, 2)[2]
    [look], names = phone.get("/api/menu").json["looks"], [s["name"] for s in phone.view["seats"]]
    box.press("menu")
    assert box.choose(look, names[1])["screen"] == "phone"
    asked = [phone.post("look", look=0, answers=[index]).json["ask"] for index in (0, 1)]
    assert "hidden" not in asked[0]
    assert asked[1]["hidden"]["headline"] == phone.view["secret"]["headline"]


def test_seats_outlast_a_restart_but_not_a_new_game(boxes, voting):
    phone = seated(voting, 1, 2, 3, 4)[1]
    voting.close()
    box = boxes()
    phone.port = urlsplit(box.address).port
    assert (box.panel["screen"], phone.view["kind"]) == ("phone", "secret")
    box.start(GAME)
    assert "seat" not in phone.view


def test_switching_the_page_off_gives_the_seats_back(voting):
    seated(voting, 1)
    voting.do(voting.page.switch_off)
    assert voting.panel["screen"] == "cover"


def test_no_save_is_handed_out_while_it_holds_secrets(voting):
    phone = seated(voting, 1)[1]
    phone.give("leave")
    assert phone.post("download/backup").status == 403
    assert phone.post("download/game", saved=1).status == 403
    assert phone.post("download/results").status == 200


def test_a_phone_shows_all_roles_from_the_last_card_and_changes_nothing(box):
    box.start(GAME, players="5")
    box.play_until(lambda run: run.result)
    phone, step = Phone(box), box.panel["step"]
    shown = phone.give("answer", answer=phone.view["replies"].index("Show all roles"))
    assert b"Luddist" in shown.body
    assert phone.give("answer", answer=0).json["outcome"] == "played"
    assert box.panel["step"] == step
    assert b"Who was who" not in phone.get("/api/history").body
    assert b"Luddist" in phone.get("/api/records").body
