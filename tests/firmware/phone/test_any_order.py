"""Votes, undos, claims, new names and restarts in any order, beside a model of what must hold."""

import json
import random
from dataclasses import dataclass, field, replace
from functools import partial

from firmware.library.library import Library
from firmware.phone.api import playing
from firmware.phone.api.request import Request
from firmware.phone.device_hooks import DeviceHooks
from firmware.phone.site import Site
from firmware.play.session import Session
from firmware.store import Store
from games.kit import AtOnce, Ballot, Card, Reply, Seat, Secret, Stat
from tests.support import toy

SEATS = 1, 2, 3, 4
VOTES = "aye", "nay", "pass"


@dataclass
class State:
    names: list[str] = field(default_factory=lambda: [f"Name {seat}" for seat in SEATS])
    counted: list[str] = field(default_factory=list)


def vote(table):
    keys = {seat: table.rng.shuffled("keys", VOTES) for seat in SEATS}

    def ballot(seat):
        replies = [Reply(f"{each} of {seat}", each) for each in keys[seat]]
        hidden = Ballot(headline="Vote", replies=replies)
        return Secret(headline=table.state.names[seat - 1], hidden=hidden)

    table.state.counted = yield from AtOnce(seats=SEATS, ask=ballot)
    return Card(headline="Counted")


def status(table):
    names = table.state.names
    return [
        Stat(
            f"name {seat}",
            "Name",
            name,
            choices=toy.CHOICES,
            correct=partial(names.__setitem__, seat - 1),
            longest_typed=12,
            name_of=seat,
        )
        for seat, name in enumerate(names, 1)
    ]


GAME = replace(
    toy.GAME,
    state_type=State,
    new_state=lambda *_: State(),
    next_move=vote,
    status=status,
    seats=lambda table: [Seat(*each) for each in enumerate(table.state.names, 1)],
)


def fail(error):
    raise error


class Evening:
    def __init__(self, seed):
        self.dice, self.store = random.Random(seed), Store({})
        self.steps, self.at, self.phones = [{}], 0, set()
        self.switch_on()
        self.session.start(GAME, {}, seed)

    def switch_on(self):
        self.session = Session(self.store, Library())
        self.session.past.game_of = lambda saved: GAME
        hooks = DeviceHooks(*[lambda *_: 0] * len(DeviceHooks._fields))._replace(report_bug=fail)
        self.site = Site(self.session, hooks)
        self.session.listen(self.site.follow)
        self.session.on_phones = self.site.seats.on_phones

    @property
    def votes(self):
        return self.steps[self.at]

    def view(self, phone):
        return json.loads(self.site.view_of(str(phone)))

    def add_step(self, votes):
        self.steps[self.at + 1 :], self.at = [votes], self.at + 1

    def cast(self):
        seat, choice = self.dice.choice(SEATS), self.dice.choice(VOTES)
        if seat in self.phones:
            view = self.view(seat)
            answer = view["replies"].index(f"{choice} of {seat}")
            playing.answer(self.site, Request(str(seat), {"id": view["round"], "answer": answer}))
        else:
            answer = self.session.playing.run.prompt_for(seat).answer_for(choice)
            self.session.answer_for(seat, self.session.view_id, answer)
        self.add_step(self.votes | {seat: choice})

    def rename(self):
        self.session.rename({self.dice.choice(SEATS): f"Name {self.dice.randrange(10**7)}"})
        self.add_step(self.votes)

    def undo(self, way=-1):
        if not 0 <= self.at + way < len(self.steps):
            return
        warning = self.view("onlooker")["warnings"]["undo" if way < 0 else "redo"]
        (self.session.undo if way < 0 else self.session.redo)(self.session.view_id)
        before, self.at = self.votes, self.at + way
        view = self.view("onlooker")
        for seat in (each for each in SEATS if before.get(each) != self.votes.get(each)):
            name = view["seats"][seat - 1]["name"]
            assert name in warning["line"]
            assert name in view["news"]["lines"][0]

    def redo(self):
        self.undo(1)

    def claim_or_free(self):
        seat = self.dice.choice(SEATS)
        if seat in self.phones:
            self.site.free(seat)
        else:
            self.site.ask_for_seat(str(seat), seat)
            self.check()
            self.site.give_seat(str(seat), seat)
        self.phones ^= {seat}

    def restart(self):
        self.store = Store(self.store.rows())
        self.switch_on()
        self.session.resume_last()

    def check(self):
        assert self.session.playing.step == self.at
        is_over = len(self.votes) == len(SEATS)
        counted = [self.votes[seat] for seat in SEATS] if is_over else []
        assert self.session.playing.run.table.state.counted == counted
        for phone in *SEATS, "onlooker":
            view, own = self.view(phone), phone if phone in self.phones and not is_over else None
            ballots = [seat for seat in SEATS if f"aye of {seat}" in json.dumps(view)]
            assert ballots == ([own] if own else [])
            given = view["replies"][view["given"]].split()[0] if "given" in view else None
            assert given == self.votes.get(own)


def test_no_vote_is_lost_doubled_or_shown_to_another(long_run):
    counts = 0
    for seed in range(500 if long_run else 8):
        evening = Evening(seed)
        acts = [evening.undo, evening.redo, evening.claim_or_free, evening.restart]
        for _ in range(50):
            is_over = len(evening.votes) == len(SEATS)
            more = [evening.undo] if is_over else [evening.rename, *[evening.cast] * 4]
            evening.dice.choice([*acts, *more])()
            evening.check()
            counts += is_over
    assert counts
