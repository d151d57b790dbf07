"""Two games that differ only in a secret must look the same to everyone but its holder."""

from itertools import count

import pytest

from firmware.paper.printing import AUTO_PRINT, EVERY_CARD
from firmware.paper.slips import slip_for
from games.fully_automated import GAME
from games.fully_automated.player import ScriptedPlayer
from games.fully_automated.wording.roles import TITLES
from games.kit import Correction, Event, Objection, Rng, Secret
from hal.printer import ThermalPrinter
from simulator.box import PRINTER
from simulator.paper import draw_roll
from simulator.printer import VirtualPrinter
from simulator.testing import PANEL_SIZES, Screens, SetPosition, assert_readable
from tests.games.fully_automated.positions import against_boss, by_seat, until

NAME = "fully-automated"


def dealt(players, seed):
    return by_seat(until(SetPosition(GAME, [f"players={players}"], seed), "coins"), "role")


def twin_of(players, seed):
    """A seed with the same bosses, in which every other seat has another role."""
    roles = dealt(players, seed)
    for other in count(seed + 1):
        pairs = zip(roles, dealt(players, other), strict=True)
        if all((a == b) == (a == "boss") and (b != "boss" or a == b) for a, b in pairs):
            return other
    raise AssertionError


def advance_to(screens, topic):
    while screens.play.run.prompt.topic != topic:
        assert not screens.play.run.result
        screens.advance()
    return screens


class Onlooker:
    """Notes every screen and slip that the whole table could see, and every press."""

    def __init__(self, *options, seed, size=(128, 64)):
        self.screens = screens = Screens(NAME, *options, seed=seed, size=size)
        screens.session.preferences[AUTO_PRINT] = EVERY_CARD
        self.seen = []
        press = screens.navigator.press

        def watched_press(key):
            press(key)
            self.note()

        screens.navigator.press = screens.presser._press = watched_press

    def note(self):
        screens = self.screens
        covered = screens.name == "secret"
        self.seen.append(screens.report["status"] if covered else screens.report)
        for _, prompt, status, *_ in screens.printed:
            shown = prompt.headline, prompt.lines, prompt.notes, prompt.cue
            if prompt.design == "role":  # folded, it shows only its tag
                shown = prompt.headline.split("\t")[1], len(prompt.lines)
            self.seen.append((shown, status))
        screens.printed.clear()

    def pry(self):
        """Try everything short of lifting a cover. The game is left as it was."""
        screens, play = self.screens, self.screens.play
        for entry in "Why?", "Status":
            screens.press("menu").choose(entry).read()
            screens.press("menu")
        screens.press("print menu").choose("History").press("draw").read()
        screens.press("menu menu")
        self.seen.append([(each.card.text, each.reply) for each in play.history()[:2]])
        self.seen.append([(s.label, s.shown, list(s.choices)) for s in play.status()])
        screens.restart()
        assert screens.name != "secret"
        self.note()

    def give_twice(self, wanted):
        """Answer, undo it, and answer again."""
        screens = self.screens
        screens.presser.give(wanted)
        screens.restart().press("back").read()
        assert screens.name != "secret"
        screens.restart().presser.give(wanted)

    def news(self):
        seen, self.seen = self.seen, []
        return seen


def in_words(prompt, wanted):
    """An answer that fits the twin game too: labels, not this game's own seats."""
    if isinstance(wanted, Event | Correction | Objection) or hasattr(prompt, "fields"):
        return wanted
    asked, answer = getattr(prompt, "hidden", prompt), prompt.answer_for(wanted)
    return [asked.labels[i] for i in answer] if isinstance(answer, list) else asked.labels[answer]


@pytest.mark.parametrize(
    ("players", "seed", "paper", "size"), [(7, 22, False, (128, 64)), (5, 22, True, (250, 122))]
)
def test_no_screen_undo_resume_or_print_depends_on_a_secret_role(
    players, seed, paper, size, long_run
):
    options = f"players={players}", "wrecking=on"
    one, other = (Onlooker(*options, seed=s, size=size) for s in (seed, twin_of(players, seed)))
    people, topics = ScriptedPlayer(Rng(seed)), set()
    while True:
        prompt = one.screens.play.run.prompt
        if long_run or prompt.topic not in topics or isinstance(prompt, Secret):
            one.pry()
            other.pry()
        assert one.news() == other.news()
        run = one.screens.play.run
        if run.result:
            break
        topics.add(run.prompt.topic)
        fixed = {"dealing": paper, "show role": False}
        wanted = fixed.get(run.prompt.topic, people.answer(run.prompt, run.table))
        wanted = in_words(run.prompt, wanted)
        for onlooker in one, other:
            onlooker.give_twice(wanted)
    assert topics >= {"slips" if paper else "role", "strike", "morning", "claimed coins"}
    assert paper or "show role" in topics


@pytest.mark.parametrize("size", PANEL_SIZES, ids=str)
def test_every_role_takes_two_presses_on_every_panel(size):
    screens = advance_to(Screens(NAME, "players=10", size=size), "role")
    for role in dealt(10, 1):
        assert screens.name == "cover"
        assert screens.press("draw").name == "secret"
        assert screens.text.startswith(TITLES[role].split()[0])
        assert_readable(screens.navigator.frame, size)
        screens.press("draw")
    assert screens.play.run.prompt.topic == "coins"


def test_role_slips_print_only_on_request_and_are_all_one_length():
    screens = advance_to(Screens(NAME, "players=10"), "dealing")
    screens.printed.clear()
    screens.choose("Print slips")
    slips = [printout.prompt for printout in screens.printed]
    names = by_seat(screens.play.run.table, "name")
    dealing = zip(dealt(10, 1), names, strict=True)
    assert [slip.headline for slip in slips] == [f"{TITLES[r]}\t{name}" for r, name in dealing]
    assert {(slip.design, len(slip.lines)) for slip in slips} == {("role", 3)}
    screens.restart().advance().press("back draw")
    assert len([p for p in screens.printed if p.prompt.headline.endswith("\tAda")]) == 1


@pytest.mark.parametrize("style", ["raster", "text"])
def test_no_role_slip_takes_more_paper_than_another(style):
    screens = advance_to(Screens(NAME, "players=10"), "dealing")
    screens.printed.clear()
    lengths = set()
    for printout in screens.choose("Print slips").printed:
        paper = VirtualPrinter(PRINTER.width, lambda _: None)
        printer = ThermalPrinter(PRINTER._replace(style=style), paper.open, lambda _: None)
        printer.print(slip_for(printout, printer))
        lengths.add(draw_roll(paper.roll, printer.dots).height)
    assert len(lengths) == 1


def test_a_player_can_recheck_their_role_behind_a_cover():
    screens = advance_to(Screens(NAME, "players=7"), "hiring")
    step = screens.play.step
    for name, role in zip(by_seat(screens.play.run.table, "name"), dealt(7, 1), strict=True):
        screens.printed.clear()
        assert screens.press("menu").choose("Check my role", name).name == "cover"
        assert screens.press("draw").text.startswith(TITLES[role])
        assert not screens.press("print").printed
        assert screens.press("draw").play.step == step


def at_a_ballot(screens):
    if screens.play.run.table.state.moderated:
        advance_to(screens, "hiring").choose("Enter jobs").presser.give([1, 1, 1])
        advance_to(screens, "assembly").presser.give("accelerate")
    return advance_to(screens, "ballot")


@pytest.mark.parametrize("size", PANEL_SIZES, ids=str)
@pytest.mark.parametrize(("players", "votes"), [(3, "work fist thumb"), (5, "work fist")])
def test_every_vote_takes_two_presses_and_shows_nothing_until_all_are_in(players, votes, size):
    views = []
    for vote in votes.split():
        onlooker = Onlooker(f"players={players}", "vote=secret", seed=3, size=size)
        screens = at_a_ballot(onlooker.screens)
        onlooker.news()
        screens.presser.give(vote)
        assert len(onlooker.news()) == 2
        assert "secret choice" in screens.press("back").text
        screens.restart()
        onlooker.give_twice(vote)
        onlooker.pry()
        assert screens.play.run.prompt.topic == "ballot"
        views.append(onlooker.news())
    assert all(view == views[0] for view in views)


def test_a_finger_does_not_give_a_vote_away():
    game = against_boss(options=["vote=secret"], coins=[20] * 4)
    orders = {tuple(until(game, "ballot").prompt.hidden.labels)}
    for _ in range(30):
        if game.reply("work").prompt.topic != "ballot":
            until(game, "ballot")
        orders.add(tuple(game.prompt.hidden.labels))
    assert len(orders) == 6
