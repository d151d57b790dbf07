"""Five to ten people with coins on their own table, who hire, strike, bribe, steal and declare."""

from collections import Counter
from typing import Any

from games.fully_automated.components import (
    BOSS_UPKEEP,
    HOLIDAY,
    RENT,
    ROBOT_PRICE,
    SABOTAGE_PRICE,
)
from games.fully_automated.moderator.month import output, possible_harms
from games.fully_automated.player.usual import addressed, offered, offers, usual_answer
from games.fully_automated.state import Harm, Seat, State, Table, deal_of
from games.fully_automated.wording import replies
from games.fully_automated.wording.common import SEVERAL
from games.kit import Event, PickMany, Prompt, Rng

BRIBE = 2
NAMING = "open hand", "morning", "rent", "claimants", "signers"


class Party:
    def __init__(self, rng: Rng) -> None:
        self._rng = rng
        self._coins: Counter[int] = Counter()
        """By seat number."""
        self._fund = 0
        self._month = 0
        self._plans: list[tuple[str, Seat]] = []
        """The key of each event to raise, and who acts in it."""
        self._actor: Seat
        self._untold: list[int] | list[Harm] = []
        """Whom or what to name when the box next asks."""

    def answer(self, prompt: Prompt[Any], table: Table) -> object:
        wanted = self._handle_coins(prompt, table)
        if wanted is None:
            wanted = self._decide(prompt, table)
        if wanted is not None:
            return wanted
        if prompt.topic.removeprefix("several: ") in NAMING:
            return self._name(prompt)
        for event in prompt.exceptions if self._plans else ():
            if isinstance(event, Event) and event.key == self._plans[0][0]:
                _, self._actor = self._plans.pop(0)
                return event
        if prompt.topic == "month end" and self._claimants(table):
            return replies.DECLARE
        return usual_answer(prompt)

    def _name(self, prompt: Prompt[Any]) -> object:
        named = [each for each in offered(prompt) if each in self._untold]
        if isinstance(prompt, PickMany):
            return named
        return SEVERAL if named[1:] else next(iter(named), None)

    def _maybe(self, what: str, probability: float) -> bool:
        return self._rng.chance(what, probability)

    def _spend(self, seat: Seat, price: int) -> bool:
        affords = self._coins[seat.number] >= price
        self._coins[seat.number] -= price * affords
        return affords

    def _handle_coins(self, prompt: Prompt[Any], table: Table) -> object:
        state, deal = table.state, deal_of(table)
        match prompt.topic:
            case "coins":
                purses = self._rng.shuffled("purses", deal.worker_coins)
                self._coins.update({boss.number: deal.boss_coins for boss in state.bosses})
                self._coins.update(
                    dict(zip((w.number for w in state.workers), purses, strict=True))
                )
            case "hiring" if self._month != state.round:
                self._month = state.round
                self._plan_hiring(prompt, state)
            case "forced build":
                return self._spend(state.seat(state.must_build), ROBOT_PRICE)
            case "production":
                self._coins.update({b.number: output(state, b).coins for b in state.bosses})
            case "night":
                self._untold = self._play_the_night(state, possible_harms(table))
            case "payday":
                self._pay(state)
            case "holiday":
                seat = addressed(prompt, state)
                return self._coins[seat.number] >= HOLIDAY + RENT and self._spend(seat, HOLIDAY)
            case "rent":
                payers = *state.living, *state.bosses
                self._untold = [seat.number for seat in payers if not self._pays_upkeep(seat)]
            case "claimants":
                self._untold = [seat.number for seat in self._claimants(table)]
            case "claimed coins":
                return [min(self._coins[seat.number], 199) for seat in self._claimants(table)]
        return None

    def _decide(self, prompt: Prompt[Any], table: Table) -> object:
        state = table.state
        match prompt.topic:
            case "dealing":
                return self._maybe("slips", 0.5)
            case "delegate" | "treasurer" | "target":
                return self._rng.choice(prompt.topic, sorted(offered(prompt)))
            case "jobs":
                return [self._job(state, worker) for worker in state.living]
            case "which boss" | "revealer":
                return self._actor.number
            case "signers":
                self._untold = [self._rng.choice("signer", state.living).number]
            case "show role":
                return True
            case "assembly":
                return self._call_strike(prompt)
            case "open hand":
                self._untold = [n for n in offered(prompt) if not self._strikes(state.seat(n))]
            case "ballot":
                return "fist" if self._strikes(addressed(prompt, state)) else "work"
        return None

    def _plan_hiring(self, prompt: Prompt[Any], state: State) -> None:
        anyone, self._plans = self._rng.choice("boss", state.bosses), []
        if not all(worker.employer for worker in state.living) or self._maybe("reshuffle", 0.1):
            self._plans.append((replies.HIRE.key, anyone))
        for boss, key in zip(state.bosses[: state.spare_robots], replies.BUILD_ONE, strict=False):
            comfortable = self._coins[boss.number] >= ROBOT_PRICE + 2 * BOSS_UPKEEP
            if comfortable and self._maybe("build", 0.4) and self._spend(boss, ROBOT_PRICE):
                self._plans.append((key, boss))
        if self._maybe("contract", 0.15):
            self._plans.append((replies.CONTRACT.key, anyone))
        for seat in state.living if offers(prompt, replies.REVEAL) else ():
            if seat.role == "stachanov" and not seat.revealed and self._maybe("reveal", 0.4):
                self._plans.append((replies.REVEAL.key, seat))

    def _job(self, state: State, worker: Seat) -> int:
        job = worker.employer, worker.guard
        if not worker.employer or self._maybe("new job", 0.2):
            job = self._rng.choice("employer", state.bosses).number, self._maybe("guard", 0.1)
        return state.jobs.index(job)

    def _call_strike(self, prompt: Prompt[Any]) -> object:
        possible = [prompt.value_of(index) for index in range(len(prompt.labels))]
        for strike, probability in ("collectivise", 0.9), ("accelerate", 0.85):
            if strike in possible and self._maybe("call", probability):
                return strike
        return replies.NEW_DELEGATE if self._maybe("depose", 0.3) else usual_answer(prompt)

    def _strikes(self, seat: Seat) -> bool:
        doubtful = seat.guard or seat.role == "bourgeois"
        return self._maybe("strike", 0.75 if doubtful else 0.97)

    def _play_the_night(self, state: State, possible: list[Harm]) -> list[Harm]:
        harms = []
        dirty_work = [h for kind in ("bullied", "wrecked") for h in possible if h.kind == kind]
        blue = [harm for harm in possible if harm.kind == "sabotaged"]
        for boss in state.bosses:
            if dirty_work and self._maybe("bribe", 0.25) and self._spend(boss, BRIBE):
                self._coins[self._rng.choice("bribed", state.living).number] += BRIBE
                harms.append(dirty_work.pop(self._rng.below("victim", len(dirty_work))))
        luddists = [seat for seat in state.living if seat.role == "luddist"]
        tempted = blue and self._maybe("sabotage", 0.6)
        if tempted and any(self._spend(seat, SABOTAGE_PRICE) for seat in luddists):
            harms.append(self._rng.choice("sabotaged", blue) if len(blue) > 1 else blue[0])
        return harms

    def _pay(self, state: State) -> None:
        for worker in state.living:
            wage = self._rng.choice("wage", (0, 1, 2, 2, 3, 3))
            paid = worker.employer and not worker.striking
            if paid and self._spend(state.seat(worker.employer), wage):
                self._coins[worker.number] += wage
            self._coins[worker.number] += worker.robots
            if worker.role != "bourgeois" and self._coins[worker.number] > SABOTAGE_PRICE:
                self._fund += self._spend(worker, 1)
        if state.seat(state.treasurer).role == "bourgeois":
            self._coins[state.treasurer] += self._fund
            self._fund = 0
        self._plans = [(replies.NEW_TREASURER.key, state.living[0])] * self._maybe("suspicion", 0.1)

    def _pays_upkeep(self, seat: Seat) -> bool:
        if seat.role == "boss":
            return self._spend(seat, BOSS_UPKEEP)
        if self._coins[seat.number] < RENT <= self._fund:
            self._fund -= RENT
            return True
        return self._spend(seat, RENT)

    def _claimants(self, table: Table) -> list[Seat]:
        state, deal = table.state, deal_of(table)
        targets = {"boss": deal.boss_target, "bourgeois": deal.bourgeois_target}
        return [
            seat
            for seat in (*state.bosses, *state.workers)
            if seat.alive
            and seat.role in targets
            and self._coins[seat.number] >= targets[seat.role]
        ]
