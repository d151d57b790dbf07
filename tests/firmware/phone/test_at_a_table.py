"""Several people with phones: their votes, their seats, and playing again."""

from tests.firmware.phone.rig import Phone, seated
from tests.firmware.phone.test_secrets import GAME, is_dealing, voting

__all__ = ["voting"]


def test_undo_names_whose_vote_it_takes_and_leaves_the_others(voting):
    phones = seated(voting, 1, 2, 3, 4)
    for seat in 1, 4, 2:
        phones[seat].give("answer", answer=1)
    assert "Ben" in phones[1].view["warnings"]["undo"]["line"]
    assert "Ben must choose again" in phones[1].give("undo").json["news"]["lines"][0]
    assert "Ben" in " ".join(voting.panel["text"])
    assert [phone.view.get("given") for phone in phones.values()] == [1, None, None, 1]
    assert "Ben" in phones[1].give("redo").json["news"]["lines"][0]
    assert phones[1].give("answer", answer=2).json["given"] == 2


def test_the_box_asks_its_own_players_first_and_keeps_their_ballot_open(voting):
    phones = seated(voting, 1, 2)
    assert voting.panel["text"][0] == f"Pass to {voting.run.table.state.seat(3).name}"
    voting.call(voting.keys.read_to_the_end)
    assert voting.press("draw")["screen"] == "secret"
    phones[2].give("answer", answer=0)
    assert voting.panel["screen"] == "secret"
    voting.press("up", "menu")
    assert voting.run.gathering.given[3].answer == 0
    voting.choose("Change my vote", voting.run.table.state.seat(3).name)
    voting.call(voting.keys.read_to_the_end)
    voting.press("draw", "down")
    assert (voting.run.gathering.given[3].answer, voting.run.gathering.waiting_for) == (1, [1, 4])


def test_after_the_deal_a_seat_takes_a_press_on_the_box_even_after_an_undo(box):
    box.start(GAME, players="6")
    early, late = seated(box, 1)[1], Phone(box)
    box.play_until(is_dealing)
    while box.panel["step"]:
        late.give("undo")
    assert "seat" not in late.post("claim", seat=2).json
    assert box.panel["screen"] == "seat request"
    box.press("draw")
    assert not {"seat", "asked_for"} & late.view.keys()
    late.post("claim", seat=2)
    box.choose("Allow it")
    assert (late.view["seat"], early.view["seats"][1]["claimed"]) == (2, True)


def test_a_seat_on_a_phone_gets_no_slip(box):
    box.start(GAME, players="5")
    phone, printed = seated(box, 2)[2], []
    box.device.navigator.printing.print = lambda *slips: printed.extend(slips)
    box.play_until(lambda run: run.prompt.topic == "dealing")
    box.choose("Print slips")
    assert [slip.prompt.seat for slip in printed] == [1, 3, 4, 5]
    assert "no slip" in phone.view["lines"][0]


def test_a_tablet_that_is_passed_round_has_the_box_s_secrets_and_no_others(voting):
    phone, tablet = seated(voting, 1, 0).values()
    assert tablet.give("answer", seat=1, answer=0).status == 403
    for seat in 2, 3, 4:
        assert tablet.view["for_seat"] == seat
        assert "given" not in tablet.give("answer", seat=seat, answer=0).json
    assert "hidden" not in tablet.view
    assert [each["for_seat"] for each in tablet.view["changeable"]] == [2, 3, 4]
    assert phone.give("answer", answer=0).json["kind"] == "card"


def test_a_game_with_no_secrets_has_no_seats_and_allows_a_backup(box):
    box.start(GAME, players="3")
    phone = Phone(box)
    assert (phone.view["seats"], phone.post("claim", seat=1).status) == ([], 400)
    assert phone.post("download/backup").status == 200


def test_seated_phones_are_offered_the_vote_during_set_up(box):
    box.start(GAME, players="5")
    assert Phone(box).view["offers"] == []
    phone = seated(box, 2)[2]
    phone.post("names", saved=1, names={"2": "Zoë"})
    view = phone.post("take-offer", key="vote").json
    assert (view["seat"], view["seats"][1]["name"], view["offers"]) == (2, "Zoë", [])
    assert box.run.setup.options["vote"] == "secret"
    assert not box.call(box.session.records.set_aside)


def test_play_again_keeps_names_and_seats_and_there_is_no_rematch(box):
    box.start(GAME, players="5", wrecking="on")
    Phone(box).post("names", saved=1, names={"2": "Zoë"})
    box.play_until(lambda run: run.result)
    phone, before = seated(box, 2)[2], box.run.setup
    assert "Rematch" not in phone.view["replies"]
    assert phone.give("rematch", saved=1).status == 400
    box.call(box.keys.read_to_the_end)
    box.choose("Play again")
    assert (phone.view["seat"], phone.view["seats"][1]["name"]) == (2, "Zoë")
    assert (box.run.setup.options, phone.view["guarded"]) == (before.options, False)
    assert box.run.setup.seed != before.seed
