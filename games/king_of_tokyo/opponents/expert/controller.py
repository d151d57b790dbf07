"""The expert's choices. Its work is fixed by the position, never by a clock."""

from functools import cached_property
from math import comb

from games.king_of_tokyo.dice import without
from games.king_of_tokyo.offer import Offer
from games.king_of_tokyo.opponents.automatic import Automatic
from games.king_of_tokyo.opponents.expert.appraisal import CERTAIN, appraise, appraise_trial, chance
from games.king_of_tokyo.opponents.expert.prospects import Prospects
from games.king_of_tokyo.opponents.expert.rerolls import Search
from games.king_of_tokyo.opponents.expert.totals import totals_of_hands
from games.king_of_tokyo.rules import golden, resolving, threats
from games.king_of_tokyo.rules.context import rehearse
from games.king_of_tokyo.rules.market import Market
from games.king_of_tokyo.state import SLOTS, SWEEP_COST, Monster, deck
from games.king_of_tokyo.wording import opponents as words
from games.kit import Flow

WEIGHS_A_SWEEP_FROM = 5
"""With less energy, too few cards would be in reach afterwards."""


class Expert(Automatic):
    @cached_property
    def search(self) -> Search:
        move, me = self.move, self.me
        all_totals, prospects = totals_of_hands(move, me), Prospects(move, me)
        values = {totals: prospects.chance_after(totals) for totals in set(all_totals)}
        return Search(move.dice_of(me), [values[totals] for totals in all_totals])

    def would_keep(self, dice: str) -> str:
        return self.search.best_keep(dice, 1)

    def choose_dice(self, dice: str, roll: int, rolls_left: int) -> str:
        search = self.search
        kept = search.best_keep(dice, rolls_left)
        rating, stopping = search.value(kept, rolls_left), search.value(dice, 1)
        if kept == dice:
            rating = stopping
        self.move.explain(words.SEARCHED)
        self.move.story.rolls.append(words.searched(without(dice, kept), rating, stopping))
        self.move.table.trace(
            "expert_keep", seat=self.me.seat + 1, dice=dice, kept=kept, rating=round(rating, 3)
        )
        return kept

    def choose_to_yield(self, attacker: Monster, dodged: int) -> bool:
        move, me = self.move, self.me
        staying = self.after_the_attack(attacker, dodged, leaves=False)
        leaving = self.after_the_attack(attacker, dodged, leaves=True)
        move.explain(words.weighed_yield(me, chance(staying), chance(leaving)))
        yielded = leaving > staying or dodged >= me.health
        move.table.trace("expert_yield", seat=me.seat + 1, health=me.health, yielded=yielded)
        return yielded

    def after_the_attack(self, attacker: Monster, dodged: int, *, leaves: bool) -> float:
        """The odds once the attacker has healed, entered Tokyo and bought any winning card."""
        trial, twin = self.move.rehearsal(self.me)
        rival = trial.state.monsters[attacker.seat]
        trial.state.turn, trial.state.top = rival.seat, ""
        if leaves:
            twin.place = "outside"
        else:
            twin.health -= dodged
        rehearse(resolving.spend_hearts(trial, rival, self.move.hearts_to_come))
        rehearse(resolving.enter_tokyo(trial, rival, [twin] if leaves else []))
        if golden.winning_purchase(Market(trial, rival)):
            return -CERTAIN
        return appraise_trial(trial, twin)

    def choose_to_buy(self, market: Market, offer: Offer) -> bool:
        return threats.must_snap_up(market, offer) or self._best_of(market, [offer]) is not None

    def _best_of(self, market: Market, offers: list[Offer]) -> Offer | None:
        move, me = self.move, self.me
        saving = best = appraise(move, me)
        choice = None
        for offer in offers:
            buying = _after_buying(market, offer)
            move.explain(
                words.weighed_card(market.name_of(offer), chance(buying), chance(saving)),
                about=market.name_of(offer),
            )
            if buying > best and not golden.is_bad_buy(market, offer):
                best, choice = buying, offer
        if choice:
            move.table.trace("expert_buy", seat=me.seat + 1, card=choice.card)
        return choice

    def _sweep_pays(self) -> bool:
        """Whether the best of three unseen cards is likely to beat keeping the energy."""
        move, me = self.move, self.me
        if me.energy < WEIGHS_A_SWEEP_FROM or (sweeping := self.chance_after_a_sweep()) is None:
            return False
        saving = chance(appraise(move, me))
        move.explain(words.weighed_sweep(sweeping, saving), about="sweep")
        return sweeping > saving + 1e-6

    def chance_after_a_sweep(self) -> float | None:
        """None if too few cards are unseen to tell."""
        move, me = self.move, self.me
        unseen = [*deck(move.table), *filter(None, [move.state.top])]
        if len(unseen) < SLOTS:
            return None
        swept = Market(*move.rehearsal(me))
        swept.me.energy -= SWEEP_COST
        empty_handed = appraise(swept.move, swept.me)
        offers = [Offer(card, swept.price(card)) for card in unseen]
        odds = [_after_buying(swept, o) if swept.can_afford(o) else -CERTAIN for o in offers]
        chances = sorted(chance(max(each, empty_handed)) for each in odds)
        # A card is the best of the three whenever the other two rank below it.
        best = [comb(rank, SLOTS - 1) * each for rank, each in enumerate(chances)]
        return sum(best) / comb(len(unseen), SLOTS)

    def shops_at(self, market: Market) -> Flow[None]:
        yield from market.peek()
        while market.is_open and not (yield from threats.buy_what_it_must(market)):
            offers = market.affordable()
            if offers and (offer := self._best_of(market, offers)):
                yield from market.buy(offer)
            elif self._sweep_pays():
                yield from market.sweep()
            else:
                return
            yield from market.peek()


def _after_buying(market: Market, offer: Offer) -> float:
    trial = golden.after_buying(market, offer)
    return appraise_trial(trial.move, trial.me)
