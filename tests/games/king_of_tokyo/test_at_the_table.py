"""What a player sees when they decide, and what the box offers besides the turns."""

from types import SimpleNamespace

import pytest

from firmware.phone.api.looking import look
from firmware.phone.api.request import Request
from firmware.phone.site import Site
from games.king_of_tokyo import GAME
from games.kit import Dice
from simulator.testing import Screens
from simulator.testing.checks import scripted_runs
from tests.games.king_of_tokyo.tables import ai, duel, person, position


def hit_in_tokyo(dice, *others, market=(), **attacker):
    return position(ai(**attacker), person(place="city"), *others, market=market).rolls(dice)


def test_the_table_view_names_the_market_and_the_held_cards_while_a_person_rolls():
    game = position(person("wings", poison=1), ai("gourmet", place="city"), market=["jets", "tank"])
    assert game.draw().table_view == (
        "You: Health 10, Points 0, Energy 0, Poison 1 "
        "Giga: Health 10, Points 0, Energy 0, Place Tokyo "
        "Jets 5⚡ Tank 4⚡ You hold Wings. Giga holds Gourmet."
    )


@pytest.mark.parametrize("options", [[], ["mode=light"], ["market=real"]])
def test_every_ai_turn_shows_its_dice_once(options):
    shown = 0
    for run in scripted_runs(GAME, options, 3):
        shown += sum(isinstance(line, Dice) for line in run.prompt.lines)
    assert shown == run.table.pace.counts["turn"] > 3


def test_the_yield_question_has_the_dice_the_hit_and_the_attackers_hearts():
    game = hit_in_tokyo("3EHHHA", health=3, points=13)
    assert (game.prompt.headline, len(game.dice)) == ("Giga hits you", 6)
    assert "Move Giga's health from 3 to 6. Move your health from 10 to 9." in game.text
    assert game.reply("Stay in Tokyo")[0].health == 6


def test_an_ais_turn_ends_on_a_card_of_its_own_that_repeats_nothing():
    game = hit_in_tokyo("11223A").reply("Stay in Tokyo")
    assert game.run.finished
    assert game.text == "Giga's turn continued Giga does nothing more. Then it is your turn."


def test_what_follows_the_answer_is_still_shown():
    game = hit_in_tokyo("11223A").reply("Yield Tokyo")
    assert "Put Giga in Tokyo. Take your monster out. Move Giga's points from 0 to 1." in game.text


def test_the_dice_come_before_a_cards_question():
    game = position(ai(), person("wings", place="city", energy=2)).rolls("1122AA")
    assert (len(game.dice), game.draw().prompt.topic) == (6, "wings")


def test_points_say_where_they_came_from():
    game = position(ai("gourmet", "urbavore", place="city"), ai()).rolls("111123")
    assert "0 to 7. +2 from Tokyo, +1 from Urbavore, +2 from dice, +2 from Gourmet" in game.text


def test_a_card_that_adds_claws_says_so():
    assert "Spiked Tail adds 1 claw." in duel("spiked-tail").rolls("11223A").text


def test_a_cards_bonus_is_a_cause_of_its_own():
    assert (
        "+2 from dice, +1 from Friend of Children"
        in duel("friend-of-children").rolls("1122EE").text
    )


def test_energy_shows_the_dice_the_sweep_and_the_price():
    game = position(ai(energy=5), ai(place="city"), market=["jets", "tank", "gourmet"])
    game.set(top="herd-culler").throws("1 111 1 E11111", "buy").rolls("123EEE")
    assert "from 5 to 3. +3 from dice, -2 for a sweep, -3 for shopping" in game.text


def test_a_card_that_it_passed_is_named_and_only_in_why():
    game = position(ai(energy=3), ai(place="city"), market=["heal", "corner-store"])
    game.set(top="frenzy").throws("1 E", "buy").rolls("112233")
    assert "Giga buys Corner Store" in game.text
    assert "Golden" not in game.text
    assert "Heal would harm it or do nothing, so it passes." in game.why


def test_an_ais_purchase_is_explained_with_its_replacement():
    text = duel().buys("jets").text
    assert "Giga buys Jets for 5⚡. Yielding Tokyo cancels the attack." in text
    assert "Energize is now on sale for 8⚡." in text


@pytest.mark.parametrize("health", [6, 10])
@pytest.mark.parametrize("replies", [0, 1, 2], ids=["asked to yield", "its last card", "rolling"])
def test_health_corrected_after_two_hits_is_that_health(health, replies):
    game = position(ai(), ai(), person(place="city")).rolls("1122AA").reply("Stay in Tokyo")
    game.rolls("112AAA")
    for _ in range(replies):
        game.draw()
    game.correct("health_3", health)
    while game.prompt.topic != "final dice":
        game.draw()
    assert (game.enters()[2].health, "health" in game.text) == (health, False)


def test_printing_a_power_card_in_mid_turn_changes_nothing():
    screens = Screens(GAME, "first=seat").advance()
    before, screens.printed[:] = (screens.play.step, screens.play.run.position), []
    screens.press("menu").choose("Print a power card", "Solar Powered")
    (slip,) = screens.printed
    assert (slip.prompt.headline, slip.design) == ("Solar Powered\t2⚡", "playing card")
    screens.press("back back back menu").choose("Print the market")
    assert [each.prompt.headline for each in screens.printed[1:]] == ["Market"]
    assert (screens.play.step, screens.play.run.position) == before


def test_a_phone_prints_a_looks_slips_when_they_come_up():
    session, printed = Screens(GAME).session, []
    site = Site(session, SimpleNamespace(clock=float, saving=str, print_slips=printed.extend))
    index = [each.label for each in GAME.looks(session.playing.run.table)].index(
        "Print a power card"
    )
    for answers, slips in ([], 0), ([1], 1), ([1, 0], 1):
        look(site, Request("phone", {"look": index, "answers": answers}))
        assert len(printed) == slips


@pytest.mark.parametrize(("option", "slips"), [("off", 0), ("on", 1)])
def test_the_market_slip_can_reprint_itself_when_the_market_changes(option, slips):
    game = position(ai(), ai(place="city"), options=[f"market_slip={option}"]).buys("jets")
    assert [slip.lines[0].words.split()[0] for slip in game.prompt.slips] == ["Energize"] * slips
    assert not game.rolls("112233").prompt.slips


def test_cards_left_are_sorted_and_keep_the_top_card_secret():
    game = position(person("jets"), ai(), market=["tank"])
    total, *cards = before = GAME.cards_left(game.table)
    assert (total, cards[0]) == ("64 cards are in the deck.", "Acid Attack\t6⚡")
    assert GAME.cards_left(game.set(top="wings").table) == before


@pytest.mark.parametrize("option", ["market=box", "market=real", "mode=light"])
def test_with_no_person_left_the_game_can_be_finished_at_once(option):
    game = position(ai(place="city"), person(), ai(), options=[option])
    assert "Finish at once" not in game.prompt.labels
    game.correct(*(("alive_2", False) if option == "mode=light" else ("health_2", 0)))
    assert game.reply("Finish at once").run.result.outcome == "lost"


def test_a_round_is_one_turn_of_everybody():
    game = position(ai(), ai(), ai())
    for _ in range(6):
        game.rolls("112233")
    assert GAME.rounds(game.table) == pytest.approx(2)


def test_a_correction_into_tokyo_says_that_the_entry_point_is_not_added():
    game = hit_in_tokyo("11223A").reply("Stay in Tokyo")
    game.correct("city", 1)
    assert "has not added the 1★" in game.run.last_correction.lines[0].words


def test_entering_an_empty_tokyo_and_reaching_20_points_are_explained():
    text = position(ai(points=19), ai()).rolls("11223A").text
    assert "Put Giga in Tokyo. Nobody holds it." in text
    assert "With 20★, Giga wins if still alive" in text
