"""What the cards leave no doubt about, on the smallest panel too."""

import pytest

from games.kit import Slots
from games.kit.words import shortest
from tests.games.emberheart.positions import GUILD, LEFT_AIDE, crests, emberheart, rewards


def told(game):
    return " ".join(game.run.last_correction.text).replace("\n", " ")


@pytest.mark.parametrize(("holder", "order"), [("gone", "Keep the"), (None, "Put the")])
def test_an_aide_corrected_late_says_that_draco_is_owed_no_other(holder, order):
    game = emberheart(GUILD, aides={"Defender": "draco"}).draw().correct("defender", holder)
    assert f"{order} Defender" in told(game)
    assert "owed no other Aide" in told(game)
    assert "Put back the Raid card" in told(game)


def test_an_aide_corrected_on_its_own_card_sends_draco_on_to_the_next():
    game = emberheart(LEFT_AIDE).draw().correct("leader", "gone")
    assert list(game.state.aides.values()) == ["gone", "draco"]


@pytest.mark.parametrize(("count", "order"), [(2, "Leave party 4 with 2 Wardens"), (0, "no more")])
def test_corrected_wardens_say_what_to_do(count, order):
    game = rewards(crests("Mountain", 4)).reply(0).correct("wardens_4", count)
    assert order in told(game)


def test_two_picks_at_one_location_name_their_crests():
    game = rewards(crests("Tavern", 4, 2))
    assert shortest(game.prompt.headline).startswith("Tavern 4")
    assert shortest(game.prompt.labels[0]) == "Next: Tavern 2"
    assert shortest(game.draw().prompt.headline).startswith("Tavern 2")


def test_a_mountain_pick_has_the_lone_dragon_and_its_counts_in_order():
    prompt = rewards(crests("Mountain", 4)).prompt
    [slots] = [line for line in prompt.lines if isinstance(line, Slots)]
    assert [shortest(label) for label, _, _ in slots.rows] == ["of 3", "of 2", "of 1"]
    assert [reply.value for reply in prompt.replies] == [0, 1, None]


def test_a_crest_says_that_you_play_next():
    assert "Then you play" in shortest(emberheart(GUILD).draw().prompt.assumes[0].statement)


def test_a_corrected_first_player_overrules_the_card():
    told = emberheart(GUILD).draw().correct("draco_first", True).run.last_correction
    assert told.text[1].startswith("Draco is First Player")


def test_a_crest_corrected_in_the_rewards_is_named_as_the_next_pick():
    placed = [*crests("Poacher's Camp", 3), *crests("Mountain", 1), *crests("Preserve", 4)]
    game = rewards(placed).correct("crest_4", "Heroes' Guild")
    assert shortest(game.prompt.labels[0]) == "Next: Guild 4"
