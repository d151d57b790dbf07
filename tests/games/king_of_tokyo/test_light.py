"""Light mode: people keep their own dials."""

from tests.games.king_of_tokyo.tables import ai, expert, person, position


def light(*monsters):
    return position(*monsters, options=["mode=light"])


def test_a_persons_turn_takes_no_entry_and_fills_an_empty_tokyo():
    game = light(person(), ai(rolls=1)).throws("112233").draw()
    assert (game.prompt.headline, game.prompt.cue) == ("Giga rolls", "Your turn")
    assert game[0].place == "city"
    assert game.throws("333112").draw()[1].points == 3


def test_the_box_names_a_persons_damage_and_never_knocks_them_out():
    game = light(ai(place="city"), person())
    for _ in range(3):
        game.set(turn=0).rolls("AAAAAA")
        assert "You lose 6♥" in game.text
    assert game[1].alive
    assert "health_2" not in game.status


def test_it_yields_when_attacked():
    game = light(person(), ai(place="city", health=5)).reply("I attack", [2])
    assert "Giga ♥-2→3, yields" in game.text
    assert game[0].place == "city"


def test_it_buys_by_price_and_asks_the_new_one():
    game = light(ai(energy=3), person(place="city")).set(prices=[7, 3, 5])
    game.throws("E", "buy").rolls("112233")
    assert game.prompt.headline == "Buys card 2: 3⚡"
    game.reply("Done", [6])
    assert (game[0].energy, game.state.prices) == (0, [7, 6, 5])


def test_g2_is_the_players_objection():
    game = light(ai(energy=3), person(place="city")).set(prices=[7, 3, 5])
    game.throws("E", "buy").rolls("112233").reply("It must not")
    assert (game[0].energy, game.golden) == (3, ["G2"])


def test_stale_prices_are_mended_by_an_objection():
    game = light(ai(energy=3), person(place="city")).throws("E", "buy").rolls("112233")
    assert "No buy at 4/4/4⚡" in game.text
    assert game.reply("Prices changed", [4, 4, 3]).prompt.headline == "Buys card 3: 3⚡"


def test_adjusted_values_steer_its_dice():
    game = light(ai(), person(place="city")).reply("Adjust the AI", [3, 12, 0]).correct("dice_1", 7)
    record = game.throws("123HHAA").draw().traced("keep")[0]
    assert (record["health"], record["kept"], game[0].points >= 12) == (3, "HH", True)


def test_only_an_expert_asks_for_the_persons_dials():
    game = light(expert(), person(place="city")).throws("33312A").draw().reply([2, 19])
    assert "A" in game.traced("expert_keep")[0]["kept"]


def test_people_report_the_end():
    assert light(person(), ai()).event("I reached 20★").run.result.outcome == "won"
    assert light(person(), ai()).event("I am out").draw().run.result.outcome == "lost"


def test_an_attack_ends_the_persons_turn():
    game = light(person(), ai(place="city", rolls=1)).reply("I attack", [1])
    assert game.prompt.cue == "Then Giga"
    assert game.throws("112233").draw().prompt.headline == "Giga rolls"


def test_people_before_the_attacker_have_had_their_turns():
    game = light(person(), person(), ai()).reply("I attack", "Meka", [2], "Stay")
    assert [me.place for me in game.state.monsters] == ["city", "outside", "outside"]
    assert game.prompt.cue == "Then Kitty"


def test_a_late_attack_takes_nobodys_turn():
    game = light(ai(place="city"), person()).event("I attack").reply([1])
    assert (game[0].health, game.prompt.cue) == (9, "Then Giga")


def test_the_cue_moves_on_from_a_person_who_is_out():
    assert light(person(), ai(), ai()).event("I am out").prompt.cue == "Then Giga"


def test_a_hit_moves_the_persons_dial_once_and_undo_gives_it_back():
    game = light(ai(), person(place="city")).rolls("1122AA")
    assert "You will lose 2♥." in game.text
    assert "You lose 2♥" in game.reply("Stay").text
    assert game.prompt.undo == ["You: take back 2♥."]


def test_b12_the_ai_enters_after_knocking_a_person_out():
    game = light(ai(), person(place="city"), ai()).rolls("1122AA").reply("Knocked out")
    assert (game[0].place, game[0].points, game[1].alive) == ("city", 1, False)
    assert game.prompt.cue == "Then Meka"


def test_the_card_says_to_play_what_the_ai_bought():
    game = light(ai(energy=3), person(place="city")).set(prices=[7, 3, 5])
    game.throws("E", "buy").rolls("112233").reply("Done", [6])
    assert "Play any effect, then Adjust." in game.text


def test_undoing_a_sweep_brings_the_old_cards_back():
    game = light(ai(energy=5), person(place="city")).throws("1111", "buy").rolls("112233")
    assert game.prompt.undo[0].startswith("Put the three old cards back")
