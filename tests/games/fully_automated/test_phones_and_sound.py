"""What the game gives a seat's own phone, and a box with a buzzer."""

import pytest

from games.fully_automated import GAME
from games.kit import Secret
from simulator.testing import SetPosition
from simulator.testing.checks import scripted_runs
from tests.games.fully_automated.positions import against_boss, by_seat, moderated, until


@pytest.mark.parametrize("players", [3, 7])
def test_every_secret_names_its_seat(players):
    for run in scripted_runs(GAME, [f"players={players}", "vote=secret"], 22):
        if isinstance(run.prompt, Secret):
            assert run.table.state.seat(run.prompt.seat).name in run.prompt.headline


def test_a_seat_has_its_role_once_dealt_and_nothing_of_another():
    game = SetPosition(GAME, ["players=7"])
    assert [seat.secret for seat in GAME.seats(game.table)] == [None] * 7
    game = moderated()
    before = GAME.seats(game.table)
    assert before[4][:2] == (5, "Eli")
    assert before[4].secret.headline == "Luddist"
    game.state.seat(3).role, game.state.seat(7).role = "bourgeois", "worker"
    assert repr(GAME.seats(game.table)[4]) == repr(before[4])


def test_a_ballot_does_not_depend_on_the_votes_before_it():
    def ballots(vote):
        game = until(against_boss(options=["vote=secret"]), "ballot")
        seen = []
        while game.prompt.topic == "ballot":
            seen.append((game.prompt.seat, repr(game.prompt.hidden), game.prompt.hidden.labels))
            game.reply(vote)
        return seen

    assert [seat for seat, *_ in ballots("work")] == [1, 2, 3, 4]
    assert ballots("work") == ballots("fist") == ballots("thumb")


def test_the_conducted_night_is_the_same_whoever_lives_and_each_signal_was_taught():
    def night(**each):
        cards = until(moderated(**each), "night").prompt.conducted
        return [(card.sound, card.timer, repr(card), card.notes) for card in cards]

    cards = night()
    assert cards == night(health={"Eli": "out"})
    assert [sound for sound, *_ in cards if sound != "sleep"] == [
        "", "signal 1", "signal 2", "signal 3", "wake",
    ]  # fmt: skip
    assert all(timer for _, timer, *_ in cards[1:])
    lessons = until(moderated(), "script").prompt.conducted
    assert {card.sound for card in lessons} == {sound for sound, *_ in cards}
    assert not any(card.timer for card in lessons)


def test_a_typed_name_is_among_the_choices_on_the_box():
    game = against_boss(players=2).correct("name_1", "Zoë {x}")
    assert by_seat(game, "name") == ["Zoë {x}", "Ben"]
    assert game.event("Change a name").draw().draw().state.seat(1).name == "Zoë {x}"
