"""An evening at a table: six people, four of them on phones."""

from games.kit import Secret
from tests.firmware.phone.browser.test_whole_games import short_game

NAMES = {1: "Zoë", 2: "Kim", 3: "Raj", 4: "Uma", 5: "Leo", 6: "Ivy"}
OPTIONS = {"players": "6", "vote": "secret"}
SMALL = {"width": 320, "height": 568}


class Evening:
    def __init__(self, boxes, tabs):
        self.boxes, self.box = boxes, boxes()
        self.seed = short_game("fully-automated", ["role", "ballot"], **OPTIONS)
        self.box.start("fully-automated", self.seed, **OPTIONS)
        self.phones = {seat: tabs(self.box, size=SMALL) for seat in (1, 2, 3, 4)}
        self.has_had_trouble = False

    def take_seats(self):
        """Everybody has a form open before anybody sends one."""
        for seat, tab in self.phones.items():
            tab.tap("Take your seat", self.box.run.table.state.seat(seat).name)
            tab.page.get_by_label("Your name").fill(NAMES[seat])
        for seat, tab in self.phones.items():
            tab.tap("Take this seat")
            tab.sees(f"You are {NAMES[seat]}")
        self.phones[1].tap("Change a name")
        for seat in 5, 6:
            self.phones[1].page.get_by_label(f"Seat {seat}").fill(NAMES[seat])
        self.phones[1].tap("Save")
        self.phones[2].sees("Leo and Ivy")

    def play(self):
        while not self.box.run.result:
            run = self.box.run
            if run.gathering:
                self.answer_at_once(run)
            elif isinstance(run.prompt, Secret):
                self.give(run.prompt.seat, self.box.wanted())
            else:
                self.phones[min(self.phones)].give(self.box.wanted())

    def give(self, seat, wanted):
        box = self.box
        if seat in self.phones:
            self.phones[seat].give(wanted, seat)
        else:
            assert box.call(box.session.view).prompt.seat == seat
            box.call(lambda: box.keys.give(wanted))

    def answer_at_once(self, run):
        player, seats = self.box.player, run.gathering.seats
        wanted = {seat: player.answer(run.prompt_for(seat), run.table) for seat in seats}
        if run.prompt.topic == "ballot" and not self.has_had_trouble:
            self.have_trouble(wanted)
        for seat in sorted(self.box.run.gathering.waiting_for, key=self.turn):
            self.give(seat, wanted[seat])

    def turn(self, seat):
        return (0, seat) if seat not in self.phones else (1, -seat)

    def have_trouble(self, wanted):
        """One mis-taps, another's phone dies once they have voted, and the plug is pulled."""
        *_, unlucky, clumsy = [seat for seat in wanted if seat in self.phones]
        self.give(clumsy, "work" if wanted[clumsy] == "fist" else "fist")
        self.give(unlucky, wanted[unlucky])
        self.dead = self.phones.pop(unlucky)
        self.dead.page.context.set_offline(True)
        self.box.press("menu")
        self.box.choose("Settings", "Phone", f"Free {NAMES[unlucky]}'s seat", "Free it")
        self.restart()
        assert self.box.run.gathering.given.keys() == {unlucky, clumsy}
        tab = self.phones[clumsy]
        tab.tap("Undo")
        tab.sees(f"the secret choice of {NAMES[unlucky]}")
        tab.tap("Cancel")
        self.give(clumsy, wanted[clumsy])
        self.has_had_trouble = True

    def restart(self):
        port, player = self.box.port, self.box.player
        self.box.close()
        self.box = self.boxes(port=port)
        self.box.player = player
        for tab in self.dead, *self.phones.values():
            tab.box = self.box
        for tab in self.phones.values():
            tab.catch_up()


def test_they_name_themselves_play_through_trouble_and_play_again(boxes, tabs):
    evening = Evening(boxes, tabs)
    evening.take_seats()
    evening.play()
    assert evening.has_had_trouble

    quiet = boxes("quiet")
    quiet.start("fully-automated", evening.seed, **OPTIONS)
    quiet.do(lambda: quiet.session.rename(NAMES))
    quiet.play_until(lambda run: run.result)
    assert evening.box.run.table.state == quiet.run.table.state

    evening.dead.page.context.set_offline(False)
    evening.dead.sees("Your seat was freed")
    evening.phones[min(evening.phones)].tap("Play again")
    for seat, tab in evening.phones.items():
        tab.sees("Leo and Ivy")
        tab.sees(f"You are {NAMES[seat]}")
    assert evening.box.run.setup.seed != evening.seed
