import pytest

from firmware.play import coaching
from firmware.tools.autoplay import play_on
from games.king_of_tokyo import GAME
from games.king_of_tokyo.coach import ratings
from games.king_of_tokyo.looking_back import levels
from games.king_of_tokyo.opponents.expert.tuning import calibration
from simulator.testing import Screens, SetPosition
from simulator.testing.screens import assert_readable


def in_position(*options, you=None, it=None, **state):
    game = SetPosition(GAME, ["first=seat", *options])
    for monster, values in zip(game.state.monsters, (you, it), strict=True):
        vars(monster).update(values or {})
    return game.set(**state)


def advice(game, *answers):
    run = game.run
    flow = GAME.coach(run.setup.restore(run.setup.snapshot(run.table)), run.prompt)
    card = next(flow)
    for answer in answers:
        card = flow.send(answer)
    return card


def test_it_keeps_the_real_dice_that_win():
    game = in_position("cards=off", you={"points": 17}).draw()
    card = advice(game, [1, 1, 3, 1, 0, 0], 2)
    assert card.text[1].endswith("100%")
    assert {2, 3, 4} <= set(card.lines[0].marked)


def test_it_asks_again_for_dice_that_do_not_add_up():
    assert "not 6 dice" in advice(in_position().draw(), [1, 0, 0, 0, 0, 0]).text[1]


def test_it_buys_the_card_that_wins():
    market = ["energize", "corner-store", "extra-head"]
    game = in_position(you={"points": 19, "energy": 8}, phase="buy", market=market).draw()
    assert advice(game).text[1] == "Buy Corner Store\t100%"


def test_it_does_not_know_a_top_card_that_only_a_rival_has_seen():
    def said(top):
        game = in_position(you={"energy": 6}, it={"cards": ["made-in-a-lab"]}, phase="buy", top=top)
        return advice(game.draw()).text

    assert said("skyscraper") == said("")


@pytest.mark.parametrize(("health", "yields"), [(1, True), (10, False)])
def test_it_yields_when_weak_and_stays_to_win(health, yields):
    you = {"health": health, "points": 5 if yields else 18, "place": "city"}
    table = in_position("cards=off", you=you, turn=1).run.table
    facts = {"attacker": 1, "dodged": 0, "hearts": 0}
    assert ratings.yielding(ratings.stand_in(table, 0), facts).best is yields


@pytest.mark.parametrize("options", [["dice=box"], ["dice=real"], ["mode=light"]], ids=str)
def test_asking_at_every_step_changes_no_draw_and_the_result_notes_it(options):
    plain, asking, asked = Screens(GAME, *options), Screens(GAME, *options), set()

    def press(key):
        step = asking.play.step
        asking.navigator.press(key)
        if asking.play.step != step and asking.name != "undone" and coaching.advice(asking.play):
            asking.press("menu").choose("Ask the coach")
            for _ in range(3):
                if (prompt := asking.navigator.screen.dialog.prompt).topic == "dice for the coach":
                    asking.presser.give([0, 0, 0, 0, 0, prompt.fields[0].allowed[-1]])
                elif prompt.topic in ("dials", "rolls left"):
                    asking.press("draw draw" if prompt.topic == "dials" else "draw")
            assert_readable(asking.navigator.frame, asking.size)
            asked.add(asking.navigator.screen.dialog.prompt.topic)
            asking.press("menu")

    play_on(plain.navigator, 1)
    play_on(asking.navigator, 1, press)
    assert "coach" in asked
    assert asking.play.run.position == plain.play.run.position
    assert "You asked the coach." in asking.restart().read()
    assert "coach" not in plain.read()


def test_the_recap_plots_the_chances_and_names_the_costliest_choices_first():
    screens = Screens(GAME, "dice=box")
    play_on(screens.navigator, 1)
    cards = {card.topic: card for card in screens.session.recap(screens.play.saved).cards}
    ((_, chances),) = cards["chances"].lines[0].tracks
    assert chances[-1] == 100 * (screens.play.saved.outcome == "won") != chances[0]
    figures = [int(line.gain.removesuffix("%")) for line in cards["costliest"].lines]
    costs = [best - chosen for chosen, best in zip(figures[::2], figures[1::2], strict=True)]
    assert len(costs) == 3
    assert costs[0] + 1 >= costs[1] >= costs[2] - 1 >= 0


def test_a_level_up_or_down_changes_one_kind_of_ai():
    ladder = levels({"monsters": "human,classic,veteran"})
    assert [each["monsters"] for each in ladder] == [
        "human,classic,classic",
        "human,classic,veteran",
        "human,veteran,veteran",
    ]


def test_the_calibration_holds_each_band_against_its_outcomes():
    rated = [calibration.Rating(n, 0.66 + n / 50, n > 0) for n in range(4)]
    assert calibration.bands(rated) == [(7, 4, 4, pytest.approx(0.69), 0.75)]
    assert {each.game for each in calibration.rate(range(2))} == {0, 1}
