"""Light mode: people keep their own dials."""

from games.king_of_tokyo import GAME
from games.king_of_tokyo.wording.replies import DONE, I_AM_OUT
from games.kit import Rng
from tests.games.king_of_tokyo.tables import ai, expert, person, position


def light(*monsters):
    return position(*monsters, options=["mode=light"])


def test_a_persons_turn_takes_one_press_and_fills_an_empty_tokyo():
    game = light(person(), ai(rolls=1)).throws("112233").draw()
    assert "Then move into Tokyo." in game.text
    assert (game.draw().prompt.headline, game[0].place) == ("Giga's turn\tRound 1", "city")
    assert game.throws("333112").draw().draw()[1].points == 3


def test_the_box_names_a_persons_damage_and_never_knocks_them_out():
    game = light(ai(place="city"), person())
    for _ in range(3):
        game.set(turn=0).stand_by().rolls("AAAAAA")
        assert "You lose 6♥" in game.text
    assert game[1].alive
    assert "health_2" not in game.status


def test_it_yields_when_attacked():
    game = light(person(), ai(place="city", health=5)).draw().reply("2 claws")
    assert "Giga's health: from 5 to 3. Move into Tokyo. Giga yields: take it out." in game.text
    assert game[0].place == "city"


def shopping(throws, energy=3):
    """The first throw names the starting card."""
    return light(ai(energy=energy), person(place="city")).throws(throws, "buy").rolls("112233")


def test_it_asks_the_price_only_of_a_card_that_it_threw_to_buy():
    assert shopping("2 111").run.finished
    game = shopping("1 1E")
    assert "What does the middle card cost?" in game.draw().text
    assert game.reply(3)[0].energy == 0
    assert game.prompt.put_back[0].startswith("Put its new card back")


def test_rule_14_the_replacement_gets_its_throw_last():
    game = shopping("1 E11A", energy=6).reply(3)
    assert "What does the left card cost?" in game.draw().text


def test_a_card_that_is_too_dear_is_passed_and_remembered():
    game = shopping("3 E11", energy=6).reply("too dear")
    assert (game[0].energy, game.status["price_3"], game.run.finished) == (6, 7, True)


def test_g2_is_the_players_call():
    game = shopping("1 E11").reply("must not")
    assert (game[0].energy, game.golden) == (3, ["G2"])


def test_adjusted_values_steer_its_dice():
    game = (
        light(ai(), person(place="city"))
        .event("A card affects the AI")
        .reply([3, 12, 0])
        .correct("dice_1", 7)
    )
    record = game.throws("123HHAA").draw().traced("keep")[0]
    assert (record["health"], record["kept"], game[0].points >= 12) == (3, "HH", True)


def test_only_an_expert_asks_for_the_persons_dials():
    game = light(expert(), person(place="city")).throws("33312A").draw().reply([2, 19])
    assert "A" in game.traced("expert_keep")[0]["kept"]


def test_people_report_the_end():
    assert light(person(), ai()).event("I reached 20★").run.result.outcome == "won"
    assert light(person(), ai()).event("I am out").draw().run.result.outcome == "lost"


def test_an_attack_ends_the_persons_turn():
    game = light(person(), ai(place="city", rolls=1)).draw().reply("1 claw")
    assert game.prompt.cue == "Then it is Giga's turn."
    assert game.throws("112233").draw().prompt.topic == "light turn"


def test_a_card_bought_after_an_attack_can_be_reported_there():
    game = light(person(), ai(place="city")).draw().reply("1 claw", "A card affects the AI")
    assert (game.reply([7, 0, 0])[1].health, game.prompt.cue) == (7, "Then it is Giga's turn.")


def test_people_before_the_attacker_have_had_their_turns():
    game = light(person(), person(), ai()).draw().reply("2 claws", "Meka", "Stay in Tokyo")
    assert [me.place for me in game.state.monsters] == ["city", "outside", "outside"]
    assert game.prompt.cue == "Then it is Kitty's turn."


def test_a_late_attack_takes_nobodys_turn():
    game = light(ai(place="city"), person()).event("I attack").reply([1])
    assert (game[0].health, game.prompt.cue) == (9, "Then it is Giga's turn.")


def test_the_cue_moves_on_from_a_person_who_is_out():
    assert light(person(), ai(), ai()).event("I am out").prompt.cue == "Then it is Giga's turn."


def test_a_hit_moves_the_persons_dial_once_and_undo_gives_it_back():
    game = light(ai(), person(place="city")).rolls("1122AA")
    assert "You lose 2♥." in game.text
    assert game.prompt.put_back == ["Take back 2 health."]
    assert "lose" not in game.reply("Stay in Tokyo").text
    assert not game.prompt.put_back


def test_the_scripted_player_takes_a_hit_that_it_shares_with_others():
    game = light(ai(place="city"), person(), ai(), ai())
    player, answers = GAME.player(Rng(1)), []
    for _ in range(2):
        game[2].health = game[3].health = 10
        game.set(turn=0).stand_by().rolls("AAAAAA")
        answers.append(player.answer(game.prompt, game.table))
    assert answers == [DONE, I_AM_OUT]


def test_b12_the_ai_enters_after_knocking_a_person_out():
    game = light(ai(), person(place="city"), ai()).rolls("1122AA").reply("I am knocked out")
    assert (game[0].place, game[0].points, game[1].alive) == ("city", 1, False)
    assert game.prompt.cue == "Then it is Meka's turn."


def test_a_purchase_assumes_no_effect_and_offers_to_adjust():
    game = shopping("1 E").reply(3)
    assert "Play its new card for Giga" in game.text
    assert [each.condition for each in game.prompt.assumes] == [
        "if that leaves its own dials as they are"
    ]
    assert game.reply("Its dials change", [10, 1, 0])[0].points == 1


def test_rule_15_it_sweeps_if_it_could_afford_each_card():
    assert shopping("1 111", energy=5).reply("Yes, one does")[0].energy == 5
    game = shopping("1 111 1 111", energy=5).reply("No, none does")
    assert game[0].energy == 3
    assert game.prompt.put_back[0].startswith("Put the three old cards back")


def test_its_dice_come_before_any_price():
    game = shopping("1 E")
    assert (game.prompt.topic, game.dice) == ("so far", list("112233"))


def test_the_nth_reply_is_n_claws_or_a_price_of_n():
    assert light(person(), ai(place="city")).draw().prompt.labels[:3] == [
        "No claws",
        "1 claw",
        "2 claws",
    ]
    prompt = shopping("1 E").draw().prompt
    assert (prompt.selected, prompt.value_of(0), prompt.value_of(3)) == (0, "too dear", 3)


def test_with_no_ai_left_an_idle_draw_wins_nothing():
    game = light(person(), person(), ai()).correct("health_3", 0).draw().draw()
    assert (game.prompt.topic, game.run.result) == ("no ai", None)
