"""The chance of winning after each hand that the expert could end its rolling with."""

from functools import cache
from typing import NamedTuple

from games.king_of_tokyo.opponents import classic
from games.king_of_tokyo.opponents.automatic import informed
from games.king_of_tokyo.opponents.expert.appraisal import (
    Outlook,
    appraise_trial,
    chance,
    outlook,
    standing,
)
from games.king_of_tokyo.opponents.expert.features import Standing
from games.king_of_tokyo.opponents.expert.totals import Totals
from games.king_of_tokyo.rules import resolving
from games.king_of_tokyo.rules.context import MoveContext, rehearse
from games.king_of_tokyo.rules.market import Market
from games.king_of_tokyo.state import (
    MONSTERS_FOR_BAY,
    WINNING_POINTS,
    Monster,
    follows_cards,
    has_cards,
    tokyo_pays_energy,
)

EVEN_TO_YIELD_AT, YIELD_SPREAD = 6.0, 1.3
"""In a crowd, a rival on this health is as likely to yield as to stay."""
BARGAIN_SHARE, BEST_BARGAIN = 0.9, 4.0
"""A card is appraised before the dice are known, so it counts for less than it seems."""


class Answer(NamedTuple):
    """One way in which rivals may take an attack."""

    likelihood: float
    judge: Outlook
    in_tokyo: bool
    points: int
    """For entering, and for knock-outs."""
    toughest: int
    """The most health that a rival has left."""


class Ending(NamedTuple):
    likelihood: float
    odds: float
    me: Standing
    toughest: int


class Bargain(NamedTuple):
    """What a face-up card would do."""

    price: int
    gain: float
    points: int
    own_damage: int
    damage: int
    """To every rival."""

    def wins(self, end: Ending) -> bool:
        finishes = end.me.points + self.points >= WINNING_POINTS or end.toughest <= self.damage
        return finishes and end.me.health > self.own_damage


def _healed(move: MoveContext, me: Monster, hearts: int) -> tuple[int, int, int]:
    """Its health, poison and shrink tokens, once it has spent these hearts."""
    if me.in_tokyo or not hearts:
        return me.health, me.poison, me.shrink
    poison, shrink = resolving.hearts_for_tokens(me, hearts)
    if left := hearts - poison - shrink:
        left += sum([power.more_healing for power in move.powers(me)])
    health = max(me.health, min(move.top_health(me), me.health + left))
    return health, me.poison - poison, me.shrink - shrink


class Prospects:
    """Hundreds of hands share a few attacks and purchases, so each part is worked out once."""

    def __init__(self, move: MoveContext, me: Monster) -> None:
        self.move, self.me, self.now = move, me, standing(move.table, me)
        rivals = move.state.rivals(me)
        self._expects_the_best_answer = len(rivals) == 1 and rivals[0].kind != "classic"
        self._healed = cache(lambda hearts: _healed(move, me, hearts))
        self._answers = cache(self._answers_to)
        self._endings = cache(self._endings_after)
        self._holding = cache(self._odds_holding)
        self._spending = cache(self._spending_of)
        self._bargains = self._face_up_bargains()

    def chance_after(self, totals: Totals) -> float:
        points, energy, hearts, claws, extra_turns = totals
        worth, finishers = self._spending(energy)
        total = 0.0
        for end in self._endings(points, self._healed(hearts), claws, extra_turns > 0):
            wins = finishers and any(card.wins(end) for card in finishers)
            total += end.likelihood * (1 if wins else chance(end.odds + worth))
        return total

    def _endings_after(
        self, points: int, body: tuple[int, int, int], claws: int, again: bool
    ) -> list[Ending]:
        (health, poison, shrink), now, endings = body, self.now, []
        for likelihood, judge, in_tokyo, bonus, toughest in self._answers(claws, again):
            score = now.points + points + bonus
            me = Standing(health - poison, score, in_tokyo, now.energy, poison, shrink, now.cards)
            endings.append(Ending(likelihood, judge(me), me, toughest))
        if len(endings) == 1:
            return endings
        stays, yields = endings
        if self._expects_the_best_answer or yields.me.points >= WINNING_POINTS:
            worst = stays if stays.odds <= yields.odds else yields
            return [Ending(1, worst.odds, worst.me, worst.toughest)]
        return endings

    def _answers_to(self, claws: int, again: bool) -> list[Answer]:
        """Those in Tokyo stay, or, if they have the choice, they yield."""
        move, me = self.move, self.me
        trial, twin = informed(move, me)
        for rival in trial.state.rivals(twin):
            _unmask(rival)
        rehearse(resolving.attack(trial, twin, claws))
        stay, leave, likelihood = [], [], 0.0
        for rival in trial.state.rivals(twin):
            before = move.state.monsters[rival.seat]
            after = standing(move.table, rival)
            if rival.cards:
                after = after._replace(cards=standing(move.table, before).cards)
            stay.append(after)
            if rival.in_tokyo and rival.health < before.health and before in move.targets(me):
                if any(power.dodges for power in move.powers(before)):
                    after, likelihood = standing(move.table, before), 1
                elif rival.points + resolving.POINTS_FOR_STAYING < WINNING_POINTS:
                    likelihood = max(likelihood, _likely_to_yield(rival))
                after = after._replace(in_tokyo=False)
            leave.append(after)
        points = twin.points - me.points
        if stay == leave:
            return [self._answer(1, stay, points, again)]
        return [
            self._answer(1 - likelihood, stay, points, again),
            self._answer(likelihood, leave, points, again),
        ]

    def _answer(
        self, likelihood: float, rivals: list[Standing], points: int, again: bool
    ) -> Answer:
        table, me = self.move.table, self.me
        room = 1 + (len(rivals) + 1 >= MONSTERS_FOR_BAY)
        enters = not me.in_tokyo and sum([rival.in_tokyo for rival in rivals]) < room
        if enters and not tokyo_pays_energy(table):
            points += resolving.POINTS_FOR_ENTERING
        inside, waits_for = me.in_tokyo or enters, 0 if again or me.extra_turns else len(rivals)
        judge = outlook(rivals, in_tokyo=inside, waits_for=waits_for, cards=has_cards(table))
        toughest = max([rival.health for rival in rivals], default=0)
        return Answer(likelihood, judge, inside, points, toughest)

    def _spending_of(self, rolled: int) -> tuple[float, list[Bargain]]:
        """What this energy adds to the odds, and the cards in reach that could end the game."""
        if not has_cards(self.move.table):
            return 0, []
        more = sum([power.more_energy for power in self.move.powers(self.me)])
        energy = self.me.energy + (rolled and rolled + more)
        in_reach = [card for card in self._bargains if card.price <= energy]
        best = max([0, *[card.gain for card in in_reach]])
        finishers = [card for card in in_reach if card.points or card.damage]
        return self._holding(energy) - self._holding(self.me.energy) + best, finishers

    def _odds_holding(self, energy: int) -> float:
        """The odds with this energy and idle dice, taking it that poison is survived."""
        (answer,) = self._answers(0, False)
        health = max(1, self.now.health - self.now.poison)
        return answer.judge(
            self.now._replace(health=health, energy=energy, in_tokyo=answer.in_tokyo)
        )

    def _face_up_bargains(self) -> list[Bargain]:
        move, me = self.move, self.me
        if not follows_cards(move.table):
            return []

        @cache
        def saving(energy: int) -> float:
            trial, twin = move.rehearsal(me)
            twin.energy = energy
            return appraise_trial(trial, twin)

        bargains = []
        for offer in Market(move, me).face_up():
            if offer.price > me.energy + move.dice_of(me):
                continue
            energy = max(me.energy, offer.price)
            trial, twin = move.rehearsal(me)
            twin.energy = energy
            rehearse(Market(trial, twin).buy(offer))
            after = trial.state.monsters
            damage = min([each.health - after[each.seat].health for each in move.state.rivals(me)])
            effect = twin.points - me.points, me.health - twin.health, damage
            gain = appraise_trial(trial, twin) - saving(energy)
            bargains.append(Bargain(offer.price, BARGAIN_SHARE * min(gain, BEST_BARGAIN), *effect))
        return bargains


def _likely_to_yield(rival: Monster) -> float:
    if rival.kind == "classic":
        return classic.chance_to_yield(rival.health)
    return chance((EVEN_TO_YIELD_AT - rival.health) / YIELD_SPREAD)


def _unmask(rival: Monster) -> None:
    """A rehearsal lets a rival's Camouflage stop everything, when it stops one claw in six."""
    if "camouflage" in rival.cards:
        rival.cards.remove("camouflage")
    if rival.mimics == "camouflage":
        rival.mimics = ""
